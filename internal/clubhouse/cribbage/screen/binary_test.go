package screen

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"hhr/internal/dev/ptytest"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// TestAWholeGameThroughRaces plays by what is on the screen alone, and kills the
// program in the middle of the first hand.
func TestAWholeGameThroughRaces(t *testing.T) {
	races, dir := ptytest.Build(t, "hhr/cmd/races"), t.TempDir()
	start := func() *ptytest.Terminal {
		cmd := exec.Command(races, "--dir", dir, "--game", "cribbage", "--pace", "0", "--seed", "1")
		term := ptytest.StartSize(t, cmd, 80, 24)
		term.WaitFor("Twenty-nine")
		term.Send(ptytest.Enter)
		term.WaitFor("STATISTICS")
		return term
	}
	term := start()
	term.Send("2n")

	// settled sends keys, and returns the screen once they have all been answered.
	settled := func(keys string) string {
		term.Send(keys + "l")
		term.WaitForAny("CRIBBAGE LOG", "Nothing has happened")
		term.Send(ptytest.Esc)
		term.Until("the game", func() bool {
			text := term.Text()
			inLog := strings.Contains(text, "CRIBBAGE LOG") || strings.Contains(text, "Nothing has happened")
			return strings.Contains(text, "Esc Options") && !inLog
		})
		return term.Text()
	}
	cardsOf := func(text string) string {
		return strings.Join(strings.Split(text, "\n")[:messageRow], "\n")
	}
	fits := regexp.MustCompile(`Hint: lay \S+ \(key (\d)\)`)

	resumed := false
	text := settled("")
	for moves := 0; !strings.Contains(text, ", 61 to "); moves++ {
		switch {
		case moves > 500:
			t.Fatalf("the game does not end:\n%s", text)
		case strings.Contains(text, "Choose two cards"):
			text = settled("16" + ptytest.Enter)
		case strings.Contains(text, "The count is") && strings.Contains(text, "Lay a card") && !resumed:
			term.Kill()
			term, resumed = start(), true
			term.Send("c")
			term.Until("the game as it was left", func() bool { return cardsOf(term.Text()) == cardsOf(text) })
			term.Send(ptytest.Enter)
			term.WaitFor("You may say go only when no card fits")
			term.Send("9")
			term.WaitFor("9 does nothing here")
		case strings.Contains(text, "Lay a card"):
			term.Send(ptytest.F1)
			term.WaitFor("chance of the game")
			text = settled(" " + fits.FindStringSubmatch(term.Text())[1])
		default:
			text = settled(ptytest.Enter)
		}
	}
	if !resumed {
		t.Error("the game was never interrupted")
	}
	term.Send(ptytest.CtrlC)
	term.Wait()

	term = start()
	oneGame := regexp.MustCompile(`Wins at Regular +(1 +0|0 +1)`)
	term.Until("the result of one game", func() bool { return oneGame.MatchString(term.Text()) })
	if text := term.Text(); strings.Contains(text, "Carry on") {
		t.Errorf("the game is offered again, though it is over:\n%s", text)
	}
}
