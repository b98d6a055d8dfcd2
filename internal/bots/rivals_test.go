package bots

import (
	"slices"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots/owner"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
)

func joins(levels ...int) (list []game.Command) {
	for n, level := range levels {
		list = append(list, game.Join{Player: recruit(n, level)})
	}
	return list
}

func propose(sale game.Sale) game.Propose {
	return game.Propose{Deal: game.Deal{Sales: []game.Sale{sale}}}
}

func underAPerson(first ...game.Command) []game.Command {
	return append(first, game.SetRules{Rules: game.DefaultRules()})
}

func (v *venue) owner(tag engine.Tag) game.Owner {
	v.view()
	return office.Ask(v.office.Client(game.Marshall), func(s game.Query) game.Owner { o, _ := s.Owner(tag); return o })
}

func TestRivalsShopInAnInstantButBidAgainstAPersonInTheOpen(t *testing.T) {
	live(t, 0, joins(3, 3, 3, 3), func(v *venue) {
		v.Arrive(amy)
		v.Of(amy).Pass(presence.ThisRace)
		v.expect(1, 2, game.Entering)
		wanted := v.view().Requests
		if len(wanted) == 0 || v.view().Auction != nil || len(v.Of(amy).Status().Sales) == 0 {
			v.Fatalf("requests %v, auction %v, sales %v", wanted, v.view().Auction, v.Of(amy).Status().Sales)
		}

		h, _ := v.view().Register.Horse(wanted[0].Horse)
		v.do(game.As(amy), game.RequestAuction{Horse: h.ID, For: amy})
		v.do(game.As(amy), game.Bid{Horse: h.ID, For: amy, Amount: h.Value()})
		time.Sleep(bidWait)
		if a := v.view().Auction; a == nil || a.Bidder == amy {
			v.Fatalf("nobody bid against her for a horse that a rival wanted: %+v", a)
		}
		v.do(game.As(amy), game.Bid{Horse: h.ID, For: amy, Amount: 5 * h.Value()})
		time.Sleep(3 * lastCall)
		if len(v.owner(amy).Stable) != 1 {
			v.Error("she was kept waiting for a horse that nobody else would pay for")
		}
	})
}

func TestAShortenedWaitForScratchesShowsFromItsStart(t *testing.T) {
	live(t, 20*time.Second, nil, func(v *venue) {
		v.Arrive(amy)
		v.view()
		h := office.Ask(v.office.Client(game.Marshall), func(q game.Query) engine.Register { return q.ForSale(1) })[0]
		h.Owner = amy
		v.do(game.Marshall, game.SetHorses{Horses: []engine.Horse{h}})
		v.do(game.As(amy), game.Enter{Race: 1, Horse: h.ID})
		v.Of(amy).Ready()
		v.expect(1, 1, game.Betting)
		if wait := time.Until(v.view().Field.BetsFrom); wait != 5500*time.Millisecond {
			v.Errorf("the windows are said to open in %v, want half of the 11 s for betting", wait)
		}
	})
}

func TestRivalsPlayUnderAPerson(t *testing.T) {
	live(t, 0, underAPerson(), func(v *venue) {
		for _, join := range joins(everyKind()...) { // they come late
			v.do(game.Marshall, join)
		}
		if got := v.view(); len(got.Requests) != maxAsks || got.Card[0].Announced {
			v.Fatalf("%d requests, want %d; announced %v", len(got.Requests), maxAsks, got.Card[0].Announced)
		}
		asked := v.view().Requests
		v.do(game.Marshall, game.DropRequest{Horse: asked[0].Horse})
		v.do(game.Marshall, game.OpenAuction{Horse: asked[1].Horse})
		for v.view().Auction != nil { // with no pause between the calls
			v.do(game.Marshall, game.Gavel{})
		}
		if got := v.view(); len(got.Requests) != 0 || got.Gone.Bidder == "" {
			v.Fatalf("they nag, or did not bid: %v, %+v", got.Requests, got.Gone)
		}
		v.do(game.Marshall, game.Announce{})
		race := slices.IndexFunc(v.view().Card, func(r game.CardRace) bool { return len(r.Entries) > 0 }) + 1
		if race == 0 {
			v.Fatal("the horse was not entered")
		}

		for v.view().Race < race {
			v.do(game.Marshall, game.CloseEntries{}) // void, but for race 2
			if v.view().Field != nil {
				v.do(game.Marshall, game.OpenBetting{})
				v.do(game.Marshall, game.Off{})
				time.Sleep(time.Minute)
				v.do(game.Marshall, game.MakeOfficial{})
			}
		}
		v.do(game.Marshall, game.CloseEntries{RoundOut: true})
		v.do(game.Marshall, game.OpenBetting{Jockeys: true})
		time.Sleep(15 * time.Second)
		if n := v.view().Field.Tickets; n < Max {
			v.Errorf("%d tickets once the wait for scratches was over", n)
		}
		v.do(game.Marshall, game.Off{})
		time.Sleep(19 * time.Second)
		if v.view().Phase == game.Running {
			v.Error("a rival held the race up")
		}
	})
}

