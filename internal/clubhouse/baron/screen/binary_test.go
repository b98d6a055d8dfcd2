package screen_test

import (
	"os/exec"
	"testing"

	"hhr/internal/dev/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

func TestPlaySaveLoadAndReplayInTheRealProgram(t *testing.T) {
	races, dir := ptytest.Build(t, "hhr/cmd/races"), t.TempDir()
	start := func(rows int, args ...string) *ptytest.Terminal {
		args = append([]string{"--dir", dir, "--pace", "0", "--seed", "1", "--game", "baron"}, args...)
		return ptytest.StartSize(t, exec.Command(races, args...), 80, rows)
	}
	// Each step is some keys, and what they must bring to the screen.
	steps := func(term *ptytest.Terminal, keysAndText ...string) {
		t.Helper()
		for i := 0; i < len(keysAndText); i += 2 {
			term.Send(keysAndText[i])
			term.WaitFor(keysAndText[i+1])
		}
	}

	term := start(25)
	steps(term, "", "PLAYER 1",
		"Ann\rBob\r\r", "PLAYER ORDER",
		"ca", "Ann has the dice",
		"mlo", "The log is on",
		"r12y", "Ann buys Mudlark Alley",
		"nr21", "Bob pays Ann $4 in rent",
		"mgs\rfriday\r", "Saved as FRIDAY",
		"nr11y", "Ann buys Eastern Horse Rail")
	term.Kill()

	term = start(24)
	steps(term, "", "Welcome back", "", "$1,244", ptytest.Esc, "Quit Turf Baron?")
	term.Send("y")
	want(t, "the exit code", term.Wait(), 0)

	term = start(24, "friday/planets")
	steps(term, "", "FRIDAY is loaded", "", "$1,444",
		"mlv", "LOG: line 1 of 5",
		ptytest.Down+ptytest.Down+"\rf", "stopped after line 2",
		"y", "Next player", "", "$1,440", "", "Deimos",
		"\x01", "Ann*", "", "Roll dice",
		"\x01", " wins, worth")
	term.Send(ptytest.CtrlC)
	want(t, "the exit code", term.Wait(), 0)
	want(t, "the terminal restored", term.Restored(), true)
}
