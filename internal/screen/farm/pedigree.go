package farm

import (
	"hhr/internal/game/studbook"
	"hhr/internal/report"
	"hhr/internal/screen/session"
)

// Pedigree shows a horse's forebears, its record and its foals.
func Pedigree(s *session.Session, r studbook.Record) error {
	return s.Report("pedigree", report.Options{Horse: r.Name})
}
