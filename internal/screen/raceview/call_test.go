package raceview_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/screen/raceview"
)

// callOf returns the two rows of the call.
func callOf(sc raceview.Scene) string {
	var s crt.Screen
	sc.Draw(&s, colour)
	return strings.Join(strings.Split(s.String(), "\n")[raceview.FreeRow-2:raceview.FreeRow], "\n")
}

func TestALongMoveHasMoreRemarks(t *testing.T) {
	card := newCard(8, 14)
	frames := script(card, 99)[:8]
	for moveTime, want := range map[time.Duration]int{0: 1, time.Second: 1, 3 * time.Second: 1, 10 * time.Second: 2} {
		calls := map[string]bool{}
		for _, lag := range []float64{1, 0.5, 0.01} {
			call := callOf(raceview.Scene{Card: card, Frames: frames, Lag: lag, MoveTime: moveTime})
			newest, _, _ := strings.Cut(call, "\n")
			calls[newest] = true
		}
		if len(calls) != want {
			t.Errorf("a move of %v has the calls %v, want %d", moveTime, calls, want)
		}
	}
}

func TestTheSlowReplayIsNotCalledAgain(t *testing.T) {
	card := newCard(8, 14)
	wire := raceview.Scene{Card: card, Frames: script(card, 5), MoveTime: 4 * time.Second}
	slow := wire
	slow.Slow, slow.Lag = true, 0.3
	if callOf(slow) != callOf(wire) {
		t.Errorf("the call at the wire was\n%s\nand in the replay is\n%s", callOf(wire), callOf(slow))
	}
}

func TestTheOrderListsSixteenNumbers(t *testing.T) {
	const left, columnWidth, rows = 28, 29, 8
	card := newCard(race.MaxRunners, 12)
	card.Runners[9].Owner = "CAROL"
	frames := run(t, card, 1)
	for _, look := range []crt.Look{colour, mono, bare} {
		for n := range frames {
			var s crt.Screen
			raceview.Scene{Card: card, Frames: frames[:n+1], Lag: 0.4, Focus: 10}.Draw(&s, look)
			missing := tote.FullField(race.MaxRunners)
			for i := range race.MaxRunners {
				x, y := left+i/rows*columnWidth, 1+i%rows
				tens, units := s.Cell(x, y), s.Cell(x+1, y)
				post, err := strconv.Atoi(strings.TrimSpace(string([]rune{tens.Rune(), units.Rune()})))
				if err == nil && units.Attr().Fg() != units.Attr().Bg() && s.Cell(x+2, y).Rune() == ' ' {
					missing = missing.Without(post)
				}
			}
			if missing.Size() > 0 {
				t.Fatalf("%+v, move %d: %d numbers cannot be read:\n%s", look, n, missing.Size(), &s)
			}
		}
	}
}
