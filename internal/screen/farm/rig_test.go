package farm

import (
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/session"
)

const jo = meettest.Owner

// longest is a name of the most characters.
const longest = "Wolfeschlegelsteinhausen"

// foaling is the first meet at which a foal can be born.
const foaling = game.SeasonMeets + game.FoalingMeet

func show(t *testing.T, k *meettest.Track, by game.Actor, screen session.Screen) (*crttest.Session, office.Client) {
	t.Helper()
	client := officetest.Open(t, k.State, office.Options{}).Client(by)
	return crttest.Start(t, func(c *crt.Console) error {
		s := &session.Session{C: c, Office: client, Reports: report.Live(client, nil)}
		defer s.Listen()()
		return screen(s)
	}), client
}

func josFarm(s *session.Session) error  { return Show(s, jo) }
func josFoals(s *session.Session) error { return Foals(s, jo) }

// newcomer returns a track with time, at which Jo has no horse.
func newcomer(t *testing.T) *meettest.Track {
	k := meettest.New(t)
	k.Must(game.SetTime{On: true}, game.Join{Player: game.Player{Tag: jo, Name: "Jo"}})
	return k
}

// give hands Jo the best of the Track's horses of a sex that are old enough to breed.
func give(k *meettest.Track, sex engine.Sex) (best engine.Horse) {
	for _, h := range k.Horses {
		if h.Sex == sex && h.Owner == engine.Track && h.Class > best.Class && k.View().Time.Age(h.ID) > game.RacingAge {
			best = h
		}
	}
	best.Owner = jo
	k.Must(game.SetHorses{Horses: []engine.Horse{best}})
	return best
}

// wantWords is Want for sentences, wherever their lines break.
func wantWords(t *testing.T, s *crttest.Session, sentences ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(s.Text()), " ")
	for _, words := range sentences {
		if !strings.Contains(text, words) {
			t.Errorf("the screen lacks %q:\n%s", words, s.Text())
		}
	}
}

// wantOnBar is Want for the row of a list that is under the bar.
func wantOnBar(t *testing.T, s *crttest.Session, cells ...string) {
	t.Helper()
	_, y := s.Find("►")
	row := strings.Split(s.Text(), "\n")[y]
	for _, cell := range cells {
		if !strings.Contains(row, cell) {
			t.Errorf("the bar is on %q, which lacks %q", row, cell)
		}
	}
}
