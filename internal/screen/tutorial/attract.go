package tutorial

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/report/commentary"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

const pictureTime = 40 * time.Millisecond

// An exhibition runs races on a copy of a track's horses and card, with nobody at it.
type exhibition struct {
	state *game.State
	env   game.Env
	board raceview.Tote // of the last race
	err   error         // after which nothing more is done
}

func newExhibition(v *game.View, now time.Time) *exhibition {
	horses := slices.Clone(v.Register)
	for i := range horses {
		horses[i].Owner, horses[i].Price, horses[i].Bought = engine.Track, 0, engine.Date{}
	}
	x := &exhibition{env: game.Env{Now: now}}
	binary.LittleEndian.PutUint64(x.env.Key[:], uint64(now.UnixNano()))
	x.state, x.err = game.New(horses, v.Course, v.CardProgram())
	return x
}

func (x *exhibition) do(by game.Actor, c game.Command) {
	if x.err == nil {
		_, x.err = x.state.Do(by, c, x.env)
	}
}

// next runs the next race that can be filled, and reports whether all went well.
func (x *exhibition) next() bool {
	for tried := 0; x.err == nil && x.state.BetweenRaces(); tried++ {
		if tried == len(x.state.View().Card) {
			x.err = errors.New("no race on the card has two horses that fit it")
		}
		x.do(game.Marshall, game.CloseEntries{Random: true})
	}
	if x.err != nil {
		return false
	}
	x.do(game.Office, x.state.LineJob(x.env).Run())
	x.do(game.Marshall, game.OpenBetting{})
	v := x.state.View()
	x.board = raceview.Tote{Card: racecard.Field(v), Conditions: "Class " + v.Conditions().Band() + "."}
	x.board.Pools, _ = x.state.Query(game.Marshall).Pools()
	for x.err == nil && !x.state.BetweenRaces() {
		x.do(game.Marshall, map[game.Phase]game.Command{
			game.Betting: game.Off{}, game.Running: game.Hurry{}, game.Slips: game.MakeOfficial{},
		}[x.state.View().Phase])
	}
	return x.err == nil
}

// A shot is a stretch of the show. It draws for t from 0 to 1.
type shot struct {
	beats int // its length, in moves
	still bool
	draw  func(t float64)
}

// Attract shows race after race, on a copy of the track, until a key is struck.
func Attract(s *session.Session) error { return withScratch(s, exhibit) }

func exhibit(s *session.Session) error {
	c, v := s.C, s.View()
	x := newExhibition(v, c.Now())
	defer widgets.Open(c, "", "")()
	beat := cmp.Or(v.Mode.Pace, time.Second)
	for x.next() {
		for _, sh := range shots(c, x.board, *x.state.View().Last, s.Quality) {
			if struck, err := sh.play(c, beat, s.Quality); struck || err != nil {
				return err
			}
		}
	}
	return s.Refuse(fmt.Errorf("the show cannot go on: %w", x.err))
}

func shots(c *crt.Console, tote raceview.Tote, r game.Result, quality func() raceview.Quality) []shot {
	card, look, finish := tote.Card, c.Look(), r.Frames[len(r.Frames)-1]
	card.Meet = "EXHIBITION"
	scene := func(frames int, lag float64) {
		raceview.Scene{Card: card, Frames: r.Frames[:frames], Lag: lag, Lean: quality().Lean}.Draw(&c.Screen, look)
	}
	list := []shot{
		{6, true, func(float64) { tote.Draw(&c.Screen, look) }},
		{4, false, func(t float64) { card.Parade(&c.Screen, look, t, quality().Lean) }},
	}
	for i := range r.Frames {
		list = append(list, shot{1, false, func(t float64) { scene(i+1, 1-t) }})
	}
	list = append(list, shot{2, true, func(float64) { scene(len(r.Frames), 0) }})
	if commentary.IsPhoto(finish) {
		photo := func(t float64) { card.Photo(&c.Screen, look, finish, t) }
		list = append(list, shot{3, false, photo}, shot{3, true, photo})
	}
	official := raceview.Official{Card: card, Last: finish, Prices: r.Prices, Why: chart.Why(r)}
	return append(list, shot{7, true, func(float64) { official.Draw(&c.Screen, look) }})
}

// play shows the shot, and reports whether a key cut it short.
func (sh shot) play(c *crt.Console, beat time.Duration, quality func() raceview.Quality) (struck bool, err error) {
	length := time.Duration(sh.beats) * beat
	for end := c.Now().Add(length); c.Now().Before(end); {
		wait, t := end.Sub(c.Now()), 1.0
		q := quality()
		if !sh.still && !q.Lean {
			wait, t = min(wait, max(q.Interval, pictureTime)), 1-float64(wait)/float64(length)
		}
		c.Clear(widgets.Plain)
		sh.draw(t)
		const stripRow = crt.Height - 1
		attr := widgets.Head.On(crt.Blue)
		c.Line(stripRow, attr, "")
		c.Center(stripRow, attr, "HANDICAP HORSE RACING  ■  Just for show  ■  Strike any key to play")
		if key, err := c.Pause(wait); key != crt.Timeout {
			return true, err
		}
	}
	return false, nil
}
