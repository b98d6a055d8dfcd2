package printing

import (
	"hhr/crt"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
	"hhr/internal/report"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

const picturesNote = "On paper this has pictures, which the screen cannot show."

// PrintReport prints the report with the given name.
func (s *Service) PrintReport(c *crt.Console, name string, src report.Source, opt report.Options) error {
	return s.print(c, func(to printer.Settings) (*paper.Doc, error) {
		opt.Screen, opt.Printer = false, to
		return report.Build(name, src, opt)
	})
}

// ShowReport shows the report with the given name a screenful at a time, until Esc.
// It offers to print it unless s is nil, as it is at a console with no printer.
func (s *Service) ShowReport(c *crt.Console, name string, src report.Source, opt report.Options) error {
	if s == nil {
		return onScreen(c, name, src, opt, func(v *viewer, c *crt.Console) error {
			if v.doc.HasPictures() {
				v.onPaper = picturesNote
			}
			return v.browse(c)
		})
	}
	opt.Printer = s.settings()
	return onScreen(c, name, src, opt, func(v *viewer, c *crt.Console) error {
		v.onPaper = s.paperNote(name, src, opt)
		v.print = func() error {
			before := s.settings()
			err := s.PrintReport(c, name, src, opt)
			if s.settings() != before {
				v.onPaper = s.paperNote(name, src, opt)
			}
			return err
		}
		return v.browse(c)
	})
}

// paperNote says what the screen cannot show of a print-out: that it has pictures, or that it is long.
func (s *Service) paperNote(name string, src report.Source, opt report.Options) string {
	to := s.settings()
	opt.Screen, opt.Printer = false, to
	src.Announce = nil // nothing goes on paper yet
	doc, err := report.Build(name, src, opt)
	if err != nil {
		return "" // printing it will say why
	}
	if to.Dest.Kind == port.None { // the choice that P asks for may be a printer
		to.Dest.Kind = port.Device
	}
	cost := printer.Estimate(doc, to)
	forecast := cost.Forecast(to)
	switch {
	case cost.Pictures && forecast != "":
		return "On paper this has pictures, and takes " + forecast + "."
	case cost.Pictures:
		return picturesNote
	case forecast != "":
		return "On paper this takes " + forecast + "."
	}
	return ""
}

// ScrollReport rolls the report with the given name up the screen, as DOS would.
func ScrollReport(c *crt.Console, name string, src report.Source, opt report.Options) error {
	return onScreen(c, name, src, opt, (*viewer).scroll)
}

type showFunc func(*viewer, *crt.Console) error

func onScreen(c *crt.Console, name string, src report.Source, opt report.Options, show showFunc) error {
	opt.Screen = true
	doc, err := report.Build(name, src, opt)
	if err != nil {
		return c.Alert("NOTHING TO SHOW", english.Sentence(err))
	}
	return show(newViewer(doc), c)
}
