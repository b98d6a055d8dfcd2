package report

import (
	"errors"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/night"
)

var errNoNight = errors.New("there is no race night going on, so no horses are tonight's")

// tonight is what a race night's program is made from.
type tonight struct {
	races  map[int]game.DrawnRace // by number: the race at hand, and those to come
	guests []game.Player
	teams  []game.Syndicate
	names  map[engine.Tag]string // of the guests and the teams
}

func lookAtTonight(q game.Query) tonight {
	v := q.View()
	t := tonight{
		races: map[int]game.DrawnRace{}, names: map[engine.Tag]string{engine.Track: "The Track"},
		guests: q.Players(0, night.MaxGuests).Items, teams: q.Syndicates(),
	}
	for number := v.Race; number <= len(v.Card); number++ {
		race, ok := q.Drawn(number)
		if ok {
			t.races[number] = race
		}
	}
	if v.Field != nil {
		t.races[v.Race] = q.RaceAtHand()
	}
	for _, p := range t.guests {
		t.names[p.Tag] = p.Name
	}
	for _, team := range t.teams {
		t.names[team.Tag] = team.Name
	}
	return t
}
