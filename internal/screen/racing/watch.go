// Package racing shows races: live with the riders' choices, as official results, and as replays.
package racing

import (
	"cmp"
	"slices"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/office"
	"hhr/internal/screen/help"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/sound"
	"hhr/internal/screen/widgets"
)

var raceHelp = help.Topic{Title: "The race", Text: raceview.LiveHelp}.Then(raceview.RideHelp())

// Options adjust how a race is watched.
type Options struct {
	// Hurry, if set, is what Space does. Otherwise only the Marshall can hurry a race.
	Hurry func()
	// ToWire, if set, has the rest of the race run at once.
	ToWire func()
	// Follow, if set, is the post to point out when the player has no runner.
	Follow int
}

// A watcher is one session's view of a live race.
type watcher struct {
	*session.Session
	Options
	meet, race int
	film       raceview.Film
	smoother   raceview.Smoother
	hurried    bool // to the wire, so no move is played out
	hosts      bool // this session may pause the race, and change its pace

	tempo game.Tempo // as it last was during the race, which may be the last of a night
	view  *game.View
	scene raceview.Scene
	rider game.Starter // who is being asked here, if scene has choices
	asked [2]int       // the post and move last asked about

	orders map[int]riding.Plan // by post, for this session's runners in a league
}

// Watch shows the race that is being run, with the choices of this session's riders, to the
// end of its finish. It reports false if the user left with Esc before then.
func Watch(s *session.Session, opt Options) (finished bool, err error) {
	v := s.View()
	if v.Field == nil || len(v.Field.Frames) == 0 {
		return true, nil
	}
	defer s.Open(raceHelp.OrIf(s.PlaysLeague(), raceHelp.Then(help.Orders.Text)))()
	if s.IsWatcher() { // who neither rides nor hurries
		s.C.Help(raceHelp.Title, raceview.RaceHelp)
	}
	defer sound.Stop(s.C)
	defer s.C.NoteInTitle(nil)() // this race needs all of the title
	s.C.Clear(widgets.Plain)
	result := v.AtHand()
	defer s.Room.LeadUpTo(result)()
	w := newWatcher(s, opt, v)
	for w.draw(); !w.over(); w.draw() {
		ev, err := s.C.Wait()
		if err != nil || ev.Key == crt.Esc {
			return false, err
		}
		if !ev.Key.Pressed() || s.IsWatcher() {
			continue
		}
		if err := crt.SkipEsc(w.press(ev.Key.Upper())); err != nil {
			return false, err
		}
	}
	w.film.Pace, w.film.MoveTime = w.tempo.Beat, w.tempo.MoveTime
	defer s.Room.Tell(result)
	return true, raceview.ShowFinish(s.C, w.film)
}

func newWatcher(s *session.Session, opt Options, v *game.View) *watcher {
	w := &watcher{Session: s, Options: opt, meet: v.Meet, race: v.Race, film: liveFilm(s, v), tempo: v.Tempo}
	w.film.Focus = cmp.Or(w.film.Focus, opt.Follow)
	w.hosts = hosts(s)
	if s.PlaysLeague() {
		w.orders = office.Ask(s.Office, func(q game.Query) map[int]riding.Plan { return ordersIn(q, v.Field) })
	}
	// One who comes late joins the move that is on show, where the others have got to.
	began := v.Field.Moved
	if began.After(s.C.Now()) || v.Paused {
		began = time.Time{}
	}
	w.follow(began)
	return w
}

// Parade shows the post parade, and reports whether the user let it end in the off.
// If wire is not nil, it is called when they ask to go straight to the finish.
func Parade(s *session.Session, v *game.View, wire func()) (bool, error) {
	if v.Field == nil {
		return false, nil
	}
	speed := raceview.Speed{Wire: wire}
	if hosts(s) {
		speed.Name = func() string { return s.View().Tempo.String() }
		speed.Next = func() { _, _ = s.Office.Do(game.SetPace{Pace: s.View().Tempo.Next()}) } // the strip tells
	}
	return raceview.CallToPost(s.C, liveFilm(s, v), speed)
}

// hosts reports whether a session may pause a race, and change its pace.
func hosts(s *session.Session) bool {
	return s.IsMarshall() || !s.Remote && s.Allowed(game.SetPace{}) == nil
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

// follow starts the picture and the sound of the last move, if it is new.
func (w *watcher) follow(began time.Time) {
	frames := w.film.Frames
	if w.smoother.Arrive(len(frames), began, w.tempo.MoveTime(frames)) {
		raceview.SoundMove(w.C, frames[len(frames)-1], w.smoother.Left(w.C))
	}
}

// skip jumps to the end of the move that is on show.
func (w *watcher) skip() {
	if w.smoother.Left(w.C) > 0 {
		w.smoother.Skip()
		sound.Stop(w.C)
	}
}

func (w *watcher) draw() {
	w.view = w.View()
	f := w.field()
	if f != nil {
		w.film.Frames, w.tempo = f.Frames, w.view.Tempo
	} else if last := w.view.Last; last != nil && last.Meet == w.meet && last.Race == w.race {
		w.film.Frames = last.Frames
	}
	w.follow(w.C.Now())
	if w.hurried || f != nil && w.view.Paused {
		w.skip()
	}
	w.scene = raceview.Scene{Card: w.film.Card, Frames: w.film.Frames, Focus: w.film.Focus}
	w.smoother.Apply(w.C, w.Quality(), &w.scene)
	if f != nil && w.scene.Lag == 0 && !w.view.Paused {
		w.offerChoices(f)
	}
	w.film.Show(w.C, w.scene)
	w.drawKeys(f)
}

// liveFilm returns the race at hand so far, as this session is to be shown it.
func liveFilm(s *session.Session, v *game.View) raceview.Film {
	f := raceview.Film{
		Card: racecard.Field(v), Frames: v.Field.Frames,
		Pace: v.Tempo.Beat, MoveTime: v.Tempo.MoveTime, Quality: s.Quality, Steady: s.IsWatcher(),
	}
	f.Focus = ownPost(v.Field, s.Me())
	if s.Pictures != nil {
		f.Shared = &s.Pictures.Race
	}
	return f
}

// ownPost is the post of the first runner that a player owns or shares in, or 0.
func ownPost(f *game.Field, player engine.Tag) int {
	for _, s := range f.Starters {
		if !s.Scratched && slices.Contains(s.Partners, player) {
			return s.Post
		}
	}
	return 0
}
