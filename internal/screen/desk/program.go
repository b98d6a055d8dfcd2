package desk

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/text/english"
)

const programHelp = `Today's races. An owner may enter any that has not closed, and a horse runs once a meet.

A horse above a race's class never gets in. One below it gets in by paying the supplemental fee as well, if the race has one. Of more than 16 entries, the eligible ones go first, in order of entry, then the supplemental ones by class; the rest get their fees back.

A + after a purse means that a sum is added for the winner. In a claiming race, any player may buy any horse but the winner for the claiming price.

B lists the Track's horses that fit the race, and puts one up for auction. L lists all its entries.`

const announceWords = "Post the whole card, so that computer players enter ahead. After that only a purse may change, and only upward."

// Program shows today's card with its entries, and enters or scratches for any race on it.
func (d *Desk) Program() error {
	defer d.C.Save()()
	d.C.Help("The program", programHelp)
	const layout = "%2v %-30.30s %1v %11s %11v %9s %7s"
	v := d.View()
	list := &crt.List{
		Area: crt.Area(0, 1, crt.Width, 11), At: v.Race - 1,
		Header: fmt.Sprintf(layout, "", "RACE", "F", "CLASS", "PURSE", "CLAIMING", "ENTRIES"),
		Fetch: func(first, n int) (rows []crt.Row, total int) {
			for i := first; i < min(first+n, len(v.Card)); i++ {
				r, claiming := v.Card[i], ""
				if r.Claiming > 0 {
					claiming = r.Claiming.String()
				}
				status, attr := raceStatus(v, i+1)
				rows = append(rows, crt.Row{Text: fmt.Sprintf(layout, i+1, r.Name, r.Furlongs, r.Band(), Purse(r.Conditions), claiming, status), Attr: attr})
			}
			return rows, len(v.Card)
		},
		Moved: func(at int) { d.drawEntries(v, at+1) },
	}
	keys := []string{"E Entry", "S Scratch", "B Buy for it", "Esc Back"}
	if d.Marshall() {
		keys = []string{"E Entry", "S Scratch", "B Buy", "U Up purse", "O Post it", "P Print", "Esc Back"}
	}
	return d.Pick(list, func() {
		v = d.View()
		d.Begin("TODAY'S PROGRAM", keys...)
	}, func(key crt.Key) error {
		switch race := list.At + 1; {
		case key == 'E', key == crt.Enter:
			return d.enterFor(race)
		case key == 'S':
			return d.scratchFrom(race)
		case key == 'L':
			return d.Browse(fmt.Sprint("THE HORSES IN RACE ", race), entrants(v, race))
		case key == 'B', key == 'A': // the auction's key everywhere else
			return d.buyFor(race)
		case key == 'O' && d.Marshall():
			_, err := d.Transact("POST THE CARD", announceWords, game.Announce{})
			return err
		case key == 'U' && d.Marshall():
			return d.raisePurse(race)
		case key == 'P' && d.Shop != nil:
			return d.Shop.PrintReport(d.C, "program", d.Reports, report.Options{})
		}
		return nil
	})
}

func raceStatus(v *game.View, race int) (string, crt.Attr) {
	switch {
	case race < v.Race:
		return "run", Plain
	case race == v.Race && v.Phase != game.Entering:
		return "closed", Head
	}
	return fmt.Sprint(len(v.Card[race-1].Entries)), Bright
}

// entrants lists the horses in a race, or entered for it.
func entrants(v *game.View, race int) (horses engine.Register) {
	if race < v.Race {
		for _, f := range v.Results[race-1].Finishers {
			horses = append(horses, f.Horse)
		}
	} else if race == v.Race && v.Field != nil {
		for post := range v.Field.Posts.Posts() {
			horses = append(horses, v.Field.Starters[post-1].Horse)
		}
	}
	for _, e := range v.Card[race-1].Entries {
		h, _ := v.Register.Horse(e.Horse)
		horses = append(horses, h)
	}
	return horses
}

