package commentary

import (
	"slices"
	"strings"

	"hhr/engine/race"
)

const (
	asides = 2 // after a frame's first remark

	vital     = 74 // the weight from which a remark loses none
	harping   = 15 // what a remark loses if its horse has only just been named
	staleness = 14 // what a kind loses each time that it uses up a race's share of its phrases
	overuse   = 4  // what a lasting remark loses for each time that its horse has been named

	lateRace    = 4 // moves from the wire
	lastFurlong = 2
)

// A caller follows one race, and remembers what has been seen and said.
type caller struct {
	Race
	standouts
	history
	turns   []turn
	noticed []remark      // in the latest frame
	said    map[topic]int // at which move
	decks   map[kind]*deck
	names   [race.MaxRunners + 1]naming // by post

	fractionsTold int
}

// A naming is how a horse has figured in the call.
type naming struct {
	name  string // as it is called
	times int
	move  int // the latest at which a first remark named it, or 0
}

func (r Race) newCaller() *caller {
	return &caller{Race: r, standouts: r.standouts(), said: map[topic]int{}, decks: map[kind]*deck{}}
}

// script returns the turns so far: one for each frame, and one more for the
// off, which comes when the field is moving but has reached no frame yet.
func (r Race) script(frames []race.Frame, moving bool) []turn {
	c := r.newCaller()
	for _, f := range frames {
		c.see(f)
		if f.Move == 0 {
			c.noticed = append(c.noticed[:0], remark{kind: "gate", weight: 1})
			c.speak()
		}
		if f.Move > 0 || moving || len(frames) > 1 {
			c.observe()
			c.speak()
		}
	}
	return c.turns
}

// isHeadline reports whether a first remark is to be said at every pace. At a second
// a move the caller rests after each, unless the next cannot wait.
func (c *caller) isHeadline(r remark, line string) bool {
	rested := len(c.turns) == 0 || !c.turns[len(c.turns)-1].headline
	introduces := slices.ContainsFunc(r.about, func(h race.Position) bool {
		return c.owned(h) && c.names[h.Post].move == 0 && strings.Contains(line, c.name(h))
	})
	return rested || introduces || c.newLeader() || r.kind.urgent() || c.toGo <= lastFurlong
}

func (c *caller) owned(h race.Position) bool { return c.Horses[h.Post].Owner != "" }

// speak takes a turn, with the best of what has been noticed.
func (c *caller) speak() {
	t := turn{wire: c.toGo == 0}
	for len(t.remarks) <= asides {
		r, line := c.choose()
		if line == "" {
			break
		}
		first := len(t.remarks) == 0
		if first {
			t.headline = c.isHeadline(r, line)
			c.noticed = slices.DeleteFunc(c.noticed, func(r remark) bool { return !r.lasts })
		}
		// One turn has no two remarks of a kind, or on the same horse.
		c.noticed = slices.DeleteFunc(c.noticed, func(other remark) bool {
			return other.kind == r.kind || len(r.about) > 0 && other.topic().post == r.topic().post
		})
		c.remember(r, line, first)
		t.remarks = append(t.remarks, line)
	}
	c.turns = append(c.turns, t)
}

// choose returns the weightiest remark that there are words for, and the words.
func (c *caller) choose() (remark, string) {
	for {
		best, most := -1, 0
		for i, r := range c.noticed {
			if best >= 0 && r.weight <= most {
				continue
			}
			weight, fresh := c.weigh(r)
			if fresh && (best < 0 || weight > most) {
				best, most = i, weight
			}
		}
		if best < 0 {
			return remark{}, ""
		}
		r := c.noticed[best]
		if line := c.word(r); line != "" {
			return r, line
		}
		c.noticed = slices.Delete(c.noticed, best, best+1)
	}
}

// weigh returns what a remark is worth after all that has been said, and whether it may be said at all.
func (c *caller) weigh(r remark) (weight int, fresh bool) {
	move, said := c.said[r.topic()]
	forgotten := r.kind.dates() && c.now.Move-move >= overdue
	if said && !forgotten && !r.kind.recurs() {
		return 0, false
	}
	weight = r.weight
	if weight >= vital {
		return weight, true
	}
	if d := c.decks[r.kind]; d != nil {
		weight -= staleness * d.dealt() * racesANight / len(d.phrases)
	}
	if len(r.about) == 0 {
		return weight, true
	}
	n := c.names[r.about[0].Post]
	if r.lasts {
		weight -= overuse * n.times
	} else if len(r.about) == 1 && n.move == c.now.Move-1 {
		weight -= harping
	}
	return weight, true
}

// remember notes a remark that has been made. Asides are not heard at every pace, so
// a horse that only they have named is still owed a mention.
func (c *caller) remember(r remark, line string, first bool) {
	c.said[r.topic()] = c.now.Move
	if r.kind.isFraction() {
		c.fractionsTold = len(c.now.Fractions)
	}
	for _, h := range r.about {
		if !strings.Contains(line, c.name(h)) {
			continue
		}
		n := &c.names[h.Post]
		n.times++
		if first {
			n.move = c.now.Move
		}
	}
}
