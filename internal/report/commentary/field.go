package commentary

import "hhr/engine/race"

const (
	mostNames  = 4  // in one remark
	usualNames = 3  // what a remark can be counted on to hold
	overdue    = 10 // moves, after which a horse is worth naming again
)

// runThrough goes on down the field, from the first horse that is owed a mention. It weighs
// more as time runs out, and when there is too little it keeps to the players' horses.
func (c *caller) runThrough() {
	var unnamed, players, forgotten []race.Position
	for _, h := range c.now.Horses {
		n := c.names[h.Post]
		if n.move == 0 {
			unnamed = append(unnamed, h)
		}
		if n.move == 0 && c.owned(h) {
			players = append(players, h)
		}
		if c.now.Move-n.move >= overdue {
			forgotten = append(forgotten, h)
		}
	}
	// The turn for home and the last furlong have news of their own.
	turnsLeft := c.toGo - lastFurlong - 1
	lines := func(horses []race.Position) int { return (len(horses) + usualNames - 1) / usualNames }
	if lines(unnamed)+1 >= turnsLeft {
		c.list(unnamed, 80)
	} else {
		c.list(unnamed, 68)
	}
	if lines(players) >= turnsLeft {
		c.list(players, 99)
	}
	if c.toGo > lateRace {
		c.list(forgotten, 50+3*min(len(forgotten), mostNames))
	}
}

// list offers to place the first few horses, or fewer in case their names are long. Horses
// that are changing places can only be put in a group, which is worth a name less.
func (c *caller) list(horses []race.Position, weight int) {
	for n := min(len(horses), mostNames); n > 0; n-- {
		some := horses[:n]
		c.note(c.fits("places", some), c.listKind(some), weight+n-mostNames, some...)
		c.note(true, c.groupKind(some), weight+n-mostNames-1, some...)
	}
}

// listKind returns the kind that gives the places of some horses.
func (c *caller) listKind(horses []race.Position) kind {
	first, last := horses[0].Place, horses[len(horses)-1].Place
	together := last-first == len(horses)-1
	switch {
	case len(horses) == 1:
		return "place"
	case together && last == len(c.now.Horses) && first > 3:
		return "tail"
	case together && first > 1:
		return "field"
	}
	return "places"
}

// groupKind returns the kind that says most of where some horses are, without giving their order.
func (c *caller) groupKind(horses []race.Position) kind {
	for _, k := range [...]kind{"front group", "rear group", "middle group", "chasers"} {
		if c.fits(k, horses) {
			return k
		}
	}
	return "roll"
}

// fits reports whether some horses stay, all through the move, where a kind puts them.
func (c *caller) fits(k kind, horses []race.Position) bool {
	for _, h := range horses {
		if !k.places(h.Place, len(c.now.Horses)).covers(c.view.places[h.Post]) {
			return false
		}
	}
	return true
}
