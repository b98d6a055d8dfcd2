package punter

import (
	"math/rand/v2"
	"slices"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

const (
	// MaxHorses is the most that one player may own.
	MaxHorses = 12

	maxLots = 8

	// A horse of the top standing can expect topEarnings in a season, and one
	// that is earningsHalving points lower, half as much.
	topStanding     = 400
	topEarnings     = 210_000 * bookie.Pound
	earningsHalving = 110
)

// standing is a horse's reputation, with its age allowed for.
func (h *Horse) standing() points { return h.mark + agePoints(h.Age) }

// Value is what a horse costs to buy, and fetches if sold: the prize money that
// its record promises for a season, and a quarter as much again for each season
// that it has left.
func (g *Game) Value(horse int) money.Cents {
	h := &g.Horses[horse]
	weights := bookie.Weights([]int{topStanding, int(h.standing())}, earningsHalving)
	earnings := topEarnings.Scale(int64(weights[1]), int64(weights[0]))
	meetingsLeft := (oldest+1-h.Age)*Meetings - g.meetingOfSeason()
	value := earnings + earnings.Scale(int64(meetingsLeft), 4*Meetings)
	return max(value.Floor(50*bookie.Pound), 500*bookie.Pound)
}

// Owned returns a player's horses.
func (g *Game) Owned(player int) []int {
	return slices.DeleteFunc(indexes(g.Horses), func(h int) bool { return g.Horses[h].Owner != player })
}

// openSale lists the day's lots, cheapest first. None of them runs today, so
// nobody can buy a horse for one race's prize and sell it straight back.
func (g *Game) openSale(rng *rand.Rand) {
	lots := slices.DeleteFunc(rng.Perm(len(g.Horses)), func(h int) bool {
		return g.Horses[h].Owner != Nobody || g.Engagement(h) != 0
	})
	g.ForSale = lots[:min(len(lots), maxLots-rng.IntN(5))]
	sortBy(g.ForSale, g.Value)
}

// CanBuy says why the player cannot buy a horse, or returns nil.
func (g *Game) CanBuy(horse int) error {
	switch {
	case g.Phase != Betting:
		return g.checkBetting()
	case !slices.Contains(g.ForSale, horse):
		return bookie.Refusal("That horse is not for sale.")
	case len(g.Owned(g.Turn)) >= MaxHorses:
		return bookie.Refusef("Your yard is full: it holds %d horses.", MaxHorses)
	}
	return g.Player().afford(g.Value(horse))
}

// Buy buys a horse that is for sale, at its value.
func (g *Game) Buy(horse int) error {
	if err := g.CanBuy(horse); err != nil {
		return err
	}
	h := &g.Horses[horse]
	h.Owner, h.Paid = g.Turn, g.Value(horse)
	g.Player().Cash -= h.Paid
	g.ForSale = slices.DeleteFunc(g.ForSale, func(lot int) bool { return lot == horse })
	return nil
}

// CanSell says why the player cannot sell a horse, or returns nil.
func (g *Game) CanSell(horse int) error {
	switch {
	case !slices.Contains(g.Owned(g.Turn), horse):
		return bookie.Refusal("That horse is not yours to sell.")
	case g.Engagement(horse) == g.RaceOfMeeting():
		return bookie.Refusef("%s is on the way to the start. Sell after the race.", g.Horses[horse].Name)
	}
	return g.checkBetting()
}

// Sell sells one of the player's horses, at its value.
func (g *Game) Sell(horse int) error {
	if err := g.CanSell(horse); err != nil {
		return err
	}
	g.Horses[horse].Owner = Nobody
	g.Player().Cash += g.Value(horse)
	return nil
}
