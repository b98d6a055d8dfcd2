package entries

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots/trainer"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/farm"
	"hhr/internal/screen/help"
	"hhr/internal/screen/market"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

var forSaleTable = paper.Table{
	{Head: "HORSE", Width: engine.MaxNameLen}, paper.Figures("AGE", 3), {Head: "SEX", Width: 7},
	paper.Figures("CLASS", 6), paper.Figures("ST", 3), paper.Figures("MID", 3), paper.Figures("STR", 3),
	paper.Figures("PRICE", 10), {Head: "FITS RACE", Width: 9},
}

// A shop is the Track's horses that one player of a track with time may buy.
type shop struct {
	horses  engine.Register // the best first
	means   money.Cents
	pick    trainer.Hint // the trainer's, if any
	refusal error        // the licence's, of the first horse that it bars
}

// lookUpShop narrows the choice to the horses that fit a race, unless that is zero.
func lookUpShop(q game.Query, tag engine.Tag, race int) (sh shop) {
	v := q.View()
	owner, _ := q.Owner(tag)
	offered := v.Register.Select(func(h engine.Horse) bool { return h.Owner == engine.Track && v.Time.Offers(h.ID) })
	sh.means = q.Available()
	if race != 0 {
		offered, sh.means = q.ForSale(race), sh.means-v.Card[race-1].EntryFee
	}
	slices.SortStableFunc(offered, func(a, b engine.Horse) int { return cmp.Compare(b.Class, a.Class) })
	for _, h := range offered {
		if err := v.Time.MayBuy(tag, owner.Horses, h); err != nil {
			sh.refusal = err
		} else {
			sh.horses = append(sh.horses, h)
		}
	}
	for _, hint := range trainer.Hints(q, tag) {
		if hint.Kind == trainer.Buy && (race == 0 || race == hint.Race) {
			sh.pick = hint
		}
	}
	return sh
}

// Buy leads to an auction. A player at a track with time chooses among the horses that they may buy.
func Buy(s *session.Session) error {
	if !shops(s) || s.View().Auction != nil {
		return market.Auction(s)
	}
	h, err := chooseToBuy(s, "FOR SALE AT THIS MEET", 0)
	if err != nil {
		return err
	}
	return market.PutUp(s, h)
}

// shops reports whether a session chooses from a shop. The Marshall buys for anyone, and a league has sealed bids.
func shops(s *session.Session) bool {
	return s.View().Time != nil && !s.IsMarshall() && !s.PlaysLeague()
}

func chooseToBuy(s *session.Session, title string, race int) (chosen engine.Horse, err error) {
	t := s.View().Time
	sh := office.Ask(s.Office, func(q game.Query) shop { return lookUpShop(q, s.Me(), race) })
	if len(sh.horses) == 0 && sh.refusal != nil {
		return chosen, cmp.Or(s.Refuse(sh.refusal), crt.ErrEsc)
	}
	defer s.Open(help.Topic{Title: "For sale", Text: timedHelp("for-sale")})()
	list := session.NewList(crt.Rows(3, 16), forSaleTable, func(h engine.Horse) crt.Row { return sh.row(s, h) })
	list.Items, list.At, list.Empty = sh.horses, sh.start(t), "The Track has no such horse to sell at this meet."
	list.About = func(h engine.Horse) { s.Explain(widgets.KeyRow-3, 3, widgets.Note, sh.about(s, h)) }
	err = s.Pick(&list.List, func() {
		s.Begin(title, "Enter Bid for it", "1 Its card", "P Pedigree", "Esc Back")
		DrawOwner(s.C, 1, s.Me(), s.Owner(s.Me()))
	}, func(key crt.Key) error {
		h, ok := list.Chosen()
		r, known := t.Racer(h.ID)
		switch {
		case ok && key == crt.Enter:
			chosen = h
			return widgets.ErrDone
		case ok && key == '1':
			return register.Card(s, h.ID)
		case known && key == 'P':
			return farm.Pedigree(s, r)
		}
		return nil
	})
	if err == nil && chosen.ID == 0 {
		err = crt.ErrEsc
	}
	return chosen, err
}

// start is the row of the trainer's pick, or else of the best horse that the buyer can pay for.
func (sh shop) start(t *game.Time) int {
	picked := slices.IndexFunc(sh.horses, func(h engine.Horse) bool { return h.ID == sh.pick.Horse })
	if picked >= 0 {
		return picked
	}
	return max(slices.IndexFunc(sh.horses, func(h engine.Horse) bool { return t.Asking(h) <= sh.means }), 0)
}

func (sh shop) row(s *session.Session, h engine.Horse) crt.Row {
	t, r, attr := s.View().Time, h.Ratings.Summary(), widgets.Bright
	note := office.Ask(s.Office, func(q game.Query) string { return describe.RacesFitted(q.Prospects(h.ID)) })
	switch {
	case t.Asking(h) > sh.means:
		attr, note = widgets.Plain, "too dear"
	case h.ID == sh.pick.Horse:
		attr, note = widgets.Good, "advised"
	}
	sex := strings.ToLower(h.Sex.Word())
	return describe.Row(forSaleTable, attr,
		h.Name, t.Age(h.ID), sex, h.Class, r.Start, r.Middle, r.Stretch, t.Asking(h), note)
}

func (sh shop) about(s *session.Session, h engine.Horse) string {
	words := office.Ask(s.Office, func(q game.Query) string { return describe.Prospects(q.Prospects(h.ID)) })
	if h.ID == sh.pick.Horse {
		words = sh.pick.Words
	}
	return fmt.Sprintf("%s%s It is bought back for %v.", words, describe.Asks(s.View().Time, h), h.CashIn())
}
