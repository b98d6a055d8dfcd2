package tote

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"hhr/engine/money"
)

var errType = errors.New("the types of bet are W, P, S, A, X, T and D")

// ParseType reads a type of bet as its letter or its name, in any case.
func ParseType(text string) (Type, error) {
	text = strings.ToUpper(strings.Join(strings.Fields(text), " "))
	switch text {
	case "DD", "DOUBLE":
		return DailyDouble, nil
	case "ACROSS THE BOARD":
		return Across, nil
	case "E", "PERFECTA", "FORECAST":
		return Exacta, nil
	case "TRICAST":
		return Trifecta, nil
	}
	for t, rules := range types {
		if text == string(t) || strings.EqualFold(text, rules.name) {
			return t, nil
		}
	}
	return "", errType
}

// ParsePick reads posts as people write them: #7, 3+7+4, 3-7, 3 7 or 4+W.
func ParsePick(text string) (Pick, error) {
	if strings.HasPrefix(strings.TrimSpace(text), "-") {
		return Pick{}, errors.New("a post cannot be negative")
	}
	separator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("#+-,&/", r) }
	words := strings.FieldsFunc(text, separator)
	var pick Pick
	if len(words) == 0 {
		return pick, errors.New("no post was given")
	}
	if len(words) > len(pick) {
		return pick, errors.New("no bet takes more than three posts")
	}
	for i, word := range words {
		if strings.EqualFold(word, "W") {
			pick[i] = Wheel
			continue
		}
		post, err := strconv.Atoi(word)
		if err != nil || post < 1 || post > maxPost {
			return Pick{}, fmt.Errorf("a post is 1 to %d, or W for a wheel, not %q", maxPost, word)
		}
		pick[i] = uint8(post)
	}
	return pick, nil
}

// ParseBet reads the three parts of a slip. The bet has yet to be checked against a field.
func ParseBet(betType, amount, posts string) (Bet, error) {
	t, typeErr := ParseType(betType)
	cents, amountErr := money.ParseDollars(amount)
	pick, postsErr := ParsePick(posts)
	if err := cmp.Or(typeErr, amountErr, postsErr); err != nil {
		return Bet{}, err
	}
	return Bet{t, cents, pick}, nil
}
