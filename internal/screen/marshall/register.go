package marshall

import (
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/printing"
)

// registerItems are the middle column of the TRACK MENU.
func (m *marshall) registerItems() []Item {
	whole := func() (report.Options, error) { return report.Options{}, nil }
	return []Item{
		{Label: "THE HORSE REGISTER"},
		{'P', "Print it", "Print the whole Horse Register, to post for the players.", m.register(whole, true)},
		{'D', "Display it", "Scroll the whole Register up the screen. Any key stops it.", m.register(whole, false)},
		{'1', "One horse", "All that is known of one horse, by ID# or by name.", own(m.oneHorse)},
		{'C', "Print by class", "Print the horses between two limits of class. (A capital C.)", m.register(m.askClass, true)},
		{'c', "Display by class", "Show the horses between two limits of class. (A small c.)", m.register(m.askClass, false)},
		{'O', "Print by owner", "Print the horses of some owners. (A capital O.)", m.register(m.askOwners, true)},
		{'o', "Display by owner", "Show the horses of some owners. (A small o.)", m.register(m.askOwners, false)},
		{'B', "Browse and search", "Page through the Register, sort it, and search it.", func(d *desk.Desk) error {
			return d.Browse("HORSE REGISTER", d.View().Register)
		}},
		{},
		{Label: "ON PAPER"},
		{'I', "Print shop", "Programs, charts, slips, play money, and the printer's set-up.", func(d *desk.Desk) error {
			if d.Shop == nil {
				return m.noPrinter()
			}
			return d.Shop.Menu(d.C, d.Reports)
		}},
	}
}

// register prints or scrolls the part of the Register that ask chooses.
func (m *marshall) register(ask func() (report.Options, error), onPaper bool) func(*desk.Desk) error {
	return func(d *desk.Desk) error {
		switch opt, err := ask(); {
		case err != nil:
			return err
		case onPaper:
			return m.print("register", opt)
		default:
			return printing.ScrollReport(d.C, "register", d.Reports, opt)
		}
	}
}

func (m *marshall) askClass() (opt report.Options, err error) {
	f := m.Form("THE REGISTER, BY CLASS", "Two limits, such as 2000-4000; or -1000, or 30000 up. Enter alone takes those of the next race.", 1)
	c := m.View().Conditions()
	usual := report.Band{Low: max(c.Low, engine.MinClass), High: c.High}
	f.Text("Class", crt.Prompt{Limit: 20, Default: usual.String(), Check: opt.Class.Set})
	return opt, f.End()
}

func (m *marshall) askOwners() (opt report.Options, err error) {
	f := m.Form("THE REGISTER, BY OWNER", "One or more tags, or TRACK. Enter alone takes every player and syndicate that has a horse.", 1)
	f.Text("Owners", crt.Prompt{Limit: 120, Width: 48, Upper: true, Check: func(text string) error {
		if opt.Owners = nil; text == "" {
			opt.Owners = m.owners()
			return nil
		}
		if err := opt.Owners.Set(text); err != nil {
			return err
		}
		return office.Ask(m.Office, func(s game.Sight) error { return known(s, opt.Owners) })
	}})
	return opt, f.End()
}

// owners lists everyone who has a horse, or the Track if nobody does.
func (m *marshall) owners() (tags report.Owners) {
	seen := map[engine.Tag]bool{}
	for _, h := range m.Owned() {
		if !seen[h.Owner] {
			seen[h.Owner], tags = true, append(tags, h.Owner)
		}
	}
	if tags == nil {
		return report.Owners{engine.Track}
	}
	return tags
}

func known(s game.Sight, tags report.Owners) error {
	for _, tag := range tags {
		if tag != engine.Track && s.TagFree(tag) == nil {
			return fmt.Errorf("nobody has the tag %s", tag)
		}
	}
	return nil
}

func (m *marshall) oneHorse() error {
	f := m.Form("ONE HORSE", "Which horse?", 1)
	h := f.Horse("Horse", m.View().Register)
	if err := f.End(); err != nil {
		return err
	}
	return m.HorseCard(h.ID)
}

func showReport(name string) func(*desk.Desk) error {
	return func(d *desk.Desk) error { return d.Report(name, report.Options{}) }
}
