// Package racing shows races: live with the riders' choices, as official results, and as replays.
package racing

import (
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/help"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

var raceHelp = help.Topic{Title: "The race", Text: raceview.RaceHelp}.Then(raceview.RideHelp())

// Options adjust how a race is watched.
type Options struct {
	// Hurry, if set, is what Space does. Otherwise only the Marshall can hurry a race.
	Hurry func()
	// Follow, if set, is the post to point out when the player has no runner.
	Follow int
}

// A watcher is one session's view of a live race.
type watcher struct {
	*session.Session
	Options
	meet, race int
	card       *raceview.Card
	smoother   raceview.Smoother

	view  *game.View
	scene raceview.Scene
	rider game.Starter // who is being asked here, if scene has choices
	asked [2]int       // the post and move last asked about
	rang  bool         // the bell for the off
}

// Watch shows the race that is being run, with the choices of this session's riders, to the
// wire and the photograph. It reports false if the user left with Esc before then.
func Watch(s *session.Session, opt Options) (finished bool, err error) {
	v := s.View()
	if v.Field == nil || len(v.Field.Frames) == 0 {
		return true, nil
	}
	defer s.Open(raceHelp)()
	s.C.Clear(widgets.Plain)
	s.C.Strip("F1 Help", "Esc Leave", "^C Save and quit")
	w := &watcher{Session: s, Options: opt, meet: v.Meet, race: v.Race, card: racecard.Field(v)}
	w.rang = len(v.Field.Frames) > 2
	for w.draw(); !w.over(); w.draw() {
		ev, err := s.C.Wait()
		if err != nil || ev.Key == crt.Esc {
			return false, err
		}
		if !ev.Key.Pressed() {
			continue
		}
		if err := crt.SkipEsc(w.press(ev.Key.Upper())); err != nil {
			return false, err
		}
	}
	return true, w.finish()
}

// Parade shows the post parade, and reports whether the user let it end in the off.
func Parade(s *session.Session, v *game.View) (bool, error) {
	if v.Field == nil {
		return false, nil
	}
	return raceview.CallToPost(s.C, raceview.Film{Card: racecard.Field(v), Pace: v.Mode.Pace})
}

// field returns the field of the race being watched, or nil once the track has gone on to the next.
func (w *watcher) field() *game.Field {
	if w.view.Meet == w.meet && w.view.Race == w.race {
		return w.view.Field
	}
	return nil
}

func (w *watcher) over() bool {
	return w.scene.Lag == 0 && (w.field() == nil || w.view.Phase != game.Running)
}

func (w *watcher) draw() {
	w.view = w.View()
	f, frames := w.field(), w.scene.Frames
	if f != nil {
		frames = f.Frames
	} else if last := w.view.Last; last != nil && last.Meet == w.meet && last.Race == w.race {
		frames = last.Frames
	}
	w.scene = raceview.Scene{Card: w.card, Frames: frames, Lean: w.Remote, Focus: w.focus()}
	if !w.Remote {
		w.scene.Lag = w.smoother.Lag(w.C, len(frames), w.view.Mode.Pace)
	}
	if len(frames) > 1 && !w.rang {
		w.rang = true
		w.C.Bell()
	}
	if f != nil && w.scene.Lag == 0 && !w.view.Paused {
		w.offerChoices(f)
	}
	if w.Pictures != nil && w.scene.Lean && w.scene.Choices == nil {
		area := crt.Rows(0, widgets.KeyRow)
		key := session.RaceKey{Meet: w.meet, Race: w.race, Frames: len(frames), Focus: w.scene.Focus}
		w.C.Hot(area, 0)
		w.Pictures.Race.Copy(w.C, key, area, w.scene.Draw)
	} else {
		w.scene.Show(w.C)
	}
	w.drawKeys(f)
}

// focus is the post of a player's first runner.
func (w *watcher) focus() int {
	for _, r := range w.card.Runners {
		if !r.Scratched && r.Owner == string(w.Me()) && !w.IsMarshall() {
			return r.Post
		}
	}
	return w.Follow
}

func (w *watcher) drawKeys(f *game.Field) {
	status, keys := w.status(f)
	if w.IsMarshall() && len(keys) > 0 && !w.view.Paused {
		keys = append(keys, "P Pause")
	}
	holdup := w.Office.Holdup()
	if holdup != nil {
		status = english.Sentence(holdup)
	}
	if errors.Is(holdup, office.ErrStopped) {
		keys = nil
	}
	w.ClearKeys()
	w.C.Line(widgets.KeyRow, widgets.Head, status)
	chatting := w.Chat != nil && w.scene.Choices == nil
	if chatting {
		keys = append(keys, "K Talk")
	}
	x := w.C.Keys(len(status)+min(len(status), 2)+1, widgets.KeyRow, keys...)
	if chatting {
		w.DrawChat(crt.Area(x, widgets.KeyRow, crt.Width-x, 1))
	}
}

// status says what the race is waiting for, and which keys will do something.
func (w *watcher) status(f *game.Field) (status string, keys []string) {
	space := "Space Faster"
	switch {
	case f == nil || w.view.Phase != game.Running:
		return "", nil
	case w.view.Paused:
		status, space = "PAUSED", "Space Go on"
	case w.scene.Choices != nil:
		status = fmt.Sprintf("%s %s", w.rider.Horse.Owner, w.Countdown(f.NextMove))
		return status, []string{"Enter Let the horse decide", "R For the rest of the race"}
	case len(f.Asks) > 0 && w.scene.Lag == 0:
		if w.IsMarshall() {
			keys = []string{"Enter Pass for them"}
		} else if len(w.unridden(f)) > 0 {
			keys = []string{"T Take the reins"}
		}
		return fmt.Sprintf("Waiting for %s %s", awaited(f), w.Countdown(f.NextMove)), keys
	}
	if !w.IsMarshall() && len(w.unridden(f)) > 0 {
		status = "Your horse decides."
	}
	if w.IsMarshall() || w.Hurry != nil {
		keys = append(keys, space)
	}
	if len(w.unridden(f)) > 0 {
		keys = append(keys, "T Take the reins")
	}
	return status, keys
}

// awaited names the first rider who has yet to choose, and counts the others.
func awaited(f *game.Field) string {
	first := string(f.Starters[f.Asks[0].Post-1].Horse.Owner)
	if more := len(f.Asks) - 1; more > 0 {
		return fmt.Sprintf("%s and %d more", first, more)
	}
	return first
}

// finish holds the picture at the wire, and shows the photograph if it was close.
func (w *watcher) finish() error {
	pace := w.view.Mode.Pace
	w.C.Drain()
	if _, err := w.C.Pause(2 * pace); err != nil {
		return err
	}
	defer w.C.Drain()
	return raceview.ShowPhoto(w.C, raceview.Film{Card: w.card, Frames: w.scene.Frames, Pace: pace, Lean: w.Remote})
}
