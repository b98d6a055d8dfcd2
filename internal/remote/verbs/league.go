package verbs

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/internal/game"
	"hhr/internal/remote/shown"
	"hhr/internal/text/english"
)

// ErrByCalendar refuses to hurry a league.
var ErrByCalendar = errors.New("a league's races go by its calendar, and wait for nobody")

// onCalendar counts down to one of a league's times, unless the league is paused.
func onCalendar(v *game.View, what string, at time.Time) Countdown {
	if v.Paused {
		return Countdown{}
	}
	return Countdown{What: what, At: at, When: v.League.Zone.When(at)}
}

// UntilNextRace counts down to a league's next start.
func UntilNextRace(v *game.View) Countdown {
	l := v.League
	if l.NextRace == 0 {
		return onCalendar(v, "The next race day begins in", l.NextPost)
	}
	return UntilPost(v, l.NextRace)
}

// UntilPost counts down to the start of one of the races of a league's day.
func UntilPost(v *game.View, race int) Countdown {
	return onCalendar(v, fmt.Sprintf("Race %d is off in", race), v.League.OffAt(race))
}

// UntilClose counts down to when a league's sale and entries close. It is zero once the day is drawn.
func UntilClose(v *game.View) Countdown {
	if v.League.Day.Drawn {
		return Countdown{}
	}
	return onCalendar(v, "The sale and the entries close in", v.League.Day.Closes)
}

// leagueWords says how far a league's race day has got.
func leagueWords(m *shown.Moment) string {
	l := m.League
	left := english.Numbered("race", m.Race, l.Last)
	switch {
	case !l.Day.Drawn && m.Paused:
		return fmt.Sprintf("Entries for %s are open.", left)
	case !l.Day.Drawn:
		return fmt.Sprintf("Entries for %s are open until %s.", left, l.Zone.When(l.Day.Closes))
	case m.Phase == game.Running, m.Phase == game.Slips:
		return fmt.Sprintf("Race %d is being run.", m.Race)
	case m.Phase == game.Betting && m.Field.LineUp:
		return fmt.Sprintf("The windows are open for race %d.", m.Race)
	case m.Race > l.Day.First:
		return fmt.Sprintf("Bets can be lodged on %s.", left)
	}
	return fmt.Sprintf("The draw is made. Bets can be lodged on %s.", left)
}

// SaleCloses says when a sealed bid that is lodged now will be opened.
func SaleCloses(v *game.View, now time.Time) string {
	l := v.League
	switch {
	case v.Paused:
		return "The bids are opened when the entries next close."
	case l.Day.Drawn: // the time is not fixed until the day's races are over
		closes := l.Closes(l.Day.Post, l.Next(l.Day.Post))
		return fmt.Sprintf("The next sale closes with the next race day's entries, at about %s.", l.Zone.When(closes))
	}
	return UntilClose(v).Sentence(now)
}

// Arrears says what the user owes a league for feed, and when a horse goes for it. It is zero if they owe nothing.
func (u User) Arrears() (game.DebtDue, error) {
	return lookOwn(u, func(q game.Query) game.DebtDue {
		debt, _ := q.Arrears()
		return debt
	})
}

// A Start is a horse's place in a race that has been drawn.
type Start struct {
	game.Starter
	Race int
}

func (s Start) String() string {
	return fmt.Sprintf("%s has post %d in race %d, at %v.", s.Horse.Name, s.Post, s.Race, s.Line)
}

// OwnStarts is Starts for the horses that the user owns or shares.
func (u User) OwnStarts() ([]Start, error) {
	return u.Starts(func(s game.Starter) bool { return slices.Contains(s.Partners, u.Tag()) })
}

// Starts lists the runners that are wanted, of a league's races that are drawn and not off.
func (u User) Starts(wanted func(game.Starter) bool) ([]Start, error) {
	return look(u, func(q game.Query) (starts []Start) {
		v := q.View()
		for race := v.Race; race <= len(v.Card); race++ {
			if !v.TakesLodging(race) {
				continue
			}
			f := q.FieldOf(race)
			if f == nil {
				continue
			}
			for _, s := range f.Starters {
				if s.Line > 0 && wanted(s) {
					starts = append(starts, Start{s, race})
				}
			}
		}
		return starts
	})
}

// LeastPrice names what a sealed bid must reach.
func LeastPrice(v *game.View) string {
	if v.Time != nil {
		return "the Track's price"
	}
	return "the horse's worth"
}
