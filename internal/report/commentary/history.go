package commentary

import "hhr/engine/race"

// A history is the latest frames of a race, and what the earlier ones added up to.
type history struct {
	now, before, furlongAgo race.Frame
	next                    race.Frame // that the picture is moving to
	view                    view       // of that move
	toGo                    int
	trips                   [race.MaxRunners + 1]trip // by post

	turning     int // moves that ended on a turn
	dueling     int // moves in which the lead was fought for
	leadChanges int
}

// A trip is how one horse's race has gone.
type trip struct {
	was    race.Position // a move ago
	next   race.Position // a move from now
	called bool          // it has been called the leader
	worst  int           // place
	led    int           // moves in front
	held   int           // moves in a row in its present place
	inside int           // moves on the rail round the turns
	wide   int           // moves well off it
}

// see takes in the frame that a move begins with.
func (c *caller) see(f race.Frame) {
	c.furlongAgo, c.before, c.now, c.toGo = c.before, c.now, f, f.Moves-f.Move
	if f.Move == 0 {
		return
	}
	for _, h := range c.before.Horses {
		c.trips[h.Post].was = h
	}
	if f.Move == 1 {
		c.leader = f.Horses[0].Post
		c.trips[c.leader].called = true
	}
	turning := c.section(c.toGo).IsTurn()
	c.turning += count(turning)
	c.dueling += count(f.Horses[0].Signs.Has(race.Dueling))
	c.leadChanges += count(c.newLeader())
	for _, h := range f.Horses {
		t := &c.trips[h.Post]
		t.worst = max(t.worst, h.Place)
		t.led += count(h.Place == 1)
		t.inside += count(turning && h.Lane == 0)
		t.wide += count(h.Signs.Has(race.Wide))
		if h.Place != t.was.Place || f.Move == 1 {
			t.held = 0
		}
		t.held++
	}
}

// foresee takes in the frame that the move ends with.
func (h *history) foresee(f race.Frame) {
	h.next, h.view = f, viewBetween(h.now, f)
	for _, p := range f.Horses {
		h.trips[p.Post].next = p
	}
}

func count(isTrue bool) int {
	if isTrue {
		return 1
	}
	return 0
}

// newLeader reports whether the lead changed hands in the last move.
func (h *history) newLeader() bool {
	return h.before.Move > 0 && h.before.Horses[0].Post != h.now.Horses[0].Post
}

// gain returns the ground that a horse made up on the lead in the last move.
func (h *history) gain(p race.Position) race.Distance { return h.trips[p.Post].was.Behind - p.Behind }

// gaining returns the ground that a horse makes up on the lead in this move.
func (h *history) gaining(p race.Position) race.Distance {
	return p.Behind - h.trips[p.Post].next.Behind
}

// inReach reports whether a horse will get to the leader, or nearly, if it goes on as in the last move.
func (h *history) inReach(p race.Position) bool {
	return p.Behind-h.gain(p)*race.Distance(h.toGo) <= race.Length
}

func (r Race) section(toGo int) race.Section {
	return r.Course.Locate(race.Distance(toGo) * race.Sixteenth).Section
}
