package remote

import (
	"strings"
	"testing"
	"unicode"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func TestTheFarmOverSSH(t *testing.T) {
	start := meettest.New(t)
	start.Must(game.SetTime{On: true})
	r := openRig(t, start.State, game.Mode{}, nil)
	amy := r.player("AMY")
	mare := start.Horses.Select(func(h engine.Horse) bool { return h.Sex == engine.Mare })[0]
	mare.Owner = "AMY"
	r.do(game.SetHorses{Horses: []engine.Horse{mare}})
	amy.want(0, "has retired", "retire --yes "+mare.Name)

	term := amy.screen("play", "--mono", "--charset", "ascii")
	for _, step := range []struct{ shown, key string }{
		{"WHAT NOW?", "k"}, {"'S FARM", "\r"}, {"A SIRE FOR", "\r"}, {"Go ahead?", "y"}, {"MATING: DONE", "\r"},
		{"Her foal by", "p"},
	} {
		term.WaitFor(step.shown)
		term.Send(step.key)
	}
	term.WaitFor("foaled in")
	if strings.ContainsFunc(term.Output(), func(c rune) bool { return c > unicode.MaxASCII }) {
		t.Error("the farm is not all ASCII")
	}
	amy.want(0, "in foal to", "farm")
	r.audit()
}
