package commentary

import (
	"slices"

	"hhr/engine/race"
	"hhr/engine/tote"
)

// A kind is a heading in the file of phrases.
type kind string

// recurs reports whether the kind is worth saying however often it happens.
func (k kind) recurs() bool {
	return k == "lead" || k == "again" || k == "strike" || k == "order" || k == "battle"
}

// A remark is something true that could be said of up to three horses.
type remark struct {
	kind    kind
	weight  int
	a, b, c race.Position
}

// A topic is said only once.
type topic struct {
	kind kind
	post int
}

func (r remark) topic() topic {
	if r.kind == "duel" { // the same one, whichever of the two is ahead
		return topic{r.kind, min(r.a.Post, r.b.Post)}
	}
	return topic{r.kind, r.a.Post}
}

const (
	urgent    = 60 // the weight of a remark that is made even just after another
	staleness = 15 // what a kind loses with each use
	interest  = 12 // what a remark gains by being on a player's horse

	lateRace = 4 // moves from the wire
)

const longOdds tote.Odds = 1500

// observe returns all that could be said of the last frame, reusing the memory of spare.
func (r Race) observe(frames []race.Frame, spare []remark) []remark {
	now := frames[len(frames)-1]
	switch {
	case now.Move == 0:
		return []remark{{kind: "gate", weight: urgent}}
	case now.Move == now.Moves:
		return []remark{r.finish(frames)}
	case now.Move == 1:
		return []remark{{kind: "off", weight: urgent, a: now.Horses[0], b: now.Horses[1]}}
	case len(frames) == 1:
		return nil
	}
	v := view{Race: r, now: now, before: frames[len(frames)-2], remarks: spare[:0]}
	v.toGo, v.favourite = now.Moves-now.Move, r.favourite()
	v.front(frames[:len(frames)-1])
	v.landmarks()
	for _, h := range now.Horses {
		v.trip(h)
	}
	return v.remarks
}

func (r Race) finish(frames []race.Frame) remark {
	now := frames[len(frames)-1]
	m := remark{kind: "win", weight: urgent, a: now.Horses[0], b: now.Horses[1]}
	headed := func(f race.Frame) bool { return f.Move > 0 && len(f.Horses) > 0 && f.Horses[0].Post != m.a.Post }
	switch {
	case IsPhoto(now):
		m.kind = "photo"
		if m.a.Post > m.b.Post { // in post order, which gives nothing away
			m.a, m.b = m.b, m.a
		}
	case r.Horses[m.a.Post].Owner != "" && r.Number%2 == 1: // the other races say how it won
		m.kind = "owner wins"
	case r.Horses[m.a.Post].Odds >= longOdds:
		m.kind = "upset"
	case m.b.Behind >= 5*race.Length:
		m.kind = "romp"
	case len(frames) >= now.Moves && !slices.ContainsFunc(frames, headed):
		m.kind = "wire to wire"
	case len(frames) > 1 && headed(frames[len(frames)-2]) && m.b.Behind <= race.Length:
		m.kind = "just in time"
	}
	return m
}

// A view is one move in the middle of a race, and the remarks found in it.
type view struct {
	Race
	now, before race.Frame
	toGo        int
	favourite   int
	remarks     []remark
}

// note adds a remark on the first two, if it is true.
func (v *view) note(isTrue bool, k kind, weight int) {
	if isTrue {
		v.remarks = append(v.remarks, remark{kind: k, weight: weight, a: v.now.Horses[0], b: v.now.Horses[1]})
	}
}

