package leaders

import (
	"testing"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/session"
)

var six = []string{"Amy", "Bob", "Cyril", "Di", "Eduardo", "Flo"}

// newNight starts a night of four races, and runs some of them.
func newNight(t *testing.T, names []string, races int) *meettest.Track {
	k := meettest.Night(t, names, 4)
	for range races {
		runRace(k)
	}
	return k
}

// runRace has each guest bet a sum of their own, on posts in turn.
func runRace(k *meettest.Track) {
	k.Draw(0)
	size := k.View().Field.Posts.Size()
	for i, p := range k.Query(game.Marshall).Players(0, game.MaxPlacings).Items {
		amount, post := money.Cents(100+i)*money.Dollar, uint8(1+i%size)
		bet := tote.Bet{Type: tote.Across, Amount: amount, Pick: tote.Pick{post}}
		k.Must(game.Bet{For: p.Tag, Bet: bet})
	}
	k.Run()
}

// show opens a track, and plays one of the Marshall's screens on it.
func show(t *testing.T, k *meettest.Track, look crt.Look, screen session.Screen) (*crttest.Session, office.Client) {
	client := officetest.Open(t, k.State, office.Options{}).Client(game.Marshall)
	return crttest.StartWith(t, look, func(c *crt.Console) error {
		s := &session.Session{C: c, Office: client, Reports: report.Live(client, nil)}
		defer s.Listen()()
		return screen(s)
	}), client
}
