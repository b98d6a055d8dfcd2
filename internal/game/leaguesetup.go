package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/engine"
	"hhr/internal/game/calendar"
)

// SetCalendar makes the track a league, or changes its settings. New post times take effect at once,
// except on a day whose races have begun.
type SetCalendar struct{ Calendar calendar.Calendar }

func (c SetCalendar) decide(t *turn) ([]Event, error) {
	c.Calendar.Posts = slices.Clone(c.Calendar.Posts)
	if err := firstError(t.marshallOnly(), c.Calendar.Validate()); err != nil {
		return nil, err
	}
	switch {
	case t.meet.Night != nil:
		return nil, errors.New("a race night is going on, and must end before a league begins")
	case t.inCareer():
		return nil, errors.New("this track is a career's, so a league needs a track of its own")
	case t.league == nil:
		return t.beginLeague(c.Calendar), nil
	case t.league.Equal(c.Calendar):
		return nil, nil
	}
	l := *t.league
	l.Calendar = c.Calendar
	begun := t.isOff() || t.meet.Race > l.Day.First
	post, next := l.Next(t.now), t.nextToStart()
	switch {
	case !t.league.SameTimes(l.Calendar) && !begun && !post.Equal(l.Day.Post):
		return append(t.tellOfPostTimes(&l), t.moveDay(&l, post, Postponed)...), nil
	case l.Lead != t.league.Lead && !l.Day.Drawn && l.Day.Post.After(t.now):
		l.Day.Closes = l.Closes(t.now, l.Day.Post)
	case l.Gap != t.league.Gap && l.Day.Drawn && next <= l.Day.Last:
		// The next race keeps its time, and the new gap runs from that.
		l.Day.Post = l.Day.Post.Add(t.league.PostOf(next).Sub(l.PostOf(next)))
		l.Day.Since = t.now
	}
	return slices.Concat([]Event{leagueSet{&l}}, t.tellOfPostTimes(&l), t.tellOfClose(&l)), nil
}

// beginLeague takes over a track at any step. A race whose entries have closed is a day by itself.
func (t *turn) beginLeague(c calendar.Calendar) []Event {
	l := &League{Calendar: c, Began: t.now}
	l.Day = t.newDay(l, t.now)
	market := marketSet{Auction: t.market.Auction, Gone: t.market.Gone}
	if a := market.Auction; a != nil {
		ended := *a
		ended.Calls = gone
		market = market.with(ended)
	}
	events := []Event{pauseSet{false, t.now}, closingSet{}, debtsSet{}, market}
	if t.field != nil && t.field.LastCall != nil {
		events = append(events, lastCalled{}) // which calls it off
	}
	if t.field != nil {
		l.Day.Last, l.Day.Drawn, l.Day.Closes = t.meet.Race, true, t.now
	}
	if t.isOff() {
		l.Day.Post = t.now
	}
	return slices.Concat(events, []Event{leagueSet{l}}, t.putBack())
}

// newDay returns the first race day after the one that began at a time, with its entries open.
func (t *turn) newDay(l *League, last time.Time) Day {
	// The clock may have been put back, and no post time is to come twice.
	post := l.Next(latestOf(t.now, last))
	closes := l.Closes(last, post)
	if closes.Sub(t.now) < closes.Sub(last)/2 { // the last day's races have taken most of the time for entries
		closes = l.Closes(t.now, post)
	}
	race := t.meet.Race
	return Day{Closes: closes, Post: post, Since: t.now, Meet: t.meet.Number, First: race, Next: race}
}

// isOff reports whether the race at hand has started.
func (s *State) isOff() bool { return s.field != nil && s.field.Run != nil }

// EndLeague makes the track a plain one again, at any step. Whatever is lodged is let go, and feed owed is forgiven.
// The horses of a drawn race that is not at hand stay entered and fed, and their posts are drawn anew.
type EndLeague struct{}

func (EndLeague) decide(t *turn) ([]Event, error) {
	if err := t.marshallOnly(); err != nil || t.league == nil {
		return nil, err
	}
	var news bulletin
	for _, p := range t.active {
		if len(t.lodged[p.Tag]) > 0 {
			news.add(p.Tag, Item{Topic: OfTrack, Words: "The league has ended, and what you had lodged is let go."})
		}
	}
	return slices.Concat(t.tell(news), t.undoDrawnDoubles(), []Event{leagueSet{}}), nil
}

// undoDrawnDoubles takes over the Daily Doubles that name a post in race 2, if that is to be drawn anew.
func (t *turn) undoDrawnDoubles() (events []Event) {
	if t.double == nil || !t.isDrawn(2) {
		return nil
	}
	b, l := t.bill(), t.doubleTickets()
	var news bulletin
	for i := range l.tickets {
		ticket := l.ticket(i)
		if ticket.Bet.Second == 0 || ticket.Owner == engine.Track {
			continue
		}
		back := t.liveStake(ticket)
		events = append(events, t.takeOverDouble(b, ticket))
		if back > 0 {
			words := fmt.Sprintf("The league has ended, and %v is back from your Daily Double.", back)
			news.add(ticket.Owner, Item{Topic: OfBet, Words: words})
		}
	}
	return slices.Concat(events, b.events(), t.tell(news))
}
