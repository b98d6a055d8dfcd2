//go:build unix

package solo

import (
	"os/exec"
	"testing"

	"hhr/internal/dev/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

func TestALoneGameGoesOnAfterAPowerCut(t *testing.T) {
	races, dir := ptytest.Build(t, "hhr/cmd/races"), t.TempDir()
	start := func() *ptytest.Terminal {
		return ptytest.Start(t, exec.Command(races, "--dir", dir, "--seed", "1", "--pace", "0"))
	}
	term := start()
	term.WaitFor("PLAY ALONE")
	term.Send("f")
	term.WaitFor("Your name")
	term.Send("Amy Lane\r\r\r\r\r\r")
	term.WaitFor("who are after")
	term.Send(" ")
	term.WaitFor("POOLS")
	term.Kill()

	term = start()
	term.WaitFor("POOLS")
	term.Send("\x1b")
	term.WaitFor("WHAT NOW?")
	term.Send("pm")
	term.WaitFor("THE PRIZE-GIVING")
	term.Send("\r")
	term.WaitFor("MEET 1 IS OVER")
	term.WaitFor("Pip Haltermann")
	term.Send("\r")
	term.WaitFor("Season 1, Meet 1")
	term.Send("\r")
	term.WaitFor("WHAT NOW?")
	term.Send("mx")
	term.WaitFor("TRACK MENU")
	term.Send("f")
	term.WaitFor("WHAT NOW?")
	term.Send("q")
	if code := term.Wait(); code != 0 || !term.Restored() {
		t.Errorf("exit %d, terminal restored: %v", code, term.Restored())
	}
}
