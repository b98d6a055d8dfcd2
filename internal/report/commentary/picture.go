package commentary

import (
	"time"

	"hhr/engine/race"
)

// A Picture is what the crowd sees of the move to a race's latest frame.
type Picture struct {
	Lag      float64 // from 0, at that frame, to 1, at the one before
	MoveTime time.Duration
	// Order returns the running order that is shown when a part of the move has gone by, from 0 to 1.
	// The leader comes first, and only Post and Behind are read.
	Order func(part float64) []race.Position
}

// looks is how many times in a move the caller looks at the picture.
const looks = 12

// A footage is a picture, and the looks that have been taken at it.
type footage struct {
	Picture
	script []turn  // the last is of this move
	part   float64 // that has gone by
	views  [looks + 1]*view
}

// bearsOut reports whether a claim holds at one of the looks.
func (f *footage) bearsOut(c *claim, look int) bool {
	if *c == (claim{}) {
		return true
	}
	if f.views[look] == nil {
		v := viewOf(f.Order(float64(look) / looks))
		f.views[look] = &v
	}
	return c.holds(f.views[look])
}

// start returns the part of the move after which a line of its own comes up: when the picture has shown
// it to be true, and will not take it back. So the next move can count on its having been said.
func (f *footage) start(q cue) float64 {
	part := q.at - float64(q.turn)
	if q.role == news && q.claim.gapTo == 0 { // the picture alone times a pass
		part = 0
	}
	for look := looks; look >= int(part*looks); look-- {
		if !f.bearsOut(&q.claim, look) {
			part = float64(look+1) / looks
			break
		}
	}
	if f.script[q.turn].toGo == 1 && (1-part)*f.MoveTime.Seconds() < glimpseTime.Seconds() {
		return never
	}
	return part
}

// textOf returns the words of a line that has come up, or "" if it has been false since.
func (f *footage) textOf(q cue) string {
	if q.claim == (claim{}) {
		return q.String()
	}
	// The pictures of earlier moves are gone. So a claim lasts for one move after its own,
	// and news for two, if the frames leave no doubt of it.
	age := len(f.script) - 1 - q.turn
	if age > 2 || age == 2 && (q.role != news || !q.claim.holds(&f.script[q.turn+1].view)) {
		return ""
	}
	for look := 0; age > 0 && float64(look) <= f.part*looks; look++ {
		if !f.bearsOut(&q.claim, look) {
			return ""
		}
	}
	v := viewOf(f.Order(f.part))
	if !q.claim.holds(&v) {
		return ""
	}
	return q.String()
}
