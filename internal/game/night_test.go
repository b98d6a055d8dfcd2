package game_test

import (
	"fmt"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/night"
)

// newNight starts a night of four races.
func newNight(t testing.TB, names ...string) *track {
	t.Helper()
	k := newTrack(t)
	k.must(game.StartNight{Names: names, Races: 4})
	return k
}

func manyNames(n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprint("Guest ", i+1))
	}
	return names
}

// runners returns the field of a race to come.
func (k *track) runners(race int) []game.Runner {
	drawn, _ := k.see().Drawn(race)
	return drawn.Runners
}

// runnerOf returns an owner's first runner in a race to come, or a zero one.
func (k *track) runnerOf(owner engine.Tag, race int) game.Runner {
	for _, r := range k.runners(race) {
		if r.Horse.Owner == owner {
			return r
		}
	}
	return game.Runner{}
}

// checkStables checks that each stable has just one runner in each race to come, and each guest a stable.
func (k *track) checkStables() {
	k.Helper()
	v := k.View()
	for race := range v.Card {
		var owners []engine.Tag
		for _, r := range k.runners(race + 1) {
			if r.Horse.Owner != engine.Track {
				owners = append(owners, r.Horse.Owner)
			}
		}
		slices.Sort(owners)
		if len(k.runners(race+1)) > 0 && !slices.Equal(owners, slices.Sorted(slices.Values(v.Night.Stables))) {
			k.Fatalf("race %d has runners of %v, and the stables are %v", race+1, owners, v.Night.Stables)
		}
	}
	seats := 0
	for _, stable := range v.Night.Stables {
		team, _ := k.see().Syndicate(stable)
		seats += max(len(team.Members), 1)
	}
	if seats != v.Players {
		k.Fatalf("the stables hold %d of %d guests", seats, v.Players)
	}
}

func (k *track) race() game.Result {
	k.Helper()
	k.open(game.CloseEntries{})
	return k.run()
}

func TestANightDealsEveryGuestARunnerInEveryRace(t *testing.T) {
	for _, guests := range []int{1, 6, 12, 13, 40, night.MaxGuests} {
		k := newNight(t, manyNames(guests)...)
		k.checkStables()
		for _, c := range k.see().Leaderboard() {
			if c.Worth != night.Stake || c.Rank != 1 || c.Runner.Post == 0 || c.Runner.Silks != c.Silks {
				t.Errorf("one of %d guests starts as %+v", guests, c)
			}
		}
	}
}

func TestNoGuestIsDealtAHopelessHorse(t *testing.T) {
	horses := meettest.New(t).Horses
	var lines []tote.Odds
	for seed := range byte(20) {
		k := newTrack(t)
		k.ReplaceHorses(horses)
		k.env.Key[0] = seed
		k.must(game.StartNight{Names: manyNames(6), Races: 6})
		for race := 1; race <= 6; race++ {
			for _, r := range k.runners(race) {
				lines = append(lines, r.Line)
			}
		}
	}
	slices.Sort(lines)
	shortest, longest := lines[len(lines)/50], lines[len(lines)-len(lines)/50]
	if shortest < 100 || shortest > 250 || longest > 2000 || lines[len(lines)-1] > 3000 {
		t.Errorf("the lines go from %v to %v, and most from %v to %v", lines[0], lines[len(lines)-1], shortest, longest)
	}
}

func TestANightThatCannotBeStartedSaysWhy(t *testing.T) {
	k := newTrack(t, "AA")
	k.refuses(game.Marshall, game.StartNight{Races: 4}, "at least one guest")
	k.refuses(game.Marshall, game.StartNight{Names: []string{"Amy"}, Races: 5}, "4, 6, 8 or 10 races, not 5")
	k.refuses(game.Marshall, game.StartNight{Names: []string{"Amy"}, Races: 10}, "need 80 horses")
	k.refuses(game.Marshall, game.StartNight{Names: []string{" "}, Races: 4}, "needs a letter or a figure")
	k.refuses(game.Marshall, game.StartNight{Names: manyNames(201), Races: 4}, "holds 200 guests")
	k.refuses(game.As("AA"), game.StartNight{Names: []string{"Amy"}, Races: 4}, "only the Marshall")
}

