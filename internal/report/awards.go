package report

import (
	"cmp"
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/text/english"
)

// An Award is one of a prize-giving's, in the words that the screen and the page share.
type Award struct {
	Title string
	Name  string     // of whoever gets it
	Tag   engine.Tag // of that player, or of the horse's owner
	For   string     // a sentence
}

// Sentences gives the whole award in a line of text.
func (a Award) Sentences() string { return fmt.Sprintf("%s: %s. %s", a.Title, a.Name, a.For) }

// WoodenSpoon is the title of the award for coming last.
const WoodenSpoon = "Wooden spoon"

// Awards lists those that were earned at a meet, in the order in which they are given.
func Awards(m *game.MeetSummary) (awards []Award) {
	p := m.Prizes
	if t := p.BestBet.Ticket; t.Worth > 0 {
		words := fmt.Sprintf("%s made %v.", describeBet(p.BestBet), t.Profit())
		awards = append(awards, Award{"Best bet", p.BestBet.Name, t.Owner, words})
	}
	if t := p.LongestShot.Ticket; t.Worth > 0 {
		each := t.Worth.Scale(int64(money.Dollar), int64(t.Cost))
		words := fmt.Sprintf("%s paid %v for each $1.", describeBet(p.LongestShot), each)
		awards = append(awards, Award{"Longest shot", p.LongestShot.Name, t.Owner, words})
	}
	if h := p.BestHorse; h.Race != 0 {
		owner := cmp.Or(h.Name, "the Track")
		words := fmt.Sprintf("Won race %d for %s, with a speed figure of %d.", h.Race, owner, h.Figure)
		awards = append(awards, Award{"Best horse", h.Horse, h.Owner, words})
	}
	if p.WoodenSpoon.Rank != 0 {
		awards = append(awards, spoon(m))
	}
	return awards
}

func spoon(m *game.MeetSummary) Award {
	last := m.Prizes.WoodenSpoon
	words := fmt.Sprintf("Came %s of %d, with %s.", english.Ordinal(last.Rank), m.Prizes.Players, Score(m, last))
	return Award{WoodenSpoon, english.Some(Names(m.Prizes.SpoonHolders()), 2), last.Tag, words}
}

// Names returns the name of each placing's player.
func Names(placings []game.Placing) (names []string) {
	for _, p := range placings {
		names = append(names, p.Name)
	}
	return names
}

func describeBet(a game.BetAward) string {
	t := a.Ticket
	if t.Bet.Type.Posts() > 1 {
		return fmt.Sprintf("A %v %s ticket in race %d", t.Cost, t.Bet.Type.Name(), t.Race)
	}
	return fmt.Sprintf("%v %s on %s in race %d", t.Bet.Amount, t.Bet.Type.Name(), a.Horse, t.Race)
}

// Score writes what a player is placed by: their money at a race night, and their gain at any other meet.
func Score(m *game.MeetSummary, p game.Placing) string {
	switch {
	case m.Night:
		return p.Worth.String()
	case p.Gain > 0:
		return "+" + p.Gain.String()
	}
	return p.Gain.String()
}

// Outcome says who won a meet that has prizes, and with what, in one line without its full stop.
func Outcome(m *game.MeetSummary) string {
	winners := m.Prizes.Winners()
	if len(winners) > 1 {
		return english.Count(len(winners), "player") + " " + verdict(m)
	}
	return winners[0].Name + " " + verdict(m)
}

// verdict ends a sentence that begins with the winners.
func verdict(m *game.MeetSummary) string {
	first, shared := m.Prizes.Placings[0], len(m.Prizes.Winners()) > 1
	switch {
	case m.Prizes.Players == 1 && m.Night:
		return fmt.Sprintf("ends the night with %v, %s", first.Worth, upOrDown(first.Gain))
	case m.Prizes.Players == 1:
		return "ends the meet " + upOrDown(first.Gain)
	case m.Night && shared:
		return fmt.Sprintf("share the night, with %v each", first.Worth)
	case m.Night:
		return fmt.Sprintf("wins the night, with %v", first.Worth)
	case shared:
		return "share the meet, each " + upOrDown(first.Gain)
	}
	return "wins the meet, " + upOrDown(first.Gain)
}

func upOrDown(gain money.Cents) string {
	switch {
	case gain > 0:
		return gain.String() + " up"
	case gain < 0:
		return (-gain).String() + " down"
	}
	return "neither up nor down"
}

// Measure says what a meet's places go by.
func Measure(m *game.MeetSummary) string {
	if m.Night {
		return "By money at the end of the night"
	}
	return "By what each gained at this meet"
}
