package session

import (
	"hhr/crt"
	"hhr/internal/report"
)

// Report shows a report on the screen, with an offer to print it if there is a printer.
func (s *Session) Report(name string, opt report.Options) error {
	return crt.SkipEsc(s.Printing.ShowReport(s.C, name, s.Reports, opt))
}

// Print prints a report, or says how to where there is no printer.
func (s *Session) Print(name string, opt report.Options) error {
	if s.Printing == nil {
		const advice = "There is no printer at this screen. From afar, this prints where you are:\n\n"
		return s.C.Alert("NO PRINTER", advice+"ssh HOST print "+name+" > FILE")
	}
	return crt.SkipEsc(s.Printing.PrintReport(s.C, name, s.Reports, opt))
}

// Printable puts P before a screen's keys, if there is a printer.
func (s *Session) Printable(keys ...string) []string {
	if s.Printing == nil {
		return keys
	}
	return append([]string{"P Print"}, keys...)
}

// OfferPrint waits for Esc or one of the keys that leave, and prints a report at every P.
func (s *Session) OfferPrint(name string, opt report.Options, leave ...crt.Key) error {
	printIt := func() error { return s.Print(name, opt) }
	return s.Offer(Actions{'P': printIt}, leave...)
}
