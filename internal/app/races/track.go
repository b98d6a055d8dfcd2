package races

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"hhr/crt"
	"hhr/internal/bots"
	"hhr/internal/disk"
	"hhr/internal/disk/upgrade"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote"
	"hhr/internal/screen/marshall"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/wiring"
	"hhr/internal/store"
)

// A track is one that is open, with everything that runs beside its office.
type track struct {
	*launch
	folder   disk.Folder
	store    *store.Store
	office   *office.Office
	people   *presence.Tracker
	printing *printing.Service
	server   *remote.Server  // nil unless it is listening
	log      *remote.LogFile // nil unless the server has one
	notice   string          // for the TRACK MENU
	moving   bool            // the Marshall has left it for the race night's own track
	stoppage error           // why it could not save when play ended, if it could not
}

// playTrack runs the race meet, at this machine or for remote players.
// It reports whether the Marshall left for the race night's own track.
func (l *launch) playTrack(ctx context.Context) (moving bool, err error) {
	l.reader = reader{} // until this track has been on the screen
	folder := disk.At(l.dir)
	s, err := store.OpenOrCreate(folder)
	if err != nil {
		return false, err
	}
	_ = s.Upgrade() // a track that cannot be written to still opens, and the first write tries again
	t := &track{launch: l, folder: folder, store: s, printing: printing.New(l.dir, l.dest)}
	t.tellOfUpgrade()
	err = errors.Join(t.runOffice(ctx), s.Close())
	t.tellOfUpgrade()
	unprinted := t.printing.Finish(ctx, l.Stderr)
	if !t.moving {
		t.farewell(err == nil)
	}
	return t.moving, errors.Join(err, unprinted)
}

// runOffice keeps the office and the computer players at work until play is over.
func (t *track) runOffice(ctx context.Context) (err error) {
	mode := game.Mode{Pace: t.paceOfMove(), HousePace: !t.Flags.Changed("pace"), Open: t.open, Unattended: t.unattended}
	t.office, err = office.Open(t.store, office.Options{Mode: mode, Seed: t.Seed(), Go: crt.Go, Probe: t.probe})
	if err != nil {
		return err
	}
	if err := t.setCalendar(); err != nil {
		return errors.Join(err, t.office.Close())
	}
	t.people = presence.NewTracker(t.office, t.postTime())
	stopBots := bots.Play(t.office, t.people.Readiness, t.Seed())
	err = t.host(ctx)
	stopBots()
	err = errors.Join(err, t.office.Close())
	trouble := t.office.Trouble()
	if errors.Is(trouble, office.ErrStopped) {
		t.stoppage = trouble
	}
	return err
}

// probe finds out if the folder has room for a race's records, by writing as much.
func (t *track) probe() error {
	const name, size = "ROOM.TMP", 64 << 10
	if err := t.store.Held(); err != nil {
		return err // the folder may be another writer's now
	}
	return cmp.Or(t.folder.Write(name, 0, make([]byte, size)), t.folder.Remove(name))
}

func (t *track) tellOfUpgrade() {
	if notice := t.store.Notice(); notice != "" {
		_, _ = fmt.Fprintln(t.Stderr, notice)
		t.notice = upgrade.Brief
	}
}

// console is what this machine's own screen shows.
func (t *track) console(c *crt.Console) error {
	screens := wiring.Local{
		Track:       &wiring.Track{Office: t.office, Room: t.people.Room, Result: t.store.Reader().Result},
		People:      t.people,
		Notice:      t.notice,
		Night:       t.night,
		OtherTrack:  t.otherTrackFromMenu,
		ServePhones: t.servePhones,
		Printing:    t.printing,
		Clubhouse:   func(c *crt.Console) error { return t.clubhouse().Menu(c, t.localPlayer(c, t.printing)) },
	}
	if t.web == "" {
		screens.ClosePhones = t.closePhones
	}
	if t.server != nil {
		screens.Admin = t.server.Gatehouse
	}
	if err := screens.Show(c); !errors.Is(err, marshall.ErrOtherTrack) {
		return err
	}
	t.moving = true
	return nil
}
