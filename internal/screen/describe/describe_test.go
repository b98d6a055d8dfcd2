package describe

import (
	"testing"

	"hhr/engine/money"
)

func TestShort(t *testing.T) {
	for dollars, want := range map[money.Cents]string{
		0: "-", 999: "999", 1000: "1K", 1690: "1.6K", 12_500: "12K", 999_999: "999K", 1_250_000: "1.2M",
	} {
		if got := Short(dollars * money.Dollar); got != want {
			t.Errorf("$%d is %q, want %q", dollars, got, want)
		}
	}
}
