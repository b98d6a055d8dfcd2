package session

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/help"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// Open starts a screen that F1 explains. Calling restore brings back the screen beneath.
func (s *Session) Open(topic help.Topic) (restore func()) {
	return widgets.Open(s.C, topic.Title, topic.Text)
}

// Help sets what F1 says.
func (s *Session) Help(topic help.Topic) { s.C.Help(topic.Title, topic.Text) }

// Begin clears the screen, and draws its title and its keys.
func (s *Session) Begin(title string, keys ...string) {
	s.BeginWithNote(title, s.progress(), keys...)
}

// BeginWithNote is Begin with other words in place of the meet and the race.
func (s *Session) BeginWithNote(title, note string, keys ...string) {
	s.C.Clear(widgets.Plain)
	s.C.Title(title, note)
	s.Keys(keys...)
}

// Banner draws some words over the right of the title.
// It covers whole phrases, which two blanks set apart, lest "8 furlongs" be left as "8".
func (s *Session) Banner(words string) {
	blank := func(x int) bool { return x < 0 || s.C.Cell(x, 0).Rune() == ' ' }
	cuts := func(x int) bool { return !blank(x-1) || !blank(x-2) && !blank(x) }
	for cuts(crt.Width - len(words)) {
		words = " " + words
	}
	s.C.Right(crt.Width, 0, crt.Black.On(crt.Yellow), words)
}

// LookBack is for the screens that follow a race. If it ended a race night,
// their titles name the night and not the next meet, until restore is called.
func (s *Session) LookBack() (restore func()) {
	was := s.lookingBack
	s.lookingBack = true
	return func() { s.lookingBack = was }
}

func (s *Session) progress() string {
	v := s.View()
	if s.lookingBack && v.Night == nil && v.LastWasAtNight() {
		return strings.ToUpper(game.NightName)
	}
	meet := strings.ToUpper(v.MeetName(v.Meet))
	if v.Time != nil && !v.Yearly() {
		meet = fmt.Sprint(v.Time.Year(), "  ", meet)
	}
	return fmt.Sprintf("%s  RACE %d of %d", meet, v.Race, len(v.Card))
}

// Keys shows a screen's keys on the strip. Give the most needed first; Esc and F1 always end the row.
// [crt.Console.Status] puts a few words beside them.
func (s *Session) Keys(keys ...string) {
	var own, leave []string
	for _, key := range keys {
		if strings.HasPrefix(key, "Esc ") {
			leave = append(leave, key)
		} else {
			own = append(own, key)
		}
	}
	s.C.Strip(slices.Concat(own, leave, []string{"F1 Help"})...)
}

// Explain fills some rows with a paragraph, such as a note on the chosen row of a list.
func (s *Session) Explain(top, rows int, attr crt.Attr, text string) {
	area := crt.Rows(top, rows)
	s.C.Fill(area, widgets.Plain, ' ')
	s.C.Paragraph(area.Inset(1, 0), attr, text)
}

// Countdown writes the time left until a deadline, and has the screen woken to write it again.
// It is "4:59" near the end, and before that "2 days 3 hours", which needs few wakings.
func (s *Session) Countdown(deadline time.Time) string {
	if deadline.IsZero() {
		return "paused"
	}
	left := max(deadline.Sub(s.C.Now()), 0)
	if left > s.secondsFrom() {
		s.C.WakeIn(english.SpanLasts(left))
		return english.Span(left)
	}
	if left > 0 {
		s.C.WakeIn((left-1)%time.Second + 1)
	}
	seconds := int((left + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// secondsFrom is how long before its end a countdown begins to show seconds.
func (s *Session) secondsFrom() time.Duration {
	if s.View().League != nil {
		return 5 * time.Minute
	}
	return game.MaxLastCall
}
