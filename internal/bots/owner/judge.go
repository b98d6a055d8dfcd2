package owner

import (
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/handicap"
)

// maxStarters is how many horses a rival runs in one race, whatever the house rules allow.
const maxStarters = 2

// opinion is the rival's own idea of a horse's strength for a race.
func (d *decider) opinion(h *engine.Horse, ol *outlook) handicap.Strength {
	return ol.strength(d.merit(h, ol))
}

func (d *decider) merit(h *engine.Horse, ol *outlook) handicap.Merit {
	form := read(h, ol.Furlongs)
	form.ratings = ol.par.ratings + (form.ratings-ol.par.ratings)*handicap.Merit(d.heed)/100
	season, _ := game.SeasonOf(d.Meet) // each brings new errors
	misjudged := d.random(ofHorse, int(h.ID)+(season-1)*int(engine.MaxID), 2*d.maxError+1) - d.maxError
	return form.merit() + handicap.Merit(misjudged)
}

// fees returns what it costs to enter a horse, and whether it may enter at all.
func fees(h *engine.Horse, c *engine.Conditions) (money.Cents, bool) {
	switch c.Eligibility(*h) {
	case engine.Eligible:
		return c.EntryFee, true
	case engine.Supplemental:
		return c.EntryFee + c.Supplement, true
	}
	return 0, false
}

// takings is what a start should bring in, less what may be lost to a claim.
func (d *decider) takings(h *engine.Horse, ol *outlook, o opposition) money.Cents {
	purse, wins := ol.met(o, h).against(ol.strength(d.merit(h, ol) + handicap.Merit(d.optimism)))
	purse += d.winBonus(h, ol).Scale(wins, certain)
	if ol.Claiming > 0 && h.CashIn() > ol.Claiming {
		loss := h.CashIn() - ol.Claiming + engine.Commission(ol.Claiming)
		purse -= loss.Scale(certain-wins, certain).Percent(d.caution)
	}
	return purse
}

// profit is what entering a horse in one of today's races should make.
func (d *decider) profit(h *engine.Horse, race int) money.Cents {
	cost, ok := fees(h, &d.Card[race-1].Conditions)
	if !ok || !d.wouldRun(h, &d.Card[race-1].Conditions) || !d.isOpen(race) || d.starters(race) >= maxStarters {
		return 0
	}
	ol := d.outlook(race)
	return d.takings(d.onTheDay(h), ol, ol.today) - cost
}

// wouldRun reports whether the rival may, and would, run an eligible horse in a race.
func (d *decider) wouldRun(h *engine.Horse, c *engine.Conditions) bool {
	return d.mayEnter(c) && (c.Claiming == 0 || !d.cherishes(h))
}

func (d *decider) starters(race int) (n int) {
	for _, h := range d.stable {
		if d.busy[h.ID] == race {
			n++
		}
	}
	return n
}

// bestRace returns the race at which a horse should make most today, or zero if none would pay.
func (d *decider) bestRace(h *engine.Horse) (best int, most money.Cents) {
	if d.busy[h.ID] != 0 {
		return 0, 0
	}
	for race := d.Race; race <= len(d.Card); race++ {
		if profit := d.profit(h, race); profit > most {
			best, most = race, profit
		}
	}
	if best != 0 && d.rests(h, most) {
		return 0, 0
	}
	return best, most
}

// startProfit is what a fresh horse should make in its best race at a meet like today's.
func (d *decider) startProfit(h *engine.Horse) (most money.Cents) {
	h = d.allRound(h)
	for i := range d.Card {
		c := &d.Card[i].Conditions
		if cost, ok := fees(h, c); ok && h.Class >= c.Low/2 && d.wouldRun(h, c) {
			ol := d.outlook(i + 1)
			most = max(most, (d.takings(h, ol, ol.usual) - cost).Percent(d.often(ol)))
		}
	}
	return most
}

// meetProfit is what a horse should make at a meet like today's, after its bills and the use of the money in it.
func (d *decider) meetProfit(h *engine.Horse) money.Cents {
	profit := d.startProfit(h)
	if d.Time != nil {
		mine := *h
		mine.Owner = d.tag // whose licence sets the bill
		profit = profit.Percent(startShare) + d.growth(h) - d.Time.TrainingBill(mine)
	}
	return profit - game.FeedBill*money.Cents(len(d.Card)) - h.Value().Percent(d.interest())
}

// interest is the percentage that money in a horse must earn at each meet.
// It is high while the rival is short of the cash to buy for the big races.
func (d *decider) interest() int {
	const least = 3
	if d.inCareer() { // where it is stalls that are short
		return 0
	}
	var richest money.Cents
	for i := range d.Card {
		richest = max(richest, d.Card[i].Purse)
	}
	return d.thrift - int(money.Cents(d.thrift-least)*min(d.Cash, 2*richest)/(2*richest))
}

// future is what owning a horse beyond today is worth.
func (d *decider) future(h *engine.Horse) money.Cents {
	return max(d.meetProfit(h), 0).Percent(d.patience)
}

// A reading is a horse's merit in its two parts, of which not every owner heeds the second.
type reading struct{ class, ratings handicap.Merit }

func (r reading) merit() handicap.Merit { return r.class + r.ratings }

func read(h *engine.Horse, furlongs int) reading {
	return reading{handicap.ClassMerit(h.Class, furlongs), handicap.RatingsMerit(h.Ratings.Summary(), furlongs)}
}

// certain is a chance of one.
const certain = 1 << 16
