package raceview_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/screen/raceview"
)

// runClose runs the card's race between horses of like class from the Register, so that the lead changes often.
func runClose(t *testing.T, card *raceview.Card, seed uint64) []race.Frame {
	t.Helper()
	horses := slices.Clone(must.Get(starter.Horses()))
	slices.SortStableFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(a.Class, b.Class) })
	setup := race.Setup{Course: card.Course.Shape, Sixteenths: card.Sixteenths}
	for i, r := range card.Runners {
		setup.Runners = append(setup.Runners, horses[(int(seed)*37+i)%len(horses)].Runner(r.Post))
	}
	r := must.Get(race.New(setup, seed))
	frames := []race.Frame{r.Frame()}
	for !r.Done() {
		r.Move(nil)
		frames = append(frames, r.Frame())
	}
	return frames
}

// A glance is the call and the running order in one picture.
type glance struct {
	board
	newest, older string
	row           int // of the newest
	move          int
	lasts         time.Duration
}

// glances watches a race from the off to the wire.
func glances(card *raceview.Card, frames []race.Frame, pace game.Pace, lean bool) (all []glance) {
	for move := 1; move < len(frames); move++ {
		sc := raceview.Scene{Card: card, Frames: frames[:move+1], Lean: lean}
		sc.MoveTime = game.Tempo{Pace: pace, Beat: time.Second}.MoveTime(sc.Frames)
		pictures := 19 // a prime, so that they fall between the times at which the caller looks
		if lean {
			pictures = int(sc.MoveTime.Round(time.Second).Seconds())
		}
		for i := range pictures {
			var s crt.Screen
			sc.Lag = float64(pictures-1-i) / float64(pictures)
			sc.Draw(&s, colour)
			rows := strings.Split(s.String(), "\n")
			g := glance{board: readBoard(rows, len(card.Runners)), move: move}
			g.lasts = sc.MoveTime / time.Duration(pictures)
			for row, text := range rows[raceview.FreeRow-2 : raceview.FreeRow] {
				line, pointed := strings.CutPrefix(strings.TrimSpace(text), "► ")
				if pointed {
					g.newest, g.row = line, row
				} else if line != "" {
					g.older = line
				}
			}
			all = append(all, g)
		}
	}
	return all
}

// A share adds up how much of something was so.
type share struct{ so, of float64 }

func (s *share) add(so bool, amount float64) {
	s.of += amount
	if so {
		s.so += amount
	}
}

// atMost logs the share, and holds it to a percentage.
func (s share) atMost(t *testing.T, what string, most float64) {
	t.Helper()
	percent := 100 * s.so / s.of
	t.Logf("%s: %.1f%% of %.0f", what, percent, s.of)
	if s.of == 0 || percent > most {
		t.Errorf("%s should be at most %v%%", what, most)
	}
}

// An audit is of the call at one pace, over many races.
type audit struct {
	newestFalse, olderFalse, silent share // of the seconds
	brief, returned                 share // of the lines
	uncalled                        share // of the changes of lead
}

func (a *audit) take(t *testing.T, all []glance) {
	heard, shown := map[string]hearing{}, map[string]time.Duration{}
	spells, lastSeen := map[string]int{}, map[string]int{}
	isFalse := func(line string, b board) bool {
		h, ok := heard[line]
		if !ok && line != "" {
			h, ok = hear(line)
			if !ok {
				t.Fatalf("no phrase makes %q", line)
			}
			heard[line] = h
		}
		return ok && !h.agrees(b)
	}
	var was glance
	for _, g := range all {
		a.newestFalse.add(isFalse(g.newest, g.board), g.lasts.Seconds())
		a.olderFalse.add(isFalse(g.older, g.board), g.lasts.Seconds())
		a.silent.add(g.newest == "", g.lasts.Seconds())
		for _, line := range []string{g.newest, g.older} {
			shown[line] += g.lasts
			lastSeen[line] = g.move
			if line != was.newest && line != was.older {
				spells[line]++
			}
		}
		was = g
	}
	for line := range heard {
		if lastSeen[line] < was.move { // the others make way for the result
			a.brief.add(shown[line] < time.Second-time.Millisecond, 1)
		}
		a.returned.add(spells[line] > 1, 1)
	}
}

// takeLeads looks at the picture that ends each move in which a horse went half a length clear of the old leader.
func (a *audit) takeLeads(all []glance, frames []race.Frame) {
	for move := 2; move < len(frames)-1; move++ {
		first, second := frames[move].Horses[0], frames[move].Horses[1]
		if first.Post == frames[move-1].Horses[0].Post || second.Behind < race.Length/2 {
			continue
		}
		next := slices.IndexFunc(all, func(g glance) bool { return g.move > move })
		h, _ := hear(all[next-1].newest)
		a.uncalled.add(!h.is("lead,again,strike") || h.blanks["a"] != strings.ToUpper(names[first.Post-1]), 1)
	}
}

func TestTheCallAgreesWithTheRunningOrder(t *testing.T) {
	for _, pace := range game.Paces {
		for _, lean := range []bool{false, true} {
			t.Run(fmt.Sprint(pace, ", lean ", lean), func(t *testing.T) {
				t.Parallel()
				var a audit
				for i := range 30 {
					card := newCard(2+i%15, 10+i%4*2)
					card.Number = i + 1
					frames := runClose(t, card, uint64(i))
					all := glances(card, frames, pace, lean)
					a.take(t, all)
					a.takeLeads(all, frames)
					if !lean && slices.ContainsFunc(all, func(g glance) bool { return g.row != 0 }) {
						t.Errorf("in race %d the newest line leaves the upper row", card.Number)
					}
				}
				a.newestFalse.atMost(t, "seconds with the newest line false", 0)
				a.olderFalse.atMost(t, "seconds with the older line false", 0)
				slack := 1.0
				if pace == game.ManualPace { // the order can change twice in a line's reading time
					slack = 4
				}
				a.silent.atMost(t, "seconds with no newest line", 1.5*slack)
				a.brief.atMost(t, "lines shown for under a second", 2.5*slack)
				a.returned.atMost(t, "lines that went and came back", 0.5*slack)
				a.uncalled.atMost(t, "new leaders not called by the end of the move", 0)
			})
		}
	}
}
