package notation

import (
	"testing"

	"hhr/engine/race"
)

func TestMargins(t *testing.T) {
	for d, want := range map[race.Distance][2]string{
		0: {"nose", "a nose"}, 19: {"head", "a head"}, 36: {"neck", "a neck"}, 37: {"0.4", "0.4 lengths"},
		96: {"1.0", "1.0 lengths"}, 220: {"2.3", "2.3 lengths"}, 959: {"10", "10 lengths"}, 1400: {"15", "15 lengths"},
	} {
		if got := [2]string{Margin(d), Lengths(d)}; got != want {
			t.Errorf("%d inches are %q, want %q", d, got, want)
		}
	}
	for d := range race.Furlong {
		if len(Margin(d)) > MarginWidth {
			t.Fatalf("%q is too wide for its column", Margin(d))
		}
	}
}

func TestDistancesAndPoles(t *testing.T) {
	for sixteenths, want := range map[int][2]string{
		1: {"0.5 furlongs", "1/16"}, 2: {"1 furlong", "1/8"}, 12: {"6 furlongs", "3/4"},
		16: {"8 furlongs", "1 MILE"}, 21: {"10.5 furlongs", "1 5/16"},
	} {
		if got := [2]string{Sixteenths(sixteenths), Pole(sixteenths)}; got != want {
			t.Errorf("%d sixteenths are %q, want %q", sixteenths, got, want)
		}
	}
}
