package game_test

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
)

func TestTheCloseDrawsTheDaysRacesAndBillsTheirFeed(t *testing.T) {
	k := newLeague(t, "AMY")
	k.calendar(func(c *calendar.Calendar) { c.Races = 2 })
	k.give("AMY", 10, 11, 45)
	k.as("AMY", game.Enter{Race: 1, Horse: 10})
	equal(t, "the close", k.day().Closes, may(6, 16, 30))
	k.toTheDraw()
	k.gains(gained{"AMY": -200*dollar - 2*3*game.FeedBill})
	for i, runners := range []int{8, 16, 0} {
		drawn, _ := k.see().Drawn(i + 1)
		equal(t, "runners", len(drawn.Runners), runners)
		equal(t, "takes entries", k.View().TakesEntries(i+1), runners == 0)
		equal(t, "takes lodging", k.View().TakesLodging(i+1), runners > 0)
	}
	k.refuses("AMY", game.Enter{Race: 2, Horse: 11}, "closed")
	k.refuses("AMY", game.Scratch{Horse: 10}, "scratches close")
	k.refuses("AMY", game.CashIn{Horse: 10}, "is drawn in race 1")
	k.refuses(game.Marshall, game.CloseMeet{}, "fields are drawn")
	k.refuses(game.Marshall, game.Off{}, "calendar")
	k.refuses(game.Marshall, game.StartNight{Races: 4, Names: []string{"Ann"}}, "is a league")
	k.as("AMY", game.Enter{Race: 3, Horse: 45})

	k.toTheNextDay()
	equal(t, "the meet's second day", fmt.Sprint(k.View().Meet, k.day().First, k.View().League.Last), "1 3 3")
	k.toTheNextDay()
	equal(t, "the next meet", fmt.Sprint(k.View().Meet, k.day().First, k.day().Post), fmt.Sprint(2, 1, may(8, 20, 0)))
	k.told("AMY", "Horse 45 ")
}

// holdEveryDouble has BOB lodge a Daily Double on every pair.
func holdEveryDouble(k *track) {
	k.toTheDraw()
	for post := 1; post <= 8; post++ {
		k.as("BOB", lodge(1, bet("BOB", tote.DailyDouble, 2, post, tote.Wheel)))
	}
}

func TestADailyDoubleSpansTwoRaceDays(t *testing.T) {
	k := newLeague(t, "BOB")
	k.calendar(func(c *calendar.Calendar) { c.Races = 1 })
	holdEveryDouble(k)
	k.toTheNextDay()
	equal(t, "held between the days", k.see().Books().Held, 8*16*2*dollar)
	k.toTheNextDay()
	equal(t, "held after race 2", k.see().Books().Held, 0)
	equal(t, "winning tickets", k.see().Winners("BOB", 0, 9).Total, 1)
	k.told("BOB", "8 tickets cost $256, and paid $")
}

func TestPeopleGetInBeforeRivals(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.rule(func(r *game.Rules) { r.TwoStarters = game.GuardOff })
	k.must(game.Join{Player: game.Player{Tag: "RIV", Name: "Rival", Rival: game.Rival{Temperament: "bold", Level: 1}}})
	for i, owner := range []engine.Tag{16: "BOB", 17: "BOB", 1: "AMY", 0: "RIV"} {
		owner = cmp.Or(owner, "AMY")
		k.give(owner, engine.ID(i+1))
		k.as(game.As(owner), game.Enter{Race: 1, Horse: engine.ID(i + 1)})
	}
	k.toTheDraw()
	for id, race := range map[engine.ID]int{1: 0, 2: 1, 17: 1, 18: 0} {
		equal(t, fmt.Sprint("the race of horse ", id), k.View().RaceOf(id), race)
	}
	k.told("BOB", "Horse 18 was shut out of race 1")
	k.gains(gained{"RIV": -3 * game.FeedBill, "BOB": -200*dollar - 6*game.FeedBill})
}

func TestARaceWithOneRunnerIsVoidAndTakesNothing(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.ReplaceHorses(k.Horses[19:]) // only horse 20 is eligible for race 1
	k.give("AMY", 20)
	k.as("AMY", game.Enter{Race: 1, Horse: 20})
	k.toTheDraw()
	equal(t, "takes lodging", k.View().TakesLodging(1), false)
	k.refuses("BOB", game.LodgeClaim{For: "BOB", Race: 1, Post: 1}, "void")
	k.refuses("BOB", lodge(1, bet("BOB", tote.Win, 2, 1)), "void")
	k.waitUntil(may(6, 20, 3))
	equal(t, "void", k.View().Last.Void(), true)
	equal(t, "race 2's post", k.View().Field.OffAt, may(6, 20, 5))
	k.told("AMY", "Race 1 was void")
	k.gains(gained{"AMY": -3 * game.FeedBill})
}

