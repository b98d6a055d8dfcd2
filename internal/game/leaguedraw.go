package game

import (
	"fmt"
	"slices"
)

// closeDay opens the sealed bids. The draw follows from it.
func (t *turn) closeDay() ([]Event, error) {
	day := t.league.Day
	day.Closing = true
	return append(t.openBids(), t.league.with(day)), nil
}

// drawDay takes the next step of a day's closing: the absent are marked away,
// each race is drawn in turn, and the feed is billed.
func (t *turn) drawDay() []Event {
	absent := t.markAbsent()
	if len(absent) > 0 {
		return absent
	}
	l := *t.league
	race := max(l.Day.Last+1, l.Day.First)
	if race <= l.lastOfDay(len(t.meet.Card)) {
		l.Day.Last = race
		return append(t.drawAhead(race), leagueSet{&l})
	}
	l.Days++
	l.Day.Closing, l.Day.Drawn, l.Day.Since = false, true, t.now
	return append(t.billFeed(max(l.Day.First, t.meet.Fed+1), l.Day.Last), leagueSet{&l})
}

// drawAhead closes a race's entries, and leaves its field on the card in order of post.
func (t *turn) drawAhead(race int) []Event {
	in, out := t.admit(t.meet.Card[race-1].Entries)
	size := CloseEntries{RoundOut: true}.fill(t, race)
	drawn := fieldDrawn{Race: race}
	for _, r := range t.fillAndDraw(race, in, size) {
		drawn.Entries = append(drawn.Entries, r.entry())
	}
	b := t.bill()
	var news bulletin
	for _, r := range out {
		b.refund(race, r.Horse, r.entry())
		words := fmt.Sprintf("%s was shut out of race %d, and its fees are back.", r.Horse.Name, race)
		news.addAll(t.partners(r.Horse.Owner), Item{Topic: OfStable, Words: words})
	}
	return slices.Concat(t.announce(race), []Event{drawn}, b.events(), t.tell(news))
}
