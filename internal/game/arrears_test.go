package game_test

import (
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

func (k *track) owes(tag engine.Tag) money.Cents {
	due, _ := k.Query(game.As(tag)).Arrears()
	return due.Owed
}

// attendUntil has players come every day.
func (k *track) attendUntil(end time.Time, tags ...engine.Tag) {
	for k.env.Now.Before(end) {
		for _, tag := range tags {
			k.as(game.As(tag), game.Attend{})
		}
		k.wait(min(day, end.Sub(k.env.Now)))
	}
}

// newWeekly is a league that races at 20:00 on Saturdays. Its first entries close at 16:30 today.
func newWeekly(t *testing.T, tags ...engine.Tag) *track {
	k := newLeague(t, tags...)
	k.must(game.SetCalendar{Calendar: everyDay("Sat 20:00")})
	return k
}

func TestFeedIsOwedAndTakenFromWhatComesIn(t *testing.T) {
	k := newWeekly(t, "AMY", "BOB")
	k.give("AMY", 5, 6)
	k.must(game.Restake{Tag: "AMY", Cash: 100 * dollar})
	k.toTheDraw()
	k.told("AMY", "Feed left you owing $200. Unless it is paid by Sat 13 May 16:30 UTC")
	k.must(gift("BOB", "AMY", 150))
	equal(t, "owed", k.owes("AMY"), 50*dollar)
	k.as("AMY", game.CashIn{Horse: 5})
	equal(t, "owed", k.owes("AMY"), 0)
	equal(t, "cash", k.cash("AMY"), 4_700*dollar)
}

func TestTheCheapestHorseGoesAfterAWeek(t *testing.T) {
	k := newLeague(t, "AMY")
	k.give("AMY", 5, 6)
	k.must(game.Restake{Tag: "AMY"})
	// The week is up at 16:30, when the day has been drawn, so the sale waits for its last race.
	k.attendUntil(may(13, 20, 10), "AMY")
	equal(t, "owed", k.owes("AMY"), 8*300*dollar)
	k.wait(time.Minute)
	k.told("AMY", "Horse 5 was cashed in for $4,750, to meet a debt.")
	equal(t, "the other horse", k.horse(6).Owner, "AMY")
	equal(t, "cash", k.cash("AMY"), 2_350*dollar)
}

func TestADebtorsShareGoes(t *testing.T) {
	for cash, owner := range map[money.Cents]engine.Tag{50_000: "BOB", 500: engine.Track} {
		k := newWeekly(t, "AMY", "BOB")
		k.syndicate("SYN", game.Member{Tag: "BOB", Shares: 1}, game.Member{Tag: "AMY", Shares: 1})
		k.give("SYN", 10)
		k.must(game.Restake{Tag: "AMY"}, game.Restake{Tag: "BOB", Cash: cash * dollar})
		k.attendUntil(may(14, 0, 0), "AMY", "BOB")
		equal(t, "owed", k.owes("AMY"), 0)
		equal(t, "AMY's cash", k.cash("AMY"), (4_750-150)*dollar)
		equal(t, "BOB has it", k.Query("BOB").ActsFor(k.horse(10).Owner), owner == "BOB")
		k.told("AMY", "to meet a debt")
	}
}

func TestADebtWithNothingToSellIsWrittenOff(t *testing.T) {
	k := newWeekly(t, "AMY")
	k.give("AMY", 5)
	k.must(game.Restake{Tag: "AMY"})
	k.toTheDraw()
	k.give(engine.Track, 5)
	equal(t, "owed", k.owes("AMY"), 150*dollar)
	k.waitUntil(may(14, 0, 0))
	equal(t, "owed", k.owes("AMY"), 0)
}

func TestWhoStopsComingIsMarkedAwayUntilTheyAreBack(t *testing.T) {
	for _, back := range []func(*track){
		func(k *track) { k.as("AMY", game.Attend{}) },
		func(k *track) { k.amend("AMY", func(p *game.Player) { p.Away = false }) },
	} {
		k := newWeekly(t, "AMY", "BOB")
		away := func(tag engine.Tag) bool {
			p, _ := k.see().Player(tag)
			return p.Away
		}
		k.give("AMY", 5, 6)
		k.must(game.Restake{Tag: "AMY", Cash: 500 * dollar})
		k.attendUntil(may(18, 19, 0), "BOB")
		equal(t, "away before the third close", away("AMY"), false)
		k.attendUntil(may(40, 0, 0), "BOB")
		equal(t, "AMY is away", away("AMY"), true)
		equal(t, "BOB is away", away("BOB"), false)
		equal(t, "owed", k.owes("AMY"), 100*dollar)
		k.told("AMY", "You were marked as away")

		back(k)
		k.wait(time.Hour)
		due, _ := k.Query("AMY").Arrears()
		equal(t, "AMY is away", away("AMY"), false)
		equal(t, "the time to pay", due.Deadline, may(47, 0, 0))
		equal(t, "her horse", k.horse(5).Owner, "AMY")
	}
}

func TestComingDoesNotUndoTheMarshallsAway(t *testing.T) {
	k := newLeague(t, "AMY")
	k.amend("AMY", func(p *game.Player) { p.Away = true })
	k.as("AMY", game.Attend{})
	p, _ := k.see().Player("AMY")
	equal(t, "away", p.Away, true)
}

func TestALeaguesOfferStandsForAWeek(t *testing.T) {
	k := newWeekly(t, "AMY", "BOB")
	k.give("AMY", 5, 6)
	k.as("AMY", sale(5, "AMY", "BOB", 5_000))
	k.as("AMY", sale(6, "AMY", "BOB", 6_000))
	k.told("BOB", "Offer 1 was put to you")
	k.wait(game.LeagueOfferLife - 1)
	k.as("BOB", game.Answer{Offer: 1, For: "BOB", Yes: true})
	k.wait(1)
	k.refuses("BOB", game.Answer{Offer: 2, For: "BOB", Yes: true}, "no longer open")
	k.told("AMY", "Offer 1 was agreed")
	k.told("AMY", "has lapsed")
}
