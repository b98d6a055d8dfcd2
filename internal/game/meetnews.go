package game

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/text/english"
)

// meetNews tells a league's players how the last meet ended, and its season if that did. The day is the next meet's.
func (t *turn) meetNews(day Day) (news bulletin) {
	m := t.lastMeet
	ending := m.endWords()
	opening := fmt.Sprintf(" %s has opened, with entries until %s.", MeetName(day.Meet), t.league.Zone.When(day.Closes))
	tell := func(to []engine.Tag, place string) {
		news.addAll(to, Item{Topic: OfMeet, Words: ending + place + opening})
	}
	placed := map[engine.Tag]bool{}
	for _, p := range m.Prizes.Placings {
		placed[p.Tag] = true
		place, gain := english.Ordinal(p.Rank), gainWords(p.Gain)
		tell([]engine.Tag{p.Tag}, fmt.Sprintf(" You were %s of %d, with %s.", place, m.Prizes.Players, gain))
	}
	rest := slices.DeleteFunc(slices.Clone(t.joined), func(tag engine.Tag) bool { return placed[tag] })
	if len(placed) == 0 {
		tell(rest, "")
	} else {
		tell(rest, fmt.Sprintf(" You were not in the first %d.", len(placed)))
	}
	if _, place := SeasonOf(m.Number); place == SeasonMeets {
		news = append(news, t.seasonNews(t.almanac.Review.Leaders)...)
	}
	return news
}

func (m *MeetSummary) endWords() string {
	var names []string
	for _, p := range m.Prizes.Winners() {
		names = append(names, p.Name)
	}
	switch len(names) {
	case 0:
		return m.Title() + " was closed with no race run."
	case 1:
		return fmt.Sprintf("%s is over, and %s won it.", m.Title(), names[0])
	}
	return fmt.Sprintf("%s is over, and %s shared it.", m.Title(), english.Some(names, 2))
}

// seasonNews names a season's champions, and tells the other owners who are honoured of their places.
func (t *turn) seasonNews(h Honours) (news bulletin) {
	sentences := []string{fmt.Sprintf("Season %d is over.", h.Season)}
	crown := func(format string, table []Leader) {
		if len(table) > 0 && table[0].Amount > 0 {
			sentences = append(sentences, fmt.Sprintf(format, table[0].Name, table[0].Amount))
		}
	}
	crown("%s is champion owner, with %v in purses.", h.Owners)
	crown("%s is champion bettor, %v up.", h.Bettors)
	crown("%s is the top horse, with %v.", h.Horses)
	words, rest := strings.Join(sentences, " "), slices.Clone(t.joined)
	for i, l := range h.Owners {
		rest = slices.DeleteFunc(rest, func(tag engine.Tag) bool { return tag == l.Tag })
		place := fmt.Sprintf(" You were %s among the owners.", english.Ordinal(i+1))
		news.add(l.Tag, Item{Topic: OfMeet, Words: words + place})
	}
	news.addAll(rest, Item{Topic: OfMeet, Words: words})
	return news
}
