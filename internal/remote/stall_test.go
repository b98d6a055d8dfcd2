//go:build unix

package remote

import (
	"syscall"
	"testing"
	"time"

	"hhr/internal/game"
)

// A stopped client is what a line that dies without a word looks like.
func TestAFrozenClientHoldsUpNobody(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, func(c *Config) { c.patience = 20 * time.Millisecond })
	rules := r.marshall.View().Rules
	rules.RideSeconds = 600
	r.do(game.SetRules{Rules: rules})
	frozen, watcher := r.player("AMY").home(), r.player("BOB").home()
	r.enter("AMY", 0)
	frozen.Signal(syscall.SIGSTOP)
	r.openBetting(true)
	watcher.WaitFor("The windows are open")
	r.do(game.Off{})
	winner := r.finish().Finishers[0].Horse.Name
	watcher.WaitFor("Enter Go on")
	frozen.Signal(syscall.SIGCONT)
	frozen.WaitFor(winner)
}
