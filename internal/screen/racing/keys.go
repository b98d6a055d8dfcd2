package racing

import (
	"errors"
	"fmt"

	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/office"
	"hhr/internal/text/english"
)

// paceKey steps through the paces.
const paceKey = 'S'

// WireKey goes straight to the finish.
const WireKey = 'W'

func (w *watcher) drawKeys(f *game.Field) {
	status, keys := w.status(f)
	holdup := w.Office.Holdup()
	if holdup != nil {
		status = english.Sentence(holdup)
	}
	if errors.Is(holdup, office.ErrStopped) {
		keys = nil
	}
	chatting := w.Chat != nil && w.scene.Choices == nil
	if chatting {
		keys = append(keys, "K Talk")
	}
	w.Keys(append(keys, "Esc Leave")...)
	free := w.C.Status(status)
	if chatting {
		w.DrawChat(free)
	}
}

// status says what the race is waiting for, and which keys will do something.
func (w *watcher) status(f *game.Field) (status string, keys []string) {
	switch {
	case f == nil || w.view.Phase != game.Running:
		if !w.IsWatcher() {
			keys = []string{"Space Faster"}
		}
		return "", keys
	case w.view.Paused:
		return "PAUSED", w.runningKeys(f, "Space Go on")
	case w.scene.Choices != nil:
		status = fmt.Sprintf("%s %s", w.rider.Horse.Owner, w.Countdown(f.NextMove))
		keys = []string{"Enter Skip", "R Skip the rest"}
		if plan := w.orders[w.rider.Post]; plan != riding.NoPlan {
			keys = []string{"Enter As ordered: " + string(plan), "R Orders to the end"}
		}
		if len(w.ridden(f)) > 1 {
			keys = append(keys, "End Skip all")
		}
		if w.ToWire != nil {
			keys = append(keys, "W Wire")
		}
		return status, w.withPause(keys...)
	case len(f.Asks) > 0 && w.scene.Lag == 0:
		if w.IsMarshall() {
			keys = w.withPause("Enter Pass for them")
		} else if len(w.unridden(f)) > 0 {
			keys = []string{"T Take the reins"}
		}
		return fmt.Sprintf("Waiting for %s %s", awaited(f), w.Countdown(f.NextMove)), keys
	}
	free := w.unridden(f)
	if !w.IsMarshall() && len(free) > 0 {
		status = "Your horse decides."
		if plan := w.orders[free[0].Post]; plan != riding.NoPlan {
			status = "Your orders: " + string(plan) + "."
		}
	}
	keys = w.runningKeys(f, "Space Faster")
	if w.hosts {
		keys = append(keys, "S Speed: "+w.tempo.String())
	}
	return status, w.withPause(keys...)
}

func (w *watcher) runningKeys(f *game.Field, space string) (keys []string) {
	if w.IsMarshall() || w.Hurry != nil {
		keys = append(keys, space)
	}
	reins := "T Take the reins"
	if w.ToWire != nil && !w.view.Paused {
		keys, reins = append(keys, "W To the wire"), "T Ride" // there is no room for more
	}
	if len(w.unridden(f)) > 0 {
		keys = append(keys, reins)
	}
	return keys
}

func (w *watcher) withPause(keys ...string) []string {
	if w.hosts {
		return append(keys, "P Pause")
	}
	return keys
}

// awaited names the first rider who has yet to choose, and counts the others.
func awaited(f *game.Field) string {
	first := string(f.Starters[f.Asks[0].Post-1].Horse.Owner)
	more := len(f.Asks) - 1
	if more > 0 {
		return fmt.Sprintf("%s and %d more", first, more)
	}
	return first
}
