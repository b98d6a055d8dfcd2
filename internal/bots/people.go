package bots

import (
	"sync"
	"time"

	"hhr/engine"
	"hhr/internal/game"
)

// Arrive says that a person is at the track, until leave is called. One person may
// arrive several times over. The computer Marshall does nothing while nobody is there.
func (c *Crew) Arrive(tag engine.Tag) (leave func()) {
	c.tell(func(g *gallery) { g.arrive(tag) })
	return sync.OnceFunc(func() { c.tell(func(g *gallery) { g.leave(tag) }) })
}

// Ready says that a person who has arrived is ready for the next step: the close of
// entries, the off, the next move of a race, or the end of a pause. The step is
// taken once all are ready, and then each must say so again.
func (c *Crew) Ready(tag engine.Tag) { c.tell(func(g *gallery) { g.mark(g.ready, tag) }) }

// Hurry is Ready for the next move of a race and for nothing else,
// so that a key held down at the wire does not close the next race's entries.
func (c *Crew) Hurry(tag engine.Tag) {
	c.tell(func(g *gallery) {
		if g.view.Phase == game.Running {
			g.mark(g.ready, tag)
		}
	})
}

// Waive says that a person will bid no more for the horse in the ring,
// so that its auction need not wait for them.
func (c *Crew) Waive(tag engine.Tag) { c.tell(func(g *gallery) { g.mark(g.waived, tag) }) }

// A Stretch is how much racing a person would pass over.
type Stretch int

// No stretch goes past the end of the meet, or past a debt of the person's own.
const (
	Nothing     Stretch = iota
	ThisRace            // until the race at hand is over
	ToMyRace            // until the draw of a later race in which they have a horse
	ToEndOfMeet         // with their horses left to the simulation
)

// Pass makes a person ready for every step of a stretch. While all
// who are there are passing, the races are run without a wait.
func (c *Crew) Pass(tag engine.Tag, over Stretch) { c.tell(func(g *gallery) { g.pass(tag, over) }) }

// A Status is what the computer Marshall is waiting for, as one person sees it.
type Status struct {
	Present int  // how many people are there
	AllSet  int  // how many of them are ready
	Ready   bool // this person is
	Passing bool

	// Closes is when the entries close. It is zero once they have, or with no
	// post time. The time of the off is in the view.
	Closes time.Time

	// Sales are this meet's auctions that found a buyer, the latest last.
	Sales []Sale
}

// A Sale is an auction that is over.
type Sale struct {
	Race int // that was on or next
	game.Auction
}

// Status says how things stand, as of the present view. It never waits for the office.
func (c *Crew) Status(tag engine.Tag) (s Status) {
	c.gallery.with(liveTrack{c.office}, func(g *gallery) {
		_, passing := g.passing[tag]
		s = Status{Present: len(g.present), AllSet: len(g.ready), Ready: g.ready[tag], Passing: passing, Sales: g.sales}
		if g.post > 0 && g.view.Automatic && g.view.Phase == game.Entering && !g.view.Paused {
			s.Closes = g.closes()
		}
	})
	return s
}