func TestARivalInDebtSellsAtOnce(t *testing.T) {
	live(t, 0, underAPerson(joins(1)...), func(v *venue) {
		tag := recruit(0, 1).Tag
		v.do(game.Marshall, game.Restake{Tag: tag})
		h := v.best(1)
		h.Owner = tag
		v.do(game.Marshall, game.SetHorses{Horses: []engine.Horse{h}})
		v.do(game.Marshall, game.CloseEntries{RoundOut: true})
		v.expect(1, 1, game.Drawn)
	})
}

func TestARivalNamesItsPriceAndKeepsToIt(t *testing.T) {
	live(t, 0, underAPerson(joins(3)...), func(v *venue) {
		tag := recruit(0, 3).Tag
		h := v.best(5)
		h.Owner = tag
		v.do(game.Marshall, game.SetHorses{Horses: []engine.Horse{h}})
		v.do(game.As(amy), propose(game.Sale{Horse: h.ID, Seller: tag, Buyer: amy, Price: h.CashIn()}))
		offers := office.Ask(v.office.Client(game.As(amy)), game.Query.Offers)
		if len(offers) != 2 || offers[0].Status != game.Declined || offers[1].Deal.Sales[0].Price <= h.Value() {
			v.Fatalf("offers %+v", offers)
		}
		v.do(game.As(amy), game.Propose{Deal: offers[1].Deal})
		if len(v.owner(amy).Stable) != 1 {
			v.Fatal("it went back on its price")
		}

		v.do(game.As(amy), propose(game.Sale{Horse: h.ID, Seller: amy, Buyer: tag, Price: 2 * h.Value()}))
		v.do(game.As(amy), game.Propose{Deal: game.Deal{Form: &game.Syndicate{
			Tag: "PALS", Name: "Pals", Members: []game.Member{{Tag: amy, Shares: 1}, {Tag: tag, Shares: 9}},
		}}})
		if len(v.owner(amy).Stable) != 1 || len(v.owner(amy).Syndicates) != 0 {
			v.Error("it was taken in")
		}
	})
}

func TestABrokeRivalMakesWayAtTheNewSeason(t *testing.T) {
	first := append(joins(3, 1), game.Restake{Tag: recruit(0, 3).Tag, Cash: 10 * money.Dollar})
	first = append(first, game.CloseMeet{})
	live(t, 0, first, func(v *venue) {
		v.Arrive(amy)
		for v.view().Meet <= game.SeasonMeets {
			if v.owner(recruit(0, 3).Tag).Player.Name == "" {
				v.Fatal("retired in the middle of a season")
			}
			v.do(game.Marshall, game.CloseMeet{})
		}
		got := office.Ask(v.office.Client(game.Marshall), game.Query.Rivals)
		if len(got) != 2 || got[1].Tag != recruit(2, 3).Tag || got[1].Rival.Level != owner.Sharp {
			v.Errorf("rivals %+v", got)
		}
	})
}

func TestTheRosterNeverRunsOut(t *testing.T) {
	s := newSeason(t, 1, false)
	for n := range 12 * len(roster) {
		join, err := Recruit(s.state.Query(game.Marshall), owner.Regular)
		must.Do(t, err)
		must.Do(t, s.do(game.Marshall, join))
		if n >= Max-1 {
			if _, err := Recruit(s.state.Query(game.Marshall), owner.Regular); err == nil {
				t.Fatal("there is room for a thirteenth")
			}
			must.Do(t, s.do(game.Marshall, game.Retire{Tag: join.Player.Tag}))
		}
	}
}

