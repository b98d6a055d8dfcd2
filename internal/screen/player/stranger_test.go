package player

import (
	"testing"

	"hhr/crt"
	"hhr/internal/game"
)

func TestAPlayerCannotSignAnybodyUp(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	amy.Type("\rzz w 10 4\r")
	amy.Press(crt.F2)
	amy.Want("NO BET")
	amy.WantNot("Sign up", "SIGN UP")
}
