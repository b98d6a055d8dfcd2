package punter

import (
	"cmp"
	"slices"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

// The limits on a race.
const (
	MinRunners  = 4
	MaxRunners  = 8
	MinFurlongs = 5
	MaxFurlongs = 16
)

// distances are those of races, and so of horses, in proportion.
var distances = []int{5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 10, 11, 12, 12, 13, 14, 15, 16}

// gradePrizes scale a venue's prize, in percent, from its worst race of the
// day to its best.
var gradePrizes = [RacesAMeeting]int{50, 65, 80, 100, 130, 175}

// oddsHalving is the gap in rating that halves a horse's chance.
const oddsHalving = 42

// A Fixture is one race of a meeting.
type Fixture struct {
	Furlongs int
	Going    Going
	Prize    money.Cents
	Entries  []int // horses, by stall
}

// Prizes divides the prize money between the first three.
func (f Fixture) Prizes() []money.Cents { return f.Prize.Split([]int{60, 25, 15}) }

// A Runner is a line of the race card.
type Runner struct {
	Horse, Jockey int
	Weight        Weight
	Odds          bookie.Odds
	Hired         bool // its owner has paid for this jockey
}

// Race returns the current race.
func (g *Game) Race() Fixture { return g.Meeting[g.RaceOfMeeting()-1] }

// Horse returns the horse in a stall, counting from 0.
func (g *Game) Horse(stall int) *Horse { return &g.Horses[g.Card[stall].Horse] }

// Jockey returns the rider of the horse in a stall.
func (g *Game) Jockey(stall int) *Jockey { return &g.Jockeys[g.Card[stall].Jockey] }

// Engagement returns the number of the race that a horse has yet to run today,
// or 0.
func (g *Game) Engagement(horse int) int {
	for n := g.RaceOfMeeting(); n <= RacesAMeeting; n++ {
		if slices.Contains(g.Meeting[n-1].Entries, horse) {
			return n
		}
	}
	return 0
}

// openRace draws up the next race card, and first the meeting's if it is new.
func (g *Game) openRace() {
	if g.RaceOfMeeting() == 1 {
		g.openMeeting()
	}
	g.Phase, g.Finish, g.Account, g.Card = Betting, nil, nil, nil
	for _, horse := range g.Race().Entries {
		g.Card = append(g.Card, Runner{Horse: horse, Jockey: Nobody, Weight: g.Horses[horse].Weight})
	}
	g.bookJockeys()
	g.price()
	for i := range g.Players {
		p := &g.Players[i]
		p.Bet, p.Tips = Bet{}, 0
	}
	if in := g.solvent(); len(in) > 0 {
		g.Turn = in[0]
	}
}

func (g *Game) price() {
	// A better-informed bookmaker must spread the odds more, or every favourite would be a bargain.
	halving := oddsHalving - int(g.Level.insight())/3
	for stall, odds := range bookie.Book(g.weights(g.pricedRating, halving), g.Level.Margin()) {
		g.Card[stall].Odds = odds
	}
}

// weights turns a view of the runners into their relative chances.
func (g *Game) weights(rating func(stall int) points, halving int) []int {
	ratings := make([]int, len(g.Card))
	for stall := range ratings {
		ratings[stall] = int(rating(stall))
	}
	return bookie.Weights(ratings, halving)
}

// openMeeting enters the horses that have rested longest, and sorts them into
// races by their reputations. Both orders are blurred by chance.
func (g *Game) openMeeting() {
	rng := g.random(forEntries)
	var sizes [RacesAMeeting]int
	total := 0
	for i := range sizes {
		sizes[i] = MinRunners + rng.IntN(MaxRunners-MinRunners+1)
		total += sizes[i]
	}
	entered := rng.Perm(len(g.Horses))
	sortBy(entered, func(h int) int { return -10*g.Horses[h].rested - rng.IntN(20) })
	entered = entered[:total]
	for h := range g.Horses {
		g.Horses[h].rested++
	}
	sortBy(entered, func(horse int) int {
		h := &g.Horses[horse]
		return int(h.standing()+weightPoints(h.Weight)) + jitter(rng, 60)
	})

	g.Meeting = nil
	for grade, size := range sizes {
		field := slices.Clone(entered[:size])
		entered = entered[size:]
		rng.Shuffle(size, func(i, j int) { field[i], field[j] = field[j], field[i] })
		for _, h := range field {
			g.Horses[h].rested = 0
		}
		g.Meeting = append(g.Meeting, Fixture{
			Furlongs: distances[rng.IntN(len(distances))],
			Prize:    g.Venue().prize.Percent(gradePrizes[grade]).Floor(500 * bookie.Pound),
			Entries:  field,
		})
	}
	rng.Shuffle(RacesAMeeting, func(i, j int) { g.Meeting[i], g.Meeting[j] = g.Meeting[j], g.Meeting[i] })

	// Rain or sun may change the going during the afternoon.
	going := Going(rng.IntN(len(goingNames)))
	for i := range g.Meeting {
		g.Meeting[i].Going = going
		if rng.IntN(4) == 0 {
			going = clamp(going+Going(jitter(rng, 1)), Heavy, Baked)
		}
	}
	g.openSale(rng)
}

// sortBy sorts items by rising key. It asks for each key once, in order, so a key
// may be random.
func sortBy[K cmp.Ordered](items []int, key func(int) K) {
	keys := make(map[int]K, len(items))
	for _, item := range items {
		keys[item] = key(item)
	}
	slices.SortStableFunc(items, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
}
