package punter

import (
	"cmp"
	"slices"

	"hhr/internal/clubhouse/bookie"
)

const (
	// TipFee is the price of a visit to the tipster.
	TipFee = 25 * bookie.Pound

	tipsAVisit = 3
)

// tipErrors say how far out the tipster may be, at each level: in furlongs on a
// horse's best distance, in points on its class, and how many times in a hundred
// on its going.
var tipErrors = [...]struct{ trip, class, going int }{
	Easy: {4, 50, 30},
	Hard: {6, 60, 40},
	Pro:  {8, 70, 50},
}

// A Reason is something that the tipster has to say for a horse or against it.
type Reason int

// The reasons.
const (
	IdealTrip Reason = iota
	FairTrip
	WantsFurther
	WantsShorter
	LikesGoing
	WantsSofter
	WantsFirmer
	BestHorse
	Outclassed
	WellDrawn
	BadlyDrawn
	LightWeight
	BigWeight
	GettingOld
	GoodJockey
	PoorJockey
)

// A Tip is the tipster's opinion of one runner.
type Tip struct {
	Stall   int
	Price   bookie.Odds // what he thinks that the odds should be
	Reasons []Reason
}

// Generous reports whether the bookmaker's odds are well over the tipster's.
func (t Tip) Generous(offered bookie.Odds) bool { return t.Price.Chance()*100 > offered.Chance()*120 }

// Consult pays the tipster to talk about three more runners. Once he has been
// through the field, there is nothing more to pay for.
func (g *Game) Consult() error {
	p := g.Player()
	if err := g.checkBetting(); err != nil || p.Tips*tipsAVisit >= len(g.Card) {
		return err
	}
	if err := p.afford(TipFee); err != nil {
		return err
	}
	p.Cash -= TipFee
	p.Tips++
	return nil
}

// Tips returns the opinions that the player has paid for, best chance first.
func (g *Game) Tips() []Tip {
	rng, race, errs := g.random(forTips), g.Race(), tipErrors[g.Level]
	tips := make([]Tip, len(g.Card))
	ratings, classes := make([]points, len(tips)), make([]points, len(tips))
	for stall := range tips {
		h := g.Horse(stall)
		trip := clamp(h.trip+jitter(rng, errs.trip), MinFurlongs, MaxFurlongs)
		ground := h.ground
		if rng.IntN(100) < errs.going {
			ground = (ground + 1 + Going(rng.IntN(int(Baked)))) % (Baked + 1)
		}
		classes[stall] = h.mark + points(jitter(rng, errs.class)) + (h.class-h.mark)/4
		ratings[stall] = classes[stall] + g.plainPoints(stall) + jockeyPoints(g.Jockey(stall).skill) +
			tripPoints(trip, race.Furlongs) + goingPoints(ground, race.Going)
		tips[stall] = Tip{Stall: stall, Reasons: suitability(trip-race.Furlongs, ground-race.Going)}
	}
	prices := bookie.Book(g.weights(func(stall int) points { return ratings[stall] }, oddsHalving), 0)
	for stall := range tips {
		tips[stall].Price = prices[stall]
		tips[stall].Reasons = append(tips[stall].Reasons, g.remarks(stall, classes)...)
	}
	slices.SortStableFunc(tips, func(a, b Tip) int { return cmp.Compare(ratings[b.Stall], ratings[a.Stall]) })
	return tips[:min(len(tips), g.Player().Tips*tipsAVisit)]
}

// suitability judges a horse whose best distance and going differ from the
// race's by further furlongs and firmer steps.
func suitability(further int, firmer Going) []Reason {
	var reasons []Reason
	switch {
	case further > 2:
		reasons = append(reasons, WantsFurther)
	case further < -2:
		reasons = append(reasons, WantsShorter)
	case further == 2 || further == -2:
		reasons = append(reasons, FairTrip)
	default:
		reasons = append(reasons, IdealTrip)
	}
	switch {
	case firmer == 0:
		reasons = append(reasons, LikesGoing)
	case firmer > 1:
		reasons = append(reasons, WantsFirmer)
	case firmer < -1:
		reasons = append(reasons, WantsSofter)
	}
	return reasons
}

// remarks picks out whatever else sets a runner well apart from this field.
func (g *Game) remarks(stall int, classes []points) []Reason {
	var reasons []Reason
	remark := func(of func(stall int) points, notable points, good, bad Reason) {
		var total points
		for other := range g.Card {
			total += of(other)
		}
		if lead := of(stall) - total/points(len(g.Card)); lead >= notable {
			reasons = append(reasons, good)
		} else if lead <= -notable {
			reasons = append(reasons, bad)
		}
	}
	remark(func(s int) points { return classes[s] }, 50, BestHorse, Outclassed)
	remark(g.drawPoints, 13, WellDrawn, BadlyDrawn)
	remark(func(s int) points { return weightPoints(g.Card[s].Weight) }, 24, LightWeight, BigWeight)
	remark(func(s int) points { return jockeyPoints(g.Jockey(s).skill) }, 18, GoodJockey, PoorJockey)
	if g.Horse(stall).Age >= oldest-1 {
		reasons = append(reasons, GettingOld)
	}
	return reasons
}
