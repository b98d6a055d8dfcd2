package commentary

import "hhr/engine/race"

// An aside comes seconds after its frame, when the picture has moved on. So it tells
// of what is past, or is on the card, or is too plain to change in one move.

// aside adds a remark that will stay true during the next move, if it is true.
func (c *caller) aside(isTrue bool, k kind, weight int, about ...race.Position) {
	if isTrue {
		c.noticed = append(c.noticed, remark{kind: k, weight: weight, about: about, lasts: true})
	}
}

// card looks at the odds and the form.
func (c *caller) card() {
	c.aside(c.now.Move == 0 && c.toGo%2 == 0, "distance", 40)
	for i, h := range c.now.Horses {
		horse, card := c.now.Horses[i:i+1], c.cards[h.Post]
		bonus := interest / 2 * count(card.Owner != "")
		c.aside(h.Post == c.favourite, "favourite's price", 44, horse...)
		c.aside(h.Post == c.outsider && card.Odds >= longOdds, "outsider", 28+bonus, horse...)
		c.aside(h.Post == c.starter && c.now.Move <= 2, "starter", 36, horse...)
		c.aside(h.Post == c.finisher && h.Place > 1 && c.now.Move > 2, "finisher", 36+bonus, horse...)
		c.aside(card.LastPlace == 1, "won last", 28+bonus, horse...)
		c.aside(card.LastPlace == 2, "second last", 22+bonus, horse...)
		c.aside(card.Owner != "", "colours", 30, horse...)
		c.aside(card.Odds > 0 && h.Post != c.favourite && h.Post != c.outsider, "price", 14+bonus, horse...)
	}
}

// clock looks at the fractions and the poles. An early fraction is a first remark if it can be,
// and otherwise waits a move, since no aside is heard at the party pace.
func (c *caller) clock() {
	const quarter = 4 // moves
	quarters, since := len(c.now.Fractions), c.now.Move%quarter
	untold, early := quarters > c.fractionsTold, quarters <= 2
	c.note(untold && early && since == 0, c.fraction(), 67)
	c.aside(untold && early && since == 1, c.fraction(), 65)
	c.aside(untold && !early && since == 0, "later fraction", 44)
	c.aside(c.toGo%2 == 0 && c.toGo <= 12, "pole", 34)
	c.aside(since == 2 && c.now.Move > quarter, "split", 18)
}

// fraction says what an early fraction means: leaders that fight pay for it, and one left alone saves.
func (c *caller) fraction() kind {
	switch {
	case 2*c.dueling >= c.now.Move-1:
		return "hard fraction"
	case c.dueling == 0 && c.now.Horses[1].Behind >= 2*race.Length:
		return "easy fraction"
	}
	return "fraction"
}

// shape looks at the field as a whole, while there is a way to go.
func (c *caller) shape() {
	horses, n := c.now.Horses, len(c.now.Horses)
	settled, spread := c.now.Move > 3, horses[n-1].Behind
	c.aside(settled && n > 3 && spread >= 12*race.Length, "strung out", 34)
	c.aside(settled && n > 3 && spread <= race.Distance(n)*race.Length*2/3, "bunched", 34)
	c.aside(c.leadChanges >= 3, "changes", 32)
	if n >= 8 && settled {
		c.aside(true, "pack", 30, horses[n/2-1:n/2+1]...)
		c.aside(horses[n-2].Behind >= 6*race.Length, "rear", 28, horses[n-2:]...)
	}
	ago, _ := c.furlongAgo.Horse(horses[1].Post)
	if samePair := c.trips[horses[0].Post].held > 2 && c.trips[horses[1].Post].held > 2; samePair {
		c.aside(horses[1].Behind-ago.Behind >= race.Length/2, "grew", 30, horses[:2]...)
		c.aside(ago.Behind-horses[1].Behind >= race.Length/2, "shrank", 30, horses[:2]...)
	}
}

// story looks at one horse's race so far.
func (c *caller) story(horse []race.Position) {
	h, n := horse[0], len(c.now.Horses)
	t, bonus := c.trips[h.Post], interest*count(c.owned(h))
	aside := func(isTrue bool, k kind, weight int) { c.aside(isTrue, k, weight+bonus-h.Place, horse...) }
	aside(c.turning >= 3 && t.inside == c.turning, "saved ground", 44)
	aside(t.wide >= 3, "lost ground", 46)
	aside(t.worst-h.Place >= 4 && c.gain(h) >= 0, "came from", 48)
	aside(t.led >= 2 && h.Place >= 4 && c.gain(h) < 0, "led earlier", 46)
	aside(h.Signs.Has(race.Asked), "asked", 40)
	if c.toGo <= lateRace || c.now.Move < 3 {
		return
	}
	holding := h.Place == 1 && c.now.Horses[1].Behind >= 2*race.Length
	aside(holding && t.held >= 4, "has led", 44)
	aside(h.Place == 2 && t.held >= 4 && h.Behind <= 3*race.Length, "has chased", 38)
	aside(h.Place > 1 && 3*h.Place <= n+3 && h.Behind <= 2*race.Length, "forward", 28)
	aside(n >= 6 && 5*h.Place > 2*n && 3*h.Place <= 2*n, "midfield", 30)
	aside(n >= 4 && 4*h.Place > 3*n && h.Behind >= 5*race.Length, "behind", 32)
}

// crowd listens to the stands. Late in a race the order changes too fast for an aside to give it.
func (c *caller) crowd() {
	switch c.toGo {
	case 1:
		c.aside(true, "wire", 40)
	case lastFurlong:
		c.aside(true, "drive", 36)
	default:
		c.aside(true, "roar", 32)
	}
	for i, h := range c.now.Horses {
		horse := c.now.Horses[i : i+1]
		hope := c.inReach(h) && max(h.Behind, c.trips[h.Post].next.Behind) <= 4*race.Length
		c.aside(hope && c.owned(h) && c.toGo == lastFurlong, "cheer", 58-h.Place, horse...)
		// Nothing comes after the wire.
		c.aside(hope && c.owned(h) && c.toGo == 1, "cheer", vital, horse...)
		c.aside(hope && c.toGo > 1, "backers", 38-h.Place, horse...)
	}
}
