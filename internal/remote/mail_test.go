package remote

import (
	"strings"
	"testing"

	"hhr/internal/game"
)

func TestMailReachesTheScreenAndThePrompt(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	amy, bob := r.player("AMY"), r.player("BOB")
	hers := amy.screen()
	hers.WaitFor("@ Mail")
	his := bob.small()
	his.WaitFor("You are")
	long := strings.Repeat("neigh ", game.MaxLetter/6-1) + "whoa!!"
	his.Send("mail amy " + long + "\r")
	hers.WaitFor("1 new letter, from BOB. Press @.")
	hers.Send("@\r")
	hers.WaitFor("whoa!!")
	hers.Send("rsteady\r")
	his.WaitFor("1 new letter, from AMY.")
	his.Send("mail\r")
	his.WaitFor("  steady")
}
