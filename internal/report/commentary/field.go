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
		leads := h.Place == 1 && c.newLeader() // that news must not be crowded out
		if n.move == 0 || leads {
			unnamed = append(unnamed, h)
		}
		if n.move == 0 && c.owned(h) || leads {
			players = append(players, h)
		}
		if c.now.Move-n.move >= overdue {
			forgotten = append(forgotten, h)
		}
	}
	// The turn for home and the last furlong have news of their own.
	turnsLeft := c.toGo - lastFurlong - 1
	lines := func(horses []race.Position) int { return (len(horses) + usualNames - 1) / usualNames }
	// A new leader by itself is left to the remark on the lead.
	least := count(c.newLeader())
	if len(unnamed) > least && lines(unnamed)+1 >= turnsLeft {
		c.list(unnamed, 80+14*least) // this gives a new leader too, and so outweighs that remark
	} else {
		c.list(unnamed, 68)
	}
	if len(players) > least && lines(players) >= turnsLeft {
		c.list(players, 99)
	}
	if c.toGo > lateRace {
		c.list(forgotten, 50+3*min(len(forgotten), mostNames))
	}
}

// list offers to place the first few horses, or fewer in case their names are long.
func (c *caller) list(horses []race.Position, weight int) {
	for n := min(len(horses), mostNames); n > 0; n-- {
		first, last := horses[0].Place, horses[n-1].Place
		var k kind
		switch together := last-first == n-1; {
		case n == 1:
			k = "place"
		case together && last == len(c.now.Horses) && first > 3:
			k = "tail"
		case together && first > 1:
			k = "field"
		default:
			k = "places"
		}
		c.note(true, k, weight+n-mostNames, horses[:n]...)
	}
}
