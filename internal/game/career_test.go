package game_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/game/studbook"
)

var beginCareer = game.BeginCareer{
	Player: game.Player{Tag: "JH", Name: "Jo"}, Horse: "Small Change",
	Rivals: []game.Player{{Tag: "AMY", Name: "Amy"}, {Tag: "BOB", Name: "Bob"}},
}

// newCareer begins JH's career. AMY has a licence of the first grade, and BOB one of the second.
func newCareer(t testing.TB) *track {
	k := newTimedTrack(t)
	k.must(beginCareer)
	k.rule(func(r *game.Rules) { r.ComputerMarshall = false })
	return k
}

func (k *track) career() game.Career { return *k.time().Career }

func (k *track) filly() engine.ID { return k.Horses.Search(beginCareer.Horse)[0].ID }

func (k *track) license(tag engine.Tag, l licence.Licence) {
	c := k.career()
	c.Licences = maps.Clone(c.Licences)
	c.Licences[tag] = l
	must.Do(k, k.read(fmt.Sprintf(`career {"career":%s}`, must.Get(json.Marshal(c)))))
}

// onOffer lists the Track's horses that are for sale, and that a licence of the first grade may or may not buy.
func (k *track) onOffer(allowed bool) engine.Register {
	now := k.time()
	return k.Horses.Select(func(h engine.Horse) bool {
		return h.Owner == engine.Track && now.Offers(h.ID) && (h.Class <= licence.First.Terms().Class) == allowed
	})
}

// fillStalls gives a player of the first grade cheap horses, until only so many stalls are free.
func (k *track) fillStalls(tag engine.Tag, free int) {
	owner, _ := k.see().Owner(tag)
	for range licence.First.Terms().Stalls - owner.Horses - free {
		h := k.horse(1)
		h.ID, h.Owner = 0, tag
		k.must(game.SetHorses{Horses: []engine.Horse{h}})
	}
}

func TestBeginningACareer(t *testing.T) {
	k := newTimedTrack(t)
	with := func(change func(*game.BeginCareer)) game.Command {
		c := beginCareer
		change(&c)
		return c
	}
	k.refuses("JH", beginCareer, "only the Marshall")
	k.refuses(game.Marshall, with(func(c *game.BeginCareer) { c.Horse = "Horse 1" }), "already")
	k.refuses(game.Marshall, with(func(c *game.BeginCareer) { c.Player.Name = "" }), "name")
	k.refuses(game.Marshall, with(func(c *game.BeginCareer) { c.Player.Tag = "AMY" }), "AMY is taken")
	k.must(beginCareer)
	filly, terms := k.horse(k.filly()), licence.First.Terms()
	if k.cash("JH") != terms.Stake || filly.Owner != "JH" || k.career().FinalWorth() != terms.Stake+filly.Value() {
		t.Errorf("JH starts with %v and %+v: %+v", k.cash("JH"), filly, k.career())
	}
	k.refuses(game.Marshall, beginCareer, "still going on")
	k.refuses(game.Marshall, game.SetTime{}, "cannot stop")
	k.refuses(game.Marshall, game.SetCalendar{Calendar: everyDay("20:00")}, "a track of its own")
	k.refuses(game.Marshall, game.Retire{Tag: "JH"}, "cannot leave")
	members := []game.Member{{Tag: "JH", Shares: 1}, {Tag: "AMY", Shares: 1}}
	form := game.Deal{Form: &game.Syndicate{Tag: "SYN", Name: "Syndicate", Members: members}}
	k.refuses(game.Marshall, game.Propose{Deal: form}, "no syndicates")

	k.amend("JH", func(p *game.Player) { p.Name = "Joanna" })
	k.must(game.Retire{Tag: "AMY"})
	if c := k.career(); c.Name != "Joanna" || len(c.Licences) != 2 {
		t.Errorf("the career is %+v", c)
	}
	training, _ := k.see().Upkeep("JH")
	k.spends("JH", max(training, 1), func() { k.must(game.CloseMeet{}) })
}

func TestACareerNeedsATrackOfItsOwn(t *testing.T) {
	newTimedTrack(t, "CY").refuses(game.Marshall, beginCareer, "has players already")
	k := newTimedTrack(t)
	k.must(game.CloseMeet{})
	k.refuses(game.Marshall, beginCareer, "first meet of a season")
	k.must(game.SetCalendar{Calendar: everyDay("20:00")})
	k.refuses(game.Marshall, beginCareer, "is a league")
}

func TestALicenceLimitsRaces(t *testing.T) {
	k := newCareer(t)
	most := licence.First.Terms().Purse
	k.card(most+1_000*dollar, most)
	k.refuses("JH", game.Enter{Race: 1, Horse: k.filly()}, "licence or better")
	k.refuses(game.Marshall, game.CloseEntries{Horses: []engine.ID{k.filly()}}, "licence or better")
	k.as("JH", game.Enter{Race: 2, Horse: k.filly()})

	k.give("BOB", 5)
	k.as("BOB", game.Enter{Race: 1, Horse: 5})
	k.refuses("BOB", sale(5, "BOB", "JH", 1), "no licence for race 1")
	if l := k.Query("JH").Shortlist(1); len(l.Horses) > 0 {
		t.Errorf("JH is offered %d horses for a race that is barred", len(l.Horses))
	}
}

