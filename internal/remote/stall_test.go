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

func TestALineThatDiesAtARidersPromptHoldsUpNobody(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, func(c *Config) { c.patience = time.Second })
	rules := r.marshall.View().Rules
	rules.RideSeconds = 600
	r.do(game.SetRules{Rules: rules})
	amy := r.player("AMY").home()
	r.enter("AMY", 0)
	r.openBetting(true)
	r.do(game.Off{})
	// On a busy machine she may be passed for at every prompt, which must not fail the test.
	r.await(func(v *game.View) bool { return v.Phase != game.Running || len(v.Field.Asks) > 0 })
	r.config.People.Answers("AMY") // by when the server's own first call has had its answer, most likely
	amy.Signal(syscall.SIGSTOP)
	if result := r.finish(); len(result.Finishers) != 8 {
		t.Errorf("%d horses finished", len(result.Finishers))
	}
}
