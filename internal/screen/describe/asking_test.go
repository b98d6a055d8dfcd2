package describe

import (
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func TestAPriceAboveValueHasItsReason(t *testing.T) {
	k := meettest.Career(t)
	now := k.View().Time
	aged := func(age int) engine.Horse {
		return k.Horses.Select(func(h engine.Horse) bool { return now.Age(h.ID) == age })[0]
	}
	young, old := aged(2), aged(6)
	for _, tt := range []struct{ got, want string }{
		{Asks(now, young), now.Asking(young).String() + ", since it is still growing"},
		{Asks(now, old), now.Asking(old).String() + ", with its dealer's margin"},
		{GrowthLost(now, young), "only 2, and STILL GROWING"},
	} {
		if !strings.Contains(tt.got, tt.want) {
			t.Errorf("%q lacks %q", tt.got, tt.want)
		}
	}
	own := k.Horses.Search("Small Change")[0]
	if got := Asks(nil, young) + Asks(now, own) + GrowthLost(nil, young) + GrowthLost(now, old); got != "" {
		t.Errorf("there is nothing to say, and got %q", got)
	}
}

func TestADealForAHorseThatHasRetired(t *testing.T) {
	k := meettest.Career(t)
	filly := k.Horses.Search("Small Change")[0]
	k.Must(game.RetireHorse{Horse: filly.ID})
	got := DealNotes(k.Query(game.Marshall), game.Deal{Sales: []game.Sale{{Horse: filly.ID}}})
	if !strings.Contains(got, "has retired") {
		t.Errorf("got %q", got)
	}
}

func TestRacesFitted(t *testing.T) {
	barred, dearer := game.Option{Refusal: "no"}, game.Option{Entry: game.Entry{Supplement: 1}}
	cases := map[string][]game.Option{"none": {barred, dearer}, "2 4 5": {barred, {}, dearer, {}, {}, {}}}
	for want, options := range cases {
		if got := RacesFitted(game.Prospects{Options: options}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
