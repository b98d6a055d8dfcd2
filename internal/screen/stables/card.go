package stables

import (
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// The rows of the card.
const (
	tabsRow     = 1
	raceNameRow = 2
	fieldTop    = raceNameRow + bannerRows
)

// A card is the screen of tonight's races, with one on show.
type card struct {
	*session.Session
	tonight
	shown race
	list  crt.List
}

func showCard(s *session.Session) error {
	defer s.Open(help.NightCard)()
	k := newCard(s)
	return s.Pick(&k.list, k.draw, k.act)
}

func newCard(s *session.Session) *card {
	k := &card{Session: s, shown: race{number: s.View().Race}}
	k.list.Area = crt.Rows(fieldTop, 1+night.MaxStables)
	k.list.Fetch = widgets.Rows(func() []runner { return k.shown.runners }, k.row)
	k.list.Moved = func(int) { k.paintOwners() }
	return k
}

func (k *card) draw() {
	k.tonight = lookUp(k.Session)
	k.shown, _ = k.race(k.shown.number)
	k.list.Header = fieldTable("OWNER", k.shown).FormatHead()

	keys := []string{"Space Next race"}
	if k.mayChange() == nil {
		keys = append(keys, "N Name the race", "H Change the horse")
	}
	k.Begin("TONIGHT'S CARD", append(keys, k.Printable("Esc Back")...)...)
	k.drawTabs()
	banner{widgets.Head, crt.Black.On(crt.Yellow)}.draw(k.C, raceNameRow, k.shown.Name, k.shown.terms())
}

func (k *card) drawTabs() {
	x := k.C.Print(1, tabsRow, widgets.Plain, "Race ")
	for _, r := range k.races {
		attr, tab := widgets.Note, fmt.Sprintf(" %d ", r.number)
		if r.number == k.shown.number {
			attr, tab = crt.Black.On(crt.Cyan), fmt.Sprintf("[%d]", r.number)
		}
		k.C.Hot(crt.Area(x, tabsRow, len(tab), 1), r.key())
		x = k.C.Print(x, tabsRow, attr, tab) + 1
	}
}

func (k *card) row(of runner) crt.Row {
	owner := of.Horse.Owner
	if owner == engine.Track {
		owner = ""
	}
	row := fieldRow(fieldTable("", k.shown), string(owner), k.shown, of)
	if owner == "" {
		row.Attr = widgets.Plain
	}
	return row
}

// paintOwners puts each owner's tag in the stable's colours.
func (k *card) paintOwners() {
	for i, r := range k.shown.runners {
		if st, ok := k.stableWith(r.Horse.Owner); ok {
			k.C.Paint(crt.Area(1, fieldTop+1+i, tagWidth, 1), st.colors(k.C))
		}
	}
}

func (k *card) act(key crt.Key) error {
	switch key {
	case crt.Space, crt.Enter, crt.Right:
		k.turn(1)
	case crt.Left:
		k.turn(-1)
	case 'N':
		return k.nameRace()
	case 'H':
		return k.putInHorse()
	case 'P':
		return printProgram(k.Session)
	}
	if r, ok := find(k.races, func(r race) bool { return r.key() == key }); ok {
		k.shown = r
	}
	return nil
}

func (k *card) turn(by int) {
	if n := len(k.races); n > 0 {
		k.shown = k.races[(k.shown.number-1+by+n)%n]
	}
}

// mayChange says why the session cannot change the race on show, or returns nil.
func (k *card) mayChange() error {
	return k.Allowed(game.NameRace{Race: k.shown.number, Name: k.shown.Name})
}

func (k *card) nameRace() error {
	r := k.shown
	if why := k.mayChange(); why != nil {
		return k.Refuse(why)
	}
	intro := fmt.Sprintf("Name it after a guest or the occasion, in up to %d letters.", engine.MaxTitleLen)
	f := ask.NewForm(k.Session, fmt.Sprint("NAME RACE ", r.number), intro, 1)
	rename := func(name string) error { return k.DoAll(game.NameRace{Race: r.number, Name: name}) }
	f.Ask(crt.Prompt{Label: "Name", Limit: engine.MaxTitleLen, Text: r.Name, Check: rename})
	return f.End()
}

// putInHorse asks for a horse to take the place of the runner under the bar.
func (k *card) putInHorse() error {
	r := k.shown
	if why := k.mayChange(); why != nil {
		return k.Refuse(why)
	}
	out := r.runners[k.list.At]
	intro := fmt.Sprintf("Which horse takes post %d in place of %s, class %d? It runs for %s.",
		out.Post, out.Horse.Name, out.Horse.Class, describe.Owner(out.Horse.Owner))
	others := k.View().Register.Select(func(h engine.Horse) bool { return h.ID != out.Horse.ID })
	in, err := ask.Horse(k.Session, fmt.Sprint("A HORSE FOR RACE ", r.number), intro, others)
	if err != nil {
		return err
	}
	other, onCard := find(k.races, func(other race) bool {
		_, ok := other.runner(in.ID)
		return ok && other.open
	})
	if !onCard {
		return k.Try(game.Substitute{Out: out.Horse.ID, In: in.ID})
	}
	if why := k.DoAll(game.Swap{A: out.Horse.ID, B: in.ID}); why != nil {
		words := "%s runs for %s in race %d, and cannot change places: %w"
		return k.Refuse(fmt.Errorf(words, in.Name, describe.Owner(in.Owner), other.number, why))
	}
	done := fmt.Sprintf("%s was in race %d, so %s runs there instead.", in.Name, other.number, out.Horse.Name)
	return k.C.Alert("SWAPPED", done)
}
