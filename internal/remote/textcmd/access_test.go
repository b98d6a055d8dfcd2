package textcmd

import (
	"strings"
	"testing"
	"testing/synctest"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

var watchersLines = []string{"odds", "form", "card", "card 1", "results", "standings"}

func TestAnyoneWatchesAnOpenTrack(t *testing.T) {
	c := callAt(t, drawnAfter(t, 1), game.Mode{Open: true})
	for _, line := range watchersLines {
		c.get(line)
	}
	for _, line := range []string{"balance", "tickets", "bet W 2 1", "say", "print standings", "keys"} {
		c.says(line, 1, "If you are new here: join")
	}
}

func TestWatchingTakesTheGateWord(t *testing.T) {
	c := callAt(t, drawnAfter(t, 1), game.Mode{})
	word := c.admin().Gate().Word
	for _, line := range watchersLines {
		name, _, _ := strings.Cut(line, " ")
		c.GateWord = ""
		c.says(line, 1, "join TAG NAME\nOnly to watch, ask the Marshall for the gate word; then: "+name+" --gate WORD")
		c.says(line+" --gate WRONG", 1, "that is not the gate word")
		c.get(line + " --gate " + word)
		c.get(line)
	}
	c.says("odds --gate WRONG", 1, "that is not the gate word")
	c.get("odds")

	must.Do(t, c.admin().ChangeWord())
	c.says("odds", 1, "that is not the gate word")
	c.says("odds", 1, "Only to watch") // and so is not another guess
}

func TestAnAcceptedWordAlsoJoins(t *testing.T) {
	c := callAt(t, meettest.New(t), game.Mode{})
	c.GateWord = c.admin().Gate().Word
	c.says("join ZED Zed", 0, "Welcome, Zed.")
}

func TestWatchersHaveALimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := callAt(t, meettest.New(t), game.Mode{Open: true})
		for range 40 {
			c.get("odds")
		}
		c.says("odds", 1, "the limit for watchers is 20 commands a second")
	})
}
