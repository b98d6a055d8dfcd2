package printer

import (
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// Forecast words what a long print-out will take. It returns "" for a short one, and for one that makes no paper.
func Forecast(doc *paper.Doc, s Settings) string {
	if !s.IsPrinter() {
		return ""
	}
	cost := Estimate(doc, s)
	switch {
	case !cost.Long():
		return ""
	case s.Resolved() == PDF: // for a page printer, whose speed is not known
		return english.Count(cost.Sheets, "sheet")
	}
	return cost.String()
}
