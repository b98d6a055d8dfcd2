// Package watcher is the screen of somebody who only looks on.
//
// It serves as a television that nobody touches: it follows the race day by itself, every screen
// gives way in time, and none tells a result or a meet's winner before the Marshall's does.
package watcher

import (
	"errors"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/glossary"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/session"
)

// ErrJoin ends the screen of a watcher who wants to play.
var ErrJoin = errors.New("the watcher wants to join")

// Options say what the office's view does not.
type Options struct {
	// Finishing reports whether the room has yet to see the finish of a race that the office has settled.
	Finishing func() bool
	// EntriesClose returns when the computer Marshall will close the entries, or the zero time.
	EntriesClose func() time.Time
}

type watcher struct {
	*session.Session
	Options

	// What has last been put on show.
	race, result game.RaceID
	prizes       int // the meet

	sale   game.Auction // the last that ended
	soldAt time.Time    // when that was first seen

	giving    bool // the Marshall's screen was giving the prizes, at the last look
	leftEarly bool // the watcher left that with Esc
}

// Show runs a watcher's screen until they leave, or until ErrJoin. The session's actor is game.Watcher.
func Show(s *session.Session, options Options) error {
	defer s.C.Save()()
	glossary.Offer(s.C, s.View)
	defer s.Listen()()
	w := &watcher{Session: s, Options: options}
	defer s.C.Intercept(func() bool { return true }, leave, 'J', 'Q')()
	w.passOverHistory()
	return s.FollowRaceDay(w.next)
}

// leave is what J and Q do, on every screen.
func leave(key crt.Key) error {
	if key.Upper() == 'J' {
		return ErrJoin
	}
	return session.ErrQuit
}

// passOverHistory leaves out what the room was shown before the watcher came.
func (w *watcher) passOverHistory() {
	v := w.View()
	if v.Gone != nil {
		w.sale = *v.Gone
	}
	if w.Finishing() {
		return
	}
	w.result = v.LastRun()
	if v.LastMeet != nil && !w.prizesAwaited(v) {
		w.prizes = v.LastMeet.Number
	}
}

// next shows whichever screen the race day calls for.
func (w *watcher) next() error {
	v := w.View()
	switch {
	case w.raceDue(v):
		return w.watchRace(v)
	case w.resultDue(v):
		return w.showResult(v)
	case w.prizesDue(v):
		return w.showPrizes(v)
	}
	anyDue := func(v *game.View) bool { return w.raceDue(v) || w.resultDue(v) || w.prizesDue(v) }
	defer w.Until(session.ErrMovedOn, anyDue)()
	return w.home()
}

func (w *watcher) raceDue(v *game.View) bool { return running(v) && w.race != v.AtHand() }

// running reports whether there is a race to watch. One that the last player has left stands still.
func running(v *game.View) bool { return v.Phase == game.Running && !deserted(v) }

// deserted reports whether the track has paused for want of players, as a league never does.
func deserted(v *game.View) bool { return v.Paused && v.Mode.Unattended && v.League == nil }

func (w *watcher) resultDue(v *game.View) bool { return w.result != v.LastRun() && !w.finishing() }

// prizesDue is true again whenever the Marshall begins to give them, and when a watcher
// who left before the winner need wait no longer.
func (w *watcher) prizesDue(v *game.View) bool {
	giving := leaders.Giving(w.Session)
	if giving && !w.giving || w.leftEarly && !w.prizesAwaited(v) {
		w.prizes, w.leftEarly = 0, false
	}
	w.giving = giving
	return v.HasPrizes() && w.prizes != v.LastMeet.Number && !w.finishing()
}

// prizesAwaited reports whether the room has yet to be told who won the last meet.
func (w *watcher) prizesAwaited(v *game.View) bool {
	return v.HasPrizes() && w.Follows.Awaits(presence.Outcome{Meet: v.LastMeet.Number})
}

// finishing is Finishing that has the screen woken to ask again, since its end brings no news.
func (w *watcher) finishing() bool {
	const again = time.Second / 4
	if !w.Finishing() {
		return false
	}
	w.C.WakeIn(again)
	return true
}
