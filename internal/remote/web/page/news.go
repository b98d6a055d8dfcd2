package page

import (
	"slices"

	"hhr/internal/report/recap"
	"hhr/internal/text/english"
)

// opensOnNews reports whether a league's player has come back to something that they have not been told.
func (v *visit) opensOnNews() bool {
	return v.back && v.now.League != nil && v.plays() && !v.now.Finishing && get(v, v.user.Recap).Any()
}

// newsLink returns nil if the user has no news.
func (v *visit) newsLink() *link {
	if v.unread.news == 0 {
		return nil
	}
	return new(link{ID: "to-news", Text: recap.Title, To: address(tab(newsTab))}.counting(v.unread.news))
}

// news asks first, if it would tell how races that the user has not seen ended.
func (v *visit) news() view {
	r := get(v, v.user.Recap)
	switch {
	case v.err != nil:
		return nil
	case v.place.Has("replay"):
		return v.replay(r)
	case len(r.Races()) > 0 && !v.place.Has("told"):
		return v.unseen(r)
	}
	return v.told(r)
}

// unseen lists the races that the user has missed, and says nothing of how they ended.
type unseen struct {
	Words string
	Races []missed
	Turns []link
}

type missed struct {
	Name, Day, Part string
	Follow, Read    link
}

func (unseen) name() string { return "unseen" }

func (v *visit) unseen(r recap.Recap) view {
	const size = 6
	v.unspoilt = true
	races, from := r.Races(), v.turnTo()
	u := unseen{Words: recap.Missed(races), Turns: v.turnsBy(size, from, len(races), "tab", newsTab)}
	for _, race := range partOf(races, from, size) {
		id := itoa(race.Meet) + "-" + itoa(race.Race)
		u.Races = append(u.Races, missed{
			Name: r.Name(race.RaceID), Day: r.Day(race.At), Part: english.Capital(race.Part()),
			Follow: link{ID: "follow-" + id, Text: "Follow it", To: address(inReplay(race.RaceID, "line", "1"))},
			Read:   link{ID: "read-" + id, Text: "Read the call", To: address(inReplay(race.RaceID))},
		})
	}
	return u
}

// told is a page of the user's news, under how they now stand. What they have read already comes last.
type told struct {
	Parts   []link
	Period  string
	Summary []string
	Items   []newsItem
	Turns   []link
	Done    button
}

type newsItem struct {
	Heading    string // unless it is that of the item before
	Day, Words string
	Gain       string
}

func (told) name() string { return "news" }

func (v *visit) told(r recap.Recap) view {
	const size = 15
	earlier := slices.Clone(r.Earlier)
	slices.Reverse(earlier)
	var all []newsItem
	from := v.turnTo()
	for _, section := range append(recap.Sections(r.Items), recap.Section{Heading: "Earlier", Items: earlier}) {
		for i, item := range section.Items {
			row := newsItem{Day: r.Day(item.At), Words: item.Words, Gain: recap.Signed(item.Gain)}
			if i == 0 || len(all) == from {
				row.Heading = section.Heading
			}
			all = append(all, row)
		}
	}
	t := told{Parts: v.parts(), Period: r.Period(), Items: partOf(all, from, size)}
	t.Turns = v.turnsBy(size, from, len(all), "tab", newsTab, "told", "1")
	t.Done = button{
		ID: "read", Text: "Got it: on to the races", Verb: "read-news", Main: true,
		Fields: fields("through", itoa(r.Through)),
	}
	if from == 0 {
		t.Summary = append(r.Summary(), r.Owing(), r.LeftOut())
		t.Summary = slices.DeleteFunc(t.Summary, func(s string) bool { return s == "" })
	}
	return t
}

func readNews(f sent) (string, error) {
	if !f.Has("through") {
		return "", errNoSuchForm
	}
	return "", f.user.ReadNews(f.number("through"))
}