func TestANightNeverDisturbsASeason(t *testing.T) {
	shorter := testProgram()
	shorter.Races = shorter.Races[:2]
	for what, play := range map[string]func(*track){
		"a horse bought":   func(k *track) { k.buy("AA", 1) },
		"a field drawn":    func(k *track) { k.open(game.CloseEntries{Random: true}) },
		"a meet closed":    func(k *track) { k.must(game.CloseMeet{}) },
		"a card rewritten": func(k *track) { k.must(game.SetCard{Program: shorter}) },
		"playing alone":    func(k *track) { k.rule(func(r *game.Rules) { r.ComputerMarshall = true }) },
	} {
		t.Run(what, func(t *testing.T) {
			k := newTrack(t, "AA")
			play(k)
			k.refuses(game.Marshall, game.StartNight{Names: []string{"Amy"}, Races: 4}, "a track of its own")
		})
	}
}

func TestARaceIsRunAsItWasDrawn(t *testing.T) {
	k := newNight(t, "Amy", "Bo")
	for race := 1; race <= 2; race++ {
		drawn := k.runners(race)
		k.open(game.CloseEntries{Random: true, Size: 16})
		starters := k.View().Field.Starters
		same := func(r game.Runner, s game.Starter) bool { return r.Post == s.Post && r.Horse == s.Horse }
		if !slices.EqualFunc(drawn, starters, same) {
			t.Errorf("race %d was drawn as %v, and starts as %v", race, drawn, starters)
		}
		k.run()
	}
}

func TestANightsHorsesCannotBeTurnedIntoMoney(t *testing.T) {
	k := newNight(t, "Amy", "Bo")
	own := k.runnerOf("AMY", 1).Horse.ID
	for _, c := range []game.Command{
		game.CashIn{Horse: own}, sale(own, "AMY", "BO", 100), game.OpenAuction{Horse: 1},
		game.RequestAuction{Horse: 1, For: "AMY"}, game.DemandDebt{Tag: "AMY", Owed: dollar},
	} {
		k.refuses(game.Marshall, c, "lent for the night")
	}
	longer := k.see().Today()
	longer.Races = append(longer.Races, longer.Races[0])
	k.refuses(game.Marshall, game.SetCard{Program: longer}, "no race can be added")
	k.refuses(game.Marshall, game.Scratch{Horse: own}, "drawn already")
	k.refuses(game.Marshall, game.Enter{Race: 2, Horse: own}, "drawn already")
}

func TestEachMemberOfATeamIsPaidTheWholePrize(t *testing.T) {
	k := newNight(t, manyNames(13)...)
	for _, f := range k.race().Finishers {
		team, _ := k.see().Syndicate(f.Horse.Owner)
		for _, m := range team.Members {
			if got := k.cash(m.Tag) - night.Stake; got != f.Purse {
				t.Errorf("%s of %s gained %v by a prize of %v", m.Tag, team.Tag, got, f.Purse)
			}
		}
	}
	if got := len(k.see().Syndicates()); got != 6 {
		t.Errorf("13 guests make %d teams, want 6 pairs and one alone", got)
	}
}

func TestNobodySitsARaceOut(t *testing.T) {
	k := newNight(t, "Amy", "Bo", "Cy")
	k.must(game.Restake{Tag: "AMY"}, game.Restake{Tag: "BO", Cash: 999_50}, game.CloseEntries{})
	for tag, want := range map[engine.Tag]money.Cents{"AMY": 1000_00, "BO": 1000_50, "CY": night.Stake} {
		if got := k.cash(tag); got != want {
			t.Errorf("%s goes to the window with %v, want %v", tag, got, want)
		}
	}
}

func TestANewDealHasOtherHorsesUnderTheirOwnNames(t *testing.T) {
	k := newNight(t, "Amy", "Bo", "Cy")
	was := k.Horses
	h := k.runnerOf("AMY", 1).Horse
	k.must(game.NameHorse{Horse: h.ID, Name: "Amy's Rocket"}, game.Reshare{By: game.Dealing})
	k.checkStables()
	if slices.Equal(was, k.Horses) || k.horse(h.ID).Name != h.Name {
		t.Errorf("it is called %s, and the deal is the same: %t", k.horse(h.ID).Name, slices.Equal(was, k.Horses))
	}
}

func TestTheDraftGoesToAndFroFromTheLastRace(t *testing.T) {
	k := newNight(t, "Amy", "Bo", "Cy")
	k.must(game.Reshare{By: game.Drafting})
	s := k.View().Night.Stables
	k.refuses(game.Marshall, game.Draft{Horse: k.runners(1)[0].Horse.ID}, "a runner in race 4")
	var picked []engine.Horse
	for _, want := range []game.Pick{
		{Stable: s[0], Race: 4}, {Stable: s[1], Race: 4}, {Stable: s[2], Race: 4}, {Stable: s[2], Race: 3},
	} {
		if got, _ := k.see().NextPick(); got != want {
			t.Fatalf("the pick is %v, want %v", got, want)
		}
		h := k.runnerOf(engine.Track, want.Race).Horse
		k.as(game.As(want.Stable), game.Draft{Horse: h.ID})
		picked = append(picked, k.horse(h.ID))
	}
	k.refuses(game.Marshall, game.Draft{Horse: picked[3].ID}, "has picked")
	k.refuses(game.As(s[0]), game.Draft{Horse: k.runnerOf(engine.Track, 3).Horse.ID}, "only "+string(s[1]))
	k.must(game.DealTheRest{})
	k.checkStables()
	for _, h := range picked {
		if k.horse(h.ID) != h {
			t.Errorf("the deal took %s from %s", h.Name, h.Owner)
		}
	}
}

