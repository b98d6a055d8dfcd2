package yearlings

import (
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/report/recap"
	"hhr/internal/screen/session"
)

func josYearEnd(s *session.Session) error { return YearEnd(s, jo) }

func TestTheYearsEndHasTheClassicAndThePlayersYear(t *testing.T) {
	k := meettest.Career(t)
	k.SkipTo(game.SeasonMeets)
	var winner string
	for race := 1; k.View().Meet == game.SeasonMeets && race <= len(k.View().Card); race++ {
		classic := k.View().IsClassic(race)
		k.Draw(4)
		k.Run()
		if classic {
			winner = k.View().Last.Finishers[0].Horse.Name
		}
	}
	k.SkipTo(game.SeasonMeets + 1)
	owner, _ := k.Query(game.Marshall).Owner(jo)
	if owner.LastYear.Feed >= 0 {
		t.Fatalf("last year's bills are %v", owner.LastYear.Feed)
	}
	stake := k.View().Career().Worth[0]
	s, _ := show(t, k, game.As(jo), josYearEnd)
	s.Want("THE END OF 1989", winner+" won it for", "R Watch the Classic", "0 RUNS")
	s.Want(recap.Signed(owner.LastYear.Feed), stake.String(), recap.Signed(owner.Worth-stake))
}

func TestAClassicThatWasNotRunHasNoReplay(t *testing.T) {
	k, _ := meettest.Breeder(t)
	k.SkipTo(game.SeasonMeets + 1)
	s, _ := show(t, k, game.As(jo), josYearEnd)
	s.Want("It was not run.", "YOUR YEAR")
	s.WantNot("R Watch")
}
