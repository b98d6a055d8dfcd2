// Package tutorial is for newcomers: a guided first race, and races that run by
// themselves. Both use a scratch track in memory, and never the saved one.
package tutorial

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/desk"
	"hhr/internal/store"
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

// rooms bounds the scratch tracks that the players of one server can have open.
var rooms = make(chan struct{}, 16)

func takeRoom() (leave func(), err error) {
	select {
	case rooms <- struct{}{}:
		return func() { <-rooms }, nil
	default:
		return nil, errors.New("all the practice tracks are in use; try again in a few minutes")
	}
}

// A lesson is the pupil's desk at a scratch track.
type lesson struct {
	*desk.Desk
	marshall office.Client
	tickets  []game.Ticket
}

// Lesson takes whoever sits at a desk through a first race.
func Lesson(d *desk.Desk) (err error) {
	leave, err := takeRoom()
	if err != nil {
		return d.Refuse(err)
	}
	defer leave()
	o, err := openSchool(d.View(), uint64(d.C.Now().UnixNano()))
	if err != nil {
		return d.Refuse(fmt.Errorf("the practice track cannot open: %w", err))
	}
	defer func() { err = errors.Join(err, o.Close()) }()
	news, cancel := o.Subscribe()
	defer cancel()
	defer d.C.Listen(news)()
	defer d.C.Save()()

	client := o.Client(game.As(pupil))
	l := &lesson{Desk: &desk.Desk{C: d.C, Office: client, Reports: report.Live(client, nil)}, marshall: o.Client(game.Marshall)}
	l.Hurry = func() { _, _ = l.marshall.Do(game.Hurry{}) } // refused only once the race is over
	if d.Pictures != nil {
		l.Pictures = new(desk.Pictures)
	}
	for _, part := range []func() error{l.readTheBoard, l.bet, l.race, l.result} {
		if err := part(); err != nil {
			return crt.SkipEsc(err)
		}
	}
	return nil
}

// openSchool opens a track of one race, on the real one's course, with the betting open.
func openSchool(live *game.View, seed uint64) (*office.Office, error) {
	horses, err := starter.Horses()
	if err != nil {
		return nil, err
	}
	race := engine.Suggest(4000, 8000)
	race.Name, race.Furlongs, race.Claiming = "The Beginner's Luck Stakes", 6, 0
	state, err := game.New(horses, live.Course, engine.Program{Name: "Practice", Races: []engine.Conditions{race}})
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
