package sim

import (
	"testing"

	"hhr/engine"
)

func TestNearlyEveryHorseGetsToRun(t *testing.T) {
	c := start()
	ran := map[engine.ID]bool{}
	for _, r := range unpriced(t, c, 300) {
		for _, h := range r.Horses {
			ran[h.ID] = true
		}
	}
	t.Logf("%d of the %d horses ran in 300 meets", len(ran), len(c.Register))
	if 100*len(ran) < 90*len(c.Register) {
		t.Error("that is under 90%")
	}
}