func TestTheCardAndTheMeetCanChangeUntilTheDraw(t *testing.T) {
	k := newLeague(t, "AMY")
	k.as("AMY", game.LodgeBid{For: "AMY", Horse: 10, Max: 10_000 * dollar, Race: 1})
	k.must(game.CloseMeet{})
	equal(t, "the day", fmt.Sprint(k.day().Meet, k.day().Post), fmt.Sprint(2, may(6, 20, 0)))
	card := testProgram()
	card.Races = card.Races[:2]
	k.must(game.SetCard{Program: card})
	k.toTheDraw()
	k.told("AMY", "It is not entered: race 1 has gone.")
	k.refuses(game.Marshall, game.SetCard{Program: engine.Program{Name: "One", Races: card.Races[:1]}}, "announced")
	k.must(game.SetCard{Program: testProgram()})
	k.toTheNextDay()
	equal(t, "the added race has a day of its own", fmt.Sprint(k.day().Meet, k.day().First), "2 3")
}

func bidUpTo(tag engine.Tag, id engine.ID, dollars money.Cents, race int) game.LodgeBid {
	return game.LodgeBid{For: tag, Horse: id, Max: dollars * dollar, Race: race}
}

func TestSealedBids(t *testing.T) {
	for _, c := range []struct {
		bob, amy money.Cents // BOB bids first, if at all
		owner    engine.Tag
		price    money.Cents
	}{
		{0, 15_000, "AMY", 10_000},
		{12_000, 15_000, "AMY", 12_001},
		{15_000, 10_000, "BOB", 10_001},
		{12_000, 12_000, "BOB", 12_000},
	} {
		k := newLeague(t, "AMY", "BOB")
		if c.bob > 0 {
			k.as("BOB", bidUpTo("BOB", 10, c.bob, 0))
		}
		k.wait(time.Second)
		k.as("AMY", bidUpTo("AMY", 10, 900_000, 0))
		k.as("AMY", bidUpTo("AMY", 10, c.amy, 0))
		equal(t, "held", k.cash("AMY")-k.Query("AMY").Available(), c.amy*dollar)
		k.toTheDraw()
		equal(t, "the buyer", k.horse(10).Owner, c.owner)
		k.gains(gained{"AMY": 0, "BOB": 0, c.owner: -c.price*dollar - 3*game.FeedBill})
		equal(t, "still lodged", len(k.lodged("AMY"))+len(k.lodged("BOB")), 0)
	}
}

func TestASealedBidIsRefusedOrLapses(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.give("BOB", 9)
	k.refuses("AMY", bidUpTo("AMY", 9, 9_000, 0), "belongs to BOB")
	k.refuses("AMY", bidUpTo("AMY", 10, 9_999, 0), "from $10,000")
	k.refuses("AMY", bidUpTo("AMY", 10, 1_000_000, 1), "to spare")
	k.refuses("AMY", bidUpTo("AMY", 30, 30_000, 1), "Horse 30")
	k.refuses(game.Marshall, bidUpTo("AMY", 10, 10_000, 0), "only AMY")
	k.refuses(game.Marshall, game.OpenAuction{Horse: 10}, "sealed")
	for id := engine.ID(10); id <= 12; id++ {
		k.as("AMY", bidUpTo("AMY", id, 12_000, 0))
	}
	k.give("BOB", 10)
	risen := k.horse(11)
	risen.Class = 1300
	k.must(game.SetHorses{Horses: []engine.Horse{risen}})
	k.ReplaceHorses(k.Horses.Select(func(h engine.Horse) bool { return h.ID != 12 }))
	k.toTheDraw()
	k.told("AMY", "Horse 10 has lapsed: Horse 10 belongs to BOB")
	k.told("AMY", "Horse 11 has lapsed: its value has risen to $13,000")
	k.told("AMY", "Horse 12 has lapsed: no horse")
	k.gains(gained{"AMY": 0})
}

func TestBoughtHorsesAreEnteredUpToTheStarterLimit(t *testing.T) {
	k := newLeague(t, "AMY")
	for id := engine.ID(1); id <= 3; id++ {
		k.as("AMY", bidUpTo("AMY", id, 3_000, 1))
	}
	k.toTheDraw()
	k.told("AMY", "You bought Horse 2 for $2,000. It is entered in race 1.")
	k.told("AMY", "You bought Horse 3 for $3,000. It is not entered: AMY has 2 starters")
	k.gains(gained{"AMY": -6_400*dollar - 9*game.FeedBill})
}
