package game_test

import (
	"fmt"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
)

func (k *track) unreadMail(of game.Actor) int {
	_, letters := k.Query(of).Unread()
	return letters
}

func TestMailHasLimits(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	letter := game.SendMail{To: "BOB", Text: strings.Repeat("é", game.MaxLetter)}
	k.refuses("AMY", game.SendMail{To: "BOB", Text: letter.Text + "!"}, "at most 300 characters, and this has 301")
	k.refuses("AMY", game.SendMail{To: "BOB", Text: " "}, "empty")
	k.refuses("AMY", game.SendMail{To: "ZED", Text: "Hello"}, "no player")
	k.refuses("AMY", game.SetMessage{Text: "Hello"}, "only the Marshall")
	k.refuses(game.Marshall, game.SetMessage{Text: letter.Text}, "at most 150")
	for range game.MaxUnreadFrom {
		k.as("AMY", letter)
	}
	k.refuses("AMY", letter, "10 letters of yours")
	for range game.MaxLetters - game.MaxUnreadFrom {
		k.must(letter)
	}
	k.refuses(game.Marshall, letter, "is full")
	k.as("BOB", game.ReadMail{Through: 2})
	k.as("AMY", letter)
	box := k.Query("BOB").Mail()
	equal(t, "the box", fmt.Sprint(len(box), box[0].No, box[len(box)-1].No, k.unreadMail("BOB")), "50 2 51 49")
}

func TestARecalledLettersNumberIsNotGivenAgain(t *testing.T) {
	for _, to := range []game.Actor{"BOB", game.Marshall} {
		k := newLeague(t, "AMY", "BOB", "CAL")
		k.as("AMY", game.SendMail{To: to, Text: "Rude"})
		seen := k.Query(to).Mail()[0].No
		k.must(game.RecallMail{From: "AMY"})
		equal(t, "letters", len(k.Query(to).Mail()), 0)
		k.downUntil(k.env.Now)
		k.as("CAL", game.SendMail{To: to, Text: "Hello"})
		k.as(to, game.ReadMail{Through: seen})
		equal(t, "unread", k.unreadMail(to), 1)
	}
}

func TestMailSurvivesItsOwnerBecomingARival(t *testing.T) {
	k := newLeague(t, "AMY")
	k.must(game.SendMail{To: "AMY", Text: "Hello"})
	k.amend("AMY", func(p *game.Player) { p.Rival.Level = 1 })
	k.refuses(game.Marshall, game.SendMail{To: "AMY", Text: "Hello"}, "computer player")
	k.downUntil(k.env.Now)
	equal(t, "unread", k.unreadMail("AMY"), 1)
}

// quickly gives a command with no audit, for a test that gives thousands.
func (k *track) quickly(by game.Actor, c game.Command) {
	if _, err := k.Do(by, c, k.env); err != nil {
		k.Fatalf("%T%+v: %v", c, c, err)
	}
}

// crowd has so many remote players join, and returns their tags.
func (k *track) crowd(n int) (tags []engine.Tag) {
	for i := range n {
		tag := engine.Tag(fmt.Sprintf("P%04d", i))
		k.quickly(game.Marshall, game.Join{Player: game.Player{Tag: tag, Name: "Player", Remote: true}})
		tags = append(tags, tag)
	}
	return tags
}

func TestAFullTrackDropsTheOldestLetterThatWasRead(t *testing.T) {
	k := newLeague(t, "AMY")
	for _, tag := range k.crowd(game.AllLetters / game.MaxLetters) {
		for range game.MaxLetters {
			k.quickly(game.Marshall, game.SendMail{To: game.As(tag), Text: "Hello"})
		}
	}
	k.refuses(game.Marshall, game.SendMail{To: "AMY", Text: "Hello"}, "the track is full")
	k.as("P0007", game.ReadMail{Through: 3})
	k.must(game.SendMail{To: "AMY", Text: "Hello"})
	equal(t, "the first letter left", k.Query("P0007").Mail()[0].No, 2)
}

func TestNewsIsKeptUpToALimitAndReadInPart(t *testing.T) {
	k := newLeague(t, "AMY", "BOB")
	for range game.MaxNews + 5 {
		k.must(gift("BOB", "AMY", 1))
	}
	news := k.Query("AMY").News()
	equal(t, "kept and dropped", fmt.Sprint(len(news.Items), news.Dropped, news.Through), "150 5 155")
	equal(t, "gained", news.Worth-game.DefaultRules().Stake, 155*dollar)

	k.must(gift("BOB", "AMY", 2)) // while she is reading
	k.as("AMY", game.ReadNews{Through: news.Through})
	k.as("AMY", game.ReadNews{Through: 1})
	news = k.Query("AMY").News()
	equal(t, "unread", k.news("AMY"), "BOB gives AMY $2.\n")
	equal(t, "read", fmt.Sprint(len(news.Earlier), news.Dropped, news.WasRank), "149 0 1")

	k.crowd(998)
	equal(t, "read, with 1,000 players", len(k.Query("AMY").News().Earlier), game.AllNews/1000-1)
}

func TestNewsOfARaceNamesIt(t *testing.T) {
	k := newLeague(t, "AMY")
	k.give("AMY", 30)
	k.as("AMY", game.Enter{Race: 2, Horse: 30})
	k.toTheDraw()
	k.as("AMY", lodge(3, bet("AMY", tote.Win, 10, 1)))
	k.toTheNextDay()
	var got []string
	gain := -400*dollar - 3*game.FeedBill
	for _, item := range k.Query("AMY").News().Items {
		got = append(got, fmt.Sprintf("%s %d/%d %s", item.Topic, item.Meet, item.Race, item.Horse))
		gain += item.Gain
	}
	equal(t, "the items", strings.Join(got, "; "), "runner 1/2 Horse 30; bet 1/3 ; meet 0/0 ")
	k.gains(gained{"AMY": gain})
}
