package tutorial

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/screen/raceview"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// How long the boards before and after a race are on show, in units of its film's Pace.
const (
	toteBeats     = 6
	officialBeats = 7
)

// Attract shows race after race, silently and on a copy of the track, until a key is struck.
func Attract(s *session.Session) error { return withScratch(s, exhibit) }

func exhibit(s *session.Session) error {
	c, v := s.C, s.View()
	x := newExhibition(v, c.Now())
	defer widgets.Open(c, "", "")()
	tempo := v.Tempo
	tempo.Beat = cmp.Or(tempo.Beat, time.Second)
	for x.next() {
		struck, err := showRace(s, x.board, *x.state.View().Last, tempo)
		if struck || err != nil {
			return err
		}
	}
	return s.Refuse(fmt.Errorf("the show cannot go on: %w", x.err))
}

// showRace shows the odds, the race and its result, and reports whether a key cut them short.
func showRace(s *session.Session, tote raceview.Tote, r game.Result, tempo game.Tempo) (struck bool, err error) {
	c, card := s.C, tote.Card
	card.Meet = "EXHIBITION"
	film := raceview.Film{Card: card, Frames: r.Frames, Pace: tempo.Beat, MoveTime: tempo.MoveTime, Quality: s.Quality}
	official := raceview.Official{Card: card, Last: r.Frames[len(r.Frames)-1], Prices: r.Prices, Why: chart.Why(r)}

	clips := slices.Insert(film.Clips(c), 0, still(c, toteBeats*film.Pace, tote.Draw))
	clips = append(clips, still(c, officialBeats*film.Pace, official.Draw))
	for _, clip := range clips {
		key, err := film.Play(c, captioned(c, clip), crt.Key.Pressed)
		if key != crt.Timeout {
			return true, err
		}
	}
	return false, nil
}

func still(c *crt.Console, length time.Duration, draw func(*crt.Screen, crt.Look)) raceview.Clip {
	return raceview.Clip{Length: length, Still: true, Draw: func(float64) { draw(&c.Screen, c.Look()) }}
}

// captioned returns the clip with an invitation to play in place of the keys.
func captioned(c *crt.Console, clip raceview.Clip) raceview.Clip {
	const stripRow = crt.Height - 1
	draw, attr := clip.Draw, widgets.Head.On(crt.Blue)
	clip.Draw = func(lag float64) {
		c.Clear(widgets.Plain)
		draw(lag)
		c.Line(stripRow, attr, "")
		c.Center(stripRow, attr, "HANDICAP HORSE RACING  ■  Just for show  ■  Strike any key to play")
	}
	return clip
}
