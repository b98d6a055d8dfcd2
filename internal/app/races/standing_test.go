package races

import (
	"fmt"
	"strings"
	"testing"

	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func wantStanding(t *testing.T, k *meettest.Track, want string) {
	t.Helper()
	if got := howThingsStand(k.Query(game.Marshall)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestHowAMeetStands(t *testing.T) {
	k := meettest.New(t)
	wantStanding(t, k, "Meet 1: race 1 of 10 is next.")
	k.Must(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy"}})
	k.Draw(8)
	wantStanding(t, k, "Meet 1: the betting is open on race 1 of 10. Amy has $1,000,000.")
	k.Must(game.Join{Player: game.Player{Tag: "BO", Name: "Bo"}}, game.Off{})
	wantStanding(t, k, "Meet 1: race 1 of 10 is under way. All are level, with $1,000,000.")
}

func TestHowANightStands(t *testing.T) {
	k := meettest.Night(t, []string{"Amy", "Bo"}, 4)
	wantStanding(t, k, "Race night: race 1 of 4 is next. All are level, with $10,000.")
	k.Draw(0)
	k.Run()
	gift := game.Gift{From: "BO", To: "AMY", Amount: 9000 * money.Dollar}
	k.Must(game.Propose{Deal: game.Deal{Gift: &gift}})
	amy, _ := k.Query(game.Marshall).Owner("AMY")
	wantStanding(t, k, fmt.Sprintf("Race night: race 2 of 4 is next. Amy leads, with %v.", amy.Worth))
	k.Must(game.CloseMeet{})
	wantStanding(t, k, fmt.Sprintf("The race night is over. Amy won, with %v.", amy.Worth))
}

func TestNobodyWinsANightThatWasCalledOff(t *testing.T) {
	k := meettest.Night(t, []string{"Amy", "Bo"}, 4)
	k.Must(game.CloseMeet{})
	if got := howThingsStand(k.Query(game.Marshall)); strings.Contains(got, "won") {
		t.Errorf("it says: %s", got)
	}
}

func TestALonePlayerIsToldTheirPlace(t *testing.T) {
	rival := game.Rival{Level: 1}
	standings := []game.Standing{
		{Rank: 1, Worth: 30 * money.Dollar, Player: game.Player{Name: "Pip", Rival: rival}},
		{Rank: 2, Worth: 30 * money.Dollar, Player: game.Player{Name: "Gil", Rival: rival}},
		{Rank: 3, Worth: 20 * money.Dollar, Player: game.Player{Name: "Amy"}},
	}
	const want = " Pip and Gil lead, with $30. Amy is 3rd, with $20."
	if got := seasonLead(standings) + lonePlace(standings); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