func (d *Desk) drawEntries(v *game.View, race int) {
	c, r := d.C, v.Card[race-1]
	in := c.Box(crt.Rows(12, 11), Frame, strings.ToUpper(fmt.Sprintf("Race %d: %s", race, r.Name))).Inset(1, 0)
	c.Paragraph(crt.Area(in.X, in.Y, in.W, 2), Note, Terms(r.Conditions))
	const rows, columns, width = 7, 2, 39
	horses := entrants(v, race)
	if len(horses) == 0 && race >= v.Race {
		c.Print(in.X, in.Y+3, Plain, "No entries yet. The Track's own horses can fill the field.")
	}
	nameWidth := engine.MaxNameLen
	if len(horses) > rows {
		nameWidth = 19
	}
	for i, h := range horses[:min(len(horses), rows*columns)] {
		text, attr := fmt.Sprintf("%-5s %s %5d %s", fmt.Sprint("#", h.ID), crt.Abridge(h.Name, nameWidth), h.Class, h.Owner), Plain
		if h.Owner != engine.Track {
			attr = Bright
		}
		if left := len(horses) - i; i == rows*columns-1 && left > 1 {
			text, attr = fmt.Sprintf("   ... and %d more: L lists them", left), Plain
		}
		c.Print(in.X+i/rows*width, in.Y+2+i%rows, attr, text)
	}
}

func (d *Desk) enterFor(race int) error {
	owned := d.Owned()
	if len(owned) == 0 {
		return d.C.Alert("ENTRY", "There is no horse to enter yet. B lists those for sale that fit this race.")
	}
	fit := office.Ask(d.Office, func(s game.Sight) engine.Register {
		return owned.Select(func(h engine.Horse) bool {
			p := s.Prospects(h.ID)
			return p.Entered == 0 && p.Options[race-1].Refusal == ""
		})
	})
	if len(fit) == 0 {
		return d.C.Alert("ENTRY", paragraphs(fmt.Sprintf("No horse can be entered in race %d.", race), d.whyNone(race, owned)))
	}
	f := d.Form(fmt.Sprintf("ENTER RACE %d", race), Terms(d.View().Card[race-1].Conditions), 1)
	h := f.horse("Horse", fit, func(text string) error {
		if named := FindHorses(owned, text); len(named) > 0 {
			return d.Allowed(game.Enter{Race: race, Horse: named[0].ID})
		}
		return nil
	})
	if err := f.End(); err != nil {
		return err
	}
	_, err := d.Enter(race, h)
	return err
}

// whyNone gives the reasons that keep the first few of some horses out of a race.
func (d *Desk) whyNone(race int, horses engine.Register) string {
	var reasons []string
	for _, h := range horses[:min(len(horses), mostLines)] {
		if err := d.Allowed(game.Enter{Race: race, Horse: h.ID}); err != nil {
			reasons = append(reasons, english.Sentence(err))
		}
	}
	return strings.Join(slices.Compact(reasons), "\n")
}

func (d *Desk) scratchFrom(race int) error {
	v := d.View()
	horses := entrants(v, race)
	if len(horses) == 0 || race < v.Race {
		return d.C.Alert("SCRATCH", fmt.Sprintf("Race %d has no horse to scratch.", race))
	}
	f := d.Form(fmt.Sprintf("SCRATCH FROM RACE %d", race), "Half of each fee goes back.", 1)
	h := f.Horse("Horse", horses)
	if err := f.End(); err != nil {
		return err
	}
	return d.Scratch(h)
}

func (d *Desk) buyFor(race int) error {
	horses := office.Ask(d.Office, func(s game.Sight) engine.Register { return s.ForSale(race) })
	h, err := d.ChooseHorse(fmt.Sprintf("FOR SALE, AND FIT FOR RACE %d", race), horses)
	if err != nil {
		return err
	}
	if err := d.PutUp(h); err != nil {
		return err
	}
	// Whoever bought it here most likely wants it in that race.
	if h, _ = d.View().Register.Horse(h.ID); h.Owner != engine.Track && d.Allowed(game.Enter{Race: race, Horse: h.ID}) == nil {
		_, err = d.Enter(race, h)
	}
	return err
}

func (d *Desk) raisePurse(race int) error {
	r := d.View().Card[race-1]
	f := d.Form(fmt.Sprintf("THE PURSE OF RACE %d", race), "A purse can go up until the race is run, and never down. The fees stay as they are.", 2)
	raise := game.RaisePurse{Race: race, Purse: f.Raise("Purse", r.Purse), Added: f.Raise("Added for winner", r.Added)}
	if err := f.End(); err != nil || raise.Purse == r.Purse && raise.Added == r.Added {
		return err
	}
	what := fmt.Sprintf("Race %d is to be run for %v, with %v added for the winner.", race, raise.Purse, raise.Added)
	_, err := d.Transact("PURSE", what, raise)
	return err
}
