package owner

import (
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// maxStarters is how many horses a rival runs in one race, whatever the house rules allow.
const maxStarters = 2

// opinion is the rival's own idea of a horse's strength for a race.
func (m *mind) opinion(h *engine.Horse, ol *outlook) strength { return ol.strength(m.figure(h, ol)) }

func (m *mind) figure(h *engine.Horse, ol *outlook) figure {
	form := read(h, ol.Furlongs)
	form.ratings = ol.par.ratings + (form.ratings-ol.par.ratings)*figure(m.heed)/100
	season, _ := game.SeasonOf(m.Meet) // each brings new fancies
	return form.figure() + figure(m.whim(ofHorse, int(h.ID)+(season-1)*int(engine.MaxID), 2*m.blur+1)-m.blur)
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
func (m *mind) takings(h *engine.Horse, ol *outlook, o opposition) money.Cents {
	purse, wins := o.against(ol.strength(m.figure(h, ol) + figure(m.hope)))
	if ol.Claiming > 0 && h.CashIn() > ol.Claiming {
		loss := h.CashIn() - ol.Claiming + engine.Commission(ol.Claiming)
		purse -= loss.Scale(certain-wins, certain).Percent(m.caution)
	}
	return purse
}

// profit is what entering a horse in one of today's races should make.
func (m *mind) profit(h *engine.Horse, race int) money.Cents {
	cost, ok := fees(h, &m.Card[race-1].Conditions)
	if !ok || !m.isOpen(race) || m.starters(race) >= maxStarters {
		return 0
	}
	ol := m.outlook(race)
	return m.takings(h, ol, ol.today) - cost
}

func (m *mind) starters(race int) (n int) {
	for _, h := range m.stable {
		if m.busy[h.ID] == race {
			n++
		}
	}
	return n
}

// bestRace returns the race at which a horse should make most today, or zero if none would pay.
func (m *mind) bestRace(h *engine.Horse) (best int, most money.Cents) {
	if m.busy[h.ID] != 0 {
		return 0, 0
	}
	for race := m.Race; race <= len(m.Card); race++ {
		if profit := m.profit(h, race); profit > most {
			best, most = race, profit
		}
	}
	return best, most
}

// keep is what a horse should make at a meet like today's, after its feed and the use of the money in it.
func (m *mind) keep(h *engine.Horse) (most money.Cents) {
	for i := range m.Card {
		if cost, ok := fees(h, &m.Card[i].Conditions); ok && h.Class >= m.Card[i].Low/2 {
			ol := m.outlook(i + 1)
			most = max(most, m.takings(h, ol, ol.usual)-cost)
		}
	}
	return most - game.FeedBill*money.Cents(len(m.Card)) - h.Value().Percent(m.interest())
}

// interest is the percentage that money in a horse must earn at each meet.
// It is high while the rival is short of the cash to buy for the big races.
func (m *mind) interest() int {
	const least = 3
	var richest money.Cents
	for i := range m.Card {
		richest = max(richest, m.Card[i].Purse)
	}
	return m.thrift - int(money.Cents(m.thrift-least)*min(m.Cash, 2*richest)/(2*richest))
}

// future is what owning a horse beyond today is worth.
func (m *mind) future(h *engine.Horse) money.Cents { return max(m.keep(h), 0).Percent(m.patience) }
