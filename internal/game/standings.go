package game

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// A Standing is what a player has. A pending claim or bid still counts as cash.
type Standing struct {
	Player Player
	Rank   int // from 1, in the standings only
	Cash   money.Cents
	Horses int         // their own, without those shared
	Worth  money.Cents // cash, horses and shares at their value, and bets and fees not yet settled
}

// holding is the value of an owner's horses and farm, with the fees held. Horses lent for a night have none.
func (s *State) holding(owner engine.Tag) money.Cents {
	if s.meet.Night != nil {
		return 0
	}
	return s.farmWorth(owner) + sum(s.stable(owner), func(h engine.Horse) money.Cents {
		_, entry, _ := s.meet.entryOf(h.ID)
		runner, _ := s.field.runnerByID(h.ID)
		return h.Value() + entry.Cost() + runner.entry().Cost()
	})
}

// stock returns what every active player has in horses and shares.
func (s *State) stock() map[engine.Tag]money.Cents {
	stock := make(map[engine.Tag]money.Cents, len(s.active))
	for _, p := range s.active {
		stock[p.Tag] = s.holding(p.Tag)
	}
	for tag, y := range s.syndicates {
		for member, part := range y.split(s.holding(tag)) {
			stock[member] += part
		}
	}
	return stock
}

func (s *State) standing(tag engine.Tag, stock money.Cents) Standing {
	staked := sum(s.openLists(), func(l openList) money.Cents {
		if s.meet.Night != nil && l.race != s.meet.Race {
			return 0 // between races, a night's leader board shows the money in hand
		}
		return l.staked[tag]
	})
	cash := s.cash(tag)
	worth := s.counted(cash + stock + staked)
	return Standing{Player: s.players[tag].Player, Cash: cash, Horses: len(s.stable(tag)), Worth: worth}
}

// counted returns a worth as it is ranked. A race night goes by whole dollars, as play money does.
func (s *State) counted(worth money.Cents) money.Cents {
	if s.meet.Night != nil {
		return wholeDollars(worth)
	}
	return worth
}

// ranked returns the players by net worth. A bet changes nobody's, so the list outlasts the betting.
func (s *State) ranked() []Standing {
	if s.ranking == nil {
		stock := s.stock()
		for _, p := range s.active {
			s.ranking = append(s.ranking, s.standing(p.Tag, stock[p.Tag]))
		}
		slices.SortStableFunc(s.ranking, func(a, b Standing) int { return cmp.Compare(b.Worth, a.Worth) })
	}
	return s.ranking
}

// Standings lists the players by net worth, the richest first.
func (q Query) Standings(from, n int) Page[Standing] {
	ranked := q.s.ranked()
	return page(len(ranked), from, n, func(i int) Standing {
		row := ranked[i]
		row.Rank, row.Cash = i+1, q.s.cash(row.Player.Tag)
		return row
	})
}

// Rank returns a player's place in the standings, from 1, or zero if there is no such player.
func (q Query) Rank(tag engine.Tag) int {
	return slices.IndexFunc(q.s.ranked(), func(row Standing) bool { return row.Player.Tag == tag }) + 1
}

// An Owner is a player with all that they have.
type Owner struct {
	Standing
	Stable     []engine.Horse // their own, then their syndicates'
	Syndicates []Syndicate
	Season     Tally
	LastYear   Tally         // where time passes
	History    []money.Cents // their worth at the close of each meet, the latest last

	// What their Worth is made of, besides cash. Fees and bets count until their race is over.
	InHorses, InFees, InBets money.Cents
}

// Owner looks up a player who has not retired.
func (q Query) Owner(tag engine.Tag) (Owner, bool) {
	s := q.s
	p, err := s.player(tag)
	if err != nil {
		return Owner{}, false
	}
	o := Owner{Stable: slices.Clone(s.stable(tag)), Syndicates: s.syndicatesOf(tag), Season: p.Season, History: p.Worth}
	o.LastYear = p.LastYear
	stock := s.holding(tag)
	o.InHorses = sum(s.stable(tag), engine.Horse.Value) + s.farmWorth(tag)
	for _, y := range o.Syndicates {
		o.Stable = append(o.Stable, s.stable(y.Tag)...)
		stock += y.part(tag, s.holding(y.Tag))
		o.InHorses += y.part(tag, sum(s.stable(y.Tag), engine.Horse.Value))
	}
	o.Standing = s.standing(tag, stock)
	o.InFees, o.InBets = stock-o.InHorses, max(o.Worth-o.Cash-stock, 0)
	return o, true
}
