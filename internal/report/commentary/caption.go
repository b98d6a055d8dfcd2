package commentary

import (
	"math"
	"slices"
	"time"

	"hhr/engine/race"
)

// Width is the most columns that a remark takes.
const Width = 77

const (
	readingTime = 2 * time.Second         // in a shorter move there are only headlines and news
	asideTime   = 4500 * time.Millisecond // the least move with an aside, before the last furlong
	newsTime    = 1500 * time.Millisecond // for which news stays the newest line
	glimpseTime = 400 * time.Millisecond  // a line that comes nearer than this to the wire is left to the result
	recentTime  = 4 * time.Second         // for which the line before the newest stays
)

// A Caption is the call as it stands at one moment. A line that has become false is blank.
type Caption struct {
	Newest, Older string
	Count         int // of the lines so far, for a screen that gives them its rows in turn
}

// Caption returns the call for a picture of the move to the last of the frames.
func (r Race) Caption(frames []race.Frame, p Picture) Caption {
	if len(frames) == 0 || len(frames[0].Horses) < 2 {
		return Caption{}
	}
	last := frames[len(frames)-1]
	switch {
	case len(frames) == 1:
		return Caption{Newest: r.atTheGate(last)}
	case last.Move == last.Moves && p.Lag <= 0:
		return Caption{Newest: r.atTheWire(frames)}
	}
	return caption(r.script(frames), p)
}

// A turn is what the caller has to say during one move.
type turn struct {
	lines []line
	view  view
	toGo  int // moves, with this one
}

// A line is a remark in words.
type line struct {
	*wording
	text  string
	claim claim
	role  role
	part  float64 // of the move, at which the frames put the news
}

// A role decides when in its move a line is said, and at what paces.
type role int

const (
	opening  role = iota // begins the move
	headline             // does so at every pace
	aside                // comes half way through a long move
	news                 // comes, at every pace, as the front of the field changes
)

// A cue is a line, and when it comes up.
type cue struct {
	*line
	turn int
	at   float64 // moves from the off
}

// caption lays out the call. It takes the earlier moves to have been as long as this one.
func caption(script []turn, p Picture) Caption {
	now := len(script) - 1
	f := footage{Picture: p, script: script, part: 1 - min(max(p.Lag, 0), 1)}
	said := cues(script, p.MoveTime)
	for i, q := range said {
		if q.turn == now {
			said[i].at = float64(now) + f.start(q)
		}
	}
	n := len(said)
	if n > 1 && said[n-2].at > said[n-1].at && said[n-2].turn == now { // an opening that has missed its time
		said[n-2].at = never
	}
	said = slices.DeleteFunc(said, func(q cue) bool { return q.at > float64(now)+f.part })
	c := Caption{Count: len(said)}
	if len(said) == 0 {
		return c
	}
	newest := said[len(said)-1]
	c.Newest = f.textOf(newest)
	age := (float64(now) + f.part - newest.at) * p.MoveTime.Seconds()
	// What had faded by the end of a long move must not come back in a shorter one.
	faded := age > recentTime.Seconds() || newest.turn < now && p.MoveTime > recentTime
	if len(said) > 1 && !faded {
		c.Older = f.textOf(said[len(said)-2])
	}
	return c
}

// cues returns the lines that there is time for, and when they are due.
func cues(script []turn, moveTime time.Duration) []cue {
	all := make([]cue, 0, 2*len(script))
	for i, t := range script {
		wait := 0.0 // for the last move's news
		if len(all) > 0 && moveTime >= readingTime {
			last := all[len(all)-1]
			if last.role == news && last.claim.holds(&t.view) {
				wait = max(last.at+newsTime.Seconds()/moveTime.Seconds()-float64(i), 0)
			}
		}
		for j := range t.lines {
			l := &t.lines[j]
			part := t.due(l, wait, moveTime)
			if part != never {
				all = append(all, cue{l, i, float64(i) + part})
			}
		}
	}
	return all
}

// never is the time of a line that is not said.
const never = math.MaxFloat64

// due returns the part of the move after which one of its lines is said, if the move begins with a wait.
func (t *turn) due(l *line, wait float64, moveTime time.Duration) float64 {
	wait = min(wait, 0.4)
	left := time.Duration((1 - wait) * float64(moveTime))
	switch {
	case l.role == news:
		return l.part
	case l.role == headline, l.role == opening && moveTime >= readingTime:
		return wait
	case l.role == aside && (moveTime >= asideTime || t.toGo <= lastFurlong && left >= 2*readingTime):
		return (1 + wait) / 2
	}
	return never
}
