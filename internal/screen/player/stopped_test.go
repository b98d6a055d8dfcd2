package player

import (
	"errors"
	"syscall"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
)

func TestEveryScreenSaysThatTheTrackIsStopped(t *testing.T) {
	const stopped = "The track is stopped: its disk is full."
	tr := newTrack(t, game.Mode{Pace: time.Hour})
	s := tr.connect("AMY")
	stopAndGoOn := func(after string) {
		t.Helper()
		tr.folder.SetFault(func(string, string) error { return syscall.ENOSPC })
		rename := game.Amend{Player: game.Player{Tag: "BOB", Name: "Bob", Silks: game.NthSilks(1), Remote: true}}
		if _, err := tr.marshall.Do(rename); !errors.Is(err, office.ErrStopped) {
			t.Fatalf("a command gave %v", err)
		}
		s.Until(stopped)
		s.WantNot("memory")
		tr.folder.SetFault(nil)
		tr.do(rename)
		s.Until(after)
		s.Press('~') // a key that does nothing, to wait for the screen
		s.WantNot(stopped)
	}
	stopAndGoOn("Entries are open")
	s.Type("s")
	stopAndGoOn("MEET 1  RACE 1")
	s.Press(crt.Esc)
	tr.openBetting(false)
	s.Until("Owners may still scratch")
	stopAndGoOn("Owners may still scratch")
	tr.do(game.Off{})
	s.Until("Esc Leave")
	stopAndGoOn("K Talk")
}
