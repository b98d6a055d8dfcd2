package remote

import (
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

func TestARaceWaitsForARiderWhoHasOnlyRideWait(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	amy := r.player("AMY")
	r.enter("AMY", 0)
	r.openBetting(true)
	var said strings.Builder
	wait := amy.with("-T").command("ride wait")
	wait.Stdout = &said
	must.Do(t, wait.Start())
	r.await(func(*game.View) bool {
		here, _ := r.config.People.Find("AMY")
		return here.Can.Has(presence.CanBeCalled)
	})
	r.do(game.Off{})
	must.Do(t, wait.Wait())
	if !strings.Contains(said.String(), "ride hold") {
		t.Fatalf("she was told %q", said.String())
	}
	amy.want(0, "Hold", "ride hold")
}
