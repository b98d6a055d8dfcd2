package chart

import (
	"fmt"

	"hhr/internal/game"
	"hhr/internal/text/paper"
)

// NightDoc is Doc for the races of a race night, which is not known by its number.
func NightDoc(races ...game.Result) *paper.Doc {
	d := &paper.Doc{Title: "RESULTS", Note: game.NightName}
	for _, r := range races {
		lines := Lines(r)
		lines[0] = Headline(r.Race, r.Conditions.Name, fmt.Sprintf("%s  %s", game.NightName, r.Date))
		d.Keep(lines...)
		d.Gap()
	}
	d.Paragraph(legend)
	return d
}
