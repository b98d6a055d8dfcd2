package tote

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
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
	words, err := splitPosts(text)
	if err != nil {
		return Pick{}, err
	}
	var pick Pick
	if len(words) > len(pick) {
		return pick, errors.New("only a box takes more than three posts, such as BOX 1+4+5+7")
	}
	for i, word := range words {
		if isWheel(word) {
			pick[i] = Wheel
			continue
		}
		post, ok := parsePost(word)
		if !ok {
			return Pick{}, fmt.Errorf("a post is 1 to %d, or W for a wheel, not %q", maxPost, word)
		}
		pick[i] = uint8(post)
	}
	return pick, nil
}

// parseBox reads the posts of a box, without the word BOX.
func parseBox(text string) (Box, error) {
	words, err := splitPosts(text)
	if err != nil {
		return 0, err
	}
	var posts Field
	for _, word := range words {
		post, ok := parsePost(word)
		switch {
		case isWheel(word):
			return 0, errors.New("a box cannot have a wheel: name each of its posts")
		case !ok:
			return 0, fmt.Errorf("a post in a box is 1 to %d, not %q", maxPost, word)
		case posts.Has(post):
			return 0, errTwice(post)
		}
		posts = posts.With(post)
	}
	return Box(posts), nil
}

// splitPosts returns a word for each post, and at least one.
func splitPosts(text string) ([]string, error) {
	if strings.HasPrefix(strings.TrimSpace(text), "-") {
		return nil, errors.New("a post cannot be negative")
	}
	separator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("#+-,&/", r) }
	words := strings.FieldsFunc(text, separator)
	if len(words) == 0 {
		return nil, errors.New("no post was given")
	}
	return words, nil
}

func isWheel(word string) bool { return strings.EqualFold(word, "W") }

func parsePost(word string) (post int, ok bool) {
	post, err := strconv.Atoi(word)
	return post, err == nil && post >= 1 && post <= maxPost
}

// boxWord may touch a figure, as in B1+4, but not a letter.
const boxWord = `(?:BOXED|BOX|B)`

var (
	boxFirst = regexp.MustCompile(`(?i)^` + boxWord + `[:-]?([^a-z].*)?$`)
	boxLast  = regexp.MustCompile(`(?i)^(.*[^a-z])` + boxWord + `$`)
)

// cutBox takes the word for a box off the start or the end of some text, and reports whether it was there.
func cutBox(text string) (rest string, found bool) {
	spaced := strings.Join(strings.Fields(text), " ")
	for _, pattern := range []*regexp.Regexp{boxFirst, boxLast} {
		match := pattern.FindStringSubmatch(spaced)
		if match != nil {
			return match[1], true
		}
	}
	return text, false
}

// ParseBet reads the three parts of a slip. The bet has yet to be checked against a field.
//
// BOX, BOXED or B makes it a box. The word stands before or after the
// posts, as in "BOX 1 4 5", or the type, as in "Exacta box".
func ParseBet(betType, amount, posts string) (Bet, error) {
	betType, typeBoxed := cutBox(betType)
	_, amountBoxed := cutBox(amount)
	posts, postsBoxed := cutBox(posts)
	// In X BOX 3 4 5, the 3 could be the amount or a post.
	if amountBoxed || typeBoxed && betType == "" {
		return Bet{}, errors.New("BOX goes after the type and the amount: X 2 BOX 1+4+5")
	}
	var bet Bet
	var typeErr, amountErr, postsErr error
	bet.Type, typeErr = ParseType(betType)
	// People guess at a type for a box, such as XB, and may write it after the amount.
	if typeErr != nil && strings.ContainsAny(betType+amount, "Bb") {
		typeErr = fmt.Errorf("%w; a box is X 2 BOX 1+4+5", typeErr)
	}
	bet.Amount, amountErr = money.ParseDollars(amount)
	if typeBoxed || postsBoxed {
		bet.Box, postsErr = parseBox(posts)
	} else {
		bet.Pick, postsErr = ParsePick(posts)
	}
	if err := cmp.Or(typeErr, amountErr, postsErr); err != nil {
		return Bet{}, err
	}
	return bet, nil
}
