package owner

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// reserve is the cash that a rival keeps back for a meet's feed, with one more horse to feed.
func (d *decider) reserve() money.Cents {
	if d.Night != nil {
		return 0
	}
	return game.FeedBill * money.Cents((len(d.stable)+1)*len(d.Card))
}

// enter makes the entry that should pay best.
func (d *decider) enter() (entry game.Command) {
	var most money.Cents
	for _, h := range d.stable {
		if race, profit := d.bestRace(h); profit > most && d.isPosted(race) {
			if cost, _ := fees(h, &d.Card[race-1].Conditions); cost <= d.Cash {
				entry, most = game.Enter{Race: race, Horse: h.ID}, profit
			}
		}
	}
	return entry
}

// idle lists the rival's horses that have nothing more to do today.
func (d *decider) idle() []*engine.Horse {
	return slices.DeleteFunc(slices.Clone(d.stable), func(h *engine.Horse) bool {
		race, _ := d.bestRace(h)
		return race != 0 || d.busy[h.ID] >= d.Race
	})
}

// poorest returns the horse that is least worth keeping, if there is one.
func (d *decider) poorest(horses []*engine.Horse) (poorest *engine.Horse, least money.Cents) {
	for _, h := range horses {
		if profit := d.meetProfit(h); poorest == nil || profit < least {
			poorest, least = h, profit
		}
	}
	return poorest, least
}

// cull cashes in a horse that does not pay its way, or for which there is no stall or no feed.
func (d *decider) cull() game.Command {
	if !d.isPosted(d.Race) {
		return nil
	}
	idle := d.idle()
	if h, profit := d.poorest(idle); h != nil && (profit < 0 || len(idle) > d.stalls || d.Cash < d.reserve()) {
		return game.CashIn{Horse: h.ID}
	}
	return nil
}

// payUp meets a debt at once, so that nobody waits for it.
func (d *decider) payUp() game.Command {
	if h, _ := d.poorest(d.stable); h != nil && d.InDebt(d.tag) {
		return game.CashIn{Horse: h.ID}
	}
	return nil
}
