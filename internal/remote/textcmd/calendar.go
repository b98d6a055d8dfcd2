package textcmd

import (
	"fmt"
	"strings"
	"time"

	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// daysAhead is how many race days the calendar names, after the one that is on or next.
const daysAhead = 3

// calendarColumns are a race's, and then for a program what is the same all day.
var calendarColumns = append([]column{
	{key: "meet"},
	{key: "race", text: paper.Figures("NO", 2)},
	{key: "post_time", text: paper.Column{Head: "POST", Width: 13, Whole: true}},
	{key: "race_name", text: paper.Column{Head: "RACE", Width: nameWidth, Whole: true}, name: true},
	{key: "furlongs", text: paper.Figures("FURL", 4), spare: 2},
	{key: "state", text: paper.Column{Head: "STATE", Whole: true}, spare: 1},
}, dataColumns("closes", "next_day", "paused", "moved_from", "notice", "message",
	"post_at", "time_zone", "races_per_day", "gap_seconds", "lead_seconds")...)

func (c *Call) calendarCommand() command {
	return command{
		use: "calendar", short: "when the entries close, and the races are run",
		who: watcher, where: leagueOnly, lists: true, run: c.calendar,
		more: func() {
			c.paragraph("At the close the sealed bids are opened, and the day's fields are drawn. " +
				"Bets and claims can then be lodged. The races are run whoever is there.")
			c.paragraph("CSV and JSON have a row for each race of the day, with times as in 2027-01-02T15:00:00Z.")
		},
	}
}

func (c *Call) calendar([]string) error {
	v := c.view()
	l := v.League
	if l == nil {
		return game.ErrNoLeague
	}
	c.printf("%s at %s", v.MeetName(v.Meet), v.Course.Name)
	if v.Message != "" {
		c.paragraph(describe.Message(v))
	}
	if l.Notice() != "" {
		c.paragraph(l.Notice())
	}
	if l.Day.Drawn || v.Paused {
		c.paragraph(c.user().Status().Words)
	}
	if v.Paused {
		c.paragraph(ifItResumes(l, c.clock()))
	} else {
		c.tellClose()
	}
	c.printf("")
	c.list(dayTable(v, c.clock()))
	c.printf("")
	c.paragraph("Then: " + strings.Join(laterDays(l, c.clock()), "; ") + ".")
	c.paragraph(describeSettings(l))
	return nil
}

// ifItResumes says when a paused league's next race would be.
func ifItResumes(l *game.LeagueView, now time.Time) string {
	if l.NextPost.After(now) {
		return fmt.Sprintf("If it resumes in time, the next race is at %s.", l.Zone.When(l.NextPost))
	}
	const passed = "The post time has passed. If it resumes in time, the racing moves to %s."
	return fmt.Sprintf(passed, l.Zone.When(l.Next(now)))
}

// postWords gives a race's time of day, unless that has passed with the race still to start.
func postWords(v *game.View, race int, now time.Time) string {
	l := v.League
	waits := l.NextRace != 0 && race >= l.NextRace
	switch {
	case waits && v.Paused && !l.NextPost.After(now):
		return "put off"
	case !waits || l.OffAt(race).After(now):
		return l.Zone.Clock(l.OffAt(race))
	case race == l.NextRace:
		return "next"
	}
	return "to follow"
}

func dayTable(v *game.View, now time.Time) table {
	l, t := v.League, table{columns: calendarColumns}
	for race := l.Day.First; race <= l.Last; race++ {
		r, post := v.Card[race-1], l.OffAt(race)
		t.add(number(v.Meet), number(race), leagueTime(l, post).shownAs(postWords(v, race, now)),
			text(r.Name), number(r.Furlongs), text(stateOf(v, race)),
			leagueTime(l, l.Day.Closes), leagueTime(l, l.Next(l.Day.Post)), truth(v.Paused, ""),
			leagueTime(l, l.Day.Moved.From), text(l.Notice()).when(l.Notice() != ""),
			text(v.Message).when(v.Message != ""),
			text(strings.Join(l.Times(), ", ")), text(l.Calendar.Zone.String()),
			number(l.Races).when(l.Races > 0), number(l.Gap/time.Second), number(l.Lead/time.Second))
	}
	return t
}

func laterDays(l *game.LeagueView, now time.Time) []string {
	days, post := make([]string, daysAhead), l.Day.Post
	if now.After(post) { // a long pause may have outlasted some
		post = now
	}
	for i := range days {
		post = l.Next(post)
		days[i] = l.Zone.When(post)
	}
	return days
}

func describeSettings(l *game.LeagueView) string {
	races := "a whole meet"
	if l.Races > 0 {
		races = english.Count(l.Races, "race")
	}
	if l.Races != 1 {
		races += ", " + english.Duration(l.Gap) + " apart"
	}
	const settings = "Racing is at %s, %s time. A race day has %s. Entries close up to %s before it."
	return fmt.Sprintf(settings, english.List(l.Times()), l.Calendar.Zone, races, english.Duration(l.Lead))
}
