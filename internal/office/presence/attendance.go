package presence

import (
	"slices"
	"time"

	"hhr/engine"
	"hhr/internal/game"
)

// entryShare is the percentage of the post time that goes to entries. The rest is for betting.
const entryShare = 45

// Attendance is who is at the track and what they are ready for, as of one view.
// None of it is saved: after a restart, the step at hand begins again.
type Attendance struct {
	View     *game.View
	Now      time.Time
	PostTime time.Duration
	// Waking is set when somebody comes to an empty track. The computer Marshall
	// clears it once the track is going again.
	Waking bool

	step    Step
	since   time.Time // when the step began
	present map[engine.Tag]Ability
	ready   map[engine.Tag]bool // includes all who are passing
	waived  map[engine.Tag]bool
	passing map[engine.Tag]pass
	stopped map[engine.Tag]Reason // why each last pass ended
	sales   []Sale
}

// A Step is one thing that people can be ready for.
type Step struct {
	Meet, Race, Frames int
	Phase              game.Phase
	Paused             bool
}

// StepOf returns the step that a view is at.
func StepOf(v *game.View) Step {
	s := Step{Meet: v.Meet, Race: v.Race, Phase: v.Phase, Paused: v.Paused}
	if v.Field != nil {
		s.Frames = len(v.Field.Frames)
	}
	return s
}

// follow moves on to a new view. At a new step, only those who are passing stay ready.
func (a *Attendance) follow(v *game.View) {
	if a.View != nil {
		a.noteSale(v)
		a.noteBid(v)
		if !v.Resumed.Equal(a.View.Resumed) { // a stoppage ends in a pause too short to be a step
			a.since = a.Now
		}
	}
	a.View = v
	step := StepOf(v)
	if step == a.step {
		return
	}
	if !a.wakesTo(step) {
		clear(a.ready)
	}
	a.step, a.since = step, a.Now
	a.endPasses()
}

// wakesTo reports whether a step differs from the last only by the pause of an empty track. With a post
// time that pause ends unasked, so one who comes and is ready at once means the step after it.
func (a *Attendance) wakesTo(step Step) bool {
	step.Paused = a.step.Paused
	return step == a.step && a.resumesUnasked()
}

func (a *Attendance) resumesUnasked() bool { return a.Waking && a.PostTime > 0 && a.View.Automatic }

// noteSale takes note of an auction that has ended since the last view.
func (a *Attendance) noteSale(v *game.View) {
	if v.Meet != a.View.Meet {
		a.sales = nil
	}
	if v.Gone == nil || a.View.Gone != nil && *v.Gone == *a.View.Gone {
		return
	}
	clear(a.waived)
	if v.Gone.Bidder != "" {
		a.sales = append(slices.Clip(a.sales), Sale{v.Race, *v.Gone})
	}
}

// noteBid takes back the waiver of one who has come back to the ring, and bid.
func (a *Attendance) noteBid(v *game.View) {
	if now, was := v.Auction, a.View.Auction; now != nil && (was == nil || now.Bid != was.Bid) {
		delete(a.waived, now.Bidder)
	}
}

// mark adds a person to a set, if they are present.
func (a *Attendance) mark(set map[engine.Tag]bool, tag engine.Tag) {
	if a.here(tag) {
		set[tag] = true
	}
}

func (a *Attendance) here(tag engine.Tag) bool {
	_, here := a.present[tag]
	return here
}

// Can reports whether a person is present, and has an ability.
func (a *Attendance) Can(tag engine.Tag, one Ability) bool { return a.present[tag].Has(one) }

// Empty reports whether nobody is present.
func (a *Attendance) Empty() bool { return len(a.present) == 0 }

// AllReady reports whether somebody is ready for the next step, and so is everyone who has a part in it.
func (a *Attendance) AllReady() bool {
	part := CanFollow
	if a.View.Phase == game.Betting {
		part = CanBet
	}
	for tag, can := range a.present {
		if can.Has(part) && !a.ready[tag] {
			return false
		}
	}
	return len(a.ready) > 0
}

// Undecided reports whether a person is following the track, and not yet ready.
func (a *Attendance) Undecided(tag engine.Tag) bool { return a.Can(tag, CanFollow) && !a.ready[tag] }

// Watching reports whether a person is present, and not passing over the races.
func (a *Attendance) Watching(tag engine.Tag) bool {
	_, passing := a.passing[tag]
	return a.here(tag) && !passing
}

// MayBid reports whether a person is following the track, and has not waived the auction.
func (a *Attendance) MayBid(tag engine.Tag) bool { return a.Can(tag, CanFollow) && !a.waived[tag] }

// Bidders is how many people may still bid. It counts no further than two.
func (a *Attendance) Bidders() (n int) {
	for tag := range a.present {
		if a.MayBid(tag) {
			n++
		}
		if n == 2 {
			break
		}
	}
	return n
}

// Closes is when the post time closes the entries.
func (a *Attendance) Closes() time.Time { return a.since.Add(a.PostTime * entryShare / 100) }

// BettingTime is how much of the post time is left for betting.
func (a *Attendance) BettingTime() time.Duration {
	return min(a.PostTime-a.PostTime*entryShare/100, game.MaxLastCall)
}
