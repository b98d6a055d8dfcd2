// Package hosting has the Marshall's controls for a track that others visit in their own time:
// the message of the day, and pausing and postponing a league. The TRACK MENU and the gatehouse share them.
package hosting

import (
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/ask"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// The controls' keys.
const (
	MessageKey  = 'D'
	PauseKey    = 'P'
	PostponeKey = 'S'
)

// Menu lists the controls that the track has.
func Menu(v *game.View) (menu session.Menu) {
	menu.Add(MessageKey, "Message of the day", changeMessage, "A line or two for everyone who comes.")
	if v.League == nil {
		return menu
	}
	if v.Paused {
		menu.Add(PauseKey, "Resume", resume, "A race day whose time has passed moves to the next post time.")
	} else {
		menu.Add(PauseKey, "Pause", pause, "Nothing closes or runs until you resume.")
	}
	menu.Add(PostponeKey, "Postpone", postpone, "Move the race day. Its fields stand, and so does all that is lodged.")
	return menu
}

func changeMessage(s *session.Session) error {
	intro := fmt.Sprintf("Players and watchers see it, in up to %d characters. Ctrl-U and Enter take it down.",
		game.MaxMessage)
	f := ask.NewForm(s, "THE MESSAGE OF THE DAY", intro, 1)
	post := func(text string) error { return s.DoAll(game.SetMessage{Text: text}) }
	f.Ask(crt.Prompt{Label: "Message", Limit: game.MaxMessage, Width: 48, Text: s.View().Message, Check: post})
	return f.End()
}

func pause(s *session.Session) error {
	const question = "Pause the league? No entries close and no race runs until you resume. " +
		"A race day whose time passes meanwhile moves to the next post time."
	if sure, err := s.C.Confirm(question); !sure {
		return err
	}
	return s.Try(game.Pause{On: true})
}

func resume(s *session.Session) error { return s.Try(game.Pause{}) }

func postpone(s *session.Session) error {
	if why := s.Allowed(game.Postpone{}); why != nil {
		return s.Refuse(why)
	}
	l := s.View().League
	intro := fmt.Sprintf("The next race is %s. Give a time such as 21:00, Sun 15:00 or %s. "+
		"Enter alone takes the calendar's next post time.", l.Zone.When(l.NextPost), l.Zone.Typed(l.NextPost))
	f := ask.NewForm(s, "POSTPONE THE RACE DAY", intro, 1)
	to := widgets.Parse(f.Form, crt.Prompt{Label: "New post time", Limit: 24}, func(typed string) (time.Time, error) {
		to, err := l.ParsePostponement(typed, s.C.Now())
		if err != nil {
			return to, err
		}
		return to, game.Postpone{To: to}.InRange(s.C.Now())
	})
	if err := f.End(); err != nil {
		return err
	}
	way := "Put the race day off until"
	if to.Before(l.NextPost) {
		way = "Bring the race day FORWARD to"
	}
	if sure, err := s.C.Confirm(fmt.Sprintf("%s %s? Every player is told.", way, l.WhenAndIn(to, s.C.Now()))); !sure {
		return err
	}
	return s.Try(game.Postpone{To: to})
}
