package track

import (
	"time"

	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/store"
)

// league returns the track's league. It is nil if there is none, or the track cannot be read.
func (c *call) league() *game.LeagueView {
	state, err := store.Read(c.folder).Load()
	if err != nil {
		return nil
	}
	return state.View().League
}

// tellOfRestoredLeague says what will become of a league's next race day, which may be long past.
func (c *call) tellOfRestoredLeague(backup disk.File) {
	l := c.league()
	if l == nil {
		return
	}
	if l.NextPost.After(time.Now()) {
		c.tell("It is a league, whose next post is %s.", l.Zone.When(l.NextPost))
	} else {
		c.tell("It is a league, whose racing of %s will move to the next post time\n"+
			"once the track is served. No missed race day is made up.", l.Zone.When(l.NextPost))
	}
	if err := c.tellPlayersOfRestore(backup); err != nil {
		c.tell("Its players could not be told that it was put back: %v", err)
		return
	}
	c.tell("Its players' news says that it was put back, and to what date.")
}

func (c *call) tellPlayersOfRestore(backup disk.File) error {
	made, err := store.MadeAt(backup)
	if err != nil {
		return err
	}
	s, err := store.Open(c.folder)
	if err != nil {
		return err
	}
	defer func() { _ = s.Close() }() // it only releases the lock
	state, err := s.Load()
	if err != nil {
		return err
	}
	events, err := state.Do(game.Marshall, game.TellOfRestore{Made: made}, game.Env{Now: time.Now()})
	if err != nil || len(events) == 0 {
		return err
	}
	return s.Append([][]game.Event{events})
}

// describeLeague returns the lines that a check adds for a league.
func (c *call) describeLeague(report *store.Report) (lines []string) {
	if report.State == nil {
		return nil
	}
	l := report.State.View().League
	if l == nil {
		return nil
	}
	lines = append(lines, "It is a league, whose next post is "+l.Zone.When(l.NextPost)+".")
	backups, err := store.Read(c.folder).MeetBackups()
	addNote(report, err, "The backups of its meets cannot be listed.")
	if len(backups) > 0 {
		lines = append(lines, "Its latest backup is "+backups[len(backups)-1])
	}
	return lines
}
