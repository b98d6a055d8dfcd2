package races

import (
	"log/slog"
	"sync"
	"sync/atomic"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/store"
)

// diaryBacklog is how many jobs may wait for a slow log or a backup, before the office has to.
const diaryBacklog = 1024

// A diary logs what happens at a track, and backs a league up after each meet.
// The office tells it of every batch, so it misses nothing, and it works on a goroutine of its own.
type diary struct {
	store   *store.Store
	log     atomic.Pointer[slog.Logger] // a track at a console may be given one at any time
	jobs    chan func(*slog.Logger)
	working sync.WaitGroup
}

func newDiary(s *store.Store) *diary {
	d := &diary{store: s, jobs: make(chan func(*slog.Logger), diaryBacklog)}
	d.log.Store(slog.New(slog.DiscardHandler))
	return d
}

// start runs the jobs, beginning with any that have come since the office opened.
func (d *diary) start() {
	d.working.Go(func() {
		for job := range d.jobs {
			job(d.log.Load())
		}
	})
}

// finish returns once all is written. The office must have closed.
func (d *diary) finish() {
	close(d.jobs)
	d.working.Wait()
}

// saved is office.Options.Saved.
func (d *diary) saved(records [][]game.Event, was, now *game.View) {
	for _, events := range records {
		for _, e := range events {
			if result, ok := game.ResultOf(e); ok {
				d.jobs <- func(log *slog.Logger) { logRace(log, result) }
			}
		}
	}
	switch {
	case now.Paused && !was.Paused:
		d.jobs <- func(log *slog.Logger) { log.Info("paused") }
	case was.Paused && !now.Paused:
		d.jobs <- func(log *slog.Logger) { log.Info("resumed") }
	}
	if was.League == nil || now.League == nil {
		return
	}
	if was.League.League != now.League.League {
		d.jobs <- func(log *slog.Logger) { logDay(log, was.League, now.League) }
	}
	if now.Meet != was.Meet {
		d.jobs <- func(log *slog.Logger) { d.backUp(log, now.LastMeet) }
	}
}

func logRace(log *slog.Logger, r game.Result) {
	if r.Void() {
		log.Info("void race", "meet", r.Meet, "race", r.Race)
		return
	}
	var handle money.Cents
	for _, pool := range r.Handle {
		handle += pool
	}
	winner := r.Finishers[0]
	log.Info("race", "meet", r.Meet, "race", r.Race, "winner", winner.Horse.Name, "owner", winner.Horse.Owner,
		"odds", winner.Odds.String(), "runners", len(r.Finishers), "handle", handle.String())
}

// logDay logs what has changed in a league's race day.
func logDay(log *slog.Logger, was, now *game.LeagueView) {
	day, when := now.Day, now.Zone.When
	switch {
	case day.Moved != was.Day.Moved && day.Moved.Why != "":
		log.Warn("race day moved", "why", day.Moved.Why, "from", when(day.Moved.From), "to", when(day.Post))
	case day.Post.Equal(was.Day.Post) && !day.Closes.Equal(was.Day.Closes):
		log.Warn("close of entries moved", "from", when(was.Day.Closes), "to", when(day.Closes))
	case now.Days > was.Days && day.Drawn:
		log.Info("entries closed", "meet", day.Meet, "first", day.First, "last", day.Last, "post", when(day.Post))
	case !day.Post.Equal(was.Day.Post):
		log.Info("next race day", "closes", when(day.Closes), "post", when(day.Post))
	}
}

// makeUpBackup backs up a league's last meet, if a kill or a failure prevented that.
func (d *diary) makeUpBackup(v *game.View) {
	if v.League == nil || v.LastMeet == nil {
		return
	}
	d.jobs <- func(log *slog.Logger) {
		if !d.store.Reader().HasMeetBackup(v.LastMeet) {
			d.backUp(log, v.LastMeet)
		}
	}
}

func (d *diary) backUp(log *slog.Logger, meet *game.MeetSummary) {
	path, err := d.store.BackUpMeet(meet)
	switch {
	case path == "":
		log.Error("no backup could be made; play goes on", "meet", meet.Number, "cause", err)
	case err != nil:
		log.Warn("backed up, but an old backup could not be erased", "meet", meet.Number, "file", path, "cause", err)
	default:
		log.Info("backed up", "meet", meet.Number, "file", path)
	}
}
