package marshall_test

import (
	"fmt"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/game"
)

var party = []string{"Rose", "Frederick", "Mary Ann", "Sam", "Sam P", "Emma", "Zoë", "Jo Lee", "Al Lee", "Carlos"}

// peck types with a pause after each key.
func (n night) peck(text string, pause time.Duration) {
	for _, r := range text {
		n.Type(string(r))
		n.Advance(pause)
	}
}

func TestANameDoesForATagAtAnySpeed(t *testing.T) {
	for line, want := range map[string]string{
		"rose 500 w 3": "ROSE $500 Win 3", "fred 700 w 2": "FRE $700 Win 2", "Mary Ann p 1": "MARY $200 Place 1",
		"5 s 2 mary ann": "MARY $5 Show 2", "mary a 3": "MARY $200 Across 3", "sam p 500 w 3": "SP $500 Win 3",
		"sam p 3": "SAM $200 Place 3", "ZOË 5 w 1": "ZOE $5 Win 1", "emma x 2 box 1 2": "EMMA $2 Exacta BOX 1+2",
		"carlos 5 w 1": "CAR $5 Win 1", "al lee 5 w 1": "AL $5 Win 1", "s 500 3\rmary ann": "MARY $500 Show 3",
	} {
		for _, pause := range []time.Duration{0, 5 * time.Second} {
			n, _ := atANightsWindow(t, false, party...)
			n.peck(line+"\r", pause)
			n.wantTickets(want)
		}
	}
}

func TestASlipThatIsNotTakenSaysWhy(t *testing.T) {
	n, _ := atANightsWindow(t, false, party...)
	for line, want := range map[string]string{
		"lee 5 w 1": "JO is Jo Lee, AL is Al Lee", "carlso 5 w 1": "The nearest is Carlos (CAR)",
		"ma 5 w 1": "The nearest is Mary Ann", "olivia 5 w 1": "F2 Sign up OLIVIA", "tom 5 w 1": "F2 Sign up TOM",
		"rose": "whole bet on one line", "mary ann 5 w 15": "post 15",
	} {
		n.Type("sam 2 w 1\r")
		n.Want("Ticket", "Not for SP.")
		n.peck(line[:2], 400*time.Millisecond)
		n.WantNot("$2 Win 1")
		n.Type(line[2:] + "\r")
		n.Advance(5 * time.Second)
		n.Want("NO BET", want)
	}
}

func TestAStrangerIsSignedUpByName(t *testing.T) {
	n, _ := atANightsWindow(t, false, "Amy")
	n.Type("olivia de silva 5 w 1\r")
	n.Advance(5 * time.Second)
	n.Press(crt.F2)
	n.Want("Olivia De Silva")
	n.Type("\r\r\r")
	n.wantTickets("ODS $5 Win 1")
}

func TestAGuestsLetterWaitsForEnter(t *testing.T) {
	n, _ := atANightsWindow(t, false, party...)
	n.Type("m")
	n.Advance(time.Minute)
	n.Want("Enter alone: Menu. Or go on: MARY 500 W")
	n.Press(crt.Enter)
	n.Want("TRACK MENU")
	n.Press(crt.Enter)
	n.peck("t", time.Second)
	n.Want("No ticket is waiting")
	n.Press(crt.Esc)
	n.ClickOn("F Form")
	n.Want("THE FORM")
}

func TestANightsBetIsSomebodys(t *testing.T) {
	n, _ := atANightsWindow(t, false, party...)
	n.Type("500 w 3\r\r")
	n.Want("Whose bet?", "give a guest's name")
	n.Type("\x1b\t500 w 3\rmary ann 5 w 1\r")
	n.Want("Whose bet is it?")
	n.wantTickets("MARY $5 Win 1")

	n, _ = atANightsWindow(t, true, party...)
	n.Type("500 w 3\r")
	n.Want("Whose bet?", "counts for nobody on the leader board")
	n.Type("\r")
	n.Want("for the bearer. COLLECT $500. It counts for nobody")
	n.Type("\t5 w 1\r")
	n.Want("NOT TAKEN: 1 slip", "With no name")
	n.Press(crt.Up, crt.Enter)
	n.Want("$5 Win 1 for the bearer")
}

func TestUndoOffersTheLastBetThatStands(t *testing.T) {
	n, _ := atANightsWindow(t, false, party...)
	n.Type("rose 5 w 1\remma 6 w 2\r")
	n.Want("E Undo a bet")
	for _, want := range []string{"$6 Win 2 for EMMA", "$5 Win 1 for ROSE"} {
		n.Type("e\r")
		n.Want("the last ticket: " + want)
		n.Type("\ry")
		n.Until("UNDO A BET: DONE")
		n.Press(crt.Enter)
	}
	n.Type("e\r")
	n.Want("no bet on this race to undo")
}

func TestATopUpIsAnnounced(t *testing.T) {
	n := begin(t, game.StartNight{Names: party, Races: 4})
	n.Type("\r\r")
	n.Want("the quick and usual way")
	// Only one of these can win, and there are not prizes for all.
	var slips []string
	for i, name := range party {
		slips = append(slips, fmt.Sprintf("%s 10000 t 1 2 %d", name, i+3))
	}
	n.raceFromTheJockeys(slips...)
	n.enterUntil("PARI-MUTUAL MENU")
	n.Want("The Track has topped up", "to $1,000.")
}
