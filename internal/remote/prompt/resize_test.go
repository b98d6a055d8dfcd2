package prompt

import (
	"errors"
	"testing"
	"testing/synctest"

	"hhr/internal/dev/authtest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/remote/textcmd"
)

type wideWindow struct{ *narrowPipe }

func (wideWindow) Window() (cols, rows int) { return 100, 30 }

func TestAWindowThatGrowsBeforeThePromptOpensGetsTheScreenBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := authtest.Open(t, meettest.New(t).State)
		k.Must(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy", Remote: true}})
		terminal := wideWindow{&narrowPipe{t: t, keys: make(chan rune)}}
		call := &textcmd.Call{Auth: k.Service, Grant: k.Admit("AMY"), Context: t.Context()}
		err := Run(Config{Terminal: terminal, Call: call, Arrival: Shrunk, HasScreen: true})
		if !errors.Is(err, ErrScreen) {
			t.Errorf("the prompt ended with %v", err)
		}
	})
}
