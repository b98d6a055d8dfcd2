package bulletin_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/bulletin"
	"hhr/internal/remote/verbs"
	"hhr/internal/screen/leaders"
)

// A guest is AMY, following a race night of four races.
type guest struct {
	authtest.Track
	t    *testing.T
	news *bulletin.Reader
}

func atANight(t *testing.T, test func(*testing.T, guest)) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, meettest.Night(t, []string{"Amy", "Bob", "Cy", "Di"}, 4).State)
		test(t, guest{k, t, bulletin.NewReader(verbs.User{Track: k.Service, Grant: k.Admit("AMY")})})
	})
}

func (g guest) hear() (text string) {
	for _, item := range g.news.Next(39) {
		text += item.Text + "\n"
	}
	return text
}

func (g guest) want(wanted string, unwanted ...string) {
	g.t.Helper()
	text := g.hear()
	if !strings.Contains(text, wanted) {
		g.t.Errorf("there is no %q in:\n%s", wanted, text)
	}
	for _, words := range unwanted {
		if strings.Contains(text, words) {
			g.t.Errorf("there is %q in:\n%s", words, text)
		}
	}
}

func (g guest) runRaces(n int) {
	for range n {
		g.hear()
		g.OpenBetting(false)
		g.Must(game.Off{})
		g.Finish()
	}
}

func TestAGuestFollowsThePrizeGiving(t *testing.T) {
	atANight(t, func(_ *testing.T, g guest) {
		room, winner := g.People.Room, presence.Outcome{Meet: 1}
		defer room.LeadUpTo(winner)()
		g.runRaces(4)
		g.want("Watch the prize-giving!", "Entries", "Race 1", "Class", "the night")
		script := leaders.Script(g.Office.View().LastMeet)
		for i, words := range script {
			room.ShowScene(presence.Scene{Meet: 1, Number: i + 1})
			g.want(words, append(script[i+1:], "the night")...)
		}
		room.Tell(winner)
		g.want(" the night, with $", script...)
		g.news.Repeat()
		g.want("The race night is over.", "Race 1")
		g.OpenBetting(false)
		g.want("The betting is open.")
	})
}

func TestWithNoScreenTheAwardsComeWithTheWinner(t *testing.T) {
	atANight(t, func(_ *testing.T, g guest) {
		g.runRaces(4)
		g.want("Best horse: ", "Entries")
	})
}

func TestTheCallHasTheOrderAtEachQuarter(t *testing.T) {
	atANight(t, func(t *testing.T, g guest) {
		g.OpenBetting(false)
		g.Must(game.Bet{For: "AMY", Bet: tote.Bet{Type: tote.Win, Amount: 2 * money.Dollar, Pick: tote.Pick{2}}})
		g.Must(game.Off{})
		quarters, call := g.Office.View().Field.Frames[0].Moves/4, ""
		for g.Shown.Now().Phase == game.Running {
			call += g.hear()
			time.Sleep(time.Second / 4)
		}
		if strings.Count(call, "ORDER: #") < quarters || strings.Count(call, "Your #2 is ") > quarters+1 ||
			strings.Count(call, "ORDER: #") != strings.Count(call, "Your #2 is ") {
			t.Errorf("%d quarters were called as:\n%s", quarters, call)
		}
	})
}
