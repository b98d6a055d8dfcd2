package textcmd

import (
	"fmt"
	"slices"
	"time"

	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/english"
)

// A scope is the kind of track at which a command means something. Any other leaves it out of the help, and refuses it.
type scope int

const (
	anyTrack scope = iota
	leagueOnly
	notInLeague
	timedOnly
)

func (c *Call) inLeague() bool { return c.view().League != nil }

// outOfScope says why a command means nothing at this track, or returns nil.
func (c *Call) outOfScope(cmd command) error {
	switch {
	case cmd.where == leagueOnly && !c.inLeague():
		return fmt.Errorf("%w, and only a league has '%s'", game.ErrNoLeague, cmd.name())
	case cmd.where == notInLeague && c.inLeague():
		return fmt.Errorf("a league goes by its calendar, and has no '%s'.\n%s", cmd.name(), c.nextRace())
	case cmd.where == timedOnly && !c.timePasses():
		return game.ErrAgeless
	}
	return nil
}

// offers reports whether the help lists a command for the caller.
func (c *Call) offers(cmd command) bool { return c.mayGive(cmd.who) && c.outOfScope(cmd) == nil }

// BelongsElsewhere reports whether a name is that of a command for another kind of track, which Run would explain.
func (c *Call) BelongsElsewhere(name string) bool {
	cmd, err := c.find(name)
	return err == nil && c.mayGive(cmd.who) && !c.offers(cmd)
}

// byTrack returns the first of two wordings, or in a league the second.
func (c *Call) byTrack(plain, league string) string {
	if c.inLeague() {
		return league
	}
	return plain
}

// leagueColumns returns a table's columns, followed in a league by some more.
func (c *Call) leagueColumns(columns []column, more ...column) []column {
	if !c.inLeague() {
		return columns
	}
	return slices.Concat(columns, more)
}

func (c *Call) clock() time.Time { return c.Auth.Office.Now() }

// nextRace says when a league's next race is, and how long that is from now.
func (c *Call) nextRace() string {
	v := c.view()
	if v.League == nil || v.Paused {
		return "The track is paused, and no race is run until it resumes."
	}
	return verbs.UntilNextRace(v).Sentence(c.clock())
}

// tellNextRace adds the post time of the race that the answer is about, if that is a later one of the day.
func (c *Call) tellNextRace() {
	c.paragraph(c.nextRace())
	v, race := c.view(), c.answer.race
	l := v.League
	if l != nil && !v.Paused && l.NextRace != 0 && race > l.NextRace && race <= l.Last {
		c.paragraph(verbs.UntilPost(v, race).Sentence(c.clock()))
	}
}

// tellClose is tellNextRace for an owner, who must act before the entries close.
func (c *Call) tellClose() {
	if c.closing() != "" {
		c.paragraph(c.closing())
	}
	c.tellNextRace()
}

// closing says when a league's entries close. It is empty if they have, or the track is paused.
func (c *Call) closing() string {
	v := c.view()
	if v.League == nil {
		return ""
	}
	return verbs.UntilClose(v).Sentence(c.clock())
}

// postTime is the cell for when a race starts. Only those of a league's race day have one.
func postTime(v *game.View, race int) cell {
	l := v.League
	if l == nil || race < l.Day.First || race > l.Last {
		return cell{}
	}
	return leagueTime(l, l.OffAt(race))
}

// leagueTime is shown as the league writes a time, and is RFC 3339 to a program.
func leagueTime(l *game.LeagueView, at time.Time) cell {
	if l == nil || at.IsZero() {
		return cell{}
	}
	return instant(at).shownAs(l.Zone.When(at))
}

// tellArrears says what the caller owes a league for feed, if anything.
func (c *Call) tellArrears() error {
	debt, err := c.owner().Arrears()
	l := c.view().League
	if debt.Owed > 0 && l != nil {
		const owed = "You owe %v for feed, which is taken as money comes in. %s may go for it from %s."
		first := english.Capital(c.view().Time.FirstToGo())
		c.paragraph(fmt.Sprintf(owed, debt.Owed, first, l.Zone.When(debt.Deadline)))
	}
	return err
}
