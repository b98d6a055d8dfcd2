package textcmd

import (
	"testing"

	"hhr/internal/game"
)

func TestBettingAtARaceNight(t *testing.T) {
	tr := newTrackAfter(t, game.StartNight{Names: []string{"Amy"}, Races: 4})
	f := tr.office.View().Field
	first, second := f.Starters[2].Horse.Name, f.SecondLeg[4].Horse.Name
	tr.expect(t, both, "odds", 0, " 5 "+second)
	tr.expect(t, both, "bet W 3", 0, "$200 Win 3, on ")
	tr.expect(t, both, "bet D 10 3+5", 0, first+", then "+second)
	tr.expect(t, both, "bet D 10 3+W", 0, "for $80.")
	tr.expect(t, both, "bet D 10 3+9", 1, "no horse runs from post 9 in race 2")
}
