package game

import (
	"hhr/engine/money"
	"hhr/engine/tote"
)

// QuickLine stands in for a LineJob, which is too slow to run thousands of times.
// Its crowd has $100 on each runner in each pool.
func (s *State) QuickLine() Command {
	id, _ := s.LineWanted()
	var line linePosted
	for post := range id.posts.Posts() {
		line.Odds[post-1] = 500
		if s.rules.Crowd == tote.NoCrowd {
			continue
		}
		bet := tote.Bet{Type: tote.Across, Amount: 100 * money.Dollar, Pick: tote.Pick{uint8(post)}}
		if bet.Check(id.posts) == nil {
			line.Crowd.Add(bet, id.posts)
		}
		if s.sellsDouble() {
			wheel := tote.Bet{Type: tote.DailyDouble, Amount: bet.Amount, Pick: tote.Pick{uint8(post), tote.Wheel}}
			line.Double.Add(withSecondLeg(wheel, s.secondLeg()), id.posts)
		}
	}
	return postLine{id: id, line: line}
}

// The limits on a whole track.
const (
	AllLetters = maxAllLetters
	AllNews    = allNews
	AllLodged  = maxLodged
)

// EventNames lists every kind of event.
func EventNames() (names []string) {
	for _, k := range kinds {
		names = append(names, k.name)
	}
	return names
}
