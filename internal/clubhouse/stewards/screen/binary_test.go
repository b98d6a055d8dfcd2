package screen

import (
	"fmt"
	"os/exec"
	"testing"

	"hhr/internal/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// Two players play three races in the real program, which is killed between
// their bets on the second.
func TestAWholeGame(t *testing.T) {
	for _, by := range []string{"keyboard", "mouse"} {
		t.Run(by, func(t *testing.T) {
			var term *ptytest.Terminal
			dir := t.TempDir()
			launch := func() {
				term = ptytest.StartSize(t, exec.Command(ptytest.Build(t, "hhr/cmd/races"),
					"--dir", dir, "--game", "stewards", "--pace", "0", "--seed", "7"), 80, 24)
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
			launch()
			at("New game", "n", "New game")
			at("How many races", "3\r", "  3 ")
			at("How many players", "2\r", "  2 ")
			at("Who is playing", "\t", "All done")
			at("Player 1, would you like", "3", "Crumpet")
			at("Player 2, would you like", "n", "No, thank you")
			for race := 1; race <= 3; race++ {
				term.WaitFor(fmt.Sprintf("RACE %d / 3", race))
				if term.WaitForAny("To the betting", "which horse") == "To the betting" {
					at("To the betting", "\r", "To the betting")
				}
				for player := 1; player <= 2; player++ {
					cue := fmt.Sprintf("Player %d, which horse", player)
					if race == 2 && player == 2 {
						term.WaitFor(cue)
						term.Kill()
						launch()
						at("Carry on: race 2 of 3", "c", "Carry on")
					}
					at(cue, "2", "Yellow")
					at("How much?", "10\r", "+10", " OK ")
				}
				if term.WaitForAny("To the result", "THE RESULT") == "To the result" {
					at("To the result", "\r", "To the result")
				}
				term.WaitFor("THE RESULT")
				term.WaitFor("£10 ")
				at("wins at", "\r", "Go on")
			}
			at("WINNERS BY STABLE", "\r", "Go on")
			at("THE STABLE BONUS", "\r", "Go on")
			at("THE END", ptytest.Esc, "Title page")
			at("Best results", "b", "Best results")
			term.WaitFor("1 to 5 races")
			term.WaitFor("Player 2")
			term.Send(ptytest.CtrlC)
			if code := term.Wait(); code != 0 || !term.Restored() {
				t.Errorf("exit code %d", code)
			}
		})
	}
}
