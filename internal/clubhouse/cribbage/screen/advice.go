package screen

import (
	"fmt"
	"slices"

	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/clubhouse/cribbage/player"
	"hhr/internal/text/phrase"
)

var help = phrase.Help("cribbage")

var rules = help("rules", "play scores", "show scores")

// advice returns the title and text of the help for a moment in the game.
func advice(v cribbage.View) (title, text string) {
	switch {
	case v.Phase == cribbage.Cutting:
		return "The cut", help("cut") + "\n\n" + rules
	case v.Phase == cribbage.Discarding && len(v.Thrown) == 0:
		return "The box", discardAdvice(v)
	case v.Phase == cribbage.Playing && v.Turn == v.Seat:
		return "The play", playAdvice(v) + "\n\n" + help("play scores")
	case v.Phase == cribbage.ClaimingPlay:
		return "Muggins", help("claim play", "muggins", "play scores")
	case v.Phase == cribbage.ClaimingShow:
		return "Muggins", help("claim show", "muggins", "show scores")
	case v.Phase == cribbage.Showing:
		return "The show", help("show", "show scores")
	case v.Phase == cribbage.DealOver:
		return "Your discard", help("review")
	}
	return "Cribbage", rules
}

func discardAdvice(v cribbage.View) string {
	choices := player.Discards(v.Hand, v.Dealer == v.Seat)
	whose := "The box is yours, so its points count for you."
	if v.Dealer != v.Seat {
		whose = "The box is the computer's, so its points count against you."
	}
	best := choices[0].Cards
	text := fmt.Sprintf("Choose two cards with 1 to 6 or the mouse, then press Enter or click on the box. %s\n\n"+
		"Hint: lay away %s (keys %d and %d). These do best on average:\n\n  %s\n",
		whose, shorts(best[:]), slices.Index(v.Hand, best[0])+1, slices.Index(v.Hand, best[1])+1, discardHeading)
	for _, d := range choices[:4] {
		text += "  " + discardRow(d) + "\n"
	}
	return text + "\n" + help("show scores")
}

// The rows are not a paper.Table, which would fold the suits' signs to letters.
const discardHeading = "Lay away  Keep               Hand     Box   In all"

func discardRow(d player.DiscardChoice) string {
	return fmt.Sprintf("%-10s%-16s%7.2f%+8.2f%9.2f",
		shorts(d.Cards[:]), shorts(d.Kept[:]), decimal(d.Hand), decimal(d.Box), decimal(d.Net()))
}

func playAdvice(v cribbage.View) string {
	choices := player.Plays(v)
	if len(choices) == 0 {
		return "Every card that you hold would take the count past 31. Press Enter, or click on Go."
	}
	best := choices[0].Card
	text := fmt.Sprintf("Lay a card with 1 to 4 or the mouse.\n\nHint: lay %s (key %d).\n\n  Card   Gain  Win\n",
		short(best), slices.Index(v.Hand, best)+1)
	for _, c := range choices {
		percent := (100*c.Win + player.Certain/2) / player.Certain
		text += fmt.Sprintf("  %-5s%+6.2f %3d%%  %s\n", short(c.Card), decimal(c.Net), percent, reason(v, c.Card))
	}
	return text + "\nGain is what you can expect to peg in the rest of this play, less what the computer pegs. " +
		"Win is your chance of the game."
}

// reason says what a card scores, and how many unseen cards could score on it.
// Under muggins it leaves the counting to the player.
func reason(v cribbage.View, card cribbage.Card) string {
	laid, count := append(cribbage.Ranks(v.Pile), card.Rank()), v.Count()+card.Value()
	text := fmt.Sprintf("makes %d", count)
	switch points := cribbage.PegPoints(laid, count); {
	case points > 0 && v.Muggins:
		text += " and scores"
	case points > 0:
		text += fmt.Sprintf(" and scores %d", points)
	}
	them := v.Seat.Other()
	if count == cribbage.Limit || v.SaidGo[them] || v.Holding[them] == 0 {
		return text
	}
	replies := 0
	for _, c := range v.Unseen() {
		next := count + c.Value()
		possible := c.Value() > v.NoneUpTo[them] && next <= cribbage.Limit
		if possible && cribbage.PegPoints(append(laid, c.Rank()), next) > 0 {
			replies++
		}
	}
	switch replies {
	case 0:
		return text + "; nothing scores on it"
	case 1:
		return text + "; 1 card scores on it"
	}
	return fmt.Sprintf("%s; %d cards score on it", text, replies)
}
