package player

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/riding"
)

func TestALeaguesHomeSaysWhatComesWhen(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		amy := tr.atHome()
		amy.Want("RACES 1 TO 2 OF MEET 1", "Entries close   Sun 2 Jan 10:00 UTC, in 1 day 10 hours",
			"Race 1 is off   Mon 3 Jan 20:00 UTC, in 2 days 20 hours", "you have a horse to enter")
		amy.WantNot("Ready", "ready", "Pass")
		amy.Type("w")
		amy.Want("NO FIELDS YET")
		amy.Press(crt.Esc)

		wakes := tr.consoles.(bubbleClock).wakes
		before := wakes.Load()
		sleepUntil(time.Now().Add(5 * time.Hour))
		amy.Want("in 1 day 5 hours")
		if n := wakes.Load() - before; n > 15 {
			tr.t.Errorf("the screen woke %d times in five hours", n)
		}

		tr.do(game.Pause{On: true})
		synctest.Wait()
		amy.Want("PAUSED")
		amy.WantNot("in 1 day")
		tr.do(game.Pause{})
		amy.Hangup()
		tr.awaitDraw()
		amy = tr.atHome()
		amy.Want("Entries closed", "The fields are drawn.", "20:05 UTC")
		amy.WantNot("Entries are open")
	})
}

func TestTheMessageOfTheDayIsAtHome(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.do(game.SetMessage{Text: strings.Repeat("Mind the gap. ", 9) + "Bring a hat."})
	amy := tr.connect("AMY")
	amy.Want("From the Marshall: Mind the gap.", "hat.")
}

func TestAPostponementIsToldOnce(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		amy := tr.atHome()
		tr.do(game.Postpone{})
		synctest.Wait()
		amy.Want("has moved the racing")
		if n := strings.Count(amy.Text(), "has moved the racing"); n != 1 {
			t.Errorf("it is told %d times:\n%s", n, amy.Text())
		}
	})
}

func TestNoticesThatDoNotFitAreAKeyAway(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		tr.do(game.SetMessage{Text: strings.Repeat("Mind the gap. ", 9) + "Bring a hat."}, game.Postpone{})
		sale := game.Sale{Horse: tr.horse.ID, Seller: "AMY", Buyer: "BOB", Price: tr.horse.Value()}
		tr.as("BOB", game.Propose{Deal: game.Deal{Sales: []game.Sale{sale}}})
		amy := tr.atHome()
		amy.Want("has moved the racing of Mon 3 Jan", "1 offer for you to answer, by Sat 8 Jan 00:00 UTC", " more ")
		amy.Type("*")
		amy.Want("NOTICES", "hat.")
		amy.Type("\x1bf")
		amy.Want("LAPSES IN", "7 days", "It lapses", "Sat 8 Jan 00:00 UTC.")
	})
}

func TestASealedBidFromEachScreen(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		amy := tr.atHome()
		amy.Type("eb\r")
		amy.Want("pays $1 over the next")
		amy.Type("1\r")
		amy.Want("The most you'd pay")
		amy.WantNot("To run in race")
		amy.Send(crt.Event{Key: crt.Ctrl('U')})
		amy.Type("15000\r")
		amy.Want("A CLAIMING RACE")
		amy.Type("\r")
		amy.Want("could pay it all")
		amy.Type("y")
		amy.Want("YOUR BID IS LODGED", "$15,200 is held")
		amy.Type("\r")
		amy.Want("You have bid for ", "Entries close Sun 2 Jan 10:00 UTC")

		amy.Type("\x1bba\r")
		amy.Want("YOUR BID IS LODGED")
		amy.Want("With no race named") // it is too good for all three
		amy.Type("\r\x1baKelso\r\r")
		amy.Want("does not have")
		amy.Type("\x1baDisk Full\r\r0\r\r")
		tr.wantLodged("Up to $15,000", "Up to $500,000 for Man o' War", "Up to $8,400 for Disk Full")
	})
}

func TestBetsAndClaimsAreLodgedOnAnyRaceOfTheDay(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		tr.awaitDraw()
		amy := tr.atHome()
		amy.Type(" ")
		amy.Want("RACE 1 ", "Race 1 is off Mon 3 Jan 20:00 UTC, in 1 day 9 hours.")
		amy.Type("d 2 1+")
		amy.Want("RACE 2")
		amy.Type("2\r")
		amy.Press(crt.Right, crt.Right)
		amy.Want("Race 2 is off Mon 3 Jan 20:05 UTC")
		amy.Type("\r30\rw3\r")
		amy.Want("Lodged. Race 2: $30 Win 3, on ", "Lodged: 1 bet for $30.")
		amy.Type("w 5 17\r")
		amy.Until("Mend that slip")
		amy.Press(crt.Up, crt.End, crt.Backspace, crt.Enter)
		amy.Type("c4\r")
		amy.Want("CLAIM FOR", "withdraw")
		amy.Type("yf")
		amy.Want("RACE 2, POST 1", "Likely pace")
		amy.Type("\x1b")
		amy.Want("Lodged: 2 bets for $35 and a claim on post 4.")
		tr.wantLodged("Race 1: $2 Daily Double 1+2", "Race 2: $30 Win 3", "Race 2: $5 Win 1", "Race 2: a claim")

		amy.Type("u")
		amy.Press(crt.Down)
		amy.Want("It joins the pool at the off: Mon 3 Jan 20:05 UTC")
		amy.Type("wy\x1b")
		amy.Want("Lodged: 1 bet for $5 and")
		tr.wantLodged("Race 1: $2 Daily Double", "Race 2: $5 Win 1", "Race 2: a claim")
	})
}

