package punter

import (
	"fmt"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/text/english"
)

// markSwing is the change in a horse's mark for beating a whole field that was
// certain to beat it.
const markSwing = 24

// weighIn makes a result official: it writes up the form book, pays prizes and
// bets, and collects what is due to the bank.
func (g *Game) weighIn(finish []int) {
	g.Phase, g.Finish = WeighedIn, finish
	g.reassess()
	race := g.Race()
	prizes := make([]money.Cents, len(finish))
	copy(prizes, race.Prizes())
	for i, stall := range finish {
		r, jockey := g.Card[stall], g.Jockey(stall)
		g.Horse(stall).record(Outing{
			Venue: g.Venue().Name, Furlongs: race.Furlongs, Going: race.Going,
			Weight: r.Weight, Odds: r.Odds, Jockey: jockey.Name, Place: i + 1, Runners: len(finish),
		}, prizes[i])
		jockey.record(i + 1)
	}
	for _, player := range g.solvent() {
		if g.Penniless(player) {
			g.putOut(player, "Has nothing left to bet with, and is OUT")
			continue
		}
		g.settle(player)
		for i, stall := range finish {
			if h := g.Horse(stall); h.Owner == player {
				g.credit(player, prizes[i], fmt.Sprintf("Your horse %s is %s", h.Name, english.Ordinal(i+1)))
			}
		}
		g.collect(player)
	}
}

func (g *Game) settle(player int) {
	bet := g.Players[player].Bet
	if bet.Stake == 0 {
		return
	}
	returns, verdict := bet.Returns(g.Card, g.Finish), "pays"
	if returns == 0 {
		verdict = "loses"
	}
	g.credit(player, returns, g.Describe(bet)+" "+verdict)
}

// Describe writes a bet out in full: £10 SFC Tin Tack, Hobnail.
func (g *Game) Describe(b Bet) string {
	text := fmt.Sprintf("%s %s %s", bookie.Pounds(b.Stake), b.Kind, g.Horse(b.First).Name)
	if b.Kind.Horses() == 2 {
		text += ", " + g.Horse(b.Second).Name
	}
	return text
}

// reassess moves each runner's mark by how many of the others it beat, against
// how many the bookmaker thought that it would.
func (g *Game) reassess() {
	weights := g.weights(g.publicRating, oddsHalving)
	rivals := len(g.Finish) - 1
	for place, stall := range g.Finish {
		surprise := 1000 * (rivals - place)
		for other, weight := range weights {
			if other != stall {
				surprise -= 1000 * weights[stall] / (weights[stall] + weight)
			}
		}
		h := g.Horse(stall)
		h.mark = clamp(h.mark+points(markSwing*surprise/(1000*rivals)), -topStanding, topStanding)
	}
}
