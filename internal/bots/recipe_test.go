package bots

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

// A recipe is a person who buys the best eligible horse for each race, runs it, and cashes it in.
type recipe struct {
	premium int  // the percentage over value that it will bid
	careful bool // it goes by st, mid and str as well as class, and risks no horse to a claim

	race  int
	tried []engine.ID
}

const follower engine.Tag = "COOK"

func (s *season) follow(r recipe) {
	s.recipe = &r
	must.Do(s, s.do(game.Marshall, game.Join{Player: game.Player{Tag: follower, Name: "The recipe"}}))
}

// play gives the recipe's next command, if it has one. It always has the first word, as a lone player does.
func (r *recipe) play(s *season) bool {
	v := s.View()
	if v.Phase != game.Entering || !v.Card[0].Announced {
		return false
	}
	if v.Race != r.race {
		r.race, r.tried = v.Race, nil
	}
	do := func(c game.Command) bool { return s.do(game.As(follower), c) == nil }
	q := s.state.Query(game.As(follower))
	if stable := s.owner(follower).Stable; len(stable) > 0 {
		h := stable[0]
		if q.Prospects(h.ID).Entered != 0 {
			return false
		}
		entered := slices.Contains(r.tried, h.ID) && do(game.Enter{Race: v.Race, Horse: h.ID})
		return entered || do(game.CashIn{Horse: h.ID})
	}
	cash := q.Available() - v.Conditions().EntryFee - game.FeedBill
	if a := v.Auction; a != nil {
		h, _ := v.Register.Horse(a.Horse)
		s.people.Of(amy).Waive()
		limit := min(cash, h.Value().Percent(100+r.premium))
		return slices.Contains(r.tried, h.ID) && a.Bidder != follower && a.Least() <= limit &&
			do(game.Bid{Horse: h.ID, For: follower, Amount: a.Least()})
	}
	asked := slices.ContainsFunc(v.Requests, func(q game.Request) bool { return q.By == follower })
	if asked || len(v.Card[v.Race-1].Entries) >= engine.MaxField {
		return false
	}
	horses := q.ForSale(v.Race).Select(func(h engine.Horse) bool { return r.wants(h, v.Conditions(), cash) })
	if len(horses) == 0 {
		return false
	}
	best := slices.MaxFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(r.merit(a), r.merit(b)) })
	r.tried = append(r.tried, best.ID)
	return do(game.RequestAuction{Horse: best.ID, For: follower})
}

func (r *recipe) wants(h engine.Horse, c engine.Conditions, cash money.Cents) bool {
	safe := !r.careful || c.Claiming == 0 || h.Value() <= c.Claiming.Percent(110)
	return safe && h.Value() <= cash && !slices.Contains(r.tried, h.ID)
}

func (r *recipe) merit(h engine.Horse) int {
	if !r.careful {
		return int(h.Class)
	}
	// This is the horse's true ability, hidden ratings and all.
	runner, merit := h.Runner(1), 0
	for _, ability := range runner.Ability {
		merit += ability
	}
	return merit + runner.Stretch*len(runner.Ability)/2
}
