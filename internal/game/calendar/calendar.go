// Package calendar says when a league races. It is told the time, and has no clock.
package calendar

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/engine"
)

// The limits and defaults of a calendar's settings.
const (
	MaxPosts = 50

	MinGap     = time.Second
	DefaultGap = 5 * time.Minute
	MaxGap     = time.Hour

	MinLead     = time.Second
	DefaultLead = 48 * time.Hour
	MaxLead     = 6 * 24 * time.Hour
)

// A Calendar is a league's settings. It is replaced and never changed.
type Calendar struct {
	Posts []Post        `json:"posts"`
	Zone  Zone          `json:"zone"`
	Races int           `json:"races,omitzero"` // on each race day; zero for the whole meet
	Gap   time.Duration `json:"gap"`            // from one race's start to the next one's
	Lead  time.Duration `json:"lead"`           // from the close of entries to the first race, at most
}

// New returns a calendar with the default settings, in the computer's own time zone.
func New(posts ...Post) Calendar {
	return Calendar{Posts: posts, Zone: Zone{time.Local}, Gap: DefaultGap, Lead: DefaultLead}
}

// Validate says which setting, if any, is out of range.
func (c Calendar) Validate() error {
	switch {
	case len(c.Posts) < 1 || len(c.Posts) > MaxPosts:
		return fmt.Errorf("a calendar has 1 to %d post times", MaxPosts)
	case c.Races < 0 || c.Races > engine.MaxRaces:
		return fmt.Errorf("a race day has 1 to %d races", engine.MaxRaces)
	case c.Gap < MinGap || c.Gap > MaxGap:
		return errors.New("races are from a second to an hour apart")
	case c.Lead < MinLead || c.Lead > MaxLead:
		return errors.New("entries close from a second to 6 days before the first race")
	}
	return nil
}

// Times writes each of the post times.
func (c Calendar) Times() []string {
	times := make([]string, len(c.Posts))
	for i, p := range c.Posts {
		times[i] = p.String()
	}
	return times
}

// SameTimes reports whether two calendars have the same post times.
func (c Calendar) SameTimes(other Calendar) bool {
	return slices.Equal(c.Posts, other.Posts) && c.Zone.String() == other.Zone.String()
}

// Equal reports whether all of the settings are the same.
func (c Calendar) Equal(other Calendar) bool {
	return c.SameTimes(other) && c.Races == other.Races && c.Gap == other.Gap && c.Lead == other.Lead
}

// Next returns the first post time after an instant. A post comes once on each of its dates, whatever the clocks do.
func (c Calendar) Next(after time.Time) (next time.Time) {
	year, month, day := c.Zone.In(after).Date()
	// From the day before, whose post a clock change may have put after midnight.
	for ahead := -1; ahead <= 7; ahead++ {
		date := time.Date(year, month, day+ahead, 0, 0, 0, 0, time.UTC)
		for _, p := range c.Posts {
			at := c.Zone.at(date.Add(p.clock))
			if p.fallsOn(date.Weekday()) && at.After(after) && (next.IsZero() || at.Before(next)) {
				next = at
			}
		}
	}
	return next.UTC()
}

// Closes returns when the entries close for a race day whose time for entries starts at from.
// They have at least half of the time until the first race.
func (c Calendar) Closes(from, post time.Time) time.Time {
	lead := min(c.Lead, post.Sub(from)/2)
	for _, unit := range []time.Duration{time.Hour, time.Minute, time.Second} {
		if lead != c.Lead && lead >= 5*unit { // a round time is easier to remember
			return post.Add(-lead.Truncate(unit))
		}
	}
	return post.Add(-lead)
}
