// Package betscreentest plays a Clubhouse game in the real program from one script,
// first by keyboard alone and then by mouse alone.
package betscreentest

import (
	"os/exec"
	"testing"

	"hhr/internal/dev/ptytest"
)

// A Player works a terminal of 80 by 24.
type Player struct {
	*ptytest.Terminal

	t     *testing.T
	args  []string
	mouse bool
}

// Play runs script both ways, each time on a new track. Afterwards Ctrl-C must
// end the program cleanly.
func Play(t *testing.T, game string, script func(*Player)) {
	for _, by := range []string{"keyboard", "mouse"} {
		t.Run(by, func(t *testing.T) {
			args := []string{"--dir", t.TempDir(), "--game", game, "--pace", "0", "--seed", "7"}
			p := &Player{t: t, args: args, mouse: by == "mouse"}
			p.launch()
			script(p)
			p.Send(ptytest.CtrlC)
			if code := p.Wait(); code != 0 || !p.Restored() {
				t.Errorf("exit code %d; terminal restored: %t", code, p.Restored())
			}
		})
	}
}

func (p *Player) launch() {
	p.Terminal = ptytest.StartSize(p.t, exec.Command(ptytest.Build(p.t, "hhr/cmd/races"), p.args...), 80, 24)
}

// At waits for a cue, and then either types keys or clicks on labels.
func (p *Player) At(cue, keys string, labels ...string) {
	p.t.Helper()
	p.WaitFor(cue)
	if !p.mouse {
		p.Send(keys)
		return
	}
	for _, label := range labels {
		p.ClickOn(label)
	}
}

// KillAt waits for a cue, kills the program, and starts it again. The title page
// must offer to carry on at place, and doing so must bring the cue back.
func (p *Player) KillAt(cue, place string) {
	p.t.Helper()
	p.WaitFor(cue)
	p.Kill()
	p.launch()
	p.At("Carry on: "+place, "c", "Carry on")
	p.WaitFor(cue)
}
