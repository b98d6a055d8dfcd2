package night_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/game/night"
	"hhr/internal/game/starter"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func TestEveryLengthHasACardThatBuildsToItsLastRace(t *testing.T) {
	for _, races := range night.Lengths() {
		p := night.Program(races)
		must.Do(t, p.Validate())
		if len(p.Races) != races {
			t.Fatalf("%d races were asked for, and there are %d", races, len(p.Races))
		}
		for _, c := range p.Races[:races-1] {
			if c.Purse >= p.Races[races-1].Purse || c.EntryFee != 0 || c.Claiming != 0 {
				t.Errorf("in a night of %d: %+v", races, c)
			}
		}
	}
}

func TestGuestsShareOnlyWhenTheyOutnumberTheRunners(t *testing.T) {
	for guests, want := range map[int][2]int{
		1: {1, 8}, 6: {6, 8}, 7: {7, 9}, 12: {12, 12}, 13: {7, 9}, 20: {10, 12}, 40: {10, 12}, 200: {10, 12},
	} {
		stables := night.Stables(guests)
		if got := [2]int{stables, night.FieldSize(stables)}; got != want {
			t.Errorf("%d guests have %v stables and runners, want %v", guests, got, want)
		}
	}
}

func TestPrizesAreInHundreds(t *testing.T) {
	got := night.Shares(10_000*money.Dollar, 8)
	if want := []money.Cents{5900_00, 2300_00, 1200_00, 600_00}; !slices.Equal(got, want) {
		t.Errorf("the prizes are %v, want %v", got, want)
	}
}

// Six guests' crowd has $120,000 in the Win pool. At 4-1, $21,031 of it is on the horse, and the
// rest would pay $84,124. A bet of $6,600 would make $20,094 of that, and one of $6,500 only $19,861.
func TestABigBetMustAllowForItsOwnWeight(t *testing.T) {
	if bet, ok := night.BetToMake(20_000*money.Dollar, 400, 6); bet != 6_600*money.Dollar || !ok {
		t.Errorf("the bet is %v, %t", bet, ok)
	}
	if bet, ok := night.BetToMake(85_000*money.Dollar, 400, 6); ok {
		t.Errorf("%v would win more than the pool has", bet)
	}
}

func TestDuration(t *testing.T) {
	if got := night.Duration(6, 6); got != 55*time.Minute {
		t.Errorf("six races for six guests take %v", got)
	}
}

func TestFieldsUseNoHorseTwiceEvenIfThereAreNoneToSpare(t *testing.T) {
	all := must.Get(starter.Horses())
	for _, horses := range []engine.Register{all, all[:120]} {
		fields := must.Get(night.Fields(horses, night.Program(10).Races, 12, seeded()))
		ids := slices.Compact(slices.Sorted(slices.Values(slices.Concat(fields...))))
		if len(fields) != 10 || len(fields[0]) != 12 || len(ids) != 120 {
			t.Errorf("of %d horses, %d different ones run: %v", len(horses), len(ids), fields)
		}
	}
	_, err := night.Fields(all[:119], night.Program(10).Races, 12, seeded())
	if err == nil || !strings.Contains(err.Error(), "need 120 horses, and the Register has 119") {
		t.Errorf("too few horses: %v", err)
	}
}

func spare(first engine.ID, hopes ...money.Cents) (field []night.Runner) {
	for i, hope := range hopes {
		field = append(field, night.Runner{Horse: first + engine.ID(i), Owner: engine.Track, Hope: hope})
	}
	return field
}

func TestADealEvensOutTheHopes(t *testing.T) {
	races := [][]night.Runner{spare(1, 10, 20, 30), spare(4, 30, 20, 5)}
	hopes := map[engine.Tag]money.Cents{}
	for _, r := range night.Deal(races, []engine.Tag{"AA", "BB", "CC"}, seeded()) {
		hopes[r.Owner] += r.Hope
	}
	if got := []money.Cents{hopes["AA"], hopes["BB"], hopes["CC"]}; slices.Min(got) != 35 || slices.Max(got) != 40 {
		t.Errorf("the stables hope for %v, want 35, 35 and 40", got)
	}
}

func TestADealLeavesWhatIsOwned(t *testing.T) {
	field := spare(1, 30, 20, 10)
	field[2].Owner = "AA"
	got := night.Deal([][]night.Runner{field}, []engine.Tag{"AA", "BB"}, seeded())
	if want := []night.Runner{{Horse: 1, Owner: "BB", Hope: 30}}; !slices.Equal(got, want) {
		t.Errorf("dealt %v, want %v", got, want)
	}
}
