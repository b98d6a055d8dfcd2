package picture

import (
	"slices"
	"testing"
	"time"

	"hhr/internal/screen/raceview"
)

const lan, modem = 1_000_000, 960 // bytes a second

var start = time.Date(1989, 5, 6, 14, 0, 0, 0, time.UTC)

func TestTheFirstChoice(t *testing.T) {
	for _, tt := range []struct {
		mode           Mode
		speed, screens int
		want           raceview.Quality
	}{
		{Automatic, lan, 1, raceview.Quality{}},
		{Automatic, lan, 32, raceview.Quality{}},
		{Automatic, lan, 50, raceview.Quality{Interval: time.Second / 12}},
		{Automatic, lan, 250, raceview.Quality{Interval: time.Second / 3}},
		{Automatic, lan, 10_000, raceview.LeanQuality},
		{Automatic, 30_000, 1, raceview.Quality{Interval: time.Second / 6}},
		{Automatic, modem, 1, raceview.LeanQuality},
		{Automatic, 0, 1, raceview.LeanQuality},
		{Full, modem, 1, raceview.Quality{}},
		{Full, lan, 10_000, raceview.LeanQuality},
		{Simple, lan, 1, raceview.LeanQuality},
	} {
		b := NewBudget(1000)
		for range tt.screens {
			b.Enter()
		}
		if got := new(Chooser).Choose(start, tt.mode, tt.speed, b.Share()); got != tt.want {
			t.Errorf("%+v: got %+v", tt, got)
		}
	}
}

func TestNoCrowdOverspendsTheBudget(t *testing.T) {
	b, c := NewBudget(1000), new(Chooser)
	var leaves []func()
	for n := 1; n <= 400; n++ {
		leaves = append(leaves, b.Enter())
		q := c.Choose(start, Full, lan, b.Share())
		if spent := levels[c.level].pictures * float64(n); spent > 1000 || q.Lean != b.Crowded() {
			t.Fatalf("%d screens spend %.0f pictures a second at %+v; crowded: %t", n, spent, q, b.Crowded())
		}
	}
	for _, leave := range leaves[1:] {
		leave()
	}
	if q := c.Choose(start.Add(time.Minute), Full, lan, b.Share()); q != (raceview.Quality{}) {
		t.Errorf("the last screen gets %+v", q)
	}
}

func TestASpeedThatWaversAtAThresholdChangesThePictureOnce(t *testing.T) {
	var c Chooser
	c.Choose(start, Automatic, lan, 25*headroom)
	for i := range 600 {
		q := c.Choose(start.Add(time.Duration(i)*time.Second), Automatic, 8_500+i%2*2_000, 25)
		if !q.Lean {
			t.Fatalf("after %d seconds it is %+v again", i, q)
		}
	}
}

// Such a line takes a burst at full speed, and then little.
func TestALineThatOnlyLooksFastIsTriedLessAndLessOften(t *testing.T) {
	var c Chooser
	var tries []int
	speed := lan
	for second := range 400 {
		q := c.Choose(start.Add(time.Duration(second)*time.Second), Automatic, speed, 100)
		speed = lan
		if !q.Lean {
			tries = append(tries, second)
			speed = modem
		}
	}
	if want := []int{0, 5, 14, 31, 64, 129, 250, 371}; !slices.Equal(tries, want) {
		t.Errorf("it was tried at %v seconds, want %v", tries, want)
	}
}
