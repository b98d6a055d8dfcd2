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

// spread says how often, in a thousand deals, a stage scores 0, 1, 2... points.
// TestSelfPlay prints the rows.
var spread = [stages][]Chance{
	ponePegs:    {240, 230, 200, 140, 80, 50, 30, 20, 10},
	dealerPegs:  {0, 200, 200, 200, 140, 100, 60, 40, 30, 20, 10},
	poneShows:   {10, 0, 60, 20, 130, 50, 130, 80, 170, 60, 70, 20, 100, 10, 40, 0, 30, 10, 0, 0, 10},
	dealerShows: {10, 0, 60, 20, 130, 50, 130, 80, 170, 60, 70, 20, 100, 10, 40, 0, 30, 10, 0, 0, 10},
	boxShows:    {80, 10, 220, 40, 220, 50, 140, 60, 90, 30, 30, 0, 20, 0, 10},
}

// table holds the dealer's chance of winning, by the stage about to be scored
// and the holes that the dealer and pone still need.
type table [stages][cribbage.LongGame + 1][cribbage.LongGame + 1]int32

// chances works the table back from the end of the game. The dealer always
// pegs, so a deal depends only on those with fewer holes to go.
var chances = sync.OnceValue(func() *table {
	t := new(table)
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

func (t *table) at(st stage, dealer, pone int) Chance {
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
	for points, n := range spread[st] {
		sum += n * after(points)
		deals += n
	}
	return sum / deals
}

// prospects turns the points pegged in the rest of a play into a chance of
// winning, for a seat that knows what its own hand will score.
type prospects struct {
	dealing         bool
	iNeed, theyNeed int
	hand            int
	known           [16][16]Chance // by points gained and conceded; zero if not yet worked out
}

func newProspects(v cribbage.View) *prospects {
	return &prospects{
		dealing:  v.Dealer == v.Seat,
		iNeed:    v.Target - v.Score[v.Seat],
		theyNeed: v.Target - v.Score[v.Seat.Other()],
		hand:     cribbage.Score([4]cribbage.Card(v.Hand), v.Starter, false),
	}
}

// decided reports whether either seat has pegged out.
func (p *prospects) decided(gained, conceded int) bool {
	return gained >= p.iNeed || conceded >= p.theyNeed
}

func (p *prospects) outlook(gained, conceded int) Outlook {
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

func (p *prospects) win(gained, conceded int) Chance {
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
