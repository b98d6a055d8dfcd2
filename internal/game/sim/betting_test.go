package sim

import (
	"fmt"
	"slices"
	"testing"

	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
)

// reruns is how often each race is run afresh to settle the bets. One finish a
// race would leave their returns to the luck of a few long prices.
const reruns = 100

// TestBetting holds the line, the odds, the prices and the bettors to their targets.
// The crowd is slow, so without -full it runs only -priced meets, and checks what
// so few can show: the odds and prices take at least 25.
func TestBetting(t *testing.T) {
	onBothRegisters(t, checkBetting)
}

func checkBetting(t *testing.T, c Config, aged bool) {
	c.Meets = *priced
	if *full {
		c.Meets = *meets
	}
	var odds oddsLog
	var student studentLog
	systems := newSystems()
	_, err := Run(t.Context(), c, func(r *Race) error {
		finishes, err := race.Trials(r.Setup, r.bettingSeed+1, reruns)
		if err != nil {
			return err
		}
		odds.add(r)
		student.add(r, finishes)
		systems.play(r, finishes)
		return nil
	})
	must.Do(t, err)
	student.check(t)
	systems.check(t)
	if *full || c.Meets >= 25 {
		odds.checkLine(t)
		odds.checkBands(t)
		odds.checkPrices(t, aged)
	}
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
	lineFavourite                               sample
	lineWins, toteWins, toteReturn              [len(bands)]sample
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
		l.toteWins[bandOf(r.Odds(post))].count(post == r.winner())
		l.toteReturn[bandOf(r.Odds(post))].add(price(tote.Win, tote.Pick{uint8(post)}) / 2)
	}
	if !r.ordinary() {
		l.favouriteOfMany.count(favourite == r.winner())
		return
	}
	l.favourite.count(favourite == r.winner())
	l.lineFavourite.count(1+slices.Index(r.Line, slices.Min(r.Line)) == r.winner())
	l.favouritePlaced.count(slices.Contains(finish[:], uint8(favourite)))
	l.win.add(price(tote.Win, tote.Pick{finish[0]}))
	l.exacta.add(price(tote.Exacta, tote.Pick{finish[0], finish[1]}))
	l.trifecta.add(price(tote.Trifecta, finish))
}

// checkLine asks of the line only that it be worth reading, and that the crowd know better.
func (l *oddsLog) checkLine(t *testing.T) {
	above(t, "the line's favourite wins, 8-9 runners, against chance, %", l.lineFavourite.mean(), 100.0/8)
	above(t, "the crowd's favourite against the line's", l.favourite.mean(), l.lineFavourite.mean())
	for i, wins := range l.lineWins {
		t.Logf("line from %2d-1: %5d runners win %4.1f%%", bands[i]/100, len(wins), wins.mean())
	}
}

// realWins is the percentage of real horses that win, in each band of odds.
var realWins = [len(bands)]float64{51.8, 33.6, 24.8, 17.6, 10.7, 5.4, 2.2, 0.8}

// checkBands takes near to mean within a tenth of the real figure, and half a point.
func (l *oddsLog) checkBands(t *testing.T) {
	for i, wins := range l.toteWins {
		near := realWins[i]/10 + 0.5
		name := fmt.Sprintf("odds from %d-1 (%d runners return %.2f): wins, %%",
			bands[i]/100, len(wins), l.toteReturn[i].mean())
		meanWithin(t, name, wins, realWins[i]-near, realWins[i]+near)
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
}
