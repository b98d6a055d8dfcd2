package sim

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
)

// TestBetting holds the line, the odds and the prices to their targets. Each
// race needs a line, so without -full it runs only -priced meets, and checks what
// so few can show: the prices take at least 25.
func TestBetting(t *testing.T) {
	onBothRegisters(t, func(t *testing.T, c Config, aged bool) {
		c.Meets = *priced
		if *full {
			c.Meets = *meets
		}
		var odds oddsLog
		systems := newSystems()
		_, err := Run(t.Context(), c, func(r *Race) error {
			odds.add(r)
			return systems.play(r)
		})
		must.Do(t, err)
		odds.checkLine(t)
		systems.check(t)
		if *full || c.Meets >= 25 {
			odds.checkPrices(t, aged)
		}
	})
}

// bands are the lower ends of the bands of odds.
var bands = [...]tote.Odds{0, 100, 200, 300, 500, 1000, 2000, 5000}

func bandOf(odds tote.Odds) int {
	i, _ := slices.BinarySearch(bands[:], odds+1)
	return i - 1
}

// A oddsLog gathers what became of the odds.
type oddsLog struct {
	favourite, favouritePlaced, favouriteOfMany sample
	win, exacta, trifecta                       sample
	lineWins, lineImplies                       [len(bands)]sample
	toteWins, toteReturn                        [len(bands)]sample
}

func (l *oddsLog) add(r *Race) {
	favourite, finish := 1, r.finish()
	price := func(pool tote.Type, pick tote.Pick) float64 {
		return float64(r.Prices.Price(tote.Wager{Pool: pool, Pick: pick})) / float64(money.Dollar)
	}
	for i, line := range r.Line {
		post := i + 1
		if r.Odds(post) < r.Odds(favourite) {
			favourite = post
		}
		l.lineWins[bandOf(line)].count(post == r.winner())
		l.lineImplies[bandOf(line)].add(100 * 100 / float64(line+100))
		l.toteWins[bandOf(r.Odds(post))].count(post == r.winner())
		l.toteReturn[bandOf(r.Odds(post))].add(price(tote.Win, tote.Pick{uint8(post)}) / 2)
	}
	if !r.ordinary() {
		l.favouriteOfMany.count(favourite == r.winner())
		return
	}
	l.favourite.count(favourite == r.winner())
	l.favouritePlaced.count(slices.Contains(finish[:], uint8(favourite)))
	l.win.add(price(tote.Win, tote.Pick{finish[0]}))
	l.exacta.add(price(tote.Exacta, tote.Pick{finish[0], finish[1]}))
	l.trifecta.add(price(tote.Trifecta, finish))
}

func (l *oddsLog) checkLine(t *testing.T) {
	for i, wins := range l.lineWins {
		if len(wins) == 0 {
			continue
		}
		implied := l.lineImplies[i].mean()
		slack := max(2, 3*math.Sqrt(implied*(100-implied)/float64(len(wins))))
		name := fmt.Sprintf("line from %d-1 (implies %.1f): wins, %%", bands[i]/100, implied)
		within(t, name, wins.mean(), implied-slack, implied+slack)
	}
}

func (l *oddsLog) checkPrices(t *testing.T, aged bool) {
	leastWins, leastPlaced := 28.0, 62.0
	if aged {
		leastWins, leastPlaced = 25, 58
	}
	meanWithin(t, "favourite wins, 8-9 runners, %", l.favourite, leastWins, 38)
	meanWithin(t, "favourite in the first three, 8-9 runners, %", l.favouritePlaced, leastPlaced, 74)
	meanWithin(t, "favourite wins, 10 or more runners, %", l.favouriteOfMany, 22, 35)
	medianWithin(t, "median win price, 8-9 runners", l.win, 7, 11)
	medianWithin(t, "median exacta, 8-9 runners", l.exacta, 30, 75)
	medianWithin(t, "median trifecta, 8-9 runners", l.trifecta, 150, 450)
	for i, wins := range l.toteWins {
		t.Logf("odds from %2d-1: %5d runners win %4.1f%% and return %.2f",
			bands[i]/100, len(wins), wins.mean(), l.toteReturn[i].mean())
	}
}
