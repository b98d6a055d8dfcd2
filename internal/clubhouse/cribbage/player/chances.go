package player

import (
	"sync"

	"hhr/internal/clubhouse/cribbage"
)

// Chance is a probability, in millionths.
type Chance int64

// Certain is a probability of one.
const Certain Chance = 1_000_000

// stage is one of the turns to score that make up a deal.
type stage int

const (
	ponePegs stage = iota // pone is the player who did not deal
	dealerPegs
	poneShows
	dealerShows
	boxShows
	stages
)

// scoreCounts says how often, in a thousand deals, a stage scores 0, 1, 2... points.
// TestSelfPlay prints the rows.
var scoreCounts = [stages][]Chance{
	ponePegs:    {197, 242, 176, 181, 75, 31, 37, 24, 16, 9, 5, 3, 1, 1, 0, 1},
	dealerPegs:  {0, 185, 143, 236, 143, 123, 62, 44, 22, 17, 12, 5, 3, 1, 1, 2, 1},
	poneShows:   {4, 1, 43, 14, 121, 37, 158, 68, 187, 62, 87, 16, 105, 9, 35, 5, 28, 7, 2, 0, 5, 2, 1, 0, 3},
	dealerShows: {8, 1, 61, 15, 118, 37, 160, 61, 172, 63, 92, 14, 102, 7, 34, 6, 33, 7, 2, 0, 6, 2, 0, 0, 3},
	boxShows:    {74, 5, 241, 37, 200, 52, 145, 50, 89, 24, 29, 3, 34, 2, 6, 1, 6, 1, 0, 0, 1},
}

// winChances holds the dealer's chance of winning, by the stage about to be scored
// and the holes that the dealer and pone still need.
type winChances [stages][cribbage.LongGame + 1][cribbage.LongGame + 1]int32

// chances fills in winChances, back from the end of the game. The dealer always
// pegs, so a deal depends only on those with fewer holes to go.
var chances = sync.OnceValue(func() *winChances {
	t := new(winChances)
	for both := 2; both <= 2*cribbage.LongGame; both++ {
		for _, st := range []stage{dealerPegs, ponePegs, boxShows, dealerShows, poneShows} {
			for dealer := max(1, both-cribbage.LongGame); dealer < both && dealer <= cribbage.LongGame; dealer++ {
				t[st][dealer][both-dealer] = int32(average(st, func(points int) Chance {
					if st == ponePegs || st == poneShows {
						return t.at(st+1, dealer, both-dealer-points)
					}
					return t.at(st+1, dealer-points, both-dealer)
				}))
			}
		}
	}
	return t
})

func (t *winChances) at(st stage, dealer, pone int) Chance {
	switch {
	case pone <= 0:
		return 0
	case dealer <= 0:
		return Certain
	case st == stages:
		return Certain - Chance(t[ponePegs][pone][dealer])
	}
	return Chance(t[st][dealer][pone])
}

func average(st stage, after func(points int) Chance) Chance {
	var sum, deals Chance
	for points, n := range scoreCounts[st] {
		sum += n * after(points)
		deals += n
	}
	return sum / deals
}

// winEstimator turns the points pegged in the rest of a play into a chance of
// winning, for a seat that knows what its own hand will score.
type winEstimator struct {
	dealing         bool
	iNeed, theyNeed int
	hand            int
	known           [16][16]Chance // by points gained and conceded; zero if not yet worked out
}

func newWinEstimator(v cribbage.View) *winEstimator {
	return &winEstimator{
		dealing:  v.Dealer == v.Seat,
		iNeed:    v.Target - v.Score[v.Seat],
		theyNeed: v.Target - v.Score[v.Seat.Other()],
		hand:     cribbage.Score([4]cribbage.Card(v.Hand), v.Starter, false),
	}
}

func (p *winEstimator) outlook(gained, conceded int) Outlook {
	net := Points(gained-conceded) * Point
	if max(gained, conceded) >= len(p.known) {
		return Outlook{p.win(gained, conceded), net}
	}
	known := &p.known[gained][conceded]
	if *known == 0 {
		*known = p.win(gained, conceded)
	}
	return Outlook{*known, net}
}

func (p *winEstimator) win(gained, conceded int) Chance {
	t, me, them := chances(), p.iNeed-gained, p.theyNeed-conceded
	switch {
	case me <= 0:
		return Certain
	case them <= 0:
		return 0
	case p.dealing:
		return average(poneShows, func(points int) Chance { return t.at(boxShows, me-p.hand, them-points) })
	}
	return Certain - t.at(dealerShows, them, me-p.hand)
}
