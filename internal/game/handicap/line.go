package handicap

import "hhr/engine/tote"

// What the line maker goes by.
const (
	lineClass Merit = 3500 // for a doubling of class
	linePlace Merit = 65   // for each mark of each of the last five outings
)

// lineShare is the percentage of fair odds that the line gives, so that it reads like the board after the Track's take.
const lineShare = 85

// Line returns the morning line, in the order of the runners.
// It is one handicapper's opinion, from class and recent finishes alone.
func (r Race) Line() []tote.Odds {
	chances := r.chances(func(runner Runner) Merit {
		merit := lineClass * doublings(runner.Class) / doubling
		for _, place := range runner.Outings {
			merit += linePlace * Merit(placeScore(place))
		}
		return merit
	})
	return asLine(chances)
}

// StudiedLine is the Line that a form student would make, from all that is printed.
func (r Race) StudiedLine() []tote.Odds { return asLine(r.studied()) }

func asLine(chances []int64) []tote.Odds {
	line := make([]tote.Odds, len(chances))
	for i, chance := range chances {
		line[i] = tote.Odds(lineShare * (certain - chance) / max(chance, 1)).InSteps()
	}
	return line
}
