package desk

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/raceview"
)

var raceHelp = raceview.RaceHelp + "\n\n" + raceview.RideHelp()

// A viewing is one desk's watch on a live race.
type viewing struct {
	*Desk
	meet, race int
	card       *raceview.Card
	glider     raceview.Glider

	view   *game.View
	scene  raceview.Scene
	rider  game.Starter // who is being asked at this desk, if scene has choices
	asked  [2]int       // the post and move last asked about
	belled bool
}

// Race shows the race that is being run, with this desk's riders' choices, to the
// wire and the photograph. It reports false if the user left with Esc before then.
func (d *Desk) Race() (finished bool, err error) {
	v := d.View()
	if v.Field == nil || len(v.Field.Frames) == 0 {
		return true, nil
	}
	defer d.C.Save()()
	d.C.Clear(Plain)
	d.C.Help("The race", raceHelp)
	d.C.Strip("F1 Help", "Esc Leave", "^C Save and quit")
	w := &viewing{Desk: d, meet: v.Meet, race: v.Race, card: FieldCard(v), belled: len(v.Field.Frames) > 2}
	for w.draw(); !w.over(); w.draw() {
		ev, err := d.C.Wait()
		if err == nil && ev.Key.Pressed() {
			if ev.Key == crt.Esc {
				return false, nil
			}
			err = crt.SkipEsc(w.press(ev.Key.Upper()))
		}
		if err != nil {
			return false, err
		}
	}
	return true, w.finish()
}

func (w *viewing) live() *game.Field {
	if w.view.Meet == w.meet && w.view.Race == w.race {
		return w.view.Field
	}
	return nil
}

func (w *viewing) over() bool {
	return w.scene.Lag == 0 && (w.live() == nil || w.view.Phase != game.Running)
}

func (w *viewing) draw() {
	w.view = w.View()
	f, frames := w.live(), w.scene.Frames
	if f != nil {
		frames = f.Frames
	} else if last := w.view.Last; last != nil && last.Meet == w.meet && last.Race == w.race {
		frames = last.Frames
	}
	w.scene = raceview.Scene{Card: w.card, Frames: frames, Lean: w.Pictures != nil, Focus: w.focus()}
	if !w.scene.Lean {
		w.scene.Lag = w.glider.Lag(w.C, len(frames), w.view.Mode.Pace)
	}
	if len(frames) > 1 && !w.belled {
		w.belled = true
		w.C.Bell()
	}
	if f != nil && w.scene.Lag == 0 && !w.view.Paused {
		w.offer(f)
	}
	if w.scene.Lean && w.scene.Choices == nil {
		w.C.Hot(crt.Rows(0, KeyRow), 0)
		w.Pictures.race.Copy(w.C, raceKey{w.meet, w.race, len(frames), w.scene.Focus}, crt.Rows(0, KeyRow), w.scene.Draw)
	} else {
		w.scene.Show(w.C)
	}
	w.drawKeys(f)
}

// focus is the post of a player's first runner.
func (w *viewing) focus() int {
	if i := slices.IndexFunc(w.card.Runners, func(r raceview.Runner) bool { return !r.Scratched && r.Owner == string(w.Me()) }); i >= 0 && !w.Marshall() {
		return w.card.Runners[i].Post
	}
	return w.Follow
}

func (w *viewing) drawKeys(f *game.Field) {
	var status string
	var keys []string
	switch {
	case f == nil || w.view.Phase != game.Running:
	case w.view.Paused:
		status = "PAUSED"
		if w.Marshall() || w.Hurry != nil {
			keys = []string{"Space Go on"}
		}
		keys = append(keys, w.reinsKey(f)...)
	case w.scene.Choices != nil:
		status = fmt.Sprintf("%s %s", w.rider.Horse.Owner, w.Countdown(f.NextMove))
		keys = []string{"Enter Let the horse decide", "R For the rest of the race"}
	case len(f.Asks) > 0 && w.scene.Lag == 0:
		status = fmt.Sprintf("Waiting for %s %s", awaited(f), w.Countdown(f.NextMove))
		if w.Marshall() {
			keys = []string{"Enter Pass for them"}
		}
	default:
		if w.Marshall() || w.Hurry != nil {
			keys = []string{"Space Faster"}
		}
		keys = append(keys, w.reinsKey(f)...)
	}
	if w.Marshall() && len(keys) > 0 && !w.view.Paused {
		keys = append(keys, "P Pause")
	}
	if trouble := w.Office.Trouble(); trouble != nil {
		status, keys = "Cannot save: "+trouble.Error(), nil
	}
	w.C.Line(KeyRow, Head, status)
	w.C.Hot(crt.Rows(KeyRow, 1), 0)
	if w.talking {
		w.C.Line(KeyRow, Plain, "")
		return
	}
	chatting := w.Chat != nil && w.scene.Choices == nil
	if chatting {
		keys = append(keys, "K Talk")
	}
	if x := w.C.Keys(len(status)+min(len(status), 2)+1, KeyRow, keys...); chatting {
		w.DrawChat(crt.Area(x, KeyRow, crt.Width-x, 1))
	}
}

func (w *viewing) reinsKey(f *game.Field) []string {
	if len(w.unridden(f)) == 0 {
		return nil
	}
	return []string{"T Take the reins"}
}

// awaited names the first rider who has yet to choose, and counts the others.
func awaited(f *game.Field) string {
	first := string(f.Starters[f.Asks[0].Post-1].Horse.Owner)
	if more := len(f.Asks) - 1; more > 0 {
		return fmt.Sprintf("%s and %d more", first, more)
	}
	return first
}

// talk takes a line of chat while the race runs on, until the wire.
func (w *viewing) talk() error {
	defer w.C.Live(w.draw)()
	defer w.C.Guard(func() error {
		if w.View().Phase != game.Running {
			return crt.ErrEsc
		}
		return nil
	})()
	return w.Talk()
}

// finish holds the picture at the wire, and develops the photograph if it was close.
func (w *viewing) finish() error {
	w.C.Drain()
	if _, err := w.C.Pause(2 * w.view.Mode.Pace); err != nil {
		return err
	}
	defer w.C.Drain()
	return raceview.ShowPhoto(w.C, raceview.Film{Card: w.card, Frames: w.scene.Frames, Pace: w.view.Mode.Pace, Lean: w.scene.Lean})
}