func TestTheSalePutsItsPricesUpForTheLastRace(t *testing.T) {
	k := newNight(t, "Amy", "Bo", "Cy")
	k.must(game.Reshare{By: game.Selling})
	sell := func(tag engine.Tag, dollars money.Cents) engine.ID {
		lot := k.View().Auction.Horse
		k.must(game.Bid{Horse: lot, For: tag, Amount: dollars * dollar}, game.Gavel{}, game.Gavel{}, game.Gavel{})
		return lot
	}
	first := sell("BO", 1500)
	k.refuses(game.Marshall, game.Bid{Horse: k.View().Auction.Horse, For: "BO", Amount: 200 * dollar}, "already")
	sell("AMY", 300)
	k.checkStables()
	v := k.View()
	if v.Auction != nil || v.Card[3].Added != 1800*dollar || k.runnerOf("BO", 4).Horse.ID != first {
		t.Errorf("after the sale, the ring has %v and the last race is %+v", v.Auction, v.Card[3])
	}
	if k.cash("BO") != 8500*dollar || k.cash("CY") != night.Stake {
		t.Errorf("BO has %v, and CY %v", k.cash("BO"), k.cash("CY"))
	}
	k.refuses(game.Marshall, game.Reshare{By: game.Dealing}, "paid for")
}

func TestTheCardCanBeChangedUntilItIsBetOn(t *testing.T) {
	k := newNight(t, "Amy", "Bo")
	second, last, out := k.runnerOf("AMY", 2), k.runnerOf("AMY", 4), k.runnerOf("BO", 3)
	k.refuses(game.Marshall, game.Swap{A: second.Horse.ID, B: out.Horse.ID}, "different stables")
	k.refuses(game.As("BO"), game.Swap{A: second.Horse.ID, B: last.Horse.ID}, "only AMY")
	k.refuses(game.Marshall, game.Substitute{Out: out.Horse.ID, In: last.Horse.ID}, "entered in race 4")
	k.as(game.As("AMY"), game.Swap{A: second.Horse.ID, B: last.Horse.ID})
	dobbin := engine.Horse{Name: "Dobbin", Sex: engine.Colt, Class: 900, Ratings: out.Horse.Ratings}
	k.must(game.SetHorses{Horses: []engine.Horse{dobbin}})
	k.must(game.Substitute{Out: out.Horse.ID, In: 71}, game.NameRace{Race: 3, Name: " The  Dobbin Cup"})
	k.checkStables()
	if got := k.runnerOf("AMY", 4); got.Horse.ID != second.Horse.ID || got.Post != last.Post {
		t.Errorf("AMY runs %+v in race 4", got)
	}
	if got := k.runnerOf("BO", 3); got.Horse.Name != "Dobbin" || k.View().Card[2].Name != "The Dobbin Cup" {
		t.Errorf("BO runs %s in %s", got.Horse.Name, k.View().Card[2].Name)
	}
	k.must(game.CloseEntries{})
	k.refuses(game.Marshall, game.Swap{A: second.Horse.ID, B: last.Horse.ID}, "Daily Double")
	k.refuses(game.Marshall, game.Reshare{By: game.Dealing}, "racing has begun")
}

func TestANightGivesBackItsHorsesAndTheirNames(t *testing.T) {
	k := newNight(t, manyNames(13)...)
	h := k.runners(1)[0].Horse
	k.refuses(game.Marshall, game.NameHorse{Horse: h.ID, Name: k.runners(2)[0].Horse.Name}, "another horse")
	k.must(game.NameHorse{Horse: h.ID, Name: "First Thought"}, game.NameHorse{Horse: h.ID, Name: "Gravy Train"})
	if !slices.ContainsFunc(k.race().Finishers, func(f game.Finisher) bool { return f.Horse.Name == "Gravy Train" }) {
		t.Error("it did not run under its new name")
	}
	k.must(game.CloseMeet{})
	v := k.View()
	if got := k.horse(h.ID); got.Name != h.Name || v.Night != nil || !v.LastMeet.Night || v.Program != "Test card" {
		t.Errorf("afterwards it is %s, and the meet is %s", got.Name, v.Program)
	}
	if k.see().InSeason() {
		t.Errorf("the night has left something behind: %v", k.see().Syndicates())
	}
}

