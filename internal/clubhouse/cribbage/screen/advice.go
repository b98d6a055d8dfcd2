package screen

import (
	"fmt"
	"slices"
	"strings"

	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/clubhouse/cribbage/player"
)

const (
	playScores = `In the play:
  Fifteen 2      Pair 2, three alike 6, four alike 12
  Thirty-one 2   Run of three or more, in any order: 1 a card
  Go or last card 1`

	showScores = `In a hand or the box, with the starter:
  Each fifteen 2   Each pair 2   Each run of three or more: 1 a card
  Flush 4, or 5 with the starter (the box needs all five)
  Jack of the starter's suit, "his nobs", 1`

	mugginsRule = `Under muggins you claim your own points. The computer takes any that you miss, and all of them if you claim too many. Never claim the 2 for 31, or the 1 for a go or the last card: those are pegged for you.`

	rules = `Be first round the board. Each player is dealt six cards and lays two away in the dealer's box. Then a starter is turned: a jack, "his heels", gives the dealer 2.

Take turns to lay a card, adding up to at most 31. Aces are 1 and court cards 10. If no card fits, say go. Then the non-dealer's hand, the dealer's hand and the box are counted, in that order.

` + playScores + "\n\n" + showScores
)

// advice returns the title and text of the help for a moment in the game.
func advice(v cribbage.View) (title, text string) {
	switch {
	case v.Phase == cribbage.Cutting:
		return "The cut", "The lower card deals first; aces are low.\n\n" + rules
	case v.Phase == cribbage.Discarding && len(v.Thrown) == 0:
		return "The box", discardAdvice(v)
	case v.Phase == cribbage.Playing && v.Turn == v.Seat:
		return "The play", playAdvice(v) + "\n\n" + playScores
	case v.Phase == cribbage.ClaimingPlay:
		return "Muggins", "Type what your card scored, and press Enter.\n\n" + mugginsRule + "\n\n" + playScores
	case v.Phase == cribbage.ClaimingShow:
		return "Muggins", "Type what the cards are worth, and press Enter.\n\n" + mugginsRule + "\n\n" + showScores
	case v.Phase == cribbage.Showing:
		return "The show", "Each line is one way in which these cards score, with the total so far. Press a key to go on.\n\n" + showScores
	case v.Phase == cribbage.DealOver:
		return "Your discard", `"Hand" is what the four cards kept average over every starter. "Box" is what the box averages with those two in it, and counts against you when it is the computer's. "This time" is the hand with the starter that was turned. Press a key to go on.`
	}
	return "Cribbage", rules
}

func discardAdvice(v cribbage.View) string {
	throws := player.Throws(v.Hand, v.Dealer == v.Seat)
	whose := "The box is yours, so its points count for you."
	if v.Dealer != v.Seat {
		whose = "The box is the computer's, so its points count against you."
	}
	best := throws[0].Cards
	text := fmt.Sprintf("Choose two cards with 1 to 6 or the mouse, then press Enter or click on the box. %s\n\n"+
		"Hint: lay away %s (keys %d and %d). These do best on average:\n\n  %s\n",
		whose, shorts(best[:]), slices.Index(v.Hand, best[0])+1, slices.Index(v.Hand, best[1])+1, throwHeading)
	for _, t := range throws[:4] {
		text += "  " + throwRow(t) + "\n"
	}
	return text + "\n" + showScores
}

const throwHeading = "Lay away  Keep               Hand     Box   In all"

func throwRow(t player.Throw) string {
	return fmt.Sprintf("%-10s%-16s%7.2f%+8.2f%9.2f", shorts(t.Cards[:]), shorts(t.Kept[:]), decimal(t.Hand), decimal(t.Box), decimal(t.Net()))
}

func playAdvice(v cribbage.View) string {
	choices := player.Plays(v)
	if len(choices) == 0 {
		return "Every card that you hold would take the count past 31. Press Enter, or click on Go."
	}
	best := choices[0].Card
	var text strings.Builder
	fmt.Fprintf(&text, "Lay a card with 1 to 4 or the mouse.\n\nHint: lay %s (key %d).\n\n  Card   Gain  Win\n", short(best), slices.Index(v.Hand, best)+1)
	for _, c := range choices {
		fmt.Fprintf(&text, "  %-5s%+6.2f %3d%%  %s\n", short(c.Card), decimal(c.Net), (100*c.Win+player.Certain/2)/player.Certain, reason(v, c.Card))
	}
	text.WriteString("\nGain is what you can expect to peg in the rest of this play, less what the computer pegs. Win is your chance of the game.")
	return text.String()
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
		if c.Value() > v.NoneUpTo[them] && next <= cribbage.Limit && cribbage.PegPoints(append(laid, c.Rank()), next) > 0 {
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
