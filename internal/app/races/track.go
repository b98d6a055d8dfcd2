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
	"hhr/internal/report"
	"hhr/internal/screen/builder"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/marshall"
	"hhr/internal/screen/printing"
	"hhr/internal/store"
)

// A track is one that is open, with everything that runs beside its office.
type track struct {
	*launch
	store  *store.Store
	office *office.Office
	crew   *bots.Crew
	hall   *presence.Hall
	shop   *printing.Shop
	server *remote.Server // nil unless it is listening
}

// playTrack is the game proper.
func (l *launch) playTrack(ctx context.Context) error {
	t, err := l.open()
	if err != nil {
		return err
	}
	if l.Listen != "" {
		err = t.serve(ctx)
	} else {
		err = l.onScreen(t.console)
	}
	return errors.Join(err, t.close(), t.shop.Finish(ctx, l.Stderr))
}

func (l *launch) open() (*track, error) {
	s, err := store.OpenOrCreate(disk.At(l.dir))
	if err != nil {
		return nil, err
	}
	_ = s.Upgrade() // a track that cannot be written to still opens, and the first write tries again
	l.tellOfUpgrade(s)
	mode := game.Mode{Pace: l.paceOfMove(), Open: l.Open, Unattended: l.unattended}
	o, err := office.Open(s, office.Options{Mode: mode, Seed: l.Seed(), Go: crt.Go})
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	crew := bots.Start(o, bots.Options{PostTime: l.postTime(), Seed: l.Seed(), Go: crt.Go})
	return &track{launch: l, store: s, office: o, crew: crew, hall: presence.New(o, crew), shop: printing.New(l.dir, l.dest)}, nil
}

func (l *launch) tellOfUpgrade(s *store.Store) {
	if notice := s.Notice(); notice != "" {
		_, _ = fmt.Fprintln(l.Stderr, notice)
	}
}

func (t *track) close() error {
	defer t.tellOfUpgrade(t.store)
	t.crew.Stop()
	return errors.Join(t.office.Close(), t.store.Close())
}

// desk seats an actor at this machine's console.
func (t *track) desk(c *crt.Console, by game.Actor) *desk.Desk {
	client := t.office.Client(by)
	return &desk.Desk{C: c, Office: client, Reports: report.Live(client, t.store.Reader().Result), Shop: t.shop}
}

// console is what this machine's own screen shows.
func (t *track) console(c *crt.Console) error {
	news, cancel := t.office.Subscribe()
	defer cancel()
	defer c.Listen(news)()
	d, menus := t.desk(c, game.Marshall), t.menus()
	if t.server != nil {
		menus.Gate, d.Chat = t.server.Gatehouse(), t.server.Gatehouse()
	}
	menus.Extras = append(t.soloItems(), menus.Extras...)
	return t.begin(d, menus)
}

// menus lists the parts of the game that the TRACK MENU leads to.
func (t *track) menus() marshall.Options {
	return marshall.Options{OfficeItems: builder.OfficeItems(), Extras: []marshall.Item{
		{Key: 'G', Label: "Games: the Clubhouse", Note: "Four more games of the period.", Run: func(d *desk.Desk) error {
			return t.clubhouse().Menu(d.C, localGuest(d.C, t.shop))
		}},
	}}
}
