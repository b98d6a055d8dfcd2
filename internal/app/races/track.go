package races

import (
	"context"
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/internal/bots"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/wiring"
	"hhr/internal/store"
)

// A track is one that is open, with everything that runs beside its office.
type track struct {
	*launch
	store    *store.Store
	office   *office.Office
	people   *presence.Tracker
	stopBots func()
	printing *printing.Service
	server   *remote.Server // nil unless it is listening
}

// playTrack runs the race meet, at this machine or for remote players.
func (l *launch) playTrack(ctx context.Context) error {
	t, err := l.open()
	if err != nil {
		return err
	}
	if l.remote.Listen != "" {
		err = t.serve(ctx)
	} else {
		err = l.onScreen(t.console)
	}
	return errors.Join(err, t.close(), t.printing.Finish(ctx, l.Stderr))
}

func (l *launch) open() (*track, error) {
	s, err := store.OpenOrCreate(disk.At(l.dir))
	if err != nil {
		return nil, err
	}
	_ = s.Upgrade() // a track that cannot be written to still opens, and the first write tries again
	l.tellOfUpgrade(s)
	mode := game.Mode{Pace: l.paceOfMove(), Open: l.remote.Open, Unattended: l.unattended}
	o, err := office.Open(s, office.Options{Mode: mode, Seed: l.Seed(), Go: crt.Go})
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	t := &track{launch: l, store: s, office: o, printing: printing.New(l.dir, l.dest)}
	t.people = presence.NewTracker(o, l.postTime())
	t.stopBots = bots.Play(o, t.people.Readiness, l.Seed())
	return t, nil
}

func (l *launch) tellOfUpgrade(s *store.Store) {
	if notice := s.Notice(); notice != "" {
		_, _ = fmt.Fprintln(l.Stderr, notice)
	}
}

func (t *track) close() error {
	defer t.tellOfUpgrade(t.store)
	t.stopBots()
	return errors.Join(t.office.Close(), t.store.Close())
}

// console is what this machine's own screen shows.
func (t *track) console(c *crt.Console) error {
	screens := wiring.Local{
		Track:     &wiring.Track{Office: t.office, Result: t.store.Reader().Result},
		People:    t.people,
		Printing:  t.printing,
		Clubhouse: func(c *crt.Console) error { return t.clubhouse().Menu(c, localPlayer(c, t.printing)) },
	}
	if t.server != nil {
		screens.Admin = t.server.Gatehouse()
	}
	return screens.Show(c)
}
