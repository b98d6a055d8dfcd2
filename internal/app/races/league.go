package races

import (
	"fmt"
	"time"

	"hhr/internal/game"
	"hhr/internal/text/english"
)

// leagueLines gives a league's settings and its next race day, for whoever has started it.
func leagueLines(v *game.View, now time.Time) []string {
	l := v.League
	if l == nil {
		return nil
	}
	posts := l.Times()
	zone := "in " + l.Zone.String()
	if l.Zone.String() == time.Local.String() {
		zone = "by this computer's clock (see --time-zone)"
	}
	races := "the whole meet"
	if l.Races > 0 {
		races = english.Count(l.Races, "race")
	}
	lines := []string{
		fmt.Sprintf("League:    %s, %s", english.Some(posts, len(posts)), zone),
		fmt.Sprintf("Race day:  %s, with %s from post to post", races, english.Duration(l.Gap)),
	}
	lines = append(lines, gapWarning(v)...)
	notice := l.Notice()
	if notice != "" {
		lines = append(lines, "Moved:     "+notice)
	}
	if v.Paused {
		return append(lines, "Paused:    no race is run until the Marshall gives 'resume'")
	}
	entries := "close " + l.WhenAndIn(l.Day.Closes, now)
	if l.Day.Drawn {
		entries = "closed, and the fields are drawn"
	}
	return append(lines, "Entries:   "+entries, "Next post: "+l.WhenAndIn(l.NextPost, now))
}

// gapWarning says if a league's races are too close together for the pace at which they are shown.
func gapWarning(v *game.View) []string {
	squeeze, squeezed := v.Squeeze()
	if !squeezed {
		return nil
	}
	harm := "riders may not be asked"
	if squeeze.Late {
		harm = "races will run late, and " + harm
	}
	return []string{
		"Warning:   " + harm,
		fmt.Sprintf("           A race takes up to %.0f seconds: give --post-time %.0f or more.",
			squeeze.Race.Seconds(), squeeze.Enough.Seconds()),
	}
}

// leagueFarewell tells a Marshall who has closed a league that it must be open again by the next deadline.
func (l *launch) leagueFarewell(league *game.LeagueView) []string {
	next := "The next post is " + league.Zone.When(league.NextPost)
	if !league.Day.Drawn {
		next = "Entries close " + league.Zone.When(league.Day.Closes)
	}
	command := l.command()
	if !l.listens() {
		command += " --listen :2222"
	}
	return []string{
		next + ". A league runs only while it is open.",
		"To leave it running: " + command + " --unattended",
	}
}
