package payments_test

import (
	"fmt"
	"testing"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
)

func showChecklist(t *testing.T, client office.Client) *crttest.Session {
	return crttest.Start(t, func(c *crt.Console) error {
		return payments.Checklist(&session.Session{C: c, Office: client}, office.Ask(client, payments.Reckon))
	})
}

func open(t *testing.T, state *game.State) office.Client {
	return officetest.Open(t, state, office.Options{Seed: 1}).Client(game.Marshall)
}

// bearersRace runs a race with a bearer ticket on every runner to win, and none of a player's.
func bearersRace(t *testing.T) *meettest.Track {
	k := meettest.New(t)
	k.Draw(8)
	for post := range k.View().Field.Posts.Posts() {
		k.Must(game.Bet{Bet: tote.Bet{Type: tote.Win, Amount: 10 * money.Dollar, Pick: tote.Pick{uint8(post)}}})
	}
	k.Run()
	return k
}

func TestTickingOffABearerTicketCashesIt(t *testing.T) {
	k := bearersRace(t)
	winner := k.View().Last.Finishers[0].Post
	client := open(t, k.State)
	s := showChecklist(t, client)
	s.Want(fmt.Sprintf("#%d ", winner), fmt.Sprint("Bearer: $10 Win ", winner), "[ ] PAY")
	s.WantNot("FEED", "PURSES", "SALES")
	s.Press(crt.Space, crt.Space, crt.Enter)
	showChecklist(t, client).Want("[X] CASHED", fmt.Sprintf("Ticket %d has been cashed.", winner))
}

func TestTheCloseOfEntriesListsNoBearers(t *testing.T) {
	k := bearersRace(t)
	k.Must(game.CloseEntries{RoundOut: true})
	if r := payments.Reckon(k.Query(game.Marshall)); len(r.Dues) > 0 {
		t.Errorf("it lists %+v", r)
	}
}

func TestTopUpsAtACrowdedNight(t *testing.T) {
	k := meettest.New(t)
	names := []string{"Zoe"}
	for i := range 39 {
		names = append(names, fmt.Sprint("Guest ", i))
	}
	k.Must(game.StartNight{Names: names, Races: 4, Chips: true})
	for _, p := range k.Query(game.Marshall).Players(0, len(names)).Items {
		k.Must(game.Restake{Tag: p.Tag, Cash: 400 * money.Dollar})
	}
	k.Must(game.CloseEntries{})
	s := showChecklist(t, open(t, k.State))
	s.Want("TOP-UP", "[ ] PAY 600", "0 of 40 ticked off")
	s.WantNot("FEED", "PURSES", "SALES", "NET", "Zoe")
	s.Type("z ")
	s.Want("Zoe", "[X] PAY 600", "nearly broke: hand ZOE $600.", "1 of 40 ticked off")
}
