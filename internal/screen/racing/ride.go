package racing

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/screen/session"
)

// rides reports whether a horse's choices are made in this session.
func (w *watcher) rides(s game.Starter) bool {
	if w.IsMarshall() {
		// A guest who came by phone last time is in the room, if tonight nothing is served.
		return s.Rider.AtTable() || s.Rider.Remote && w.Chat == nil && w.view.Night != nil
	}
	return s.Rider.Tag == w.Me()
}

// offerChoices puts the first choice that is this session's on the scene.
func (w *watcher) offerChoices(f *game.Field) {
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

// ridden lists the posts whose reins this session holds.
func (w *watcher) ridden(f *game.Field) (posts []int) {
	for post := range f.Reins.Posts() {
		if w.rides(f.Starters[post-1]) {
			posts = append(posts, post)
		}
	}
	return posts
}

// unridden lists the runners whose reins this session could take up.
func (w *watcher) unridden(f *game.Field) (free []game.Starter) {
	for post := range (f.Posts &^ f.Reins).Posts() {
		if s := f.Starters[post-1]; f.Jockeys && w.rides(s) {
			free = append(free, s)
		}
	}
	return free
}

// ordersIn returns the orders that the viewer has given for a field's runners, by post.
func ordersIn(q game.Query, f *game.Field) map[int]riding.Plan {
	orders := map[int]riding.Plan{}
	for _, s := range f.Starters {
		if plan := q.Orders(s.Horse.ID); plan != riding.NoPlan {
			orders[s.Post] = plan
		}
	}
	return orders
}

// give gives a command. A refusal only means that the race has moved on, so none is shown.
func (w *watcher) give(command game.Command) { _, _ = w.Office.Do(command) }

func (w *watcher) press(key crt.Key) error {
	f := w.field()
	switch tactic, chosen := w.scene.Chosen(key); {
	case f == nil || w.view.Phase != game.Running:
		w.skip()
	case key == 'T' && len(w.unridden(f)) > 0:
		return w.takeReins(w.unridden(f))
	case w.hosts && (key == 'P' || w.view.Paused):
		w.give(game.Pause{On: !w.view.Paused})
	case key == WireKey && w.ToWire != nil:
		w.dropReins(f)
		w.hurried = true
		w.ToWire()
	case key == crt.Space:
		w.skip()
		if w.Hurry != nil {
			w.Hurry()
		} else if w.IsMarshall() && len(f.Asks) == 0 {
			w.give(game.Hurry{})
		}
	case w.scene.Choices != nil && key == 'R':
		w.give(game.Reins{Post: w.rider.Post})
	case w.scene.Choices != nil && key == crt.End:
		w.dropReins(f)
	case w.scene.Choices != nil && key != crt.Click:
		if !chosen {
			tactic = w.orders[w.rider.Post].Ride(f.Frames[len(f.Frames)-1], w.rider.Post, w.scene.Choices)
		}
		w.give(game.Ride{Post: w.rider.Post, Move: len(f.Frames) - 1, Tactic: tactic})
	case key == paceKey && w.hosts:
		w.give(game.SetPace{Pace: w.tempo.Next()})
	case key == crt.Enter && w.IsMarshall() && len(f.Asks) > 0 && w.scene.Lag == 0:
		w.give(game.Ride{Post: f.Asks[0].Post, Move: len(f.Frames) - 1})
	}
	return nil
}

func (w *watcher) dropReins(f *game.Field) {
	for _, post := range w.ridden(f) {
		w.give(game.Reins{Post: post})
	}
}

// takeReins takes up all a player's own, or the ones that the Marshall picks while the race waits.
func (w *watcher) takeReins(free []game.Starter) error {
	if !w.IsMarshall() {
		for _, s := range free {
			w.give(game.Reins{Post: s.Post, Take: true})
		}
		return nil
	}
	before := game.Pause{On: w.view.Paused}
	if done, err := w.Do(game.Pause{On: true}); !done {
		return err
	}
	var menu session.Menu
	for i, s := range free {
		label := fmt.Sprintf("%2d  %s (%s)", s.Post, s.Horse.Name, s.Horse.Owner)
		take := func() error { return w.Try(game.Reins{Post: s.Post, Take: true}) }
		menu.Add(crt.Key('A'+i), label, session.Bound(take), "")
	}
	if err := crt.SkipEsc(menu.Popup(w.Session, "TAKE THE REINS OF")); err != nil {
		return err
	}
	return w.Try(before)
}
