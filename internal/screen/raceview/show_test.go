package raceview_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/dev/crttest"
	"hhr/internal/screen/raceview"
)

func film(margin race.Distance) raceview.Film {
	card := newCard(8, 10)
	return raceview.Film{Card: card, Frames: script(card, margin), Pace: time.Second}
}

func TestAChoiceAnswersToItsKeyItsFlagAndItsLabel(t *testing.T) {
	f := film(5)
	scene := raceview.Scene{Card: f.Card, Frames: f.Frames[:5], Focus: 2, Choices: choices}
	var got []race.Tactic
	s := crttest.Start(t, func(c *crt.Console) error {
		for {
			scene.Show(c)
			k, err := c.Key()
			if err != nil {
				return err
			}
			tactic, _ := scene.Chosen(k)
			got = append(got, tactic)
		}
	})
	s.Type("ad")
	s.ClickOn("[O]")
	s.ClickOn("Take back")
	if want := []race.Tactic{race.Ask, race.Leave, race.SwingOut, race.TakeBack}; !slices.Equal(got, want) {
		t.Errorf("chose %v, want %v", got, want)
	}
}

func TestEveryCourseCanBeDrawn(t *testing.T) {
	card := newCard(8, 18)
	frames := script(card, 50)
	for lap := race.MinLap; lap <= race.MaxLap; lap += 660 {
		for _, straight := range []int{race.MinStraight, lap / 4, lap/2 - race.MinTurn} {
			card.Course.Shape = race.Course{Lap: lap, Straight: straight, Finish: straight}
			for n := 1; n < len(frames); n += 4 {
				var s crt.Screen
				raceview.Scene{Card: card, Frames: frames[:n+1]}.Draw(&s, colour)
				leader, found := rune('0'+frames[n].Horses[0].Post), false
				for i := range 33 * 8 {
					c := s.Cell(i%33, 1+i/33)
					found = found || c.Rune() == leader && c.Attr().Bg() != crt.Green && c.Attr().Bg() != crt.Black
				}
				counted := strings.Contains(s.String(), " to go") || strings.Contains(s.String(), " YARDS")
				if !found || !counted {
					t.Fatalf("%+v, move %d: the map lacks the leader or the distance:\n%s", card.Course.Shape, n, &s)
				}
			}
		}
	}
}

func TestSharedDrawsEachPictureOnce(t *testing.T) {
	var shared raceview.Shared[int]
	var drawn atomic.Int32
	var all sync.WaitGroup
	for i := range 20 {
		c, _ := remote(t, []string{"xterm", "vt100"}[i%2])
		all.Go(func() {
			shared.Copy(c, 7, crt.Rows(0, 1), func(s *crt.Screen, look crt.Look) {
				drawn.Add(1)
				s.Printf(0, 0, crt.White, "%v", look.Mono)
			})
			if want := fmt.Sprint(i%2 == 1); !strings.HasPrefix(c.String(), want) {
				t.Errorf("console %d was given the wrong picture", i)
			}
		})
	}
	all.Wait()
	if drawn.Load() != 2 {
		t.Errorf("drew %d pictures for two looks", drawn.Load())
	}
}

// BenchmarkMove is one remote console's work for a move of an eight-horse
// race: copy the shared picture, find the changes, and encode them.
func BenchmarkMove(b *testing.B) {
	card := newCard(8, 14)
	frames := run(b, card, 1)
	c, out := remote(b, "xterm-256color")
	var shared raceview.Shared[int]
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		n := 1 + i%(len(frames)-1)
		scene := raceview.Scene{Card: card, Frames: frames[:n+1], Lean: true}
		shared.Copy(c, n, crt.Rows(0, raceview.FreeRow), scene.Draw)
		c.Flush()
		out.Reset()
	}
}

// BenchmarkScene draws one picture of a gliding sixteen-horse race.
func BenchmarkScene(b *testing.B) {
	card := newCard(16, 16)
	scene := raceview.Scene{Card: card, Frames: run(b, card, 1)[:14], Lag: 0.5}
	var s crt.Screen
	for b.Loop() {
		scene.Draw(&s, colour)
	}
}

// BenchmarkPicture draws and sends the pictures of a sixteen-horse race, at 25 a second and the party pace.
func BenchmarkPicture(b *testing.B) {
	const perMove = 65
	card := newCard(16, 16)
	frames := run(b, card, 1)
	c, out := remote(b, "xterm-256color")
	sc, sent := raceview.Scene{Card: card, MoveTime: 2600 * time.Millisecond}, 0
	for i := 0; b.Loop(); i++ {
		sc.Frames, sc.Lag = frames[:2+i/perMove%card.Sixteenths], 1-float64(i%perMove+1)/perMove
		sc.Show(c)
		c.Flush()
		sent += out.Len()
		out.Reset()
	}
	b.ReportMetric(float64(sent)/float64(b.N), "sent-B/op")
}
