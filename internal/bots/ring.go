package bots

import (
	"slices"
	"time"

	"hhr/engine"
	"hhr/internal/game"
)

// The times between an auction's calls.
const (
	fullCall  = 4 * time.Second         // while people are bidding
	briskCall = 1500 * time.Millisecond // while they could join in, but have not
	lastCall  = 700 * time.Millisecond  // when the only person who could bid has the high bid
)

// A lot is what the Marshall remembers of the auction that it opened.
type lot struct {
	horse    engine.ID
	personal bool // a person asked for it, or has bid
}

func (m *marshall) isRival(tag engine.Tag) bool {
	return slices.ContainsFunc(m.rivals, func(p game.Player) bool { return p.Tag == tag })
}

// watchRing notes a person's bid. An auction that the Marshall did not open may be anyone's.
func (m *marshall) watchRing() {
	if a := m.view.Auction; a != nil && (a.Horse != m.lot.horse || a.Bidder != "" && !m.isRival(a.Bidder)) {
		m.lot = lot{a.Horse, true}
	}
}

// openLot puts up the next horse that has been asked for, people's before rivals'.
func (m *marshall) openLot(people, rivals bool) game.Command {
	v := m.view
	for _, personal := range []bool{true, false} {
		if personal && !people || !personal && !rivals {
			continue
		}
		for _, r := range v.Requests {
			h, _ := v.Register.Horse(r.Horse)
			switch {
			case m.isRival(r.By) == personal, inField(v.Field, r.Horse):
			case h.Owner != engine.Track, entered(v.Card, r.Horse):
				return game.DropRequest{Horse: r.Horse}
			default:
				m.lot = lot{r.Horse, personal}
				return game.OpenAuction{Horse: r.Horse, Every: fullCall}
			}
		}
	}
	return nil
}

func entered(card []game.CardRace, id engine.ID) bool {
	return slices.ContainsFunc(card, func(r game.CardRace) bool {
		return slices.ContainsFunc(r.Entries, func(e game.Entry) bool { return e.Horse == id })
	})
}

func inField(f *game.Field, id engine.ID) bool {
	return f != nil && slices.ContainsFunc(f.Starters, func(s game.Starter) bool { return s.Horse.ID == id && !s.Scratched })
}

// call makes the auction's next call sooner than the clock would, if nobody is kept from bidding by that.
func (m *marshall) call(late bool) order {
	a := m.view.Auction
	bidders := len(m.present) - len(m.waived)
	switch {
	case bidders == 0, !m.lot.personal && (late || m.allReady()):
		return order{command: game.Gavel{}}
	case bidders == 1 && m.present[a.Bidder] > 0 && !m.waived[a.Bidder]:
		return order{game.Gavel{}, a.Since.Add(lastCall)}
	case !m.lot.personal:
		return order{game.Gavel{}, a.Since.Add(briskCall)}
	case a.Every == 0: // left over from a human Marshall
		return order{game.Gavel{}, a.Since.Add(fullCall)}
	}
	return order{}
}

// unhurried reports whether people are following the auction bid by bid.
func (m *marshall) unhurried() bool { return m.lot.personal && len(m.waived) < len(m.present) }
