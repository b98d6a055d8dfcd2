package builder

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// A cardEditor edits a program: one that is kept, or today's card.
type cardEditor struct {
	*builder
	was, now engine.Program
	list     crt.List
	live     bool                       // it is today's card
	check    func(engine.Program) error // says why a change cannot be made
	free     func(name string) error    // says why it cannot have a name
}

// today edits the card of the meet at hand.
func (b *builder) today() error {
	was, meet := office.Ask(b.Office, game.Query.Today), b.View().Meet
	// The meet goes on meanwhile, and announcing a race may have changed its fee.
	command := func(p engine.Program) game.Command {
		current := office.Ask(b.Office, game.Query.Today).Races
		p.Races = slices.Clone(p.Races)
		for i := range min(len(p.Races), len(was.Races), len(current)) {
			p.Races[i] = latest(current[i], was.Races[i], p.Races[i])
		}
		return game.SetCard{Program: p}
	}
	e := &cardEditor{builder: b, was: was, now: was, live: true, free: anyName}
	e.check = func(p engine.Program) error {
		if b.View().Meet != meet {
			return fmt.Errorf("meet %d has closed, and its card with it", meet)
		}
		return b.Allowed(command(p))
	}
	e.list.At = b.View().Race - 1
	return e.run("today's card", func() error {
		if err := e.check(e.now); err != nil {
			return err
		}
		return b.save("Today's card is saved, for this meet alone.", command(e.now))
	})
}

// run edits until the program is dropped, or keep has saved it.
func (e *cardEditor) run(what string, keep func() error) error {
	defer widgets.Open(e.C, "The program", help("card"))()
	changed := func() bool { return e.now.Name != e.was.Name || !slices.Equal(e.now.Races, e.was.Races) }
	d := draft{what: what, verb: "Save", keep: keep, changed: changed}
	e.list.Area, e.list.Header, e.list.Attr = crt.Rows(1, 16), raceTable.FormatHead(), widgets.Bright
	e.list.Fetch = func(first, n int) (rows []crt.Row, total int) {
		for i := first; i < min(first+n, len(e.now.Races)); i++ {
			rows = append(rows, e.raceRow(i+1, e.now.Races[i], e.announced(i+1)))
		}
		return rows, len(e.now.Races)
	}
	e.list.Moved = func(at int) { e.drawTerms(crt.Rows(17, 5), at+1, e.now.Races[at]) }
	return e.editList(d, &e.list, func() { e.draw(d) }, e.act)
}

func (e *cardEditor) draw(d draft) {
	title := "PROGRAM: "
	if e.live {
		title = "TODAY: "
	}
	e.Begin(d.mark(title+e.now.Name),
		"Enter Change", "A Add", "D Drop", "- Earlier", "+ Later", "N Name", "F2 Save", "Esc Back")
	switch {
	case e.now.ShortOfClaimers():
		e.drawMessage(" WARNING ", warning, "A meet ought to have at least two claiming races.")
	case e.announced(e.View().Race):
		const legend = "* Announced: only its purse and added sum may change, upward, until it is run."
		e.C.Line(messageRow, widgets.Note, legend)
	default:
		races := english.Count(len(e.now.Races), "race")
		e.C.Line(messageRow, widgets.Note, fmt.Sprintf("%s, with %v in purses.", races, purses(e.now)))
	}
}

// announced reports whether a race, numbered from 1, has its terms fixed.
func (e *cardEditor) announced(n int) bool {
	card := e.View().Card
	return e.live && n <= len(card) && card[n-1].Announced
}

func (e *cardEditor) act(key crt.Key) error {
	switch at := e.list.At; key {
	case crt.Enter:
		return e.changeRace(at)
	case 'A', crt.Insert:
		return e.add()
	case 'D', crt.Delete:
		return e.drop(at)
	case '-':
		return e.move(at, at-1)
	case '+', '=':
		return e.move(at, at+1)
	case 'N':
		name, err := e.askName("THE PROGRAM'S NAME", e.now.Name, e.free)
		if err == nil {
			e.now.Name = name
		}
		return err
	}
	return nil
}

// spliced returns the draft with some races in place of those from i up to j.
func (e *cardEditor) spliced(i, j int, races ...engine.Conditions) engine.Program {
	return engine.Program{Name: e.now.Name, Races: slices.Concat(e.now.Races[:i], races, e.now.Races[j:])}
}

// put makes c the race at an index, which may be one past the last, or says why not.
func (e *cardEditor) put(at int, c engine.Conditions) error {
	p := e.spliced(at, min(at+1, len(e.now.Races)), c)
	err := e.check(p)
	if err == nil {
		e.now, e.list.At = p, at
	}
	return err
}

func (e *cardEditor) changeRace(at int) error {
	if e.announced(at + 1) {
		// If not even its purse could go up, there is nothing to edit.
		raised := e.View().Card[at].Conditions
		raised.Purse += money.Dollar
		if why := e.check(e.spliced(at, at+1, raised)); why != nil {
			return e.Refuse(why)
		}
	}
	return e.race(at+1, e.now.Races[at])
}

func (e *cardEditor) add() error {
	end := len(e.now.Races)
	if why := e.check(e.spliced(end, end, newRace())); why != nil {
		return e.Refuse(why)
	}
	e.C.Unread(crt.Event{Key: 'N'}) // begin by asking for its name
	return e.race(end+1, newRace())
}

func (e *cardEditor) drop(at int) error {
	p := e.spliced(at, at+1)
	if why := cmp.Or(e.checkMovable(at, len(e.now.Races)), e.check(p)); why != nil {
		return e.Refuse(why)
	}
	yes, err := e.C.Confirm(fmt.Sprintf("Drop race %d, %s?", at+1, e.now.Races[at].Name))
	if yes {
		e.now = p
	}
	return err
}

func (e *cardEditor) move(from, to int) error {
	races, first := e.now.Races, min(from, to)
	if to < 0 || to >= len(races) {
		return nil
	}
	p := e.spliced(first, first+2, races[first+1], races[first])
	if why := cmp.Or(e.checkMovable(first, first+2), e.check(p)); why != nil {
		return e.Refuse(why)
	}
	e.now, e.list.At = p, to
	return nil
}

// checkMovable refuses to move an announced race among those from i up to j. The office
// would refuse too, but could only say that its terms had changed.
func (e *cardEditor) checkMovable(i, j int) error {
	for n := i + 1; n <= j; n++ {
		if e.announced(n) {
			return fmt.Errorf("race %d is announced, and must keep its place", n)
		}
	}
	return nil
}

// askName asks for a program's name.
func (b *builder) askName(title, was string, free func(string) error) (string, error) {
	name := was
	field := nameField(&name, engine.MaxTitleLen, free)
	f := ask.NewForm(b.Session, title, "It heads the printed program.", 1)
	prompt := field.prompt()
	prompt.Label = "Name"
	f.Ask(prompt)
	return name, f.End()
}
