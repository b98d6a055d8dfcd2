package owner

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// reserve is the cash that a rival keeps back for a meet's feed, with one more horse to feed.
// Where time passes it keeps back the bills of several.
func (d *decider) reserve() money.Cents {
	if d.Night != nil {
		return 0
	}
	bills := game.FeedBill * money.Cents((len(d.stable)+1)*len(d.Card))
	if d.Time == nil {
		return bills
	}
	const meets = 3
	for _, h := range d.stable {
		bills += d.Time.TrainingBill(*h)
	}
	return meets * (bills + game.KeepBill*money.Cents(len(d.Time.Farm(d.tag))))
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
	h, profit := d.poorest(d.dispensable(idle))
	if h == nil {
		return nil
	}
	unwanted := profit < 0 || len(idle) > d.stalls || d.Cash < d.reserve()
	if d.inCareer() { // where another would cost the Track's margin
		unwanted = d.surplus(h) < -h.Value().Percent(leastReturn) || d.Cash < d.reserve()/4
	}
	if unwanted {
		return d.letGo(h)
	}
	return nil
}

// dispensable lists those of some horses that the rival would part with.
func (d *decider) dispensable(horses []*engine.Horse) []*engine.Horse {
	return slices.DeleteFunc(slices.Clone(horses), d.cherishes)
}

// payUp meets a debt at once, so that nobody waits for it.
func (d *decider) payUp() game.Command {
	if len(d.stable) == 0 || !d.InDebt(d.tag) {
		return nil
	}
	h, _ := d.poorest(d.dispensable(d.stable))
	if h == nil {
		h, _ = d.poorest(d.stable)
	}
	return game.CashIn{Horse: h.ID}
}
