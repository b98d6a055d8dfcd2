package ratelimit

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestTurnsComeBackSteadily(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := New[string](3, time.Minute)
		take := func(who string, want time.Duration) {
			t.Helper()
			if got := r.Take(who); got != want {
				t.Fatalf("%s must wait %v, want %v", who, got, want)
			}
		}
		for range 3 {
			take("a", 0)
		}
		take("a", 20*time.Second)
		take("b", 0)
		time.Sleep(15 * time.Second)
		take("a", 5*time.Second)
		time.Sleep(5 * time.Second)
		take("a", 0)
		take("a", 20*time.Second)
		r.Return("a")
		take("a", 0)
	})
}

func TestIdlePartiesAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := New[int](1, time.Second)
		for party := range 10000 {
			r.Take(party)
			time.Sleep(time.Second)
		}
		if len(r.full) > 100 {
			t.Errorf("%d parties are remembered", len(r.full))
		}
	})
}