func TestTheNextNightKnowsItsGuests(t *testing.T) {
	k := newNight(t, "Amy", "Bo", "Cy")
	k.race()
	k.must(game.Retire{Tag: "AMY"}, game.CloseMeet{})
	k.must(game.StartNight{Names: []string{"amy", "Bo", "Bo"}, Races: 4, Chips: true})
	k.checkStables()
	var tags []engine.Tag
	for _, c := range k.see().Leaderboard() {
		tags = append(tags, c.Tag)
		if p, _ := k.see().Player(c.Tag); c.Worth != night.Stake || c.Gain != 0 || !p.Chips {
			t.Errorf("%+v starts as %+v", p, c)
		}
	}
	if want := []engine.Tag{"BO", "AMY", "BO2"}; !slices.Equal(tags, want) {
		t.Errorf("the guests are %v, want %v", tags, want)
	}
}

func TestGuestsGoByTheirNames(t *testing.T) {
	k := newNight(t, "Fred", "Mary Ann", "Carlos", "Zoë", "Dave Hill", "Dave Lee", "Caroline Lee")
	for typed, want := range map[string]string{
		"fred": "[FRED]", "mary ann": "[MARY]", "ann": "[MARY]", "carlos": "[CAR]", "carl": "[CAR]", "ZOË": "[ZOE]",
		"dave": "[DAVE]", "dave lee": "[DL]", "lee": "[DL CL]", "frank": "[]", "fr": "[]", "w": "[]", " ": "[]",
	} {
		var tags []engine.Tag
		for _, p := range k.see().GuestsCalled(typed) {
			tags = append(tags, p.Tag)
		}
		if got := fmt.Sprint(tags); got != want {
			t.Errorf("%q means %s, want %s", typed, got, want)
		}
	}
	if got := newTrack(t, "AA").see().GuestsCalled("AA"); got != nil {
		t.Errorf("a plain track has the guests %v", got)
	}
}

func TestBetweenRacesTheLeaderboardShowsTheMoneyInHand(t *testing.T) {
	k := newNight(t, "Amy")
	k.open(game.CloseEntries{})
	k.must(game.Restake{Tag: "AMY", Cash: 5_000_95}, bet("AMY", tote.DailyDouble, 200, 1, 1))
	k.run()
	c, inHand := k.see().Leaderboard()[0], k.cash("AMY")-95
	if c.Worth != inHand || c.Change != inHand-5_000*dollar {
		t.Errorf("AMY holds %v, and stands at %+v", inHand, c.Placing)
	}
}

func TestLateGuestsGetAStableAndThenShare(t *testing.T) {
	k := newNight(t, manyNames(6)...)
	k.race()
	k.open(game.CloseEntries{})
	for _, tag := range []engine.Tag{"LA", "LB", "LC", "LD"} {
		k.must(game.Join{Player: game.Player{Tag: tag, Name: "Late"}}, bet(tag, tote.Win, 10_000, 1))
		k.checkStables()
	}
	if k.runnerOf("LB", 3).Post == 0 || len(k.see().Syndicates()) != 2 {
		t.Errorf("the stables are %v", k.View().Night.Stables)
	}
	k.run()
}

func TestAGuestWhoLeavesStaysInTheResults(t *testing.T) {
	k := newNight(t, "Amy", "Bo")
	k.race()
	k.must(game.Restake{Tag: "AMY", Cash: 90_000 * dollar}, game.Retire{Tag: "AMY"})
	k.checkStables()
	for range 3 {
		k.race()
	}
	prizes := k.View().LastMeet.Prizes
	if p := prizes.Placings[0]; p.Name != "Amy" || p.Worth != 90_000*dollar || p.Left != 2 || p.Change != 0 {
		t.Errorf("the winner is %+v", p)
	}
	if prizes.Players != 2 || prizes.WoodenSpoon.Tag != "BO" || k.cash("AMY") != 0 {
		t.Errorf("AMY has %v, and the prizes are %+v", k.cash("AMY"), prizes)
	}
}

