package betting

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/night"
)

var errOneLine = errors.New("a slip on one line is type, amount, posts, after any tag: X 2 4+W")

// parseBet reads a whole bet from one line. The type and the amount may come
// in either order, and the tag first, last or not at all: JH X 2 4+W, or 10 W 7 JH.
//
// BOX and BOXED are tags only if they are those of someone whom the typist betsFor.
// At a race night, a slip with only a type and posts is for the usual bet: JH W 7.
func parseBet(line string, atNight bool, betsFor func(engine.Tag) bool) (bet game.Bet, err error) {
	asTag := func(word string) engine.Tag {
		tag, err := engine.ParseTag(word)
		if err != nil || (tag == "BOX" || tag == "BOXED") && !betsFor(tag) {
			return ""
		}
		return tag
	}
	words := strings.Fields(line)
	if len(words) < 3 && !atNight || len(words) < 2 {
		return bet, errOneLine
	}
	// A tag may be spelt like a type, so it is known by a type coming after it.
	switch first, last := asTag(words[0]), asTag(words[len(words)-1]); {
	case (first == "XB" || first == "TB") && !slices.ContainsFunc(words[1:min(3, len(words))], isType):
		// It is no tag, but a guess at the type of a box, which ParseBet puts right.
	case first != "" && (!isType(words[0]) || isType(words[1])):
		bet.For, words = first, words[1:]
	case first != "" && atNight && len(words) > 3 && isType(words[2]) && betsFor(first):
		// DD 500 W 3 is in the order that a night teaches, and is no wheel in the Daily Double.
		bet.For, words = first, words[1:]
	case last != "":
		bet.For, words = last, words[:len(words)-1]
	}
	if len(words) == 2 && atNight && isType(words[0]) {
		words = slices.Insert(words, 1, night.UsualBet.Plain())
	}
	if len(words) < 3 {
		return bet, errOneLine
	}
	if isType(words[1]) {
		words[0], words[1] = words[1], words[0]
	}
	bet.Bet, err = tote.ParseBet(words[0], words[1], strings.Join(words[2:], " "))
	return bet, err
}

// withPosts makes a bet of the type and amount of b, on the posts that were typed.
func withPosts(b tote.Bet, posts string) (tote.Bet, error) {
	return tote.ParseBet(string(b.Type), b.Amount.Plain(), posts)
}

func isType(word string) bool {
	_, err := tote.ParseType(word)
	return err == nil
}

// isWholeBet reports whether an answer to the amount prompt is more than an amount.
func isWholeBet(answer string) bool {
	return strings.Contains(strings.TrimSpace(strings.TrimPrefix(answer, "$")), " ")
}

// lineOf writes a bet as parseBet reads it.
func lineOf(bet game.Bet) string {
	b := bet.Bet
	return strings.TrimSpace(fmt.Sprintf("%s %s %d %s", bet.For, b.Type, b.Amount/money.Dollar, b.Posts()))
}