func TestOrdersAreGivenInTheStable(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		tr.as("AMY", game.Enter{Race: 1, Horse: tr.horse.ID})
		amy := tr.atHome()
		amy.Type("sj3")
		amy.Want(" rail ", "Its jockey will ")
		tr.awaitDraw()
		amy.Type("s")
		amy.Want("scratches close with the entries")
		amy.Type("\r$")
		amy.Want("is drawn in race 1")
		amy.Type("\r\x1b")
		amy.Want(" rail ", "in race 1")
		amy.Type("e")
		amy.Want("For a later race day")
		amy.Press(crt.Up)
		amy.Type("b")
		amy.Want("Race 2 has been drawn")
	})
}

func win(race int) game.LodgeBet {
	bet := tote.Bet{Type: tote.Win, Amount: 10 * money.Dollar, Pick: tote.Pick{2}}
	return game.LodgeBet{For: "AMY", Race: race, Bet: bet}
}

func TestWhoeverIsThereAtPostTimePlaysLive(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		tr.as("AMY", game.Enter{Race: 1, Horse: tr.horse.ID})
		tr.as("AMY", game.GiveOrders{Horse: tr.horse.ID, Plan: riding.Lead})
		tr.awaitDraw()
		tr.as("AMY", win(1))
		amy := tr.atHomeBeforeRacing()
		amy.Type("w")
		tr.awaitWindows(1)
		amy.Want("POST TIME 1:00", "0 tickets. Lodged: 1 bet for $10.")
		amy.Type(" p 4 1\r")
		amy.Want("Ticket 1", "1 ticket.")
		amy.Type("lw 6 1\r\x1b")
		tr.wantLodged("Race 1: $10", "Race 2: $6")

		sleepUntil(tr.league().PostOf(1))
		asked := false
		for tr.office.View().Race == 1 {
			if amy.Has("As ordered: lead") {
				asked = true
				amy.Type("r")
				amy.Want("Your orders: lead.")
			}
			sleepUntil(time.Now().Add(time.Second / 2))
		}
		if !asked {
			tr.t.Error("the rider was never asked")
		}
		sleepUntil(tr.league().PostOf(2).Add(-151 * time.Second))
		amy.Want("Enter Go on")
		tr.awaitWindows(2)
		amy.Want("RACE 2 ", "POST TIME 1:00", "Lodged: 1 bet for $6.")
	})
}

func TestARaceThatIsPutBackCallsThePlayerAgain(t *testing.T) {
	for name, keys := range map[string]string{
		"board": "", "slip": "\r20\rw", "claim": "c", "form": "f", "stack": "\t", "lodged": "u", "later race": "l",
	} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(tr leagueTrack) {
				amy := tr.atHomeBeforeRacing()
				tr.awaitWindows(1)
				amy.Type("w 10 2\r" + keys)
				tr.do(game.Postpone{To: time.Now().Add(10 * time.Minute)})
				synctest.Wait()
				amy.Want("WHAT NOW?", "has moved the racing", "Lodged: $10 held")
				tr.awaitWindows(1)
				amy.Want("POST TIME 1:00", "Lodged: 1 bet for $10.")
			})
		})
	}
}

func TestASlipForALaterRaceIsNotCutShortByTheWindows(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		amy := tr.atHomeBeforeRacing()
		amy.Type("w w 7")
		tr.awaitWindows(1)
		amy.Type(" 1\r")
		tr.wantLodged("Race 2: $7 Win 1")
		amy.Want("RACE 1 ", "POST TIME")
	})
}

func TestHomeSpoilsNoRaceThatIsStillInTheNews(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		tr.as("AMY", game.Enter{Race: 2, Horse: tr.horse.ID})
		sleepUntil(tr.league().Day.Post.Add(time.Hour))
		amy := tr.atHome()
		amy.Want("WHAT NOW?")
		amy.WantNot("went to", tr.horse.Name+" was")
		tr.connect("BOB").Want("Race 2 went to")
	})
}

func TestABannerCallsAPlayerFromAnotherScreen(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		amy := tr.atHomeBeforeRacing()
		amy.Type("u")
		tr.awaitWindows(1)
		amy.Want("WHAT YOU HAVE LODGED", "BETTING IS OPEN: Esc leads to it")
		amy.Press(crt.Esc)
		sleepUntil(tr.league().PostOf(1).Add(-10 * time.Second))
		amy.Want("RACE 1 ", "LAST CALL: they are off in 0:10")
	})
}

func TestArrearsAreAtHome(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		tr.as("AMY", game.Propose{Deal: game.Deal{Gift: &game.Gift{From: "AMY", To: "BOB", Amount: tr.cash("AMY")}}})
		tr.awaitDraw()
		tr.atHome().Want(fmt.Sprintf("You owe %v for feed.", 100*money.Dollar), "Sun 9 Jan 10:00 UTC")
	})
}
