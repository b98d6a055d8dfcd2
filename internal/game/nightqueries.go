package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/night"
)

// CheckGuestName says what is wrong with a name for a guest list, if anything.
func CheckGuestName(name string) error {
	switch length := utf8.RuneCountInString(name); {
	case length > MaxPlayerName:
		return fmt.Errorf("a name has at most %d characters, and this has %d", MaxPlayerName, length)
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return errors.New("a name needs a letter or a figure that this screen can show")
	}
	return nil
}

// AfterNight reports whether the last thing done at the track was a race night.
func (q Query) AfterNight() bool {
	return q.s.meet.Night == nil && q.s.lastMeet != nil && q.s.lastMeet.Night && !q.InSeason()
}

// StableOf returns the owner of a guest's horses: the guest, or their team.
func (q Query) StableOf(guest engine.Tag) engine.Tag { return q.s.stableOf(guest) }

// ActsFor reports whether whoever is asking may give an owner's commands.
func (q Query) ActsFor(owner engine.Tag) bool {
	t := turn{State: q.s, by: q.by}
	return t.actFor(owner) == nil
}

// UsualBid is the bid that is meant if no amount is given: the least, or on a race night the next round sum.
func (v *View) UsualBid(lot Auction) money.Cents {
	if v.Night == nil {
		return lot.Least()
	}
	return max(lot.Least(), lot.Bid.Floor(night.LeastBid)+night.LeastBid)
}

// RaceOf returns the race on today's card that a horse ran in, is in or was scratched from, or 0.
func (v *View) RaceOf(horse engine.ID) int {
	isRunner := func(r Runner) bool { return r.Horse.ID == horse }
	isFinisher := func(f Finisher) bool { return isRunner(f.Runner) }
	for _, r := range v.Results {
		if slices.ContainsFunc(r.Finishers, isFinisher) || slices.ContainsFunc(r.Scratched, isRunner) {
			return r.Race
		}
	}
	if v.Field != nil && slices.ContainsFunc(v.Field.Starters, func(s Starter) bool { return isRunner(s.Runner) }) {
		return v.Race
	}
	return 1 + slices.IndexFunc(v.Card, func(r CardRace) bool {
		return slices.ContainsFunc(r.Entries, func(e Entry) bool { return e.Horse == horse })
	})
}

// TopUp is what the Track gives a guest who is nearly broke. It is neither won nor lost, so it is in no book.
func (d Due) TopUp() money.Cents { return d.Net - d.Books.Profit() }
