package commentary

import (
	"slices"

	"hhr/engine/race"
	"hhr/engine/tote"
)

// interest is what a remark gains by being on a player's horse.
const interest = 12

const longOdds tote.Odds = 1500

// observe notices all that could be said of the latest frame.
func (c *caller) observe() {
	c.noticed = c.noticed[:0]
	switch {
	case c.now.Move == 0:
		c.note(true, "off", 100)
		c.card()
	case c.toGo == 0:
		c.finish()
	case c.now.Move == 1:
		c.note(true, "break", 100, c.now.Horses[:min(3, len(c.now.Horses))]...)
		c.runThrough()
		c.card()
	case c.toGo <= lastFurlong:
		c.stretch()
		c.crowd()
	default:
		c.landmarks()
		c.runThrough()
		c.clock()
		for i := range c.now.Horses {
			c.incidents(c.now.Horses[i : i+1])
			c.story(c.now.Horses[i : i+1])
		}
		if c.toGo <= lateRace {
			c.stretch()
			c.crowd()
		} else {
			c.pace()
			c.shape()
			c.card()
		}
	}
}

// note adds a remark that is true of the frame, if it is.
func (c *caller) note(isTrue bool, k kind, weight int, about ...race.Position) {
	if isTrue {
		c.noticed = append(c.noticed, remark{kind: k, weight: weight, about: about})
	}
}

// pace looks at the front of the field, while there is a way to go.
func (c *caller) pace() {
	two := c.now.Horses[:2]
	gap := two[1].Behind
	dueling := two[0].Signs.Has(race.Dueling) && two[1].Signs.Has(race.Dueling)
	c.note(dueling && gap <= race.Length, "duel", 58, two...)
	c.note(gap >= 3*race.Length, "clear", 50, two...)
	c.note(c.cards[two[0].Post].Odds >= longOdds && c.now.Move > 3, "longshot", 48, two...)
	c.note(two[0].Post == c.favourite && c.now.Move > 3, "favourite leads", 44, two...)
	// Whoever has just looked up wants to know who is in front.
	wanted := min(26+6*(c.now.Move-c.names[two[0].Post].move), 70)
	c.note(true, "pair", max(wanted-4, 30), two...)
	if len(c.now.Horses) > 2 {
		c.note(true, "order", wanted, c.now.Horses[:3]...)
	}
}

// stretch looks at the fight for the race.
func (c *caller) stretch() {
	two, rest := c.now.Horses[:2], c.now.Horses[1:]
	first, gap, near := two[0], two[1].Behind, c.toGo <= 3
	c.note(near && gap <= race.Length/2, "battle", 85, two...)
	c.note(first.Signs.Has(race.FoughtBack), "fights", 90, two...)
	c.note(first.Signs.Has(race.Eased) && gap >= 5*race.Length, "eased", vital+3, two...)
	closing := c.gain(two[1]) >= race.Length/4 && c.inReach(two[1])
	c.note(near && c.gaining(two[1]) > 0 && closing, "closing", 80, two...)
	safe := gap >= 2*race.Length && c.gaining(two[1]) <= 0 && !slices.ContainsFunc(rest, c.inReach)
	c.note(near && safe, "away", vital+2, two...)
	c.note(c.toGo == lastFurlong, "furlong", 66, two...)
	c.note(c.toGo == 1, "sixteenth", vital+1, two...)
	c.note(c.toGo > lastFurlong, "pair", 45, two...)
	for i, h := range c.now.Horses[2:] {
		c.note(near && h.Place == 3 && h.Behind <= race.Length, "three", 87, c.now.Horses[:3]...)
		flying := c.gain(h) >= race.Length && c.gaining(h) > 0
		c.note(near && flying && c.inReach(h), "late run", 84-i, c.now.Horses[i+2:i+3]...)
	}
}

