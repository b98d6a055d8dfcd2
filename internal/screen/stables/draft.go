package stables

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/help"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// The rows of the draft.
const (
	pickerRow   = 1
	pickRaceRow = pickerRow + bannerRows
	choicesTop  = pickRaceRow + 1
	waitingRow  = widgets.KeyRow - 2
)

// restKey deals the rest. It is no letter, for letters pick horses and begin tags.
const (
	restKey  = crt.F3
	restHint = "F3 Deal the rest"
)

var errPickOver = errors.New("the pick is over")

// A draftTurn is the screen of one stable's pick.
type draftTurn struct {
	*session.Session
	tonight
	picker stable
	from   race     // with its favourite first, so that a horse keeps its letter all round
	free   []runner // those of its runners that nobody has picked
	list   crt.List
}

func nextPick(s *session.Session) game.Pick {
	return office.Ask(s.Office, func(q game.Query) game.Pick {
		pick, _ := q.NextPick()
		return pick
	})
}

// runDraft shows one pick after another, until it fails or Esc leaves it.
func runDraft(s *session.Session) error {
	defer s.Open(help.NightDraft)()
	s.OfferChatWithoutK() // for K picks the eleventh horse
	for {
		if err := takePick(s, lookUp(s)); !errors.Is(err, errPickOver) {
			return err
		}
	}
}

func takePick(s *session.Session, t tonight) error {
	defer s.Until(errPickOver, func(*game.View) bool { return nextPick(s) != t.pick })()
	picker, ok := t.stableWith(t.pick.Stable)
	if !ok { // the draft has just ended, which ends this wait, or else the track has closed
		_, err := s.C.Key()
		return cmp.Or(err, crt.ErrEsc)
	}
	d := newDraftTurn(s, t, picker)
	if picker.manager().Tag == s.Me() {
		s.C.Bell()
	}
	return widgets.Pick(s.C, &d.list, d.draw, d.act)
}

func newDraftTurn(s *session.Session, t tonight, picker stable) *draftTurn {
	d := &draftTurn{Session: s, tonight: t, picker: picker}
	d.from, _ = t.race(t.pick.Race)
	slices.SortStableFunc(d.from.runners, func(a, b runner) int { return cmp.Compare(a.Line, b.Line) })
	picked := func(r runner) bool { return r.Horse.Owner != engine.Track }
	d.free = slices.DeleteFunc(slices.Clone(d.from.runners), picked)

	table := fieldTable("KEY", d.from)
	d.list = crt.List{Area: crt.Rows(choicesTop, 1+len(d.free)), Header: table.FormatHead()}
	d.list.Fetch = widgets.Rows(
		func() []runner { return d.free },
		func(r runner) crt.Row { return fieldRow(table, " "+d.keyOf(r).String(), d.from, r) },
	)
	return d
}

func (d *draftTurn) keyOf(r runner) crt.Key {
	return letter(slices.IndexFunc(d.from.runners, func(each runner) bool { return each.Post == r.Post }))
}

func (d *draftTurn) draw() {
	d.Begin("THE DRAFT", d.keys()...)
	firstWord, _, _ := strings.Cut(d.picker.name, " ")
	name := poster.FirstToFit(d.C.Look(), crt.Rows(0, poster.LineRows), d.picker.name, firstWord)
	d.picker.banner(d.C).draw(d.C, pickerRow, name, d.request())
	d.C.Center(pickRaceRow, widgets.Head, fmt.Sprintf("Race %d, %s", d.from.number, d.from.terms()))
	d.drawPicked(choicesTop + d.list.Area.H)
	waiting := slices.DeleteFunc(d.lacking(d.from), func(st stable) bool { return st.tag == d.picker.tag })
	if len(waiting) > 0 {
		drawTags(d.C, waitingRow, "Still to pick:", waiting)
	}
}

func (d *draftTurn) request() string {
	const room = 48 // for a team's members
	if !d.picker.managed {
		return fmt.Sprintf("Waiting for %s's pick.", d.picker.manager().Tag)
	}
	return listInLine(d.picker.memberNames(), room) + ": pick your runner!"
}

func (d *draftTurn) keys() (keys []string) {
	if d.picker.managed {
		letters := fmt.Sprintf("%v-%v Pick a horse", d.keyOf(d.free[0]), d.keyOf(d.free[len(d.free)-1]))
		keys = append(keys, letters, "Enter The one marked")
	}
	if d.IsMarshall() {
		keys = append(keys, restHint)
	}
	return append(keys, "Esc Back")
}

// drawPicked lists the race's runners that have gone, from row y.
func (d *draftTurn) drawPicked(y int) {
	for _, r := range d.from.runners {
		if st, ok := d.stableWith(r.Horse.Owner); ok {
			d.C.Print(1, y, crt.DarkGray, fieldRow(fieldTable("", d.from), "", d.from, r).Text)
			d.C.Print(1, y, st.colors(d.C), crt.Fit(string(st.tag), tagWidth))
			y++
		}
	}
}

func (d *draftTurn) act(key crt.Key) error {
	chosen, ok := find(d.free, func(r runner) bool { return d.keyOf(r) == key.Upper() })
	switch {
	case key == restKey:
		_, err := dealTheRest(d.Session)
		return err
	case key == crt.Enter:
		chosen = d.free[d.list.At]
	case !ok:
		d.C.Bell()
		return nil
	}
	if !d.picker.managed {
		return d.Refuse(fmt.Errorf("it is %s's turn to pick", d.picker.manager().Tag))
	}
	return d.Try(game.Draft{Horse: chosen.Horse.ID})
}

// dealTheRest ends a draft or a sale, if the Marshall is sure.
func dealTheRest(s *session.Session) (game.Receipt, error) {
	if why := s.Allowed(game.DealTheRest{}); why != nil {
		return game.Receipt{}, s.Refuse(why)
	}
	question := "Stop here, and deal a horse wherever a stable has none?"
	if lot := s.View().Auction; lot != nil && lot.Bidder != "" {
		question += fmt.Sprintf(" %s's bid of %v stands.", lot.Bidder, lot.Bid)
	}
	if sure, err := s.C.Confirm(question); !sure {
		return game.Receipt{}, err
	}
	receipt, why := s.Office.Do(game.DealTheRest{})
	if why != nil {
		return receipt, s.Refuse(why)
	}
	return receipt, nil
}
