package bots

import (
	"maps"
	"slices"
	"sync"
	"time"

	"hhr/engine"
	"hhr/internal/game"
)

// entryShare is the percentage of the post time that goes to entries. The rest is for betting.
const entryShare = 45

// The gallery is the people who are at the track, and what they are ready for.
// None of it is saved: after a restart, the step at hand begins again.
type gallery struct {
	post time.Duration

	mu      sync.Mutex
	view    *game.View
	step    step
	since   time.Time // when the step began
	opened  bool      // somebody has come to an empty track, and the Marshall has yet to see to it
	present map[engine.Tag]int
	ready   map[engine.Tag]bool // with all who are passing
	waived  map[engine.Tag]bool
	passing map[engine.Tag]passage
	sales   []Sale
}

// A step is one thing that people can be ready for.
type step struct {
	meet, race, moves int
	phase             game.Phase
	paused            bool
}

func stepOf(v *game.View) step {
	s := step{meet: v.Meet, race: v.Race, phase: v.Phase, paused: v.Paused}
	if v.Field != nil {
		s.moves = len(v.Field.Frames)
	}
	return s
}

// A passage is a Stretch, with where it began.
type passage struct {
	over Stretch
	from step
}

func newGallery(post time.Duration) *gallery {
	return &gallery{
		post: post, present: map[engine.Tag]int{}, passing: map[engine.Tag]passage{},
		ready: map[engine.Tag]bool{}, waived: map[engine.Tag]bool{},
	}
}

// with brings the gallery up to date with the track, and lends it to f.
func (g *gallery) with(t track, f func(*gallery)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if v := t.View(); v != g.view {
		g.follow(v, t.Now())
	}
	f(g)
}

func (g *gallery) follow(v *game.View, now time.Time) {
	if was := g.view; was != nil {
		if v.Meet != was.Meet {
			g.sales = nil
		}
		if gone := v.Gone; gone != nil && (was.Gone == nil || *gone != *was.Gone) {
			clear(g.waived)
			if gone.Bidder != "" {
				g.sales = append(slices.Clip(g.sales), Sale{v.Race, *gone})
			}
		}
	}
	g.view = v
	if step := stepOf(v); step != g.step {
		g.step, g.since = step, now
		clear(g.ready)
		maps.DeleteFunc(g.passing, func(tag engine.Tag, p passage) bool { return p.ended(v, tag) })
		for tag := range g.passing {
			g.ready[tag] = true
		}
	}
}

func (p passage) ended(v *game.View, tag engine.Tag) bool {
	if v.Meet != p.from.meet || slices.ContainsFunc(v.Debts, func(d game.DebtDue) bool { return d.Tag == tag }) {
		return true
	}
	switch p.over {
	case ThisRace:
		return v.Race != p.from.race
	case ToMyRace:
		seen := v.Race == p.from.race && p.from.phase != game.Entering && p.from.phase != game.Closing
		return !seen && v.Field != nil &&
			slices.ContainsFunc(v.Field.Starters, func(s game.Starter) bool { return s.Rider.Tag == tag && !s.Scratched })
	}
	return false
}

func (g *gallery) arrive(tag engine.Tag) {
	g.opened = g.opened || len(g.present) == 0
	g.present[tag]++
}

func (g *gallery) leave(tag engine.Tag) {
	if g.present[tag]--; g.present[tag] == 0 {
		g.pass(tag, Nothing)
		delete(g.present, tag)
		delete(g.waived, tag)
	}
}

func (g *gallery) mark(set map[engine.Tag]bool, tag engine.Tag) {
	if g.present[tag] > 0 {
		set[tag] = true
	}
}

func (g *gallery) pass(tag engine.Tag, over Stretch) {
	delete(g.passing, tag)
	delete(g.ready, tag)
	if over != Nothing && g.present[tag] > 0 {
		g.passing[tag], g.ready[tag] = passage{over, g.step}, true
	}
}

func (g *gallery) allReady() bool { return len(g.ready) == len(g.present) }

// watching reports whether a person is there, and following the races.
func (g *gallery) watching(tag engine.Tag) bool {
	_, passing := g.passing[tag]
	return g.present[tag] > 0 && !passing
}

func (g *gallery) closes() time.Time { return g.since.Add(g.post * entryShare / 100) }

func (g *gallery) bettingTime() time.Duration {
	return min(g.post-g.post*entryShare/100, game.MaxLastCall)
}