func TestAnIdleTrackAsksForNoAlarm(t *testing.T) {
	s := newSeason(t, 1, false, everyKind()...)
	for _, phase := range []game.Phase{game.Entering, game.Betting} {
		s.settle()
		s.watch = func(by game.Actor, c game.Command, _ error) { t.Errorf("%s gave %T while idle", by, c) }
		if wake := s.players.play(); s.View().Phase != phase || !wake.IsZero() {
			t.Errorf("in %s, wakes at %v", s.View().Phase, wake)
		}
		s.watch = nil
		s.people.Of(amy).Ready()
	}
}

// The view's Register has the ratings by the sixteenth, which no screen shows.
func TestRivalsDoNotReadHiddenRatings(t *testing.T) {
	s := newSeason(t, 1, false, everyKind()...)
	decisions := 0
	s.watch = func(game.Actor, game.Command, error) {
		v := s.View()
		decisions++
		if decisions%10 != 0 {
			return
		}
		blind := *v
		blind.Register = slices.Clone(v.Register)
		for i, h := range blind.Register {
			blind.Register[i].Ratings = engine.NewRatings(h.Ratings.Summary())
		}
		if v.Field != nil {
			f := *v.Field
			f.Starters, blind.Field = slices.Clone(f.Starters), &f
			for i, r := range f.Starters {
				f.Starters[i].Horse.Ratings = engine.NewRatings(r.Horse.Ratings.Summary())
			}
		}
		me := s.owner(recruit(decisions/10%Max, 0).Tag).Player
		a := owner.Look(s.state.Query(game.As(me.Tag)), me, v.Race)
		a.MayRequest, a.BetsOpen = true, true
		seen, unseen := owner.Decide(owner.Analyze(v), a), owner.Decide(owner.Analyze(&blind), a)
		if !slices.Equal(seen, unseen) {
			t.Errorf("%s decides %v, but without the hidden ratings %v", me.Tag, seen, unseen)
		}
	}
	s.run(1)
}

func TestEndlessBiddingDoesNotHoldUpTheRaces(t *testing.T) {
	live(t, 100*time.Second, joins(3, 3, 3), func(v *venue) {
		v.Arrive(amy)
		v.Arrive(bob)
		h := v.best(8)
		v.do(game.As(amy), game.RequestAuction{Horse: h.ID, For: amy})
		for a := v.view().Auction; a.Horse != h.ID; a = v.view().Auction {
			time.Sleep(briskCall)
		}
		v.do(game.Marshall, game.Restake{Tag: amy, Cash: money.Max}) // so that neither runs short
		v.do(game.Marshall, game.Restake{Tag: bob, Cash: money.Max})
		for i := range 140 {
			if a := v.view().Auction; a != nil && a.Horse == h.ID {
				v.raise([]engine.Tag{amy, bob}[i%2])
			}
			time.Sleep(time.Second)
		}
		if got := v.view(); got.Race == 1 && got.Phase != game.Running {
			v.Errorf("race 1 is still %s", got.Phase)
		}
	})
}

func TestARivalScratchesAHorseThatHasNoChance(t *testing.T) {
	classic := engine.Suggest(30_000, 0)
	classic.Name, classic.Claiming = "The Classic", 0
	oneRace := game.SetCard{Program: engine.Program{Name: "One race", Races: []engine.Conditions{classic}}}
	live(t, 0, underAPerson(append(joins(3), oneRace)...), func(v *venue) {
		tag := recruit(0, 3).Tag
		nag := slices.MinFunc(v.view().Register, func(a, b engine.Horse) int { return int(a.Class - b.Class) })
		nag.Owner = tag
		v.do(game.Marshall, game.SetHorses{Horses: []engine.Horse{nag}})
		v.do(game.As(tag), game.Enter{Race: 1, Horse: nag.ID})
		v.do(game.Marshall, game.CloseEntries{Random: true, Size: 10})
		if n := v.view().Field.Posts.Size(); n != 9 {
			v.Errorf("%d runners, want 9", n)
		}
	})
}
