package raceview

import "testing"

func TestATagPointsAtItsHorse(t *testing.T) {
	for _, tt := range []struct {
		dx, dy int
		want   string
	}{{4, 1, "JH▼"}, {4, -1, "JH▲"}, {4, 0, "JH►"}} {
		if got := pointing("JH▼", tt.dx, tt.dy); got != tt.want {
			t.Errorf("a horse %d across and %d down has the tag %q, want %q", tt.dx, tt.dy, got, tt.want)
		}
	}
}
