package main

import (
	"errors"
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/office"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/store"
)

const (
	runners  = 8
	intoMove = 400 * time.Millisecond // of its second
)

// A stopped clock never rings.
type stopped struct{ now time.Time }

func (c stopped) Now() time.Time { return c.now }

func (stopped) After(time.Duration) <-chan time.Time { return nil }

// raceScreen returns what the Marshall sees some moves into a new track's first race.
func raceScreen(seed uint64, moves int) (screen *crt.Screen, err error) {
	state, err := starter.Track()
	if err != nil {
		return nil, err
	}
	files, err := store.InMemory(state) // which needs no closing
	if err != nil {
		return nil, err
	}
	// By this clock the horses move only when they are hurried.
	clock := stopped{time.Date(1989, time.May, 6, 17, 0, 0, 0, time.UTC)}
	mode := game.Mode{Pace: time.Second, HousePace: true}
	o, err := office.Open(files, office.Options{Seed: seed, Mode: mode, Clock: clock})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, o.Close()) }()

	display := new(snapshot)
	s := &session.Session{C: crt.New(display), Office: o.Client(game.Marshall)}
	s.C.Clock = stopped{clock.now.Add(intoMove)}
	if err := runTo(s, moves); err != nil {
		return nil, err
	}
	if _, err := racing.Watch(s, racing.Options{}); !errors.Is(err, crt.ErrHangup) {
		return nil, errors.Join(fmt.Errorf("the race is over by move %d", moves), err)
	}
	return &display.screen, nil
}

func runTo(s *session.Session, moves int) error {
	if err := s.DoAll(game.CloseEntries{Random: true, Size: runners}); err != nil {
		return err
	}
	s.AwaitLine()
	if err := s.DoAll(game.OpenBetting{}, game.Off{}); err != nil {
		return err
	}
	for range moves {
		if err := s.DoAll(game.Hurry{}); err != nil {
			return fmt.Errorf("the race is over by move %d: %w", moves, err)
		}
	}
	return nil
}

// A snapshot is a display that keeps the first picture that it is shown, and hangs up.
type snapshot struct{ screen crt.Screen }

func (s *snapshot) Show(f *crt.Frame) error {
	s.screen = *f.Screen
	return crt.ErrHangup
}

func (*snapshot) Read(<-chan struct{}, <-chan time.Time) (crt.Event, error) {
	return crt.Event{}, crt.ErrHangup
}

func (*snapshot) Drain() {}

func (*snapshot) Look() crt.Look { return crt.Look{} }
