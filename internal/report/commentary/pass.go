package commentary

import "hhr/engine/race"

// decisive is the gap beyond which a horse is called the new leader. Within it, the first two are level.
const decisive = race.Length / 4

// pass looks for a change at the front during the move to the next frame.
// It returns a remark on that frame, and how much of the move goes by first.
func (c *caller) pass() (r remark, part float64, found bool) {
	if c.now.Move == 0 || c.toGo == 0 {
		return remark{}, 0, false
	}
	front := c.next.Horses
	first, changes := front[0], front[0].Post != c.now.Horses[0].Post
	passed, part := c.lastPassed(first)
	switch {
	case IsPhoto(c.next):
		const drawsLevel = 0.5 // for either horse, so that the time gives nothing away
		return c.level(), drawsLevel, true
	case front[1].Behind <= decisive:
		return c.level(), part, changes
	case first.Post == c.leader:
		return remark{}, 0, false
	case c.toGo <= lateRace+1:
		r.kind = "strike"
	case c.trips[first.Post].called:
		r.kind = "again"
	default:
		r.kind = "lead"
	}
	r.about = []race.Position{first, passed}
	return r, part, true
}

// lastPassed returns the last horse that the next frame's leader has to pass, and when it does.
// If it has its nose in front already, that is the second, and at once.
func (c *caller) lastPassed(leader race.Position) (passed race.Position, part float64) {
	was, _ := c.now.Horse(leader.Post)
	passed = c.now.Horses[1]
	for _, h := range c.now.Horses[:was.Place-1] {
		deficit, lead := was.Behind-h.Behind, c.trips[h.Post].next.Behind
		when := float64(deficit) / float64(max(deficit+lead, 1))
		if when >= part {
			passed, part = h, when
		}
	}
	return passed, part
}

// level returns a remark on the horses that the next frame has in a line.
func (c *caller) level() remark {
	front := c.next.Horses
	switch {
	case len(front) > 2 && front[2].Behind <= race.Length/2:
		return remark{kind: "three", about: front[:3]}
	case c.toGo <= lateRace:
		return remark{kind: "battle", about: front[:2]}
	}
	return remark{kind: "level", about: front[:2]}
}

// callPass returns the line on a change at the front, if there is one.
func (c *caller) callPass() (line, bool) {
	r, part, found := c.pass()
	if !found {
		return line{}, false
	}
	c.leader = 0
	if r.kind.isLead() {
		c.leader = r.about[0].Post
		c.trips[c.leader].called = true
	}
	end := viewOf(c.next.Horses)
	l, ok := c.word(r, &end)
	if !ok && r.kind.isLead() { // a long race can use up a kind
		r.kind = "lead"
		l, ok = c.word(r, &end)
	}
	if !ok {
		return line{}, false
	}
	l.role, l.part = news, part
	c.remember(r, l)
	return l, true
}
