package game

import (
	"fmt"
	"time"

	"hhr/internal/text/english"
)

// TellOfRestore tells a league's players that the track has been put back to a backup.
type TellOfRestore struct{ Made time.Time }

func (c TellOfRestore) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.leagueOnly()); err != nil {
		return nil, err
	}
	const format = "The track was put back to a backup of %s. Any bids, bets, letters and races since then were undone."
	return t.tellAll(fmt.Sprintf(format, t.league.Zone.When(c.Made))), nil
}

// tellOfPostTimes tells everyone the post times of a league that is to be, unless they are the same.
func (t *turn) tellOfPostTimes(l *League) []Event {
	const most = 7
	if t.league.SameTimes(l.Calendar) {
		return nil
	}
	zone := l.Zone.In(l.Next(t.now)).Format("MST")
	return t.tellAll(fmt.Sprintf("The post times were changed to %s (%s).", english.Some(l.Times(), most), zone))
}

// tellOfClose tells everyone when the entries close in a league that is to be, unless that is the same.
func (t *turn) tellOfClose(l *League) []Event {
	if l.Day.Closes.Equal(t.league.Day.Closes) {
		return nil
	}
	return t.tellAll(fmt.Sprintf("The close of entries was moved to %s.", l.Zone.When(l.Day.Closes)))
}

func (t *turn) tellAll(words string) []Event {
	return t.tell(bulletin{{t.joined, Item{Topic: OfTrack, Words: words}}})
}
