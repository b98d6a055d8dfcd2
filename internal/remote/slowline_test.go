package remote

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hhr/crt"
	"hhr/internal/dev/linetest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/picture"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
)

// These tests run in simulated time. Speeds are in bytes a second.
const (
	lan      = 2_000_000
	baud9600 = 960
	baud2400 = 240
)

// A slowLink is a Link on a simulated line.
type slowLink struct {
	*linetest.Line
	unused
}

type unused struct{ Link }

func (slowLink) Window() (cols, rows int)            { return 80, 25 }
func (slowLink) OnResize(_, _ int, _ func(_, _ int)) {}

// A viewing is one screen on a simulated line, with a record of the race that it watched.
type viewing struct {
	*output
	line      *linetest.Line
	qualities []raceview.Quality // each that differed from the one before
	changed   time.Time
	backlog   time.Duration // the longest
}

// newViewing returns a screen that has shown the betting, or as much.
func newViewing(t *testing.T, o linetest.Options, flags logins.Preferences) *viewing {
	v := &viewing{line: linetest.New(t, o)}
	server := &Server{turns: make(turns, 1), budget: picture.NewBudget(1000)}
	s := &session{Link: slowLink{Line: v.line}, server: server}
	term := s.newTerminal(crt.StreamOptions{Term: "xterm-256color", Charset: crt.UTF8})
	t.Cleanup(func() { term.turn.giveBack() })
	v.output = newOutput(crt.New(term), term, flags)
	for _, glyph := range "ab" {
		v.console.Fill(crt.Rows(0, 20), crt.White, glyph)
		must.Get(v.console.Pause(20 * time.Second))
	}
	return v
}

func (v *viewing) watch(film raceview.Film) {
	film.Quality = func() raceview.Quality {
		q := v.Quality()
		if len(v.qualities) == 0 || q != v.qualities[len(v.qualities)-1] {
			v.qualities, v.changed = append(v.qualities, q), time.Now()
		}
		v.backlog = max(v.backlog, v.line.Backlog())
		return q
	}
	if err := raceview.Watch(v.console, film); err != nil {
		panic(err)
	}
}

func newFilm(t *testing.T) raceview.Film {
	track := meettest.New(t)
	track.Draw(8)
	return racecard.Film(track.Run(), "", game.Tempo{Beat: time.Second})
}

func TestASteadyLineGetsOneQualityAndKeepsUp(t *testing.T) {
	film := newFilm(t)
	const ms = time.Millisecond
	for _, tt := range []struct {
		line  linetest.Options
		flags logins.Preferences
		want  raceview.Quality
	}{
		{line: linetest.Options{Speed: lan, Latency: ms}},
		{line: linetest.Options{Speed: lan, Latency: ms, Deaf: true}},
		{line: linetest.Options{Speed: 250_000, Latency: 300 * ms}},
		{line: linetest.Options{Speed: 30_000, Latency: 50 * ms}, want: raceview.Quality{Interval: time.Second / 6}},
		{line: linetest.Options{Speed: 11_520, Latency: ms}, want: raceview.Quality{Interval: time.Second / 3}},
		{line: linetest.Options{Speed: 5600, Latency: 150 * ms}, want: raceview.LeanQuality},
		{line: linetest.Options{Speed: 5600, SlowTerminal: true}, want: raceview.LeanQuality},
		{line: linetest.Options{Speed: baud9600}, want: raceview.LeanQuality},
		{line: linetest.Options{Speed: 5600}, flags: logins.Preferences{Picture: "full"}},
		{line: linetest.Options{Speed: lan}, flags: logins.Preferences{Picture: "simple"}, want: raceview.LeanQuality},
	} {
		synctest.Test(t, func(t *testing.T) {
			v := newViewing(t, tt.line, tt.flags)
			v.watch(film)
			if !slices.Equal(v.qualities, []raceview.Quality{tt.want}) || v.backlog > time.Second {
				t.Errorf("%+v: got %+v, and fell %v behind", tt, v.qualities, v.backlog)
			}
		})
	}
}

func TestThePictureFollowsALineThatChanges(t *testing.T) {
	film := newFilm(t)
	synctest.Test(t, func(t *testing.T) {
		v := newViewing(t, linetest.Options{Speed: lan, Latency: 10 * time.Millisecond}, logins.Preferences{})
		slows := time.Now().Add(6 * time.Second)
		time.AfterFunc(time.Until(slows), func() { v.line.SetSpeed(5600) })
		v.watch(film)
		took := v.changed.Sub(slows)
		if !v.qualities[len(v.qualities)-1].Lean || took > 2*time.Second || v.backlog > 2*time.Second {
			t.Errorf("slowed, it got %+v after %v, and fell %v behind", v.qualities, took, v.backlog)
		}

		v.line.SetSpeed(lan)
		v.qualities = nil
		v.watch(film)
		if len(v.qualities) > 2 || v.qualities[len(v.qualities)-1] != (raceview.Quality{}) {
			t.Errorf("mended, it got %+v", v.qualities)
		}
	})
}

func TestKeysActWhileTheLineIsBehindAndNewsWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newViewing(t, linetest.Options{Speed: baud2400}, logins.Preferences{})
		v.console.Fill(crt.Rows(0, 20), crt.White, 'c')
		news := make(chan struct{}, 1)
		news <- struct{}{}
		defer v.console.Listen(news)()
		time.AfterFunc(time.Second, func() { v.line.Type("k") })
		first := must.Get(v.console.Wait())
		second := must.Get(v.console.Wait())
		if first.Key != 'k' || second.Key != crt.News || v.line.Backlog() > 0 {
			t.Errorf("got %v and then %v, with %v still to send", first.Key, second.Key, v.line.Backlog())
		}
	})
}
