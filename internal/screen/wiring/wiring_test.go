package wiring_test

import (
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/screen/wiring"
)

func newTrack(t *testing.T) *wiring.Track {
	return &wiring.Track{Office: officetest.Open(t, meettest.New(t).State, office.Options{})}
}

// connect signs AMY up, and shows her screen as a remote player's.
func connect(t *testing.T, track *wiring.Track) *crttest.Session {
	must.Get(track.Office.Client(game.Marshall).Do(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy"}}))
	visit := must.Get(presence.NewTracker(track.Office, 0).Enter(presence.Visitor{Tag: "AMY", Screen: true}))
	return crttest.Start(t, func(c *crt.Console) error {
		return track.RemotePlayer(c, wiring.Remote{
			Client:    track.Office.Client(game.As("AMY")),
			Visit:     visit,
			Clubhouse: func(name string) error { return c.Alert("", "Games for "+name) },
			Settings:  func() error { return c.Alert("", "The settings") },
		})
	})
}

func connectMarshall(t *testing.T, track *wiring.Track) *crttest.Session {
	return crttest.Start(t, func(c *crt.Console) error { return track.RemoteMarshall(c, nil) })
}

func TestARemotePlayerReachesWhatWasPassedIn(t *testing.T) {
	s := connect(t, newTrack(t))
	s.Want("K Talk", "1 here, 0 ready")
	s.Type("g")
	s.Want("Games for Amy")
	s.Type("\rx")
	s.Want("The settings")
}

func TestARemoteMarshallHasTheEditorsButNothingLocal(t *testing.T) {
	s := connectMarshall(t, newTrack(t))
	s.WantNot("Play alone", "Clubhouse")
	s.Type("i")
	s.Want("NO PRINTER")
	s.Type("\rm")
	s.Want("House rules")
}

func TestARemoteMarshallRunsARaceNight(t *testing.T) {
	s := connectMarshall(t, newTrack(t))
	s.Type("*Amy\r\r\rc\r")
	s.Want("Hand each guest")
	s.WantNot("P Print")
	s.Type("\r\r")
	s.Until("Jockey?")
}

// An uncheckedStore hands out a state that no audit has seen, and keeps nothing.
type uncheckedStore struct{ state *game.State }

func (s uncheckedStore) Load() (*game.State, error) { return s.state, nil }
func (uncheckedStore) Append([][]game.Event) error  { return nil }
func (uncheckedStore) Fold(*game.State) error       { return nil }
func (uncheckedStore) SaveResult(game.Result) error { return nil }

// stuckTrack has a race running whose next move the rules refuse.
func stuckTrack(t *testing.T) *wiring.Track {
	k := meettest.New(t)
	k.Draw(2)
	k.Must(game.Off{})
	const offTheCourse = `moved {"frame":{"move":1,"horses":[{"post":1,"lane":99},{"post":2}]}}`
	must.Do(t, k.Apply(must.Get(game.ParseEvent([]byte(offTheCourse), game.Format))))
	o := must.Get(office.Open(uncheckedStore{k.State}, office.Options{Mode: game.Mode{Pace: time.Millisecond}}))
	t.Cleanup(func() { must.Do(t, o.Close()) })
	must.Get(o.Client(game.Marshall).Do(game.Pause{}))
	return &wiring.Track{Office: o}
}

func TestAStuckTrackIsNotBlamedOnTheDisk(t *testing.T) {
	const stuck = "The track cannot go on by itself"
	track := stuckTrack(t)
	marshall := connectMarshall(t, track)
	marshall.Type("m")
	marshall.Until(" STUCK  " + stuck + ": ")
	marshall.Type("n")
	marshall.Until(stuck + ".")
	marshall.Want("Space Faster")

	amy := connect(t, track)
	amy.Press(crt.Esc)
	amy.Until(stuck + ".")
	amy.Want("WHAT NOW?")
}
