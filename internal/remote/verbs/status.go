package verbs

import (
	"fmt"
	"strings"
	"time"

	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/office/presence"
	"hhr/internal/remote/shown"
	"hhr/internal/text/english"
)

// A Countdown is something that will happen by itself. It is zero if nothing will.
type Countdown struct {
	What string // to go before the time that is left, as in "They are off in"
	At   time.Time
	When string // At as a league writes it; empty for a countdown of seconds
}

// countdown returns the zero Countdown for the zero time, which every deadline is during a pause.
func countdown(what string, at time.Time) Countdown {
	if at.IsZero() {
		return Countdown{}
	}
	return Countdown{What: what, At: at}
}

// Sentence says how long is left, or nothing for the zero Countdown.
func (c Countdown) Sentence(now time.Time) string {
	switch {
	case c.At.IsZero():
		return ""
	case c.When != "" && !c.At.After(now):
		return fmt.Sprintf("%s %s.", strings.TrimSuffix(c.What, " in"), game.AnyMoment)
	case c.When != "":
		return fmt.Sprintf("%s %s, at %s.", c.What, english.Span(c.At.Sub(now)), c.When)
	}
	left := max(c.At.Sub(now), 0).Round(time.Second)
	return c.What + " " + english.Count(int(left/time.Second), "second") + "."
}

// A Status is what the track is doing, and whom it is waiting for.
type Status struct {
	Words  string // whole sentences
	Next   Countdown
	Holdup bool // play is at a stand, and Words say why
	Over   bool // the prizes are due or a race night has ended, so there is no next race to speak of

	Ready           bool // the user is
	Present, AllSet int  // how many players are here, and how many of them are ready
}

// Sentence gives the words and the countdown together.
func (s Status) Sentence(now time.Time) string {
	if s.Next.At.IsZero() {
		return s.Words
	}
	return s.Words + " " + s.Next.Sentence(now)
}

// Status says what the track is doing. In a league, Next is the next race, even if that is days away.
func (u User) Status() Status {
	people := u.Track.People.Readiness.Of(u.Tag()).Status()
	s := Status{Ready: people.Ready, Present: people.Present, AllSet: people.AllSet}
	m, holdup := u.Now(), u.Track.Office.Holdup()
	switch {
	case holdup != nil:
		s.Words, s.Holdup = office.DescribeHoldup(holdup), true
	case m.Field == nil && m.PrizesDue:
		s.Words, s.Over = "The races are over. Watch the prize-giving!", true
	case m.League != nil:
		s.Words = leagueWords(m)
	case u.afterNight(m):
		s.Words, s.Over = "The race night is over.", true
	case m.Field == nil:
		s.Words, s.Next = betweenRaces(m.View, people.Closes)
	default:
		s.Words, s.Next = raceAtHand(m, u.Track.Office.Now())
	}
	if m.League != nil && holdup == nil {
		s.Next = UntilNextRace(m.View)
	}
	if m.Paused && holdup == nil && !s.Over && (m.League != nil || !people.Resuming) {
		s.Words += " The track is paused."
	}
	return s
}

// afterNight reports whether a race night has ended, and nothing else has begun.
func (u User) afterNight(m *shown.Moment) bool {
	if m.Field != nil || m.Night != nil || m.LastMeet == nil || !m.LastMeet.Night {
		return false
	}
	after, _ := look(u, game.Query.AfterNight) // it fails only once a race has begun, or the track has closed
	return after
}

func betweenRaces(v *game.View, closes time.Time) (string, Countdown) {
	switch {
	case v.Phase == game.Closing && len(v.Debts) > 0:
		debt := v.Debts[0]
		words := fmt.Sprintf("%s must sell a horse before the entries close.", debt.Tag)
		return words, countdown("The cheapest goes in", debt.Deadline)
	case v.Night == nil:
		return "Entries are open. The betting starts once they close.", countdown("They close in", closes)
	case v.Night.Sharing == game.Drafting:
		return "The draft is on.", Countdown{}
	case v.Night.Sharing == game.Selling:
		return "The sale is on.", Countdown{}
	}
	return "The betting on this race has not started.", countdown("It opens in", closes)
}

func raceAtHand(m *shown.Moment, now time.Time) (string, Countdown) {
	f := m.Field
	switch {
	case m.Phase == game.Drawn || !f.LineUp:
		return "The posts are drawn. The betting starts in a moment.", Countdown{}
	case m.Phase == game.Slips:
		return f.Leader().Horse.Name + " is first. The Marshall is taking claiming slips.", Countdown{}
	case m.Phase != game.Betting:
		return "They are off. The betting is closed.", Countdown{}
	case f.HoldsBets(now):
		return "Owners may still scratch.", countdown("The betting starts in", f.BetsFrom)
	}
	return "The betting is open.", UntilOff(f)
}

// UntilOff counts down to the start of a race.
func UntilOff(f *game.Field) Countdown { return countdown("They are off in", f.OffAt) }

// Ready tells the Marshall not to wait for the user at the next step, or takes that back.
func (u User) Ready(ready bool) (string, error) {
	if err := u.mayAct(); err != nil {
		return "", err
	}
	if u.Now().League != nil {
		return "", ErrByCalendar
	}
	if ready {
		u.Grant.Visit.Ready()
	} else {
		u.Grant.Visit.Pass(presence.Nothing)
	}
	present, allSet := u.Track.People.Attendance()
	return fmt.Sprintf("%d of %d ready.", allSet, present), nil
}
