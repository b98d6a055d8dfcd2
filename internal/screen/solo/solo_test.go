package solo

import (
	"errors"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/bots/program"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
)

func newTrack(t *testing.T) office.Client {
	t.Helper()
	return officetest.Open(t, meettest.New(t).State, office.Options{}).Client(game.Marshall)
}

func setUp(t *testing.T, track office.Client, tag *engine.Tag) *crttest.Session {
	return crttest.Start(t, func(c *crt.Console) (err error) {
		*tag, err = SetUp(&session.Session{C: c, Office: track}, nil)
		return err
	})
}

func TestSettingUpToPlayAlone(t *testing.T) {
	track := newTrack(t)
	var tag engine.Tag
	s := setUp(t, track, &tag)
	s.Type("Amy Lane\r\r13\r")
	s.Want("from 0 to 12")
	s.Type("\b\b3\r1\ry")
	s.Golden("alone")
	s.Press(crt.Enter)
	if err := s.Result(); err != nil || tag != "AL" {
		t.Fatalf("tag %q, %v", tag, err)
	}
	rivals, v := office.Ask(track, game.Query.Rivals), track.View()
	if len(rivals) != 3 || rivals[2].Rival.Level != 1 || !v.Automatic || v.Program != program.Varied {
		t.Errorf("rivals %v, automatic %v, program %q", rivals, v.Automatic, v.Program)
	}
	if again := setUp(t, track, &tag); again.Result() != nil || tag != "AL" {
		t.Error("it asks again")
	}
}

func TestCancellingTheSetUpChangesNothing(t *testing.T) {
	track := newTrack(t)
	s := setUp(t, track, new(engine.Tag))
	s.Type("Amy\r\r\r\x1b")
	if err := s.Result(); !errors.Is(err, crt.ErrEsc) || track.View().Players != 0 || track.View().Automatic {
		t.Errorf("%v, with %d players", err, track.View().Players)
	}
}

func TestAPlayerAtTheTableCanGoOnAlone(t *testing.T) {
	track := newTrack(t)
	must.Get(track.Do(game.Join{Player: game.Player{Tag: "BOB", Name: "Bob"}}))
	var tag engine.Tag
	s := setUp(t, track, &tag)
	s.Type("zed\r")
	s.Want("has an account with that tag")
	s.Type("\b\b\bbob\r0\rnn")
	must.Do(t, s.Result())
	if v := track.View(); tag != "BOB" || v.Players != 1 || v.Program == program.Varied {
		t.Errorf("tag %q, with %d players and the program %q", tag, v.Players, v.Program)
	}
}

func TestManagingRivals(t *testing.T) {
	track := newTrack(t)
	sample := track.View().Program
	s := crttest.Start(t, func(c *crt.Console) error { return Rivals(&session.Session{C: c, Office: track}) })
	s.Want("There are no rivals", "You are the Marshall.")
	s.Type("a12\r\rlmpv")
	s.Golden("rivals")
	s.Type("a")
	s.Want("A track takes 12 rivals.")
	s.Type("\rxy")
	for s.Has("REMOVE") {
		s.Press(crt.Enter)
	}
	s.WantNot("GILT")
	s.Type("p1m")
	if v := track.View(); v.Players != 11 || v.Automatic || v.Program != sample {
		t.Errorf("%d players, automatic %v, program %q", v.Players, v.Automatic, v.Program)
	}
}
