package races

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
)

// calendarFlags make a track a league. The track remembers them, so each changes only its own setting.
type calendarFlags struct {
	postAt      []string
	timeZone    string
	racesPerDay int
	closeHours  float64

	posts []calendar.Post // these are the first two, once they have been checked
	zone  calendar.Zone
	off   bool
}

func (c *calendarFlags) declare(fs *pflag.FlagSet) {
	fs.StringArrayVar(&c.postAt, "post-at", nil, "run a league at `WHEN`: 20:00, or \"Sat 15:00\"; off ends it")
	fs.StringVar(&c.timeZone, "time-zone", "", "read --post-at in `ZONE`, such as Europe/London")
	fs.IntVar(&c.racesPerDay, "races-per-day", 0, "run `N` races on a race day, not the whole meet")
	fs.Float64Var(&c.closeHours, "entries-close", calendar.DefaultLead.Hours(),
		"close a league's entries `HOURS` before the post")
}

// check returns a usage error if the flags in fs make no sense.
func (c *calendarFlags) check(fs *pflag.FlagSet, unattended bool) (err error) {
	for _, name := range []string{"post-at", "time-zone", "races-per-day", "entries-close"} {
		if fs.Changed(name) && !unattended {
			return cli.Usagef("--%s is for a track that runs itself, as in --listen :2222 --unattended", name)
		}
	}
	switch {
	case c.racesPerDay < 0 || c.racesPerDay > engine.MaxRaces:
		return cli.Usagef("--races-per-day is from 1 to %d, or 0 for the whole meet", engine.MaxRaces)
	case !(c.closeHours > 0 && c.closeHours <= calendar.MaxLead.Hours()):
		return cli.Usagef("--entries-close is above 0, and at most %.0f hours", calendar.MaxLead.Hours())
	case len(c.postAt) > calendar.MaxPosts:
		return cli.Usagef("--post-at may be given %d times", calendar.MaxPosts)
	}
	if fs.Changed("time-zone") {
		c.zone, err = calendar.ParseZone(c.timeZone)
		if err != nil {
			return cli.Usagef("--time-zone: %w", err)
		}
	}
	c.off = len(c.postAt) == 1 && strings.EqualFold(c.postAt[0], "off")
	if c.off {
		return nil
	}
	for _, typed := range c.postAt {
		post, err := calendar.ParsePost(typed)
		if err != nil {
			return cli.Usagef("--post-at: %w", err)
		}
		if !slices.Contains(c.posts, post) {
			c.posts = append(c.posts, post)
		}
	}
	return nil
}

// setCalendar puts the flags that were given over the calendar that the track has, if it has one.
func (t *track) setCalendar() error {
	flags, given := t.calendar, t.Flags.Changed
	marshall := t.office.Client(game.Marshall)
	if flags.off {
		_, err := marshall.Do(game.EndLeague{})
		return err
	}
	c := calendar.New()
	if l := t.office.View().League; l != nil {
		c = l.Calendar
	}
	if given("post-at") {
		c.Posts = flags.posts
	}
	if len(c.Posts) == 0 {
		if given("time-zone") || given("races-per-day") || given("entries-close") {
			return cli.Usagef("this track is not a league yet: give --post-at too")
		}
		return nil
	}
	if given("time-zone") {
		c.Zone = flags.zone
	}
	if given("races-per-day") {
		c.Races = flags.racesPerDay
	}
	if given("entries-close") {
		c.Lead = max(time.Duration(flags.closeHours*float64(time.Hour)).Round(time.Second), calendar.MinLead)
	}
	if given("post-time") {
		c.Gap = t.postTime()
	}
	if _, err := marshall.Do(game.SetCalendar{Calendar: c}); err != nil {
		return fmt.Errorf("--post-at: %w", err)
	}
	return nil
}
