package desk

import (
	"fmt"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game"
)

// rides reports whether a horse's choices are made at this desk.
func (w *viewing) rides(s game.Starter) bool {
	if w.Marshall() {
		return s.Rider.AtTable()
	}
	return s.Rider.Tag == w.Me()
}

// offer puts the first choice that is this desk's on the scene.
func (w *viewing) offer(f *game.Field) {
	for _, ask := range f.Asks {
		if s := f.Starters[ask.Post-1]; w.rides(s) {
			w.rider, w.scene.Focus, w.scene.Choices = s, ask.Post, ask.Choices
			if now := [2]int{ask.Post, len(f.Frames)}; now != w.asked {
				w.asked = now
				w.C.Drain()
			}
			return
		}
	}
}

// unridden lists the runners whose reins this desk could take up.
func (w *viewing) unridden(f *game.Field) (free []game.Starter) {
	for post := range (f.Posts &^ f.Reins).Posts() {
		if s := f.Starters[post-1]; f.Jockeys && w.rides(s) {
			free = append(free, s)
		}
	}
	return free
}

// press acts on a key. A refusal here only means that the race has moved on, so none is shown.
func (w *viewing) press(key crt.Key) error {
	f := w.live()
	var command game.Command
	switch tactic, chosen := w.scene.Chosen(key); {
	case f == nil:
		w.glider.Skip()
	case key == 'T' && len(w.unridden(f)) > 0:
		return w.takeReins(w.unridden(f))
	case w.Marshall() && (key == 'P' || w.view.Paused):
		command = game.Pause{On: !w.view.Paused}
	case key == crt.Space:
		if w.glider.Skip(); w.Hurry != nil {
			w.Hurry()
		} else if w.Marshall() && len(f.Asks) == 0 {
			command = game.Hurry{}
		}
	case w.scene.Choices != nil && key == 'R':
		command = game.Reins{Post: w.rider.Post}
	case w.scene.Choices != nil && key != crt.Click:
		if !chosen {
			tactic = race.Leave
		}
		command = game.Ride{Post: w.rider.Post, Move: len(f.Frames) - 1, Tactic: tactic}
	case key == crt.Enter && w.Marshall() && len(f.Asks) > 0 && w.scene.Lag == 0:
		command = game.Ride{Post: f.Asks[0].Post, Move: len(f.Frames) - 1}
	case key == 'K':
		return w.talk()
	}
	if command != nil {
		_, _ = w.Office.Do(command)
	}
	return nil
}

// takeReins takes up all a player's own, or the ones that the Marshall picks while the race waits.
func (w *viewing) takeReins(free []game.Starter) error {
	if !w.Marshall() {
		for _, s := range free {
			_, _ = w.Office.Do(game.Reins{Post: s.Post, Take: true})
		}
		return nil
	}
	before := game.Pause{On: w.view.Paused}
	if done, err := w.Do(game.Pause{On: true}); !done {
		return err
	}
	items := make([]crt.Item, len(free))
	for i, s := range free {
		items[i] = crt.Item{Key: crt.Key('A' + i), Label: fmt.Sprintf("%2d  %s (%s)", s.Post, s.Horse.Name, s.Horse.Owner)}
	}
	key, err := w.Popup("TAKE THE REINS OF", items)
	if err == nil {
		err = w.Try(game.Reins{Post: free[key-'A'].Post, Take: true})
	}
	if crt.SkipEsc(err) != nil {
		return err
	}
	return w.Try(before)
}