// landmarks looks at where on the course the leader is.
func (c *caller) landmarks() {
	two := c.now.Horses[:2]
	c.note(c.now.Move == c.toGo && c.toGo > lateRace, "halfway", 46, two...)
	section := c.section(c.toGo)
	if section == c.section(c.toGo+1) {
		return
	}
	home := race.Distance(c.toGo)*race.Sixteenth <= race.Distance(c.Course.Finish)*race.Foot
	c.note(section == race.HomeStretch && home, "stretch", 88, two...)
	c.note(section == race.HomeStretch && !home, "stands", 52, two...)
	c.note(section == race.FarTurn, "far turn", 63, two...)
	c.note(section == race.ClubhouseTurn, "clubhouse turn", 45, two...)
	c.note(section == race.Backstretch, "backstretch", 54, two...)
}

// incidents looks at one horse's last move. The nearer the front, the more it matters.
func (c *caller) incidents(horse []race.Position) {
	h := horse[0]
	was, next, owned := c.trips[h.Post].was, c.trips[h.Post].next, c.owned(h)
	note := func(isTrue bool, k kind, weight int) {
		c.note(isTrue, k, weight+interest*count(owned)-2*h.Place, horse...)
	}
	goesOn, stuck := next.Place <= h.Place && c.gaining(h) >= 0, next.Place >= h.Place && c.gaining(h) < race.Length/2
	moving := was.Place-h.Place >= 2 && c.gain(h) >= race.Length/2 && goesOn && c.now.Move > 3
	turning := c.section(c.toGo).IsTurn()
	losing := c.gain(h) < 0 || h.Place == 1 && was.Place == 1 && c.gain(c.now.Horses[1]) > 0
	chance := h.Place > 1 && h.Behind <= race.Distance(c.toGo+2)*race.Length
	note(was.Signs.Has(race.SlowStart) && h.Place > 2, "slow", 72)
	note(h.Signs.Has(race.ShutOff), "shut", 82)
	note(h.Signs.Has(race.Boxed) && chance && stuck, "boxed", 62)
	note(h.Signs.Has(race.Blocked) && chance && stuck, "blocked", 44)
	note(h.Signs.Has(race.Wide) && turning, "wide", 44)
	note(h.Signs.Has(race.TakenBack), "back", 42)
	note(h.Signs.Has(race.Surging) && !h.Signs.Has(race.Blocked) && c.gain(h) > 0 && goesOn && chance, "surge", 70)
	note(h.Signs.Has(race.Tiring) && h.Place <= 3 && losing && stuck, "tire", 64)
	note(moving && turning, "sweep", 72)
	note(moving && !turning, "mover", 64)
	note(h.Place-was.Place >= 3 && c.gain(h) < 0 && stuck && c.now.Move > 3, "drops", 56)
	c.note(h.Place == len(c.now.Horses) && h.Place > 3 && c.toGo > lateRace, "last", 32, horse...)
	c.note(h.Place > 2 && owned && c.now.Move > 2, "owner", 56, horse...)
	c.note(h.Place > 2 && h.Post == c.favourite && c.now.Move > 2, "favourite", 57, horse...)
}

// finish says how the race was won.
func (c *caller) finish() {
	winner, second := c.now.Horses[0], c.now.Horses[1]
	if IsPhoto(c.now) {
		c.note(true, "photo", 1, Undecided(c.now).Horses[:2]...)
		return
	}
	card, two := c.cards[winner.Post], c.now.Horses[:2]
	c.note(card.Owner != "" && c.Number%2 == 1, "owner wins", 6, two...) // the other races say how it won
	c.note(card.Odds >= longOdds, "upset", 5, two...)
	c.note(second.Behind >= 5*race.Length, "romp", 4, two...)
	c.note(c.trips[winner.Post].led == c.now.Moves, "wire to wire", 3, two...)
	c.note(c.newLeader() && second.Behind <= race.Length, "just in time", 2, two...)
	c.note(true, "win", 1, two...)
}
