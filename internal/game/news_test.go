package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
)

func (k *track) change(tag engine.Tag) game.Change { return k.Query(game.As(tag)).News().Change }

func TestMoneyThatIsOnlyHeldIsNoChangeInWorth(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	equal(t, "a newcomer's", k.change("AMY"), game.Change{Stake: k.View().Rules.Stake})
	k.as("AMY", game.ReadNews{})
	k.as("AMY", game.LodgeBid{For: "AMY", Horse: 10, Max: 15_000 * dollar, Race: 1})
	k.as("BOB", game.Propose{Deal: game.Deal{Gift: &game.Gift{From: "BOB", To: "AMY", Amount: 7 * dollar}}})
	k.toTheDraw()
	k.as("AMY", lodge(1, bet("AMY", tote.Win, 10, 2)))
	k.waitUntil(k.day().Post.Add(time.Second))
	got := k.change("AMY")
	equal(t, "during the race", got, game.Change{Gifts: 7 * dollar, Feed: got.Feed})
}

func TestAClaimShowsWhatItCost(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.give("AMY", 10)
	k.as("AMY", game.Enter{Race: 1, Horse: 10})
	k.as("AMY", game.ReadNews{})
	value, price := k.horse(10).Value(), k.View().Card[0].Claiming
	k.toTheDraw()
	drawn, _ := k.see().Drawn(1)
	post := 1 + slices.IndexFunc(drawn.Runners, func(r game.Runner) bool { return r.Horse.ID == 10 })
	k.as("BOB", game.LodgeClaim{For: "BOB", Race: 1, Post: post})
	k.waitUntil(k.day().Post.Add(4 * time.Minute))
	equal(t, "the owner", k.horse(10).Owner, "BOB")

	loss, amy := value-price.Percent(95), k.Query("AMY").News()
	k.told("AMY", fmt.Sprintf("less 5%%: a loss of %v on its value of %v.", loss, value))
	equal(t, "the horses' part", amy.Change.Horses, -loss)
	equal(t, "the item's sum", amy.Items[0].Gain, amy.Change.Purses-loss)
	equal(t, "the claimant's sum", k.Query("BOB").News().Items[0].Gain, k.change("BOB").Horses)
}

func TestTheEndOfAMeetAndOfASeasonIsTold(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	k.give("AMY", 10)
	k.as("AMY", game.Enter{Race: 1, Horse: 10})
	k.toTheNextDay()
	k.told("BOB", "Meet 1 is over, and Player AMY won it. You were 2nd of 2, with no gain or loss. "+
		"Meet 2 has opened, with entries until "+k.View().League.Zone.When(k.day().Closes))
	k.told("AMY", "You were 1st of 2, with a gain of $")
	for k.View().Meet <= game.SeasonMeets {
		equal(t, "early word of the season", strings.Contains(k.news("BOB"), "Season"), false)
		k.must(game.CloseMeet{})
	}
	k.told("BOB", "Meet 10 was closed with no race run. Meet 11 has opened")
	k.told("BOB", "Season 1 is over. Player AMY is champion owner")
	k.told("AMY", "You were 1st among the owners.")
}

func TestANewCloseIsTold(t *testing.T) {
	k := newLeague(t, "AMY")
	k.calendar(func(c *calendar.Calendar) { c.Lead = time.Hour })
	k.told("AMY", "The close of entries was moved to Sat 6 May 19:00 UTC.")
}
