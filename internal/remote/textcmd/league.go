package textcmd

import (
	"fmt"
	"slices"
	"time"

	"hhr/internal/game"
	"hhr/internal/remote/verbs"
)

// A scope is the kind of track at which a command means something. Any other leaves it out of the help, and refuses it.
type scope int

const (
	anyTrack scope = iota
	leagueOnly
	notInLeague
)

func (c *Call) inLeague() bool { return c.view().League != nil }

// outOfScope says why a command means nothing at this track, or returns nil.
func (c *Call) outOfScope(cmd command) error {
	switch {
	case cmd.where == leagueOnly && !c.inLeague():
		return fmt.Errorf("%w, and only a league has '%s'", verbs.ErrNoLeague, cmd.name())
	case cmd.where == notInLeague && c.inLeague():
		return fmt.Errorf("a league goes by its calendar, and has no '%s'.\n%s", cmd.name(), c.nextRace())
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

func (c *Call) tellNextRace() { c.paragraph(c.nextRace()) }

// tellClose is tellNextRace for an owner, who must act before the entries close.
func (c *Call) tellClose() {
	v := c.view()
	if v.League != nil && !v.League.Day.Drawn && !v.Paused {
		c.paragraph(verbs.UntilClose(v).Sentence(c.clock()))
	}
	c.tellNextRace()
}

// tellPost says when one of a league's races is off, unless that is the next, or not known.
func (c *Call) tellPost(v *game.View, race int) {
	l := v.League
	if l != nil && !v.Paused && l.NextRace != 0 && race > l.NextRace && race <= l.Last {
		c.paragraph(verbs.UntilPost(v, race).Sentence(c.clock()))
	}
}

// postTime is the cell for when a race starts. Only those of a league's race day have one.
func postTime(v *game.View, race int) cell {
	l := v.League
	if l == nil || race < l.Day.First || race > l.Last {
		return cell{}
	}
	return leagueTime(l, verbs.PostTime(l, race))
}

// leagueTime is shown as the league writes a time, and is RFC 3339 to a program.
func leagueTime(l *game.LeagueView, at time.Time) cell {
	if l == nil || at.IsZero() {
		return cell{}
	}
	return instant(at).shownAs(l.Zone.When(at))
}

// fieldOf returns the field of a race that is at hand or drawn, or says why it has none.
func (c *Call) fieldOf(v *game.View, race int) (*game.Field, error) {
	switch {
	case race < 1 || race > len(v.Card):
		return nil, fmt.Errorf("this meet's races are 1 to %d, not %d", len(v.Card), race)
	case race < v.Race:
		return nil, fmt.Errorf("race %d has been run: results %[1]d", race)
	case race == v.Race && v.Field != nil:
		return v.Field, nil
	}
	f, err := c.user().Field(race)
	switch {
	case f != nil || err != nil:
		return f, err
	case v.League != nil && race > v.League.Last:
		return nil, fmt.Errorf("race %d is for a later race day, and has not been drawn", race)
	case v.League != nil:
		const later = "race %d has no field until the entries close, at %s"
		return nil, fmt.Errorf(later, race, v.League.Zone.When(v.League.Day.Closes))
	}
	return nil, fmt.Errorf("race %d has no field until its entries close", race)
}

// tellArrears says what the caller owes a league for feed, if anything.
func (c *Call) tellArrears() error {
	debt, err := c.owner().Arrears()
	l := c.view().League
	if debt.Owed > 0 && l != nil {
		const owed = "You owe %v for feed, which is taken as money comes in. Your cheapest horse may go for it from %s."
		c.paragraph(fmt.Sprintf(owed, debt.Owed, l.Zone.When(debt.Deadline)))
	}
	return err
}
