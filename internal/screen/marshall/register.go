package marshall

import (
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// registerItems are the ways to print or display the Register.
func registerItems() (menu session.Menu) {
	menu.Add('P', "Print it", listHorses(whole, printReport),
		"Print the whole Horse Register, to post for the players.")
	menu.Add('D', "Display it", listHorses(whole, scrollReport),
		"Scroll the whole Register up the screen. Any key stops it.")
	menu.Add('1', "One horse", oneHorse, "All that is known of one horse, by ID# or by name.")
	menu.Add('C', "Print by class", listHorses(askClass, printReport),
		"Print the horses between two limits of class. (A capital C.)")
	menu.Add('c', "Display by class", listHorses(askClass, scrollReport),
		"Show the horses between two limits of class. (A small c.)")
	menu.Add('O', "Print by owner", listHorses(askOwners, printReport),
		"Print the horses of some owners. (A capital O.)")
	menu.Add('o', "Display by owner", listHorses(askOwners, scrollReport),
		"Show the horses of some owners. (A small o.)")
	menu.Add('B', "Browse and search", browse, "Page through the Register, sort it, and search it.")
	return menu
}

// A selection asks which part of the Register is wanted.
type selection func(*session.Session) (report.Options, error)

// An output prints or shows a report.
type output func(s *session.Session, name string, opt report.Options) error

func listHorses(which selection, to output) session.Screen {
	return func(s *session.Session) error {
		opt, err := which(s)
		if err != nil {
			return err
		}
		return to(s, "register", opt)
	}
}

func scrollReport(s *session.Session, name string, opt report.Options) error {
	return printing.ScrollReport(s.C, name, s.Reports, opt)
}

func printReport(s *session.Session, name string, opt report.Options) error {
	if s.Printing == nil {
		return noPrinter(s)
	}
	return s.Print(name, opt)
}

func printMenu(s *session.Session) error {
	if s.Printing == nil {
		return noPrinter(s)
	}
	return s.Printing.Menu(s.C, s.Reports)
}

// noPrinter says why a Marshall who has come over SSH cannot print.
func noPrinter(s *session.Session) error {
	const advice = "The track's printer answers only to its own keyboard. To print where you are:\n\n"
	return s.C.Alert("NO PRINTER", advice+"ssh HOST print register > FILE")
}

func whole(*session.Session) (report.Options, error) { return report.Options{}, nil }

func askClass(s *session.Session) (opt report.Options, err error) {
	const intro = "Two limits, such as 2000-4000; or -1000, or 30000 up. Enter alone takes those of the next race."
	f := ask.NewForm(s, "THE REGISTER, BY CLASS", intro, 1)
	c := s.View().Conditions()
	usual := report.Band{Low: max(c.Low, engine.MinClass), High: c.High}
	f.Ask(crt.Prompt{Label: "Class", Limit: 20, Default: usual.String(), Check: opt.Class.Set})
	return opt, f.End()
}

func askOwners(s *session.Session) (opt report.Options, err error) {
	const intro = "One or more tags, or TRACK. Enter alone takes every player and syndicate that has a horse."
	f := ask.NewForm(s, "THE REGISTER, BY OWNER", intro, 1)
	prompt := crt.Prompt{Label: "Owners", Limit: 120, Width: 48, Upper: true}
	opt.Owners = widgets.Parse(f.Form, prompt, func(text string) (tags report.Owners, err error) {
		if text == "" {
			return ownersOf(s.Owned()), nil
		}
		if err := tags.Set(text); err != nil {
			return nil, err
		}
		return tags, office.Ask(s.Office, func(q game.Query) error { return checkOwners(q, tags) })
	})
	return opt, f.End()
}

// ownersOf lists the owners of some horses, or the Track if there are none.
func ownersOf(horses engine.Register) (tags report.Owners) {
	seen := map[engine.Tag]bool{}
	for _, h := range horses {
		if !seen[h.Owner] {
			seen[h.Owner] = true
			tags = append(tags, h.Owner)
		}
	}
	if tags == nil {
		return report.Owners{engine.Track}
	}
	return tags
}

func checkOwners(q game.Query, tags report.Owners) error {
	for _, tag := range tags {
		if tag != engine.Track && q.TagFree(tag) == nil {
			return fmt.Errorf("nobody has the tag %s", tag)
		}
	}
	return nil
}

func oneHorse(s *session.Session) error {
	h, err := ask.Horse(s, "ONE HORSE", "Which horse?", s.View().Register)
	if err != nil {
		return err
	}
	return register.Card(s, h.ID)
}

func browse(s *session.Session) error { return register.Browse(s, "HORSE REGISTER", s.View().Register) }
