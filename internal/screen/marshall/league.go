package marshall

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/hosting"
	"hhr/internal/screen/market"
	"hhr/internal/screen/session"
	"hhr/internal/screen/tutorial"
	"hhr/internal/text/english"
)

// leagueKey opens the controls of a league.
const leagueKey = crt.F7

// Why some keys do nothing in a league.
var (
	errByCalendar = errors.New("a league's entries close, and its races start, by the calendar. " +
		"F7 at the TRACK MENU pauses or postpones them")
	errSealed  = errors.New("a league has no auctions: its sealed bids are opened when the entries close")
	errNoNight = errors.New("this track is a league. For a race night, start another: races --track party --night")
)

// refusal returns the Screen of a key that only says why it does not apply.
func refusal(why error) session.Screen {
	return func(s *session.Session) error { return s.Refuse(why) }
}

// addLeague begins the menu of a league, whose races run themselves.
func (m *marshall) addLeague(t *trackMenu) {
	t.head('N', "WATCH THE RACE", "The calendar runs the races.", m.watchLeague,
		"The tote board, the race and the result, once the windows have opened.")
	t.left.Add(leagueKey, "Run the league", runLeague, "The message of the day; pause and resume; postpone a race day.")
	t.left.Add('E', "Program and entries", entries.Program, "The meet's races and their entries. Raise a purse.")
	t.left.Add('U', "Players and cashier", session.Bound(m.players),
		"Who is away. Their stables, statements, loans and syndicates.")
	t.left = append(t.left, m.Extras...)
	t.left.Add('L', "Learn: a first race", tutorial.Lesson, tutorial.LessonNote)
	t.right = append(t.right, t.register(), t.gather(crt.F3, "Buy and sell", dealItems()))

	t.unlisted.Add('S', "", refusal(errByCalendar), "")
	t.unlisted.Add('A', "", refusal(errSealed), "")
	t.unlisted.Add(nightKey, "", refusal(errNoNight), "")
}

func runLeague(s *session.Session) error { return hosting.Menu(s.View()).Popup(s, "RUN THE LEAGUE") }

// watchLeague follows the race at hand, or says when there will be one.
func (m *marshall) watchLeague() error {
	v := m.View()
	if v.Field != nil {
		return m.raceDay(v)
	}
	words := describe.RaceDay(v)
	if !v.Paused {
		words += fmt.Sprintf("\n\nRace %d starts by itself %s. Its windows open %s before.",
			v.Race, v.League.WhenAndIn(v.League.NextPost, m.C.Now()), english.Duration(v.League.Gap/2))
	}
	return m.C.Alert("NO RACE YET", words)
}

// quitLeague makes sure, since the league stops with the program that keeps its time.
func quitLeague(s *session.Session) error {
	const question = "Quit, and stop the league? Nobody can play and no race runs until the track is started again. " +
		"A race day that is missed moves to the next post time."
	if sure, err := s.C.Confirm(question); !sure {
		return err
	}
	return session.Quit(s)
}

// nextInLeague says what the Marshall of a league may need to know or do.
func (m *marshall) nextInLeague(v *game.View) string {
	notice := v.League.Notice()
	switch {
	case v.Paused:
		return "The league is paused. F7, then P, resumes it."
	case v.Field != nil:
		return fmt.Sprintf("N shows race %d, which runs by itself whether you watch or not.", v.Race)
	case market.CheckOffers(m.Session).Waiting > 0:
		return offerWaits
	case notice != "":
		return notice
	}
	return "Nothing needs you. The calendar is " + describe.PostTimes(v.League.League) + "."
}

// notInLeague says why a key of the Pari-Mutual menu does not apply, or returns nil.
func (m *marshall) notInLeague(key crt.Key) error {
	if m.View().League == nil {
		return nil
	}
	return map[crt.Key]error{'R': errByCalendar, 'L': errByCalendar, 'S': game.ErrNoScratch}[key]
}

// thatApply leaves out the hints of the Pari-Mutual keys that a league refuses.
func (m *marshall) thatApply(hints ...string) []string {
	return slices.DeleteFunc(hints, func(hint string) bool {
		name, _, _ := strings.Cut(hint, " ")
		return len(name) == 1 && m.notInLeague(crt.Key(name[0])) != nil
	})
}
