package game_test

import (
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func TestAFullStandingIsItsRowOfTheList(t *testing.T) {
	night := meettest.Night(t, []string{"Amy", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"}, 4)
	check := func(k *meettest.Track) {
		t.Helper()
		q := k.Query(game.Marshall)
		all := q.FullStandings(0, game.MaxPlacings)
		for _, row := range all.Items {
			want, total := row, all.Total
			if row.Player.Retired {
				want, total = game.Standing{}, 0
			}
			if got, of := q.FullStanding(row.Player.Tag); got != want || of != total {
				t.Errorf("got %v of %d, want %v of %d", got, of, want, total)
			}
		}
	}
	check(night) // when all are level
	for race := range 4 {
		night.Draw(0)
		night.Run()
		if race < 2 {
			night.Must(game.Retire{Tag: night.Query(game.Marshall).Standings(2*race, 1).Items[0].Player.Tag})
		}
		check(night)
	}
	check(meettest.Played(t, 1))
}
