// Package marshall is the computer Marshall. It decides from the view and from who
// is present and ready, so it can take over a track in any state. It acts only while
// the view says that the track is automatic.
package marshall

import (
	"slices"
	"time"

	"hhr/internal/bots/program"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

// overtime is the longest that the close of entries waits for the auctions.
const overtime = 30 * time.Second

// An Order is a command, to be given no sooner than a time. The zero Order is to do nothing.
type Order struct {
	Command game.Command
	At      time.Time
}

// A Marshall says what to do next. The caller gives the commands. Only one goroutine may use it.
type Marshall struct {
	readiness *presence.Readiness
	seed      uint64
	rivals    []game.Player
	lot       lot
}

// New returns a Marshall that goes at people's pace. The seed varies its programs.
func New(readiness *presence.Readiness, seed uint64) *Marshall {
	return &Marshall{readiness: readiness, seed: seed}
}

// A decision is the Marshall at work on one view.
type decision struct {
	*Marshall
	*presence.Attendance
}

// decide calls f if the track is automatic, and returns the view that it went by.
func (m *Marshall) decide(f func(decision)) (v *game.View) {
	m.readiness.Look(func(a *presence.Attendance) {
		v = a.View
		if v.Automatic {
			d := decision{m, a}
			d.noteBid()
			f(d)
		}
	})
	return v
}

// Prepare returns what must be done before the rivals act, if anything: pausing, and posting
// the card. It also says whether people are following the auction bid by bid.
func (m *Marshall) Prepare() (v *game.View, first game.Command, followed bool) {
	followed = true // under a person, every auction is
	v = m.decide(func(d decision) {
		first = d.prepare()
		followed = d.lot.personal && d.Bidders() > 0
	})
	return v, first, followed
}

// Next returns the order to give once the rivals have nothing more to do.
func (m *Marshall) Next(rivals []game.Player) (v *game.View, next Order) {
	m.rivals = rivals
	v = m.decide(func(d decision) { next = d.next() })
	return v, next
}

func (d decision) prepare() game.Command {
	v := d.View
	if v.League != nil {
		return d.postCard()
	}
	if d.Empty() {
		if d.PostTime > 0 && !v.Paused {
			return game.Pause{On: true}
		}
		return nil
	}
	if v.Paused {
		// A lone player is left to look round before anything moves.
		idle := v.Auction == nil && v.Phase == game.Entering
		if d.Waking && (d.PostTime > 0 || idle) || d.AllReady() {
			return game.Pause{}
		}
		return nil
	}
	d.Waking = false
	return d.postCard()
}

func (d decision) postCard() game.Command {
	v := d.View
	announced := v.Announced()
	if announced == 0 {
		if p, drawn := program.Next(v, d.seed); drawn {
			return game.SetCard{Program: p}
		}
	}
	if announced < len(v.Card) {
		return game.Announce{}
	}
	return nil
}

func (d decision) next() Order {
	v := d.View
	if v.League != nil && v.Phase == game.Running {
		return d.passForAbsent()
	}
	if v.League != nil || d.Empty() || v.Paused { // a league's calendar does the rest
		return Order{}
	}
	switch v.Phase {
	case game.Entering:
		return d.entering()
	case game.Closing:
		return d.closing()
	case game.Drawn:
		return Order{Command: game.OpenBetting{Jockeys: slices.ContainsFunc(v.Field.Starters, d.wantsToRide)}}
	case game.Betting:
		return d.betting()
	case game.Running:
		return d.running()
	case game.Slips:
		return Order{Command: game.MakeOfficial{}}
	}
	return Order{}
}

func (d decision) entering() Order {
	closing := game.CloseEntries{RoundOut: true}
	timed := d.PostTime > 0
	late := timed && !d.Now.Before(d.Closes())
	if d.View.Auction != nil {
		call := d.call(late, d.Closes().Add(shortestLot))
		latest := d.Closes().Add(overtime)
		if timed && (call.Command == nil || call.At.After(latest) || d.Now.After(latest)) {
			return Order{closing, latest}
		}
		return call
	}
	if open := d.openLot(!late, timed || d.AllReady()); open != nil {
		return Order{Command: open}
	}
	switch {
	case d.AllReady():
		return Order{Command: closing}
	case timed:
		return Order{closing, d.Closes()}
	}
	return Order{}
}

// closing does not wait for a debtor who could not choose what to sell.
func (d decision) closing() Order {
	for _, debt := range d.View.Debts {
		helped := debt.AtTable && !d.View.Mode.Unattended // by whoever is at the TRACK MENU
		if !helped && !d.Can(debt.Tag, presence.CanBeCalled) {
			return Order{Command: game.Foreclose{Tag: debt.Tag}}
		}
	}
	return Order{}
}

func (d decision) wantsToRide(s game.Starter) bool {
	return s.AsksToRide() && d.Watching(s.Rider.Tag)
}

func (d decision) mayScratch(s game.Starter) bool { return !s.Scratched && d.Undecided(s.Rider.Tag) }

func (d decision) betting() Order {
	f := d.View.Field
	timed := d.PostTime > 0
	held := f.HoldsBets(d.Now)
	halfway := f.OffAt.Add(-d.BettingTime() / 2)
	switch {
	case !f.LineUp:
		return Order{}
	case timed && f.OffAt.IsZero():
		return Order{Command: game.LastCall{Wait: d.BettingTime(), Riders: d.ridersTime()}}
	case held && !slices.ContainsFunc(f.Starters, d.mayScratch):
		return Order{Command: game.LetAllBet{}}
	case held && timed && f.BetsFrom.After(halfway):
		return Order{Command: game.LetAllBet{From: halfway}} // at once, so that the countdowns are true
	case d.View.Auction != nil:
		return d.call(false, f.OffAt)
	}
	roomForLot := !timed || f.OffAt.Sub(d.Now) >= shortestLot // for the off calls the bidders away
	if open := d.openLot(roomForLot, false); open != nil {
		return Order{Command: open}
	}
	if d.AllReady() {
		return Order{Command: game.Off{}}
	}
	return Order{}
}

// ridersTime is how long a race waits for its riders in all, before it hurries them.
func (d decision) ridersTime() time.Duration {
	return d.PostTime + time.Duration(d.View.Rules.RideSeconds)*time.Second
}

func (d decision) running() Order {
	if len(d.View.Field.Asks) == 0 && d.AllReady() {
		return Order{Command: game.Hurry{ToWire: d.AllPassing()}}
	}
	return d.passForAbsent()
}

func (d decision) passForAbsent() Order {
	f := d.View.Field
	for _, ask := range f.Asks {
		if !d.Watching(f.Starters[ask.Post-1].Rider.Tag) {
			return Order{Command: game.Reins{Post: ask.Post}}
		}
	}
	return Order{}
}
