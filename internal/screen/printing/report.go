package printing

import (
	"hhr/crt"
	"hhr/internal/printer"
	"hhr/internal/report"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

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
		return onScreen(c, name, src, opt, (*viewer).browse)
	}
	opt.Printer = s.settings()
	return onScreen(c, name, src, opt, func(v *viewer, c *crt.Console) error {
		v.print = func() error { return s.PrintReport(c, name, src, opt) }
		return v.browse(c)
	})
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
