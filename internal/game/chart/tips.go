package chart

import (
	"cmp"
	"slices"
	"strconv"

	"hhr/internal/game/handicap"
	"hhr/internal/text/phrase"
)

var tipPhrases = phrase.Load[string]("tips")

// TipWidth is the most columns that a runner's tip takes.
const TipWidth = 51

// Tips are what a tipster makes of a race, from its printed form alone.
type Tips struct {
	Pick   string // one line: the likeliest winner, and the next best
	ByPost map[int]string
}

// TipsFor returns the tips for the race with some number on the card. They depend
// on nothing else, so they read the same whenever it is printed, and with whichever others.
func TipsFor(number int, r handicap.Race, name func(post int) string) Tips {
	tips := Tips{ByPost: map[int]string{}}
	if len(r.Runners) < 2 {
		return tips
	}
	chances := r.Chances()
	order := make([]int, len(chances))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(chances[b], chances[a]) })

	t := tipster{number: number, said: map[string]int{}}
	for rank, i := range order {
		runner := r.Runners[i]
		verdict, fancied := verdictOn(rank, chances[i]*len(order))
		tips.ByPost[runner.Post] = t.tip(reasonsFor(r, runner, fancied), verdict, runner.Post)
	}

	best, next := r.Runners[order[0]].Post, r.Runners[order[1]].Post
	picks := tipPhrases()["pick"]
	blanks := phrase.Blanks{"horse": name(best), "post": strconv.Itoa(best), "danger": strconv.Itoa(next)}
	tips.Pick = blanks.Fill(picks[(number-1)%len(picks)])
	return tips
}

// verdictOn returns the kind of verdict for a runner's rank, from 0, and its chance in thousandths of an even share.
func verdictOn(rank, share int) (kind string, fancied bool) {
	switch {
	case rank == 0:
		return "best", true
	case share >= 1000:
		return "danger", true
	case share >= 600:
		return "possible", true
	case share >= 300:
		return "outsider", false
	}
	return "long shot", false
}

// A tipster words the tips of one race.
type tipster struct {
	number int
	said   map[string]int // how often each phrase, and each kind of reason, has been used
}

// tip words a verdict, with the first of the reasons that have been given least.
//
// The race's number decides which verdict goes with each phrase for
// the reason, so that no two races of a card can have the same tip.
func (t tipster) tip(reasons []string, verdict string, post int) string {
	reason := slices.MinFunc(reasons, func(a, b string) int { return t.said[a] - t.said[b] })
	openings, endings := tipPhrases()[reason], tipPhrases()[verdict]

	type wording struct{ opening, ending string }
	var choices []wording
	for turn := range openings {
		i := (t.number + post + turn) % len(openings)
		choices = append(choices, wording{openings[i], endings[(t.number+i)%len(endings)]})
	}
	wear := func(w wording) int { return t.said[w.opening] + t.said[w.ending] }
	chosen := slices.MinFunc(choices, func(a, b wording) int { return wear(a) - wear(b) })

	t.said[reason]++
	t.said[chosen.opening]++
	t.said[chosen.ending]++
	return chosen.opening + " " + chosen.ending
}
