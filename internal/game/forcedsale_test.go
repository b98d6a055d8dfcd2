package game_test

import (
	"fmt"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

// mareFor gives AMY a mare that cashes in for about so many tenths of one horse's keep.
func (k *track) mareFor(id engine.ID, tenths int64) studbook.No {
	no := k.toFarm("AMY", id)
	k.rewrite(no, func(r *studbook.Record) { r.Value = game.KeepBill.Scale(tenths*10, 85) })
	return no
}

func TestAForcedSaleTakesAsLittleAsItCan(t *testing.T) {
	ids := []engine.ID{10, 15, 20}
	for _, tt := range []struct {
		tenths []int64 // against a bill of 30
		told   string
	}{
		{[]int64{10, 25, 40}, "Horse 20 was cashed in"},
		{[]int64{10, 25, 4000}, "Horse 10 and Horse 15 were cashed in"},
		{[]int64{2, 20, 25}, "Horse 15 and Horse 20 were cashed in"},
		{[]int64{2, 3, 4000}, "Horse 20 was cashed in"},
		{[]int64{2, 3, 4}, "Horse 10, Horse 15 and Horse 20 were cashed in"},
	} {
		t.Run(fmt.Sprint(tt.tenths), func(t *testing.T) {
			k := newTimedTrack(t, "AMY")
			for i, id := range ids {
				k.mareFor(id, tt.tenths[i])
			}
			k.must(game.Restake{Tag: "AMY"}, game.CloseMeet{})
			k.told("AMY", tt.told)
			k.told("AMY", "to meet a bill")
		})
	}
}

func TestAMareInFoalAndAHomeBredGoLast(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	mare, young := k.mareFor(10, 100), k.yearling("AMY", 15)
	k.rewrite(young, func(r *studbook.Record) { r.Breeder = "AMY" })
	k.must(game.Mate{Mare: mare, Sire: k.great().No})
	k.give("AMY", goodSire)
	equal(t, "what would go", fmt.Sprint(k.see().WouldGo("AMY", dollar)), "["+k.horse(goodSire).Name+"]")
	k.must(game.Restake{Tag: "AMY"}, game.CloseMeet{})
	if len(k.time().Farm("AMY")) != 2 || k.horse(goodSire).Owner != engine.Track {
		t.Fatalf("AMY is left with %+v", k.time().Farm("AMY"))
	}
	k.must(game.CashInStock{Horse: young}, game.Restake{Tag: "AMY"}, game.CloseMeet{})
	k.told("AMY", "Horse 10 (with her unborn foal by "+k.great().Name+") was cashed in")
}

func TestAnUnbornFoalCountsForNoMoreThanItHasCost(t *testing.T) {
	k := newTimedTrack(t, "AMY", "BOB")
	mares := []studbook.No{k.toFarm("AMY", 10), k.toFarm("AMY", 15), k.toFarm("AMY", 20)}
	sires := []studbook.No{k.great().No, k.toFarm("AMY", goodSire), k.toFarm("BOB", otherSire)}
	foalOf := func(mare studbook.No) money.Cents {
		empty := k.record(mare)
		empty.InFoal = studbook.Mating{}
		return k.time().Worth(k.record(mare)) - k.time().Worth(empty)
	}
	for i, mare := range mares {
		k.must(game.Mate{Mare: mare, Sire: sires[i]})
	}
	if worth, fee := foalOf(mares[0]), k.time().Fee(k.great()); worth <= 0 || worth > fee {
		t.Errorf("a fee of %v has added %v", fee, worth)
	}
	equal(t, "a foal by her own sire", foalOf(mares[1]), 0)
	equal(t, "a foal by a friend's sire", foalOf(mares[2]), 0)
	k.must(game.CloseMeet{})
	equal(t, "the foal by her own sire, a meet later", foalOf(mares[1]), game.KeepBill)
	k.skipTo(game.SeasonMeets + game.FoalingMeet)
	if slices.ContainsFunc(mares, func(no studbook.No) bool { return foalOf(no) != 0 }) {
		t.Error("a foal that has been born still counts with its dam")
	}
}
