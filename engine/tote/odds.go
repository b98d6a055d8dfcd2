package tote

import "strconv"

// Odds are the profit on a winning stake of one, in hundredths: 250 is 5-2.
type Odds int

// shortOdds are the steps that a tote board shows below 5-1.
var shortOdds = []struct {
	odds Odds
	text string
}{
	{11, "1-9"}, {20, "1-5"}, {40, "2-5"}, {50, "1-2"}, {60, "3-5"}, {80, "4-5"},
	{100, "1-1"}, {120, "6-5"}, {140, "7-5"}, {150, "3-2"}, {160, "8-5"}, {180, "9-5"},
	{200, "2-1"}, {250, "5-2"}, {300, "3-1"}, {350, "7-2"}, {400, "4-1"}, {450, "9-2"},
}

// String writes the odds as a tote board does, rounded down to a step from 1-9 to 99-1.
func (o Odds) String() string {
	if o >= 500 {
		return strconv.Itoa(int(min(o/100, 99))) + "-1"
	}
	text := shortOdds[0].text
	for _, step := range shortOdds {
		if step.odds <= o {
			text = step.text
		}
	}
	return text
}

// Odds returns what the Win pool would pay on a post as it stands.
// It reports false if the post has no money on it.
func (p Pools) Odds(post int) (Odds, bool) {
	on := p.On(Wager{Win, Pick{uint8(post)}})
	if on == 0 {
		return 0, false
	}
	const longest = 1 << 30 // fits an int everywhere
	return Odds(min((price(on, p.Total(Win)-on, 1)-MinBet)/2, longest)), true
}
