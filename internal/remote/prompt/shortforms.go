package prompt

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hhr/engine/tote"
	"hhr/internal/remote/textcmd"
	"hhr/internal/text/english"
)

// shortForms stand for the commonest commands. None of those costs anything.
var shortForms = map[string]string{
	"a": "auction", "b": "balance", "c": "card", "f": "form", "g": "ready", "go": "ready", "h": "help",
	"m": "stable", "o": "odds", "q": "quit", "r": "results", "s": "standings", "t": "tickets",
	"bye": "quit", "exit": "quit",
}

// leagueForms are short forms too, at a track that has their commands.
var leagueForms = map[string]string{"l": "lodged"}

// answers are words of a command that will do without its name.
var answers = map[string]string{"pass": "bid", "rest": "ride", "take": "ride"}

// harmless are the commands that a beginning runs with no question. One that is not listed is taken to be costly.
var harmless = []string{
	"balance", "calendar", "card", "form", "help", "horse", "hostkeys", "join", "lodged", "news", "odds", "print",
	"quit", "ready", "replay", "results", "screen", "stable", "standings", "tickets", "watch", "who",
	"farm", "pedigree", "sires",
}

// listing are the commands that are harmless with nothing after them.
var listing = []string{
	"auction", "bid", "claim", "enter", "keys", "mail", "offer", "orders", "ride", "say", "withdraw",
	"consign", "trainer", "yearlings",
}

// onlyFlags matches flags with their values, and no other word.
var onlyFlags = regexp.MustCompile(`^(--[a-z]+[ =]\w+ *)+$`)

// An order is a command with its name in full.
type order struct {
	name, rest string
	doubtful   bool // it could cost something, and a slip of the finger could have given it
}

func (o order) String() string { return strings.TrimSpace(o.name + " " + o.rest) }

// onlyLooks reports whether the order costs nothing. With no more words, an owner's commands only list.
func (o order) onlyLooks() bool {
	bare := o.rest == "" || o.name == "auction" && onlyFlags.MatchString(o.rest)
	return slices.Contains(harmless, o.name) || bare && slices.Contains(listing, o.name)
}

// guess returns the order that a short form stands for.
func guess(name, rest string) order {
	o := order{name: name, rest: rest}
	o.doubtful = !o.onlyLooks()
	return o
}

// expand finds which of the named commands a line stands for. A line that fits none comes back as it is.
func expand(line string, names []string) (order, error) {
	word, rest, _ := strings.Cut(line, " ")
	word, rest = strings.ToLower(word), strings.TrimSpace(rest)
	if slices.Contains(names, word) {
		return order{name: word, rest: rest}, nil
	}
	if bet, ok := asBet(word, rest); ok {
		return bet, nil
	}
	if name, ok := shortForms[word]; ok {
		return guess(name, rest), nil
	}
	if name := leagueForms[word]; slices.Contains(names, name) {
		return guess(name, rest), nil
	}
	if name, ok := answers[word]; ok {
		return order{name: name, rest: strings.TrimSpace(word + " " + rest)}, nil
	}
	fitting := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(name, word) })
	older := slices.DeleteFunc(slices.Clone(fitting), textcmd.IsOfFarm)
	if len(older) > 0 { // so that a beginning means the same whether or not time passes
		fitting = older
	}
	switch len(fitting) {
	case 0:
		return order{name: word, rest: rest}, nil
	case 1:
		return guess(fitting[0], rest), nil
	}
	slices.Sort(fitting)
	return order{}, fmt.Errorf("'%s' could be %s", word, english.Either(fitting))
}

// asBet reads a bet with no "bet" before it. One with no amount is doubtful, for "s 4" may be meant as "sell 4".
func asBet(word, rest string) (order, bool) {
	kind, err := tote.ParseType(word)
	if err != nil || !strings.ContainsAny(rest, "0123456789") {
		return order{}, false
	}
	if shortForms[word] != "" && !strings.ContainsAny(rest[:1], "$#.0123456789") { // as in "a --race 1"
		return order{}, false
	}
	inFull := strings.EqualFold(word, kind.Name())
	if len(word) > 1 && !inFull {
		return order{}, false
	}
	return order{name: "bet", rest: word + " " + rest, doubtful: !inFull && !strings.Contains(rest, " ")}, true
}
