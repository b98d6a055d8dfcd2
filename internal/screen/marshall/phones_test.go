package marshall_test

import (
	"testing"
	"time"

	"hhr/internal/game"
)

func TestTheMarshallRidesForARemoteGuestWhenNothingIsServed(t *testing.T) {
	n := begin(t, game.Join{Player: game.Player{Tag: "AMY", Name: "Amy", Remote: true}},
		game.StartNight{Races: 4}, game.CloseEntries{}, game.OpenBetting{Jockeys: true})
	n.do(game.Off{})
	n.Type("\r")
	for len(n.office.View().Field.Asks) == 0 {
		n.Type(" ")
	}
	n.Advance(time.Minute)
	n.Type("r")
	if reins := n.office.View().Field.Reins; reins.Size() != 0 {
		t.Errorf("the reins of %v were not the Marshall's to hand back", reins)
	}
}
