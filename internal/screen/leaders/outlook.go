package leaders

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/text/english"
)

// mostNamed is how many guests one sentence names.
const mostNamed = 4

// outlook says what the next race could change, in sentences of which the later may be left out.
// Short are the guests who are due a top-up.
func outlook(guests []game.Contender, short []engine.Tag, last bool, reader engine.Tag) (sentences []string) {
	if last {
		sentences = append(sentences, "This is the last race.")
	}
	first, leaders := guests[0], leading(guests)
	chasers := guests[len(leaders):]
	switch {
	case len(guests) == 1:
		return slices.Concat(sentences, alone(first), topUps(guests, short))
	case len(chasers) == 0:
		return slices.Concat(sentences, topUps(guests, short), allLevel(guests))
	case len(leaders) == 1:
		sentences = append(sentences, fmt.Sprintf("%s leads by %v.", first.Name, first.Worth-chasers[0].Worth))
	default:
		sentences = append(sentences, english.Some(leaders, mostNamed-1)+" share the lead.")
	}
	return slices.Concat(sentences, topUps(guests, short), chances(chasers, short, reader))
}

func topUps(guests []game.Contender, short []engine.Tag) []string {
	var names []string
	for _, g := range guests {
		if slices.Contains(short, g.Tag) {
			names = append(names, g.Name)
		}
	}
	who := english.List(names)
	switch {
	case len(names) == 0:
		return nil
	case len(names) > mostNamed:
		who = english.Count(len(names), "guest")
	}
	return []string{fmt.Sprintf("The Track will top %s up to %v.", who, night.Floor)}
}

// leading names those who share the first place.
func leading(guests []game.Contender) (names []string) {
	for _, g := range guests {
		if g.Rank == 1 {
			names = append(names, g.Name)
		}
	}
	return names
}

func hasRunner(g game.Contender) bool { return g.Runner.Post != 0 && g.Left == 0 }

func alone(g game.Contender) []string {
	sentences := []string{fmt.Sprintf("%s has %v.", g.Name, g.Worth)}
	if hasRunner(g) {
		sentences = append(sentences, fmt.Sprintf("A win for %s would add %v.", g.Runner.Horse.Name, g.Prize))
	}
	return sentences
}

func allLevel(guests []game.Contender) []string {
	sentences := []string{fmt.Sprintf("Everyone has %v.", guests[0].Worth)}
	running := slices.DeleteFunc(slices.Clone(guests), func(g game.Contender) bool { return !hasRunner(g) })
	if len(running) == 0 {
		return sentences
	}
	best := slices.MinFunc(running, func(a, b game.Contender) int { return cmp.Compare(a.Runner.Line, b.Runner.Line) })
	return append(sentences,
		fmt.Sprintf("A win is worth %v, and the lead.", best.Prize),
		fmt.Sprintf("%s has the best chance, with %s.", best.Name, best.Runner.Horse.Name))
}

// chances says what it would take for those behind to go to the top. Of the bets that would do it,
// it tells the reader's own first, and then those of guests who are short, and may think that they are out of it.
func chances(chasers []game.Contender, short []engine.Tag, reader engine.Tag) (sentences []string) {
	var byWinning []string
	var own, afterTopUp, others []game.Contender
	for _, g := range chasers {
		switch {
		case !hasRunner(g):
		case g.IfWins == 1:
			byWinning = append(byWinning, g.Name)
		case g.ToLead > 0 && g.Tag == reader:
			own = append(own, g)
		case g.ToLead > 0 && slices.Contains(short, g.Tag):
			afterTopUp = append(afterTopUp, g)
		case g.ToLead > 0:
			others = append(others, g)
		}
	}
	switch {
	case len(byWinning) > mostNamed && len(byWinning) == len(chasers):
		sentences = append(sentences, "A win would put anyone else on top.")
	case len(byWinning) > 0:
		sentences = append(sentences, fmt.Sprintf("A win would put %s on top.", anyOf(byWinning)))
	}
	byBetting := slices.Concat(own, afterTopUp, others)
	for _, g := range byBetting[:min(len(byBetting), 2)] {
		words := fmt.Sprintf("%s needs %s to win, with %v on it.", g.Name, g.Runner.Horse.Name, g.ToLead)
		sentences = append(sentences, words)
	}
	if len(sentences) == 0 && slices.ContainsFunc(chasers, hasRunner) {
		return []string{"It will take a bet on a long shot to change that."}
	}
	return sentences
}

// anyOf lists some names as a choice, or counts them if they are too many.
func anyOf(names []string) string {
	if len(names) > mostNamed {
		return fmt.Sprintf("any of %d guests", len(names))
	}
	return english.Either(names)
}