// front looks at the fight for the lead, which has so far gone as in past.
func (v *view) front(past []race.Frame) {
	first, second := v.now.Horses[0], v.now.Horses[1]
	late, gap := v.toGo <= lateRace, second.Behind
	if len(v.before.Horses) > 0 && v.before.Horses[0].Post != first.Post {
		m := remark{kind: "lead", weight: 75, a: first, b: v.before.Horses[0]}
		ledIn := func(f race.Frame) bool { return f.Move > 0 && len(f.Horses) > 0 && f.Horses[0].Post == first.Post }
		if late {
			m.kind, m.weight = "strike", 95
		} else if slices.ContainsFunc(past, ledIn) {
			m.kind = "again"
		}
		v.remarks = append(v.remarks, m)
	}
	was, _ := v.before.Horse(second.Post)
	gained := was.Behind - gap
	v.note(v.toGo <= 3 && gap <= race.Length/2, "battle", 85)
	v.note(first.Signs.Has(race.FoughtBack), "fights", 90)
	v.note(first.Signs.Has(race.Eased) && gap >= 5*race.Length, "eased", 70)
	v.note(v.toGo <= 3 && gained >= race.Length/4 && gap <= race.Distance(v.toGo+1)*race.Length, "closing", 80)
	v.note(v.toGo <= 3 && gained <= 0 && gap >= 2*race.Length, "away", 62)
	v.note(!late && first.Signs.Has(race.Dueling) && second.Signs.Has(race.Dueling) && gap <= race.Length, "duel", 58)
	v.note(!late && gap >= 3*race.Length, "clear", 45)
	v.note(v.Horses[first.Post].Odds >= longOdds && v.now.Move > 3, "longshot", 38)
	v.note(v.toGo == 1, "sixteenth", urgent)
	if len(v.now.Horses) > 2 && !late {
		v.remarks = append(v.remarks, remark{"order", 15, first, second, v.now.Horses[2]})
	}
}

// landmarks looks at where on the course the leader is.
func (v *view) landmarks() {
	v.note(v.now.Move == 4 && v.toGo > lateRace, "quarter", 42)
	v.note(v.now.Move == 8 && v.toGo > 2, "half", 42)
	v.note(v.toGo == 2, "furlong", 66)
	section := v.section(v.toGo)
	if section == v.section(v.toGo+1) {
		return
	}
	home := race.Distance(v.toGo)*race.Sixteenth <= race.Distance(v.Course.Finish)*race.Foot
	v.note(section == race.HomeStretch && home, "stretch", 88)
	v.note(section == race.HomeStretch && !home, "stands", 50)
	v.note(section == race.FarTurn, "far turn", 61)
	v.note(section == race.ClubhouseTurn, "clubhouse turn", 40)
	v.note(section == race.Backstretch, "backstretch", 48)
}

func (v *view) section(toGo int) race.Section {
	return v.Course.Locate(race.Distance(toGo) * race.Sixteenth).Section
}

// trip looks at one horse. The nearer the front, the more it matters.
func (v *view) trip(h race.Position) {
	owned := v.Horses[h.Post].Owner != ""
	note := func(isTrue bool, k kind, weight int) {
		if owned {
			weight += interest
		}
		if isTrue {
			v.remarks = append(v.remarks, remark{kind: k, weight: weight - 2*h.Place, a: h})
		}
	}
	was, _ := v.before.Horse(h.Post)
	moving := was.Place-h.Place >= 2 && was.Behind-h.Behind >= race.Length/2 && h.Place > 1 && v.now.Move > 3
	turning := v.section(v.toGo).IsTurn()
	chance := h.Place > 1 && h.Behind <= race.Distance(v.toGo+2)*race.Length
	note(was.Signs.Has(race.SlowStart) && h.Place > 2, "slow", 80)
	note(h.Signs.Has(race.ShutOff), "shut", 82)
	note(h.Signs.Has(race.Boxed) && chance, "boxed", 66)
	note(h.Signs.Has(race.Blocked) && chance, "blocked", 44)
	note(h.Signs.Has(race.Wide) && turning, "wide", 44)
	note(h.Signs.Has(race.TakenBack), "back", 42)
	note(h.Signs.Has(race.Surging) && !h.Signs.Has(race.Blocked) && h.Behind < was.Behind && chance, "surge", 72)
	note(h.Signs.Has(race.Tiring) && h.Place <= 3, "tire", 66)
	note(moving && turning, "sweep", 72)
	note(moving && !turning, "mover", 62)
	note(h.Place == len(v.now.Horses) && h.Place > 3 && v.toGo > lateRace, "last", 22+2*h.Place)
	note(h.Place > 2 && owned && v.toGo > 2 && v.now.Move > 3, "owner", urgent+3-interest+2*h.Place)
	note(h.Place > 2 && h.Post == v.favourite && v.toGo > 2, "favourite", 40+2*h.Place)
}

// favourite returns the post that alone has the shortest odds, or 0.
func (r Race) favourite() (post int) {
	var shortest tote.Odds
	for p, h := range r.Horses {
		switch {
		case h.Odds == 0:
		case shortest == 0 || h.Odds < shortest:
			post, shortest = p, h.Odds
		case h.Odds == shortest:
			post = 0
		}
	}
	return post
}
