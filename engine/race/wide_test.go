package race

import "testing"

func TestWideCostIsPiLanesATurn(t *testing.T) {
	for _, test := range []struct {
		course Course
		want   Distance
	}{
		{MileOval(), 226}, // two turns, of 36 inches times pi
		{Course{Lap: 2640, Straight: 594, Finish: 528}, 452},
		{Course{Straightaway: true}, 0},
	} {
		if got := test.course.WideCost(16); got != test.want {
			t.Errorf("a mile on %+v costs %d inches a lane, want %d", test.course, got, test.want)
		}
	}
}
