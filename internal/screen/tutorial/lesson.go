// Package tutorial is for newcomers: a guided first race, and races that run by
// themselves. Both use a scratch track in memory, and never the saved one.
package tutorial

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/store"
	"hhr/internal/text/phrase"
)

// Notes for a menu.
const (
	LessonNote  = "A guided first race, with practice money. Nothing in it is saved."
	AttractNote = "Races run by themselves until a key is struck. Nothing is saved."
)

const (
	pupil   engine.Tag = "YOU"
	stake              = 1000 * money.Dollar
	runners            = 6 // which leaves room on the tote board for the guide
)

// scratchTracks bounds the scratch tracks that the players of one server can have open.
var scratchTracks = make(chan struct{}, 16)

// withScratch shows a screen that opens a scratch track, unless too many are open.
func withScratch(s *session.Session, show session.Screen) error {
	select {
	case scratchTracks <- struct{}{}:
		defer func() { <-scratchTracks }()
		return show(s)
	default:
		return s.Refuse(errors.New("all the practice tracks are in use; try again in a few minutes"))
	}
}

// A lesson is the pupil's session at a scratch track.
type lesson struct {
	*session.Session
	marshall office.Client
	tickets  []game.Ticket
}

// Lesson takes a newcomer through a first race.
func Lesson(s *session.Session) error { return withScratch(s, teach) }

func teach(s *session.Session) (err error) {
	o, err := openScratch(s.View(), uint64(s.C.Now().UnixNano()))
	if err != nil {
		return s.Refuse(fmt.Errorf("the practice track cannot open: %w", err))
	}
	defer func() { err = errors.Join(err, o.Close()) }()
	client := o.Client(game.As(pupil))
	practice := &session.Session{C: s.C, Office: client, Reports: report.Live(client, nil)}
	practice.Remote, practice.Line = s.Remote, s.Line
	defer practice.Listen()()
	defer s.ShowNextRace()() // the real track's, which does not wait for the lesson
	defer s.C.Save()()
	l := &lesson{Session: practice, marshall: o.Client(game.Marshall)}
	for _, part := range []func() error{l.readTheBoard, l.readTheForm, l.bet, l.race, l.result} {
		if err := part(); err != nil {
			return crt.SkipEsc(err)
		}
	}
	return nil
}

// openScratch opens a track of one race, on the real one's course, with the betting open.
func openScratch(live *game.View, seed uint64) (*office.Office, error) {
	horses, err := starter.Horses()
	if err != nil {
		return nil, err
	}
	horses, err = pickField(horses, live.Course.Shape, seed)
	if err != nil {
		return nil, err
	}
	card := engine.Program{Name: "Practice", Races: []engine.Conditions{practiceRace()}}
	state, err := game.New(horses, live.Course, card)
	if err != nil {
		return nil, err
	}
	files, err := store.InMemory(state) // which needs no closing
	if err != nil {
		return nil, err
	}
	o, err := office.Open(files, office.Options{Mode: game.Mode{Pace: live.Mode.Pace}, Seed: seed, Go: crt.Go})
	if err != nil {
		return nil, err
	}
	if err := openBetting(o.Client(game.Marshall)); err != nil {
		return nil, errors.Join(err, o.Close())
	}
	return o, nil
}

func openBetting(marshall office.Client) error {
	rules := game.DefaultRules()
	rules.Stake = stake
	for _, c := range []game.Command{
		game.SetRules{Rules: rules}, game.Join{Player: game.Player{Tag: pupil, Name: "Newcomer"}},
		game.CloseEntries{Random: true, Size: runners}, game.OpenBetting{},
	} {
		if _, err := marshall.Do(c); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	_, err := marshall.Await(ctx, func(v *game.View) bool { return v.Field.LineUp })
	return err
}

// script has, for each thing that the guide says, a title and then the words.
var script = phrase.Load[string]("lesson")

// The guide speaks in a panel of four rows: over the empty foot of the tote board, or at the foot of the screen.
const (
	panelRows  = 4
	onTheBoard = 15
	atTheFoot  = widgets.KeyRow - panelRows
)

func (l *lesson) say(y int, topic string, blanks phrase.Blanks) {
	c, lines := l.C, script()[topic]
	c.Fill(crt.Rows(y, panelRows), crt.Black.On(crt.LightGray), ' ')
	c.Line(y, crt.Black.On(crt.Green), "YOUR FIRST RACE: "+lines[0])
	words := blanks.Fill(strings.Join(lines[1:], " "))
	c.Paragraph(crt.Area(1, y+1, crt.Width-2, panelRows-1), crt.Black.On(crt.LightGray), words)
}

// A step is one thing that the guide says, and the part of the screen that it is about.
type step struct {
	topic string
	about crt.Rect // empty for all of it
}

// tour goes through some steps over a picture, back and forth. Esc gives crt.ErrEsc.
func (l *lesson) tour(y int, picture func(), blanks phrase.Blanks, steps ...step) error {
	for at := 0; at < len(steps); {
		l.C.Clear(widgets.Plain)
		picture()
		spotlight(l.C, steps[at].about)
		l.say(y, steps[at].topic, blanks)
		keys := []string{"Enter Next"}
		if at > 0 {
			keys = append(keys, "Left Back a step")
		}
		l.Keys(append(keys, "Esc Leave the lesson")...)
		if len(steps) > 1 {
			l.C.Right(crt.Width-1, y, crt.Black.On(crt.Green), fmt.Sprintf("%d of %d", at+1, len(steps)))
		}
		switch key, err := l.C.Choose(crt.Enter, crt.Space, crt.Right, crt.Left); {
		case err != nil || key == crt.Esc:
			return cmp.Or(err, crt.ErrEsc)
		case key == crt.Left:
			at = max(at-1, 0)
		default:
			at++
		}
	}
	return nil
}

// spotlight dims the rows of r outside it, and points to it from above.
func spotlight(c *crt.Console, r crt.Rect) {
	if r.W == 0 {
		return
	}
	c.Paint(crt.Area(0, r.Y, r.X, r.H), crt.DarkGray)
	c.Paint(crt.Area(r.X+r.W, r.Y, crt.Width-r.X-r.W, r.H), crt.DarkGray)
	c.Line(r.Y-1, widgets.Plain, "")
	c.Fill(crt.Area(r.X, r.Y-1, r.W, 1), widgets.Head, '▼')
}
