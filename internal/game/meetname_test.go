package game_test

import (
	"testing"

	"hhr/internal/game"
)

func TestARaceNightIsNotCalledByItsNumber(t *testing.T) {
	during := &game.View{Meet: 1, Night: &game.Night{}}
	after := &game.View{Meet: 2, LastMeet: &game.MeetSummary{Number: 1, Night: true}}
	for _, tt := range []struct {
		view        *game.View
		title, want string
	}{
		{during, "Meet 1, race 2: official", "Race night, race 2: official"},
		{during, "Meet 12, race 2: official", "Meet 12, race 2: official"},
		{during, game.ForcedSales, game.ForcedSales},
		{after, "Meet 1 is closed", "Race night is closed"},
		{after, "Meet 2, race 1: official", "Meet 2, race 1: official"},
	} {
		if got := tt.view.Heading(tt.title); got != tt.want {
			t.Errorf("at meet %d, %q is headed %q, want %q", tt.view.Meet, tt.title, got, tt.want)
		}
	}
}
