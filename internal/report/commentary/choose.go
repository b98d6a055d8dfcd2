package commentary

import "slices"

const (
	vital     = 74 // the weight from which a remark loses none
	harping   = 15 // what a remark loses if its horse has only just been named
	staleness = 14 // what a kind loses each time that it uses up a race's share of its phrases
	overuse   = 4  // what a lasting remark loses for each time that its horse has been named
)

// choose returns the weightiest remark that can be put in words that will stay true during the move.
func (c *caller) choose() (remark, line, bool) {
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
			return remark{}, line{}, false
		}
		r := c.noticed[best]
		l, ok := c.word(r, &c.view)
		if ok {
			return r, l, true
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
func (c *caller) remember(r remark, l line) {
	c.said[r.topic()] = c.now.Move
	if r.kind.isFraction() {
		c.fractionsTold = len(c.now.Fractions)
	}
	for i, h := range r.about {
		if !l.names(i) {
			continue
		}
		n := &c.names[h.Post]
		n.times++
		if l.role != aside {
			n.move = c.now.Move
		}
	}
}
