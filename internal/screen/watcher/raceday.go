package watcher

import (
	"errors"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
)

var errPageTurned = errors.New("the page has been turned")

// How long the screens stay that a player would leave with a key.
const (
	officialTime = 15 * time.Second
	circleTime   = 12 * time.Second
	winnerTime   = 90 * time.Second // for the whole of a plain meet's prize-giving, once it need not be waited for
)

func (w *watcher) watchRace(v *game.View) error {
	w.race = v.AtHand()
	defer w.Until(session.ErrMovedOn, deserted)()
	finished, err := racing.Watch(w.Session, racing.Options{})
	if errors.Is(err, session.ErrMovedOn) { // it is due again when it goes on
		w.race = presence.Outcome{}
	}
	if err != nil || !finished {
		return err
	}
	if err := w.awaitRoom(); err != nil {
		return err
	}
	return racing.AwaitOfficial(w.Session)
}

// awaitRoom keeps the finish on show while the Marshall's screen is behind, or until Esc.
func (w *watcher) awaitRoom() error {
	w.Keys("Esc Leave")
	for w.finishing() {
		ev, err := w.C.Wait()
		if err != nil {
			return err
		}
		if ev.Key == crt.Esc {
			return crt.ErrEsc
		}
	}
	return nil
}

// showResult shows the official result and the winner's circle, unless the room goes on sooner.
func (w *watcher) showResult(v *game.View) error {
	w.result = v.LastRun()
	defer w.Until(session.ErrMovedOn, func(v *game.View) bool {
		return v.Field != nil || w.prizesDue(v) && w.giving
	})()
	if err := w.showPage(presence.OfficialPage, officialTime, racing.Official); err != nil {
		return err
	}
	return w.showPage(presence.CirclePage, circleTime, leaders.Circle)
}

// showPage shows a page for its usual time, or for as long as the Marshall's screen has it on.
// It gives way at once to a later one on that screen.
func (w *watcher) showPage(page presence.Page, usual time.Duration, show session.Screen) error {
	end := w.C.Now().Add(usual)
	defer w.Until(errPageTurned, func(*game.View) bool {
		room, left := w.Follows.Page(), end.Sub(w.C.Now())
		if left > 0 {
			w.C.WakeIn(left)
		}
		return room > page || room != page && left <= 0
	})()
	if err := show(w.Session); !errors.Is(err, errPageTurned) {
		return err
	}
	return nil
}

// showPrizes leaves a race night's winner on show until the track is put to some other use.
func (w *watcher) showPrizes(start *game.View) error {
	w.prizes, w.leftEarly = start.LastMeet.Number, false
	defer w.Until(session.ErrMovedOn, func(v *game.View) bool {
		return v.Field != nil || v.Night != nil || w.prizesDue(v)
	})()
	if !start.LastMeet.Night {
		defer w.limitPrizes()()
	}
	err := leaders.PrizeGiving(w.Session)
	w.leftEarly = errors.Is(err, crt.ErrEsc)
	return err
}

// limitPrizes ends a plain meet's prize-giving winnerTime after the room stopped waiting for it.
func (w *watcher) limitPrizes() (stop func()) {
	var end time.Time
	return w.Until(session.ErrMovedOn, func(v *game.View) bool {
		if w.prizesAwaited(v) {
			return false
		}
		if end.IsZero() {
			end = w.C.Now().Add(winnerTime)
		}
		left := end.Sub(w.C.Now())
		w.C.WakeIn(left)
		return left <= 0
	})
}
