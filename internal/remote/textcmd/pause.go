package textcmd

import (
	"errors"
	"fmt"

	"hhr/internal/game"
)

var errPausesItself = errors.New("the computer Marshall pauses this track when the last player leaves, " +
	"and goes on when one comes, so it would undo that. To halt the racing, stop the server")

func (c *Call) pauseCommand() command {
	return command{
		use: "pause", short: "stop every countdown, until resume",
		more: func() {
			c.paragraph("A league stays paused through a restart, and its players can still enter, bid and bet. " +
				"Races whose post time passes meanwhile move to the calendar's next.")
		},
		run: func([]string) error { return c.pause() },
	}
}

func (c *Call) resumeCommand() command {
	return command{use: "resume", short: "go on after a pause", run: func([]string) error { return c.resume() }}
}

func (c *Call) setPause(on bool) error {
	if v := c.Auth.Office.View(); v.Automatic && v.League == nil {
		return errPausesItself
	}
	_, err := c.asMarshall().Do(game.Pause{On: on})
	return err
}

func (c *Call) pause() error {
	if err := c.setPause(true); err != nil {
		return err
	}
	v := c.Auth.Office.View()
	c.printf("The track is paused, until you give 'resume'.")
	if v.Phase == game.Running {
		c.printf("Race %d stands still where it is.", v.Race)
	}
	l := v.League
	switch {
	case l == nil:
		c.printf("Every countdown will start afresh.")
	case l.NextRace == 0:
	case !l.NextPost.After(c.Auth.Office.Now()):
		c.paragraph(fmt.Sprintf("Race %d was due off %s, and will move to the calendar's next post time.",
			l.NextRace, l.Zone.When(l.NextPost)))
	case l.Day.Drawn:
		c.paragraph(fmt.Sprintf("Resume before %s, or race %d moves to the calendar's next post time.",
			l.Zone.When(l.NextPost), l.NextRace))
	default:
		c.paragraph(fmt.Sprintf("Race %d is still due off %s. A pause past the close of entries, %s, "+
			"puts that back, and a long one moves the day to the calendar's next post time.",
			l.NextRace, l.Zone.When(l.NextPost), l.Zone.When(l.Day.Closes)))
	}
	return nil
}

func (c *Call) resume() error {
	was := c.Auth.Office.View()
	if err := c.setPause(false); err != nil {
		return err
	}
	if was.Paused {
		c.printf("The track goes on.")
	} else {
		c.printf("The track was not paused.")
	}
	l := c.Auth.Office.KeepTime().League
	if l == nil {
		return nil
	}
	if was.League != nil && l.Day.Moved != was.League.Day.Moved {
		c.paragraph(l.Notice())
	}
	c.sayWhatIsNext(l)
	return nil
}

// sayWhatIsNext gives the times that a Marshall's command has left a league with.
func (c *Call) sayWhatIsNext(l *game.LeagueView) {
	now := c.Auth.Office.Now()
	if !l.Day.Drawn {
		c.printf("Entries close %s.", l.WhenAndIn(l.Day.Closes, now))
	}
	if l.NextRace == 0 {
		c.printf("The next race day is %s.", l.WhenAndIn(l.NextPost, now))
		return
	}
	c.printf("Race %d is off %s.", l.NextRace, l.WhenAndIn(l.NextPost, now))
}
