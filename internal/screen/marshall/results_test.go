package marshall_test

import (
	"fmt"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/game"
)

// afterOneRace runs the first race of a meet, and goes back to the TRACK MENU.
func afterOneRace(t *testing.T) (night, *game.Result) {
	t.Helper()
	n := begin(t, betting...)
	n.Type("\rJH W 10 1\rr")
	for !n.Has("claiming slips") {
		n.Advance(time.Second)
		n.Press(crt.Space)
	}
	for !n.Has("TRACK MENU") {
		n.Press(crt.Enter)
	}
	return n, n.office.View().Last
}

func TestResultsLeadToTheChart(t *testing.T) {
	n, result := afterOneRace(t)
	winner := result.Finishers[0]
	price := result.Prices.Price(tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(winner.Post)}})
	n.Type("v")
	n.Want("THE RESULTS OF MEET 1", result.Conditions.Name, winner.Horse.Name, price.Plain())
	n.Press(crt.Enter)
	n.Want("$2 PRICES", "Trifecta")
	for _, f := range result.Finishers {
		n.Want(f.Horse.Name)
	}
}

func TestAReplayRunsToTheResult(t *testing.T) {
	n, result := afterOneRace(t)
	moves := len(result.Frames) - 1
	n.Type("vr")
	n.Want("AT THE POST", fmt.Sprintf("PLAYING 0/%d", moves))
	n.Until(fmt.Sprintf("PLAYING 3/%d", moves))
	n.Press(crt.End)
	n.Until("THE END")
	n.Want("O F F I C I A L", result.Finishers[0].Horse.Name)
	n.Press(crt.Esc)
	n.Want("THE RESULTS OF MEET 1")
	if race := n.office.View().Race; race != 2 {
		t.Errorf("a replay moved the meet on to race %d", race)
	}
}

func TestTheEndOfAMeet(t *testing.T) {
	n, result := afterOneRace(t)
	n.Type("mx")
	n.Want("Close meet 1 now, with 9 races not run")
	n.Type("y")
	n.Want("PRIZE-GIVING")
	n.Press(crt.Esc, crt.Enter)
	profit := n.office.View().LastMeet.Books.Profit()
	n.Want("MEET 1 IS OVER", max(profit, -profit).String(), "Jo Hill", "Amy", "Meet 2 is open")
	n.Type("v")
	n.Want("THE RESULTS OF MEET 1", result.Finishers[0].Horse.Name)
	n.Press(crt.Esc, crt.Enter)
	n.Want("THE ALMANAC", "Season 1, Meet 1")
	n.Press(crt.Esc)
	n.Want("TRACK MENU", "MEET 2  RACE 1 of 10")
}

func TestTheNewsFollowsAMeetWithNoPlayers(t *testing.T) {
	n := begin(t)
	n.Type("mxy")
	n.Want("MEET 1 IS OVER", " This meet had no players.", "Enter The news")
	n.WantNot("►")
	n.Press(crt.Enter)
	n.Want("THE ALMANAC")
}
