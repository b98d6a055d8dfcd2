package desk

import (
	"errors"
	"strings"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
)

var errSlip = errors.New("a slip on one line is type, amount, posts, after any tag: X 2 4+W")

// parseSlip reads a whole slip from one line. The type and the amount may come
// in either order, and the tag first, last or not at all: JH X 2 4+W, or 10 W 7 JH.
func parseSlip(line string) (slip game.Bet, err error) {
	words := strings.Fields(line)
	isType := func(word string) bool { _, err := tote.ParseType(word); return err == nil }
	if len(words) < 3 {
		return slip, errSlip
	}
	// A tag may be spelt like a type, so it is known by a type coming after it.
	if tag, err := engine.ParseTag(words[0]); err == nil && (!isType(words[0]) || isType(words[1])) {
		slip.For, words = tag, words[1:]
	} else if tag, err := engine.ParseTag(words[len(words)-1]); err == nil {
		slip.For, words = tag, words[:len(words)-1]
	}
	if len(words) < 3 {
		return slip, errSlip
	}
	if isType(words[1]) {
		words[0], words[1] = words[1], words[0]
	}
	slip.Bet, err = tote.ParseBet(words[0], words[1], strings.Join(words[2:], " "))
	return slip, err
}

// wholeSlip reports whether an answer to the amount prompt is more than an amount.
func wholeSlip(answer string) bool {
	return strings.Contains(strings.TrimSpace(strings.TrimPrefix(answer, "$")), " ")
}
