// Package news writes the racing paper's page on a meet, from what happened there.
//
// Each thing that happened is an item with a weight. Those that weigh most make
// the page, in words from data/phrases/news.txt that are chosen by the meet's
// number, so that a page always reads the same and the next one does not.
package news

import (
	"cmp"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

// Masthead is the paper's name.
const Masthead = "THE RAILBIRD"

const (
	maxStories   = 9
	maxFollowers = 2 // extra sentences of one kind on a page; more would be repetitive
)

// Facts are all that the page is written from.
type Facts struct {
	Course  string
	Meet    *game.MeetSummary // nil until a meet has closed
	Almanac game.Almanac
	Owners  map[engine.Tag]string // the names of the Track, and of those who ran or claimed a horse
	Quarter map[int]int           // by race, the winner's place after a quarter mile

	Timed    bool           // time passes at the track
	HomeBred map[int]string // by race, the parents of a winner that ran for its breeder
}

// Gather looks up the facts of the last meet.
func Gather(q game.Query) Facts {
	v := q.View()
	f := Facts{
		Course: v.Course.Name, Meet: v.LastMeet, Almanac: q.Almanac(),
		Owners: map[engine.Tag]string{engine.Track: "the Track"}, Quarter: map[int]int{},
		Timed: v.Time != nil, HomeBred: map[int]string{},
	}
	for _, r := range f.races() {
		for _, h := range r.Finishers {
			for _, tag := range []engine.Tag{h.Horse.Owner, h.ClaimedBy} {
				if p, ok := q.Player(tag); ok {
					f.Owners[tag] = p.Name
				} else if y, ok := q.Syndicate(tag); ok {
					f.Owners[tag] = y.Name
				}
			}
		}
		f.HomeBred[r.Race] = homeBred(v.Time, r.Finishers[0].Horse)
		for _, run := range q.Form(r.Finishers[0].Horse.ID).Runs {
			if run.Meet == r.Meet {
				f.Quarter[r.Race] = run.Quarter
			}
		}
	}
	return f
}

// races returns those that were not void.
func (f Facts) races() []game.Result {
	if f.Meet == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(f.Meet.Results), game.Result.Void)
}

func (f Facts) owner(tag engine.Tag) string { return cmp.Or(f.Owners[tag], string(tag)) }

// A story is one piece in the paper.
type story struct{ Headline, Text string }

// An item is something that could be written up.
type item struct {
	kind   string // its heading among the phrases
	weight int
	about  string // its subject, which gets one story at most
	blanks phrase.Blanks
	more   []string // the kinds of the sentences that follow
}

var phrases = phrase.Load[string]("news")

// stories returns the news of a meet that has closed, the lead story first.
func (f Facts) stories() []story {
	items := slices.Concat(f.raceItems(), f.meetItems(), f.tableItems())
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(b.weight, a.weight) })
	var stories []story
	told, used := map[string]bool{}, map[string]int{}
	// A kind that may be used n times on a page moves on by n phrases a meet.
	next := func(kind string, n int, blanks phrase.Blanks) string {
		lines := phrases()[kind]
		used[kind]++
		return blanks.Fill(lines[(n*f.Meet.Number+used[kind])%len(lines)])
	}
	for _, it := range items {
		if told[it.kind] || told[it.about] || len(stories) == maxStories {
			continue
		}
		told[it.kind], told[cmp.Or(it.about, it.kind)] = true, true
		sentences := []string{capital(next(it.kind, 1, it.blanks))}
		for _, kind := range it.more {
			if used[kind] < maxFollowers {
				sentences = append(sentences, capital(next(kind, maxFollowers, it.blanks)))
			}
		}
		headline := inCapitals(next(it.kind+" head", 1, it.blanks))
		stories = append(stories, story{headline, strings.Join(sentences, " ")})
	}
	return stories
}

func capital(sentence string) string { return cp437.Fold(english.Capital(sentence)) }

// inCapitals writes ß as SS, which strings.ToUpper does not.
func inCapitals(text string) string {
	return cp437.Fold(strings.ToUpper(strings.ReplaceAll(text, "ß", "ss")))
}
