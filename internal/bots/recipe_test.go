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

const cook engine.Tag = "COOK"

func (s *season) seat(r recipe) {
	s.recipe = &r
	must.Do(s, s.do(game.Marshall, game.Join{Player: game.Player{Tag: cook, Name: "The recipe"}}))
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
	do := func(c game.Command) bool { return s.do(game.As(cook), c) == nil }
	sight := s.state.Query(game.As(cook))
	if stable := s.owner(cook).Stable; len(stable) > 0 {
		h := stable[0]
		if sight.Prospects(h.ID).Entered != 0 {
			return false
		}
		return slices.Contains(r.tried, h.ID) && do(game.Enter{Race: v.Race, Horse: h.ID}) || do(game.CashIn{Horse: h.ID})
	}
	cash := sight.Available() - v.Conditions().EntryFee - game.FeedBill
	if a := v.Auction; a != nil {
		h, _ := v.Register.Horse(a.Horse)
		s.people.Waive(amy)
		return slices.Contains(r.tried, h.ID) && a.Bidder != cook && a.Least() <= min(cash, h.Value().Percent(100+r.premium)) &&
			do(game.Bid{Horse: h.ID, For: cook, Amount: a.Least()})
	}
	if len(v.Card[v.Race-1].Entries) >= engine.MaxField || slices.ContainsFunc(v.Requests, func(q game.Request) bool { return q.By == cook }) {
		return false
	}
	horses := sight.ForSale(v.Race).Select(func(h engine.Horse) bool { return r.wants(h, v.Conditions(), cash) })
	if len(horses) == 0 {
		return false
	}
	best := slices.MaxFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(r.merit(a), r.merit(b)) })
	r.tried = append(r.tried, best.ID)
	return do(game.RequestAuction{Horse: best.ID, For: cook})
}

func (r *recipe) wants(h engine.Horse, c engine.Conditions, cash money.Cents) bool {
	return h.Value() <= cash && !slices.Contains(r.tried, h.ID) && (!r.careful || c.Claiming == 0 || h.Value() <= c.Claiming.Percent(110))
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