func TestALicenceLimitsBuying(t *testing.T) {
	k := newCareer(t)
	k.must(game.Restake{Tag: "JH", Cash: plenty})
	k.card(10_000 * dollar)
	cheap, dear := k.onOffer(true)[0], k.onOffer(false)[0]
	l := k.Query("JH").Shortlist(1)
	if len(l.Horses) != len(k.onOffer(true)) || l.Price(cheap) != k.time().Asking(cheap) {
		t.Errorf("the shortlist is %+v", l)
	}
	k.must(game.Restake{Tag: "AMY", Cash: l.Price(cheap) - dollar})
	if pick := k.Query("AMY").Shortlist(1).Pick; pick.ID != 0 && l.Price(pick) > k.cash("AMY") {
		t.Errorf("AMY cannot afford %s", pick.Name)
	}
	k.refuses(game.Marshall, game.OpenAuction{Horse: cheap.ID + 1}, "not for sale at this meet")
	k.refuses("JH", game.RequestAuction{Horse: dear.ID, For: "JH"}, "no horse above class")
	k.must(game.OpenAuction{Horse: dear.ID})
	k.refuses("JH", game.Bid{Horse: dear.ID, For: "JH", Amount: plenty}, "no horse above class")
	k.must(game.PassLot{})
	k.give("BOB", dear.ID, 2)
	k.refuses("BOB", sale(dear.ID, "BOB", "JH", 1), "no horse above class")

	k.fillStalls("JH", 1)
	bid := game.Bid{Horse: cheap.ID, For: "JH", Amount: l.Price(cheap)}
	k.must(game.OpenAuction{Horse: cheap.ID}, bid)
	k.refuses("BOB", sale(2, "BOB", "JH", 1), "they are full")
	bid.Amount += dollar
	k.must(bid, game.Gavel{}, game.Gavel{}, game.Gavel{})
	swap := []game.Sale{{Horse: 2, Seller: "BOB", Buyer: "JH"}, {Horse: cheap.ID, Seller: "JH", Buyer: "BOB"}}
	k.must(game.Propose{Deal: game.Deal{Sales: swap}})
	if k.horse(2).Owner != "JH" {
		t.Error("full stalls have stopped a swap")
	}
}

func TestALicenceLimitsClaims(t *testing.T) {
	k := newCareer(t)
	k.must(game.Restake{Tag: "JH", Cash: plenty})
	claimer := engine.Conditions{Name: "Claimer", Furlongs: 5, Purse: 10_000 * dollar, Claiming: 1_000 * dollar}
	k.must(game.SetCard{Program: engine.Program{Name: "Claimers", Races: []engine.Conditions{claimer}}})
	dear := k.onOffer(false)[0].ID
	k.give("BOB", 2)
	k.fillStalls("JH", 1)
	k.open(game.CloseEntries{Horses: []engine.ID{1, dear}})
	k.refuses("JH", game.Claim{For: "JH", Post: k.post(dear)}, "no horse above class")
	k.as("JH", game.Claim{For: "JH", Post: k.post(1)})
	k.refuses("BOB", sale(2, "BOB", "JH", 1), "they are full")
}

func TestMeetingAGoalEarnsTheNextGrade(t *testing.T) {
	k := newCareer(t)
	terms := licence.First.Terms()
	for wins := range terms.Goal.Wins {
		if l, _ := k.time().Licence("JH"); l != (licence.Licence{Grade: licence.First, Wins: wins}) {
			t.Fatalf("after %d wins the licence is %+v", wins, l)
		}
		k.card(terms.Purse)
		k.win(k.filly())
	}
	c := k.career()
	want := licence.Licence{Grade: licence.First + 1}
	if c.Grade != want.Grade || c.Licences["JH"] != want || c.Wins != terms.Goal.Wins {
		t.Errorf("the career is %+v", c)
	}
	var story []game.MilestoneKind
	for _, m := range c.Story {
		story = append(story, m.Kind)
	}
	if !slices.Equal(story, []game.MilestoneKind{game.Began, game.FirstWin, game.Promoted}) {
		t.Errorf("the story is %+v", c.Story)
	}
	if len(c.Stars) != 1 || c.Stars[0].Purses != c.Purses || c.Stars[0].Wins != c.Wins {
		t.Errorf("the stars are %+v", c.Stars)
	}
}

