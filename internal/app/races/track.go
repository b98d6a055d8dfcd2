package races

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"

	"hhr/crt"
	"hhr/internal/disk"
	"hhr/internal/disk/upgrade"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote"
	"hhr/internal/screen/career"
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
	diary    *diary
	start    start
	server   *remote.Server  // nil unless it is listening
	log      *remote.LogFile // nil unless the log is kept in a file
	logger   slog.Handler    // nil until the log is open
	notice   string          // for the TRACK MENU
	next     *opening        // the track that the Marshall has left it for, if any
	stoppage error           // why it could not save when play ended, if it could not
}

// playTrack runs the race meet, at this machine or for remote players.
// It returns the track that the Marshall left it for, if any.
func (l *launch) playTrack(ctx context.Context) (next *opening, err error) {
	l.reader = reader{} // until this track has been on the screen
	folder := disk.At(l.dir)
	s, err := store.OpenOrCreate(folder)
	if err != nil {
		return nil, err
	}
	_ = s.Upgrade() // a track that cannot be written to still opens, and the first write tries again
	t := &track{launch: l, folder: folder, store: s, printing: printing.New(l.dir, l.dest)}
	t.tellOfUpgrade()
	err = errors.Join(t.runOffice(ctx), s.Close())
	t.tellOfUpgrade()
	unprinted := t.printing.Finish(ctx, l.Stderr)
	if t.next == nil {
		t.farewell(err == nil)
	}
	return t.next, errors.Join(err, unprinted)
}

// runOffice keeps the office and the computer players at work until play is over.
func (t *track) runOffice(ctx context.Context) (err error) {
	mode := game.Mode{Pace: t.paceOfMove(), HousePace: !t.Flags.Changed("pace"), Open: t.open, Unattended: t.unattended}
	t.diary = newDiary(t.store)
	t.office, err = office.Open(t.store, office.Options{
		Mode: mode, Seed: t.Seed(), Go: crt.Go, Probe: t.probe, Saved: t.diary.saved,
	})
	if err != nil {
		return err
	}
	err = errors.Join(t.work(ctx), t.office.Close())
	t.diary.finish()
	err = errors.Join(err, t.closeLog())
	trouble := t.office.Trouble()
	if errors.Is(trouble, office.ErrStopped) {
		t.stoppage = trouble
	}
	return err
}

// work starts all that runs beside an open office, and hosts the track.
func (t *track) work(ctx context.Context) error {
	if t.listens() || t.office.View().League != nil {
		_, _ = t.openLog() // a server tries again, and says why; a console can do without
	}
	t.diary.start()
	if t.office.View().League != nil {
		t.office.KeepTime() // so that an outage is accounted for before anything is changed or announced
	}
	if err := t.checkSettings(); err != nil {
		return err
	}
	t.people = presence.NewTracker(t.office, t.postTime())
	err := t.host(ctx)
	if t.start.stopBots != nil {
		t.start.stopBots()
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

func (t *track) wiring() *wiring.Track {
	return &wiring.Track{
		Office: t.office, Room: t.people.Room, Result: t.store.Reader().Result, BackUp: t.store.KeepLiveCopy,
	}
}

// console is what this machine's own screen shows.
func (t *track) console(c *crt.Console) error {
	screens := wiring.Local{
		Track:       t.wiring(),
		People:      t.people,
		Notice:      t.notice,
		Night:       t.night,
		Career:      t.career,
		CareerTrack: t.careerFromMenu,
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
	err := screens.Show(c)
	switch {
	case errors.Is(err, marshall.ErrOtherTrack):
		t.next = t.beside(nightSide)
	case errors.Is(err, career.ErrOwnTrack):
		t.next = t.careerFromHere()
	case t.career && errors.Is(err, crt.ErrEsc):
		t.next = t.back
	default:
		return err
	}
	return nil
}
