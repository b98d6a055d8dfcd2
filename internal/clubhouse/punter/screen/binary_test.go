package screen

import (
	"fmt"
	"os/exec"
	"testing"

	"hhr/internal/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// A season is played in the real program, which is killed once with a bet on
// and once at a result.
func TestAWholeSeason(t *testing.T) {
	for _, by := range []string{"keyboard", "mouse"} {
		t.Run(by, func(t *testing.T) {
			var term *ptytest.Terminal
			dir := t.TempDir()
			launch := func() {
				term = ptytest.StartSize(t, exec.Command(ptytest.Build(t, "hhr/cmd/races"),
					"--dir", dir, "--game", "punter", "--pace", "0", "--seed", "7"), 80, 24)
			}
			// at waits for a cue, and then either types keys or clicks on labels.
			at := func(cue, keys string, labels ...string) {
				t.Helper()
				if term.WaitFor(cue); by == "keyboard" {
					term.Send(keys)
					return
				}
				for _, label := range labels {
					term.ClickOn(label)
				}
			}
			killAt := func(cue string, race int) {
				t.Helper()
				term.WaitFor(cue)
				term.Kill()
				launch()
				at(fmt.Sprint("Carry on: season 1, race ", race), "c", "Carry on")
				term.WaitFor(cue)
			}
			launch()
			at("New game", "n", "New game")
			at("LEVEL", "h\r", "Hard", " OK ")
			at("WHO IS PLAYING", "\r", "Next")
			at("Cash £2,500", "t", "Tipster")
			at("I make it", "\r", "Esc Back")
			for race := 1; race <= 90; race++ {
				term.WaitFor(fmt.Sprint("RN ", race))
				if race%30 == 1 {
					at("No bet yet", "b", "Place")
					at("Which bet?", "r", "[R]")
					at("one of the first two", "1", "► 1")
					at("the second horse", "3", "  3  ")
					at("Stake £", "10\r", "+10", " OK ")
					at("Costs £20", "")
					at("ACCEPT", "a", "ACCEPT")
					term.WaitFor("£10 RFC on 1 and 3")
				}
				if race == 31 {
					killAt("£10 RFC on 1 and 3", race)
				}
				at("Run the", "r", "Run the")
				if race == 61 {
					killAt("The forecast returns", race)
				}
				at("Cash in hand", "\r", "Go on")
			}
			at("END OF SEASON 1", "q", "Retire")
			at("leaves the turf worth", "\r", "Best results")
			term.WaitFor("Best seasons: Hard")
			term.Send(ptytest.CtrlC)
			if code := term.Wait(); code != 0 || !term.Restored() {
				t.Errorf("exit code %d", code)
			}
		})
	}
}
