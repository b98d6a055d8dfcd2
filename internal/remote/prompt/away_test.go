package prompt

import (
	"strings"
	"testing"
	"time"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/authtest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office"
)

// betOnTwoRaces begins a league, in which AMY has a bet on each of the first two races.
func betOnTwoRaces(k authtest.Track) {
	k.BeginLeague()
	k.AwaitDraw()
	for race := 1; race <= 2; race++ {
		bet := tote.Bet{Type: tote.Win, Amount: 10 * money.Dollar, Pick: tote.Pick{1}}
		must.Get(k.Office.Client("AMY").Do(game.LodgeBet{For: "AMY", Race: race, Bet: bet}))
	}
}

func missTwoRaces(k authtest.Track) {
	betOnTwoRaces(k)
	k.AwaitOff(3)
	time.Sleep(time.Hour)
}

func wantUnread(k authtest.Track, pipe *narrowPipe, want int) {
	pipe.t.Helper()
	pipe.take()
	got := office.Ask(k.Office.Client("AMY"), game.Query.UnreadItems)
	if len(got) != want {
		pipe.t.Errorf("%d items are unread, want %d: %+v", len(got), want, got)
	}
}

func TestALeagueOpensOnTheNewsAndAsksFirst(t *testing.T) {
	atThePrompt(t, missTwoRaces, func(k authtest.Track, pipe *narrowPipe) {
		asked, _ := pipe.take()
		if !strings.Contains(asked, "unspoilt?") || strings.Contains(asked, "$") {
			t.Errorf("it opens on\n%s", asked)
		}
		pipe.enter("")
		pipe.want("THE FINISH", "FOR YOU", "Race 1: $10 Win 1", "Meet 1, race 2: a bet.", "unspoilt?")
		wantUnread(k, pipe, 2)
		pipe.enter("n")
		pipe.want("WHILE YOU WERE AWAY", "YOUR BETS", "Race 2: $10 Win 1", "Race 4")
		wantUnread(k, pipe, 0)
	})
}

func TestACommandInPlaceOfAnAnswerLeavesTheNewsUnread(t *testing.T) {
	atThePrompt(t, missTwoRaces, func(k authtest.Track, pipe *narrowPipe) {
		pipe.enter("balance")
		pipe.want("'news' says what happened", "$")
		wantUnread(k, pipe, 2)
	})
}

func TestARaceHeardLiveIsNoNewsOnceALineIsTyped(t *testing.T) {
	atThePrompt(t, betOnTwoRaces, func(k authtest.Track, pipe *narrowPipe) {
		k.AwaitWindows(2)
		pipe.want("RESULT OF RACE 1")
		wantUnread(k, pipe, 1)
		pipe.enter("")
		wantUnread(k, pipe, 0)
	})
}

func TestAPlainTrackMentionsMissedRacesAndNoResult(t *testing.T) {
	thenPlain := func(k authtest.Track) {
		betOnTwoRaces(k)
		k.AwaitWindows(3)
		k.Must(game.EndLeague{})
	}
	atThePrompt(t, thenPlain, func(k authtest.Track, pipe *narrowPipe) {
		said, _ := pipe.take()
		said = strings.Join(strings.Fields(said), " ")
		if !strings.Contains(said, "You missed 2 races") || !strings.Contains(said, "'replay 1 --meet 1'") ||
			strings.Contains(said, "$10 Win") {
			t.Errorf("it opens on\n%s", said)
		}
		wantUnread(k, pipe, 2)
	})
}
