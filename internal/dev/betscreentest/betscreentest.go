// Package betscreentest plays a Clubhouse game in the real program from one script,
// first by keyboard alone and then by mouse alone.
package betscreentest

import (
	"os/exec"
	"testing"

	"hhr/internal/dev/ptytest"
)

// A Seat is a player's place at a terminal of 80 by 24.
type Seat struct {
	*ptytest.Terminal

	t     *testing.T
	args  []string
	mouse bool
}

// Play runs script both ways, each time on a new track. Afterwards Ctrl-C must
// end the program cleanly.
func Play(t *testing.T, game string, script func(*Seat)) {
	for _, by := range []string{"keyboard", "mouse"} {
		t.Run(by, func(t *testing.T) {
			s := &Seat{t: t, mouse: by == "mouse", args: []string{"--dir", t.TempDir(), "--game", game, "--pace", "0", "--seed", "7"}}
			s.launch()
			script(s)
			s.Send(ptytest.CtrlC)
			if code := s.Wait(); code != 0 || !s.Restored() {
				t.Errorf("exit code %d; terminal restored: %t", code, s.Restored())
			}
		})
	}
}

func (s *Seat) launch() {
	s.Terminal = ptytest.StartSize(s.t, exec.Command(ptytest.Build(s.t, "hhr/cmd/races"), s.args...), 80, 24)
}

// At waits for a cue, and then either types keys or clicks on labels.
func (s *Seat) At(cue, keys string, labels ...string) {
	s.t.Helper()
	if s.WaitFor(cue); !s.mouse {
		s.Send(keys)
		return
	}
	for _, label := range labels {
		s.ClickOn(label)
	}
}

// KillAt waits for a cue, kills the program, and starts it again. The title page
// must offer to carry on at place, and doing so must bring the cue back.
func (s *Seat) KillAt(cue, place string) {
	s.t.Helper()
	s.WaitFor(cue)
	s.Kill()
	s.launch()
	s.At("Carry on: "+place, "c", "Carry on")
	s.WaitFor(cue)
}
