package commentary

import (
	"fmt"
	"strings"

	"hhr/engine/race"
	"hhr/internal/game/notation"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

// fill fills in a phrase. The call is worked out for every picture, and a phrase.Blanks,
// which needs all its words beforehand, would cost several times as much.
func (c *caller) fill(text string, r remark) string {
	var line strings.Builder
	line.Grow(2 * Width)
	for text != "" {
		plain, rest, _ := strings.Cut(text, "{")
		blank, rest, _ := strings.Cut(rest, "}")
		words := c.wordsFor(blank, r)
		line.WriteString(plain)
		line.WriteString(words)
		text = phrase.After(words, rest)
	}
	return line.String()
}

// wordsFor returns the words for one blank. The file of phrases lists them.
func (c *caller) wordsFor(blank string, r remark) string {
	switch blank {
	case "a", "b", "c":
		return c.name(r.about[blank[0]-'a'])
	case "horses":
		return listOf(r.about, c.name)
	case "others":
		return listOf(r.about[1:], c.name)
	case "places":
		return listOf(r.about, func(h race.Position) string { return c.name(h) + " " + ordinals[h.Place] })
	case "owner":
		return c.cards[r.about[0].Post].Owner
	case "odds":
		return c.cards[r.about[0].Post].Price
	case "place":
		return ordinals[r.about[0].Place]
	case "worst":
		return ordinals[c.trips[r.about[0].Post].worst]
	}
	return c.measure(blank)
}

// measure is wordsFor for the blanks that are about no one horse.
func (c *caller) measure(blank string) string {
	f := c.now
	switch blank {
	case "margin":
		return notation.Lengths(f.Horses[1].Behind)
	case "time":
		return f.Clock.String()
	case "fraction":
		return f.Fractions[len(f.Fractions)-1].String()
	case "mark":
		return mark(len(f.Fractions))
	case "split":
		return (f.Clock - c.furlongAgo.Clock).String()
	case "left":
		return notation.Furlongs(c.toGo / 2)
	case "pole":
		return poles[c.toGo/2]
	case "runners":
		return number(len(f.Horses))
	case "changes":
		return number(c.leadChanges)
	}
	return ""
}

func (c *caller) name(h race.Position) string {
	n := &c.names[h.Post]
	if n.name == "" {
		n.name = strings.ToUpper(c.cards[h.Post].Name)
	}
	if n.name == "" {
		n.name = fmt.Sprint("NUMBER ", h.Post)
	}
	return n.name
}

func listOf(horses []race.Position, say func(race.Position) string) string {
	words := make([]string, len(horses))
	for i, h := range horses {
		words[i] = say(h)
	}
	return english.List(words)
}

// mark names the point at which the nth fraction is taken.
func mark(n int) string {
	if n <= 4 {
		return [...]string{1: "the quarter", "the half", "three-quarters", "the mile"}[n]
	}
	return notation.Furlongs(2 * n)
}

// poles are named by the furlongs left to run.
var poles = [...]string{2: "quarter", "three-eighths", "half-mile", "five-eighths", "three-quarter"}

var ordinals = [race.MaxRunners + 1]string{
	"", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
	"ninth", "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth",
}