func TestTheLeaderboardSaysWhatTheNextRaceCouldChange(t *testing.T) {
	k := newNight(t, "Amy", "Bo", "Cy", "Di")
	k.must(game.Restake{Tag: "AMY", Cash: 15_000 * dollar}, game.Restake{Tag: "CY", Cash: 8_000 * dollar})
	k.must(game.Restake{Tag: "DI", Cash: 8_000 * dollar})
	board := k.see().Leaderboard()
	for i, want := range [][2]int{{1, 1}, {2, 1}, {3, 2}, {3, 2}} {
		if c := board[i]; [2]int{c.Rank, c.IfWins} != want || c.Prize != 5_900*dollar {
			t.Errorf("%s is %d, and would be %d with %v; want %v", c.Tag, c.Rank, c.IfWins, c.Prize, want)
		}
	}
	cy := board[2]
	if want, _ := night.BetToMake(1_100*dollar, cy.Runner.Line, 4); board[1].ToLead != 0 || cy.ToLead != want {
		t.Errorf("BO must bet %v, and CY %v at %v", board[1].ToLead, cy.ToLead, cy.Runner.Line)
	}

	k.open(game.CloseEntries{})
	winner := k.foresee().Finishers[0]
	k.must(bet("DI", tote.Win, 100, winner.Post), bet("AMY", tote.Win, 15_000, winner.Post%8+1))
	k.run()
	was := map[engine.Tag]int{"AMY": 1, "BO": 2, "CY": 3, "DI": 3}
	for _, c := range k.see().Leaderboard() {
		before := board[slices.IndexFunc(board, func(b game.Contender) bool { return b.Tag == c.Tag })].Worth
		if c.Was != was[c.Tag] || c.Change != k.cash(c.Tag)-before || c.Tag == "AMY" && c.Rank != 4 {
			t.Errorf("after the race: %+v", c.Placing)
		}
	}
}

// partyGoer makes up the commands that only a night has.
func (d dealer) partyGoer() (game.Actor, game.Command) {
	v := d.View()
	onCard := func() engine.ID {
		return pick(d, append(slices.Clip(pick(d, v.Card...).Entries), game.Entry{Horse: 1})...).Horse
	}
	guest := pick(d, append(d.see().Players(0, 99).Items, game.Player{Tag: "AA"})...)
	newcomer := game.Player{Tag: d.see().SuggestTag(pick(d, "Red", "Gold", "Al")), Name: "Late"}
	names := slices.Concat([]string{"Player", "Player", "Player", "Player"}, manyNames(pick(d, 0, 3, 8, 20)))
	next, _ := d.see().NextPick()
	return game.Marshall, pick[game.Command](d,
		game.StartNight{Names: names, Races: 4, Chips: d.IntN(2) == 0},
		game.Reshare{By: pick(d, game.Dealing, game.Drafting, game.Selling, game.Shared)},
		game.Draft{Horse: d.runnerOf(engine.Track, next.Race).Horse.ID},
		game.Swap{A: d.runnerOf(guest.Tag, 1+d.IntN(4)).Horse.ID, B: d.runnerOf(guest.Tag, 4).Horse.ID},
		game.Substitute{Out: onCard(), In: d.anyHorse().ID},
		game.NameHorse{Horse: onCard(), Name: fmt.Sprint("Name ", d.IntN(50))},
		game.NameRace{Race: d.IntN(6), Name: "Renamed"},
		pick[game.Command](d, game.Join{Player: newcomer}, game.Retire{Tag: guest.Tag}, game.DealTheRest{}),
	)
}

func TestRandomCommandsKeepANightWhole(t *testing.T) {
	done := map[string]int{}
	for seed := range games(8) {
		d, m := newModel(t, seed, done)
		for range 1500 {
			by, c := d.partyGoer()
			if d.View().Night != nil && d.IntN(4) > 0 {
				by, c = d.command()
			}
			_, rewrite := c.(game.SetHorses) // which may give any horse to anyone
			_, recard := c.(game.SetCard)
			if rewrite || recard && d.View().Night == nil {
				continue
			}
			m.step(d.track, by, c)
			if n := d.View().Night; n != nil && n.Sharing == game.Shared {
				d.checkStables()
			}
			if d.IntN(50) == 0 {
				m.restart(d.track)
				m.fold(d.track)
			}
			if rules := d.View().Rules; rules.ComputerMarshall { // under which no night starts
				rules.ComputerMarshall = false
				m.step(d.track, game.Marshall, game.SetRules{Rules: rules})
			}
		}
		must.Do(t, d.Audit())
	}
	for _, what := range []string{
		"StartNight", "Reshare", "Draft", "Bid", "DealTheRest", "Swap", "Substitute", "NameHorse",
		"Join", "Retire", "Off",
	} {
		if done["game."+what] == 0 {
			t.Errorf("no %s was ever carried out", what)
		}
	}
}
