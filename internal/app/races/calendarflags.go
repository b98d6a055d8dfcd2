package races

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hhr/engine"
	"hhr/internal/cli"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/calendar"
	"hhr/internal/store"
)

// calendarFlags make a track a league. The track remembers them, so each changes only its own setting.
type calendarFlags struct {
	postAt      []string
	timeZone    string
	racesPerDay int
	closeHours  float64

	// What check makes of postAt and timeZone.
	posts []calendar.Post
	zone  calendar.Zone
	off   bool
}

func (c *calendarFlags) declare(fs *pflag.FlagSet) {
	fs.StringArrayVar(&c.postAt, "post-at", nil, "run a league at `WHEN`: 20:00, or Sat 15:00; off ends it")
	fs.StringVar(&c.timeZone, "time-zone", "", "read --post-at in `ZONE`, such as Europe/London")
	fs.IntVar(&c.racesPerDay, "races-per-day", 0, "run `N` races on a race day, not the whole meet")
	fs.Float64Var(&c.closeHours, "entries-close", calendar.DefaultLead.Hours(),
		"close a league's entries `HOURS` before the post")
}

// givenSetting returns the name of a flag in fs that only a league has, other than --post-at, or nothing.
func givenSetting(fs *pflag.FlagSet) string {
	for _, name := range []string{"time-zone", "races-per-day", "entries-close"} {
		if fs.Changed(name) {
			return name
		}
	}
	return ""
}

// check returns a usage error if the flags in fs make no sense.
func (c *calendarFlags) check(fs *pflag.FlagSet, unattended bool) (err error) {
	if err := c.parsePosts(); err != nil {
		return cli.Usagef("--post-at: %w", err)
	}
	name := givenSetting(fs)
	if len(c.posts) > 0 {
		name = "post-at"
	}
	switch {
	case name != "" && c.off:
		return cli.Usagef("--post-at off ends the league, so it does not go with --%s", name)
	case name != "" && !unattended:
		return cli.Usagef("--%s is for a track that runs itself, as in --listen :2222 --unattended", name)
	case c.racesPerDay < 0 || c.racesPerDay > engine.MaxRaces:
		return cli.Usagef("--races-per-day is from 1 to %d, or 0 for the whole meet", engine.MaxRaces)
	case !(c.closeHours > 0 && c.closeHours <= calendar.MaxLead.Hours()):
		return cli.Usagef("--entries-close is above 0, and at most %.0f hours", calendar.MaxLead.Hours())
	}
	if fs.Changed("time-zone") {
		c.zone, err = calendar.ParseZone(c.timeZone)
		if err != nil {
			return cli.Usagef("--time-zone: %w", err)
		}
	}
	return nil
}

func (c *calendarFlags) parsePosts() error {
	if len(c.postAt) > calendar.MaxPosts {
		return fmt.Errorf("the limit is %d post times", calendar.MaxPosts)
	}
	for _, typed := range c.postAt {
		typed = strings.Trim(typed, `"'`) // which a shell leaves in, when it expands a variable
		if strings.EqualFold(typed, "off") {
			c.off = true
			continue
		}
		post, err := calendar.ParsePost(typed)
		if err != nil {
			return fmt.Errorf("%w.\nFor several, repeat the flag: --post-at Wed 20:00 --post-at Sat 15:00", err)
		}
		if !slices.Contains(c.posts, post) {
			c.posts = append(c.posts, post)
		}
	}
	if c.off && len(c.posts) > 0 {
		return errors.New("give either post times or off")
	}
	return nil
}

// checkTrack refuses a league's settings for a track that is none, before one is built or upgraded.
func (c *calendarFlags) checkTrack(fs *pflag.FlagSet, dir string) error {
	name := givenSetting(fs)
	if name == "" || len(c.posts) > 0 {
		return nil
	}
	state, err := store.Read(disk.At(dir)).Load() // opening the track will report any other fault
	if errors.Is(err, store.ErrNoTrack) || err == nil && state.View().League == nil {
		return cli.Usagef("--%s is for a league: to start one, add a post time, as in --post-at Sat 15:00", name)
	}
	return nil
}

// samePosts reports whether two lists without repeats differ only in their order.
func samePosts(a, b []calendar.Post) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(p calendar.Post) bool { return !slices.Contains(b, p) })
}

// calendarSetting puts the flags that were given over the calendar that the track has, if it has one.
func (t *track) calendarSetting() []setting {
	flags, given := t.calendar, t.Flags.Changed
	if flags.off {
		return []setting{{"--post-at off", game.EndLeague{}}}
	}
	c := calendar.New()
	if l := t.office.View().League; l != nil {
		c = l.Calendar
	}
	if given("post-at") && !samePosts(c.Posts, flags.posts) { // or a postponement would be undone
		c.Posts = flags.posts
	}
	if len(c.Posts) == 0 {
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
	return []setting{{"--post-at", game.SetCalendar{Calendar: c}}}
}
