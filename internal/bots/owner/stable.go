package owner

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// reserve is the cash that a rival keeps back for a meet's feed, with one more horse to feed.
func (m *mind) reserve() money.Cents {
	return game.FeedBill * money.Cents((len(m.stable)+1)*len(m.Card))
}

// enter makes the entry that should pay best.
func (m *mind) enter() (entry game.Command) {
	var most money.Cents
	for _, h := range m.stable {
		if race, profit := m.bestRace(h); profit > most && m.isPosted(race) {
			if cost, _ := fees(h, &m.Card[race-1].Conditions); cost <= m.Cash {
				entry, most = game.Enter{Race: race, Horse: h.ID}, profit
			}
		}
	}
	return entry
}

// idle lists the rival's horses that have nothing more to do today.
func (m *mind) idle() []*engine.Horse {
	return slices.DeleteFunc(slices.Clone(m.stable), func(h *engine.Horse) bool {
		race, _ := m.bestRace(h)
		return race != 0 || m.busy[h.ID] >= m.Race
	})
}

// poorest returns the horse that is least worth keeping, if there is one.
func (m *mind) poorest(horses []*engine.Horse) (poorest *engine.Horse, keep money.Cents) {
	for _, h := range horses {
		if k := m.keep(h); poorest == nil || k < keep {
			poorest, keep = h, k
		}
	}
	return poorest, keep
}

// cull cashes in a horse that does not pay its way, or for which there is no stall or no feed.
func (m *mind) cull() game.Command {
	if !m.isPosted(m.Race) {
		return nil
	}
	idle := m.idle()
	if h, keep := m.poorest(idle); h != nil && (keep < 0 || len(idle) > m.stalls || m.Cash < m.reserve()) {
		return game.CashIn{Horse: h.ID}
	}
	return nil
}

// payUp meets a debt at once, so that nobody waits for it.
func (m *mind) payUp() game.Command {
	if h, _ := m.poorest(m.stable); h != nil && slices.ContainsFunc(m.Debts, func(d game.DebtDue) bool { return d.Tag == m.tag }) {
		return game.CashIn{Horse: h.ID}
	}
	return nil
}
