package bloodstock

import (
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

func TestAMatingWarnsOnlyIfTheCashWillNotLast(t *testing.T) {
	k, _ := meettest.Breeder(t)
	q := k.Query(game.Marshall)
	owner, _ := q.Owner(meettest.Owner)
	if got := Warning(q, meettest.Owner, 0); got != "" {
		t.Errorf("with all the cash left: %q", got)
	}
	if got := Warning(q, meettest.Owner, owner.Cash-3*game.KeepBill); !strings.Contains(got, "for 3 meets") {
		t.Errorf("with three meets' keep left: %q", got)
	}
}

func TestRetirementGivesTheLeastThatAFoalCosts(t *testing.T) {
	k := meettest.Career(t)
	now := k.View().Time
	owner, _ := k.Query(game.Marshall).Owner(meettest.Owner)
	h := owner.Stable[0]
	r, _ := now.Racer(h.ID)
	sires := now.Sires()
	least := now.Fee(sires[len(sires)-1]) + MatingKeep(now)
	terms := strings.Join(RetirementTerms(now, h, now.AsRetired(r, h, studbook.Broodmare), true), " ")
	if !strings.Contains(terms, "at least "+least.String()) {
		t.Errorf("%q lacks %v", terms, least)
	}
}

func TestTheChanceOfAClassAgreesWithTheRange(t *testing.T) {
	scale := meettest.Career(t).View().Time.Scale
	low, high := scale.Range(0)
	for class, want := range map[engine.Class]int{low: 90, scale.Peak(0): 50, high: 10} {
		if got := scale.Chance(0, class); got < want-1 || got > want+1 {
			t.Errorf("the chance of class %d is %d%%, want %d%%", class, got, want)
		}
	}
}

func TestTheLongestDistanceIsAnyDistance(t *testing.T) {
	var stayer studbook.Record
	stayer.Stays = engine.MaxFurlongs
	for _, words := range []string{Distance(stayer.Stays), ShortDistance(stayer.Stays), Sort(stayer, stayer)} {
		if !strings.Contains(words, "any") {
			t.Errorf("got %q", words)
		}
	}
}