func TestTheClassicIsWonOnlyWithAHomeBred(t *testing.T) {
	k := newCareer(t)
	k.must(game.Restake{Tag: "JH", Cash: plenty})
	k.license("JH", licence.Licence{Grade: licence.Top})
	k.skipTo(game.SeasonMeets)
	k.card(50_000 * dollar)
	k.win(k.filly())
	if k.career().Over() {
		t.Fatal("a horse that was not bred at home has won the career")
	}
	k.skipTo(4 * game.SeasonMeets)
	lesser := k.aged(game.RacingAge).ID
	k.give("JH", lesser)
	best := k.aged(game.RacingAge).ID
	k.give("JH", best)
	for _, id := range []engine.ID{lesser, best} {
		r, _ := k.time().Racer(id)
		k.rewrite(r.No, func(r *studbook.Record) { r.Breeder = "JH" })
	}
	k.card(10_000*dollar, 50_000*dollar, 20_000*dollar)
	k.win(lesser)
	if k.career().Over() || !k.View().IsClassic(2) {
		t.Fatal("the Classic is not the richest race")
	}
	k.win(best)
	c := k.career()
	owner, _ := k.see().Owner("JH")
	if c.Ending != game.WonClassic || c.Season(c.Ended) != 4 || c.FinalWorth() != owner.Worth || len(c.Worth) != 5 {
		t.Errorf("with a worth of %v, the career is %+v", owner.Worth, c)
	}
	k.skipTo(4*game.SeasonMeets + 1)
	if table := k.time().Careers; len(table) != 1 || !slices.Equal(table[0].Worth, k.career().Worth) {
		t.Errorf("playing on has left the table as %+v", table)
	}
}

func TestGoingBroke(t *testing.T) {
	k := newCareer(t)
	k.must(game.CashIn{Horse: k.filly()}, game.Restake{Tag: "JH", Cash: game.BrokeBelow}, game.CloseMeet{})
	if k.career().Over() {
		t.Fatal("JH is broke too soon")
	}
	k.must(game.Restake{Tag: "JH", Cash: game.BrokeBelow - 1}, game.CloseMeet{})
	if c := k.career(); c.Ending != game.WentBroke || c.Ended != 2 || c.FinalWorth() != game.BrokeBelow-1 {
		t.Errorf("the career is %+v", c)
	}
	k.told("JH", "Went broke")
	k.refuses("JH", game.EndCareer{Tag: "JH"}, "no such career")
}

func TestASecondCareerStartsWithNothingOfTheFirsts(t *testing.T) {
	k := newCareer(t)
	k.toFarm("JH", 10)
	k.license("JH", licence.Licence{Grade: licence.Top})
	k.refuses("AMY", game.EndCareer{Tag: "JH"}, "only JH")
	k.refuses("AMY", game.EndCareer{Tag: "AMY"}, "no such career")
	k.as("JH", game.EndCareer{Tag: "JH"})
	again := game.BeginCareer{Player: game.Player{Tag: "CY", Name: "Cy"}, Horse: "Second Wind"}
	k.refuses(game.Marshall, again, "under the tag JH")
	again.Player.Tag = "JH"
	k.must(again)
	owner, _ := k.see().Owner("JH")
	c := k.career()
	if owner.Worth != c.FinalWorth() || owner.Horses != 1 || c.Over() || c.Licences["JH"].Grade != licence.First {
		t.Errorf("JH has %+v, and the career %+v", owner, c)
	}
	if table := k.time().Careers; len(table) != 1 || table[0].Ending != game.GaveUp || len(c.Licences) != 3 {
		t.Errorf("the table is %+v, and the licences %v", table, c.Licences)
	}
}

func TestTheTableKeepsTheBestCareers(t *testing.T) {
	k := newCareer(t)
	for i := range money.Cents(game.MaxCareers + 1) {
		k.must(game.Restake{Tag: "JH", Cash: i * plenty}, game.EndCareer{Tag: "JH"})
		k.must(game.BeginCareer{Player: beginCareer.Player, Horse: fmt.Sprint("Filly ", int(i))})
	}
	table := k.time().Careers
	richestFirst := func(a, b game.Career) int { return cmp.Compare(b.FinalWorth(), a.FinalWorth()) }
	poorest := table[len(table)-1].FinalWorth()
	if len(table) != game.MaxCareers || !slices.IsSortedFunc(table, richestFirst) || poorest < plenty {
		t.Errorf("the table is %+v", table)
	}
}

func TestACareerCountsItsMeetsYearByYear(t *testing.T) {
	k := newCareer(t)
	k.skipTo(game.SeasonMeets + 1)
	v := k.View()
	got := []string{v.MeetName(v.Meet), v.LastMeet.Title(), game.ShortMeet(v.LastMeet.Number, v.Yearly())}
	if want := []string{"1990 Meet 1", "1989 Meet 10", "89/10"}; !slices.Equal(got, want) {
		t.Errorf("the meets are called %q, want %q", got, want)
	}
}

func TestAMeetRemembersWhichRaceWasTheClassic(t *testing.T) {
	k := newTimedTrack(t)
	k.skipTo(game.SeasonMeets)
	if race := k.View().LastMeet.Classic; race != 0 {
		t.Errorf("race %d of an ordinary meet was the Classic", race)
	}
	k.card(10_000*money.Dollar, 90_000*money.Dollar, 20_000*money.Dollar)
	k.skipTo(game.SeasonMeets + 1)
	if race := k.View().LastMeet.Classic; race != 2 {
		t.Errorf("the Classic was race %d, not the richest", race)
	}
}
