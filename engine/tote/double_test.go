package tote_test

import (
	"encoding/json"
	"testing"

	"hhr/engine/money"
	"hhr/engine/tote"
)

func TestADoubleOnADrawnFieldKeepsToItsPosts(t *testing.T) {
	first := tote.FullField(8)
	wheel := tote.Bet{Type: tote.DailyDouble, Amount: tote.MinBet, Pick: tote.Pick{3, tote.Wheel}}
	for second, want := range map[tote.Field]struct {
		cost money.Cents
		text string
	}{
		0:                  {32 * money.Dollar, `{"type":"D","cents":200,"posts":"3+W"}`},
		tote.FullField(10): {20 * money.Dollar, `{"type":"D","cents":200,"posts":"3+W","second":1023}`},
	} {
		wheel.Second = second
		text, err := json.Marshal(wheel)
		if err != nil || string(text) != want.text || wheel.Cost(first) != want.cost {
			t.Errorf("%s costs %v (%v), want %+v", text, wheel.Cost(first), err, want)
		}
		eleven := wheel
		eleven.Pick[1] = 11
		if err := eleven.Check(first); (err == nil) != (second == 0) {
			t.Errorf("post 11 of %d gives %v", second.Size(), err)
		}
	}
}
