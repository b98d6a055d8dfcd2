package commentary

import (
	"slices"

	"hhr/engine/race"
)

const (
	lateRace    = 4 // moves from the wire
	lastFurlong = 2

	early = 0.35 // of a move: news that comes sooner leaves no time for an opening
)

// A caller follows one race, and remembers what has been seen and said.
type caller struct {
	Race
	standouts
	history
	cards   [race.MaxRunners + 1]Horse // by post
	turns   []turn
	noticed []remark      // in the latest frame
	said    map[topic]int // at which move
	decks   map[kind]*deck
	names   [race.MaxRunners + 1]naming // by post

	fractionsTold int
	leader        int // the post that the crowd takes to be in front, or 0 after a call of level
}

// A naming is how a horse has figured in the call.
type naming struct {
	name  string // as it is called
	times int
	move  int // the latest at which a line that is not an aside named it, or 0
}

func (r Race) newCaller() *caller {
	c := &caller{Race: r, standouts: r.standouts(), said: make(map[topic]int, 64), decks: make(map[kind]*deck, 64)}
	c.noticed = make([]remark, 0, 8*len(r.Horses))
	for post := range c.cards {
		c.cards[post] = r.Horses[post]
	}
	return c
}

// script returns a turn for each move of the frames.
func (r Race) script(frames []race.Frame) []turn {
	c := r.newCaller()
	c.turns = make([]turn, 0, len(frames))
	for i, f := range frames[:len(frames)-1] {
		c.see(f)
		c.foresee(Undecided(frames[i+1]))
		c.observe()
		c.speak()
	}
	return c.turns
}

// atTheGate returns what is said before the off.
func (r Race) atTheGate(f race.Frame) string {
	c := r.newCaller()
	c.see(f)
	l, _ := c.word(remark{kind: "gate"}, &c.view)
	return l.String()
}

// atTheWire returns what is said of a race that is over.
func (r Race) atTheWire(frames []race.Frame) string {
	c := r.newCaller()
	for _, f := range frames {
		c.see(f)
	}
	c.foresee(c.now)
	c.observe()
	_, l, _ := c.choose()
	return l.String()
}

// speak takes a turn: an opening from the best of what has been noticed, and then the news or an aside.
func (c *caller) speak() {
	t := turn{view: c.view, toGo: c.toGo, lines: make([]line, 0, 2)}
	pass, hasNews := c.callPass()
	if hasNews {
		crowded := pass.part < early || c.lastSaid(news)
		c.noticed = slices.DeleteFunc(c.noticed, func(r remark) bool {
			return crowded && r.weight < vital || r.kind.isLevel()
		})
	}
	r, l, ok := c.choose()
	if ok {
		if c.isHeadline(r, l, hasNews) {
			l.role = headline
		}
		c.remember(r, l)
		t.lines = append(t.lines, l)
	}
	if hasNews {
		t.lines = append(t.lines, pass)
	} else {
		t.lines = append(t.lines, c.callAside(r)...)
	}
	c.turns = append(c.turns, t)
}

// callAside returns a line to follow an opening, of another kind and on another horse, if there is one.
func (c *caller) callAside(opening remark) []line {
	c.noticed = slices.DeleteFunc(c.noticed, func(r remark) bool {
		return !r.lasts || r.kind == opening.kind || len(r.about) > 0 && r.topic().post == opening.topic().post
	})
	r, l, ok := c.choose()
	if !ok {
		return nil
	}
	l.role = aside
	c.remember(r, l)
	return []line{l}
}

// lastSaid reports whether the last turn had a line in a role.
func (c *caller) lastSaid(r role) bool {
	hasRole := func(l line) bool { return l.role == r }
	return len(c.turns) > 0 && slices.ContainsFunc(c.turns[len(c.turns)-1].lines, hasRole)
}

// isHeadline reports whether an opening is to be said at every pace. At a second
// a move the caller rests after each line, unless the next cannot wait.
func (c *caller) isHeadline(r remark, l line, hasNews bool) bool {
	for i, h := range r.about {
		if l.names(i) && c.owned(h) && c.names[h.Post].move == 0 {
			return true
		}
	}
	if c.toGo > 1 && (hasNews || c.lastSaid(news)) {
		return r.kind.urgent()
	}
	return r.kind.urgent() || !c.lastSaid(headline) || c.toGo <= lastFurlong
}

func (c *caller) owned(h race.Position) bool { return c.cards[h.Post].Owner != "" }
