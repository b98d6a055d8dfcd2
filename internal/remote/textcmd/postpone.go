package textcmd

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
)

// doubledWithin is how long after a postponement another that names no time is taken for the same one, sent twice.
const doubledWithin = 10 * time.Minute

func (c *Call) postponeCommand() command {
	var sure bool
	return command{
		use: "postpone [WHEN] [--yes]", short: "move a league's race day", where: leagueOnly, most: 3,
		flags: yesFlag(&sure, "move it; without this you are only told to when"),
		more: func() {
			c.paragraph("Alone, it moves the day to the calendar's next post time. WHEN is in the league's zone: " +
				"21:00 on the race day, the Sun 15:00 that follows it, or any date, as in 2027-01-09 15:00. " +
				"The fields stand, and so does all that is lodged. Every player is told.")
		},
		run: func(words []string) error { return c.postpone(strings.Join(words, " "), sure) },
	}
}

func (c *Call) postpone(typed string, sure bool) error {
	l, now := c.Auth.Office.View().League, c.Auth.Office.Now()
	if l == nil {
		return errors.New("this track is not a league, so it has no race day to move")
	}
	to, err := l.ParsePostponement(typed, now)
	if err != nil {
		return cli.Usagef("%w", err)
	}
	if typed == "" && justPostponed(l, now) {
		return fmt.Errorf("the racing has just been moved to %s. To move it again: postpone %s",
			l.Zone.When(l.NextPost), l.Zone.Typed(to))
	}
	if to.Equal(l.NextPost) {
		c.printf("The racing is at that time already.")
		c.sayWhatIsNext(l)
		return nil
	}
	move := game.Postpone{To: to}
	if err := move.InRange(now); err != nil {
		return err
	}
	if !sure {
		way := "puts the racing of %s off until %s"
		if to.Before(l.NextPost) {
			way = "brings the racing of %s FORWARD to %s"
		}
		change := fmt.Sprintf(way, l.Zone.When(l.NextPost), l.WhenAndIn(to, now))
		return c.confirm("", verbs.Caution("That "+change+". Every player will be told."))
	}
	if _, err := c.asMarshall().Do(move); err != nil {
		return err
	}
	v := c.Auth.Office.View()
	c.paragraph(v.League.Notice())
	c.sayWhatIsNext(v.League)
	if v.Paused {
		c.printf("The track is still paused, until you give 'resume'.")
	}
	return nil
}

func justPostponed(l *game.LeagueView, now time.Time) bool {
	return l.Day.Moved.Why == game.Postponed && l.Day.Post.After(now) && now.Sub(l.Day.Since) < doubledWithin
}
