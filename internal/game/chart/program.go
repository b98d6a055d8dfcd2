package chart

import (
	"fmt"
	"strings"

	"hhr/engine"
	"hhr/internal/game/notation"
)

// Terms words the conditions of a race, as a program prints them.
func Terms(c engine.Conditions) string {
	text := fmt.Sprintf("%s. Purse %s", notation.Furlongs(c.Furlongs), c.Purse)
	if c.Added > 0 {
		text += fmt.Sprintf(", and %s added for the winner", c.Added)
	}
	text += ". Class " + c.Band()
	if c.Sexes != "" {
		words := make([]string, 0, len(c.Sexes))
		for _, letter := range c.Sexes {
			words = append(words, strings.ToLower(engine.Sex(letter).Word()))
		}
		text += "; " + strings.Join(words, " or ") + " only"
	}
	if c.NonWinners {
		text += "; no win in the last five outings"
	}
	text += fmt.Sprintf(". Entry %s", c.EntryFee)
	if c.Supplement > 0 {
		text += fmt.Sprintf(", and %s more below class %d", c.Supplement, c.Low)
		if c.SupplementsToWinner {
			text += ", which goes to the winner"
		}
	}
	if c.Claiming > 0 {
		text += fmt.Sprintf(". Claiming price %s", c.Claiming)
	}
	return text + "."
}
