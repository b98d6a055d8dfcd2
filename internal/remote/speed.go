package remote

import (
	"time"

	"hhr/crt"
	"hhr/internal/remote/line"
	"hhr/internal/remote/picture"
)

const (
	// slowBelow is the speed under which a line that is only measured is paced, as if that had been stated.
	slowBelow line.Baud = 7200
	// recheck is how often such a line is timed again.
	recheck = 5 * time.Second
	// A whole screen takes so long at 2400 baud that its mark seems lost. From stalled until lost, next to
	// nothing is sent, so that nothing is queued behind it.
	stalled, lost = 9 * time.Second, 40 * time.Second
)

// A pacedLink's keep-alives take their turn on the line.
type pacedLink struct {
	Link
	pacer *line.Pacer
}

func (l pacedLink) Answers(within time.Duration) bool { return l.pacer.Answers(within) }

// pace keeps to a speed from now on, or to none, and reports whether that is a change.
func (t *terminal) pace(baud line.Baud) bool {
	if baud == t.pacer.Baud() {
		return false
	}
	t.pacer.SetBaud(baud)
	if baud == line.Automatic {
		t.SetRation(nil)
	} else {
		t.SetRation(&crt.Ration{Next: t.nextPiece, Thrifty: picture.NeedsLanes(baud.Bytes())})
	}
	return true
}

func (t *terminal) paced() bool { return t.pacer.Baud() != line.Automatic }

// nextPiece also sees that a line which was found to be slow is timed now and then, for it may recover.
func (t *terminal) nextPiece() (bytes int, at time.Time) {
	t.meter.Recheck(recheck)
	return t.pacer.Next()
}

// Baud returns the speed that the player has stated, and the one that is kept to. Either may be line.Automatic.
// It implements signin.Display.
func (o *output) Baud() (stated, inUse line.Baud) { return o.stated, o.pacer.Baud() }

// followSpeed paces the line at the speed that was stated, or else at what the meter finds, if that is slow.
func (o *output) followSpeed() {
	baud := o.stated
	if baud == line.Automatic && o.mode() != picture.Full {
		baud = foundSpeed(o.pacer.Baud(), line.BaudOf(o.meter.Speed()), o.meter.Unanswered())
	}
	if o.pace(baud) {
		o.applySound()
	}
}

// foundSpeed returns the speed at which to pace a line that is measured. Each change repaints the
// screen, and small pieces are timed roughly, so a speed stands until it is out by half.
func foundSpeed(paced, measured line.Baud, unanswered time.Duration) line.Baud {
	switch {
	case unanswered >= lost:
		return line.Automatic
	case unanswered >= stalled:
		return line.MinBaud
	case measured == 0:
		return paced
	case paced != line.Automatic && measured > paced/2 && measured < 2*paced:
		return paced
	case measured >= slowBelow:
		return line.Automatic
	}
	return max(measured, line.MinBaud)
}
