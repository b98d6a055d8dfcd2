package commentary

import (
	"fmt"
	"hash/fnv"
	"math/bits"
	"strings"

	"hhr/engine/race"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

var phrases = phrase.Load[kind]("call")

const (
	// racesANight is how many races share out a kind's phrases before any comes round again.
	racesANight = 8
	// shoutWidth is the most columns for a remark in the last furlong, unless the names are too long.
	shoutWidth = 48
)

// A deck is the phrases of one kind. A race deals each at most once.
type deck struct {
	phrases []string
	top     int    // where this race begins
	used    uint64 // a bit for each phrase
}

func (d *deck) dealt() int { return bits.OnesCount64(d.used) }

func (c *caller) deck(k kind) *deck {
	d := c.decks[k]
	if d == nil {
		d = &deck{phrases: phrases()[k]}
		h := fnv.New32a()
		_, _ = fmt.Fprint(h, c.Seed, k) // a hash takes any write
		n := uint64(len(d.phrases))
		d.top = int((uint64(h.Sum32()) + uint64(c.Number)*max(n, racesANight)/racesANight) % n)
		c.decks[k] = d
	}
	return d
}

// word returns a remark in the next phrase that fits, or "" if none does.
func (c *caller) word(r remark) string {
	line := ""
	if c.toGo > 0 && c.toGo <= lastFurlong {
		line = c.deal(r, shoutWidth)
	}
	if line == "" {
		line = c.deal(r, Width)
	}
	return line
}

func (c *caller) deal(r remark, width int) string {
	d := c.deck(r.kind)
	for i := range d.phrases {
		n := (d.top + i) % len(d.phrases)
		if d.used&(1<<n) != 0 {
			continue
		}
		line := c.fill(d.phrases[n], r)
		if cp437.Width(line) <= width {
			d.used |= 1 << n
			return cp437.Fold(english.Capital(line)) // the PC lacks some capitals, such as Ë
		}
	}
	return ""
}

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
		return c.Horses[r.about[0].Post].Owner
	case "odds":
		return c.Horses[r.about[0].Post].Price
	case "place":
		return ordinals[r.about[0].Place]
	case "worst":
		return ordinals[c.trips[r.about[0].Post].worst]
	case "back":
		return Lengths(r.about[0].Behind)
	}
	return c.measure(blank)
}

// measure is wordsFor for the blanks that are about no one horse.
func (c *caller) measure(blank string) string {
	f := c.now
	switch blank {
	case "margin":
		if c.toGo == 0 {
			return exactly(f.Horses[1].Behind)
		}
		return Lengths(f.Horses[1].Behind)
	case "time":
		return f.Clock.String()
	case "fraction":
		return f.Fractions[len(f.Fractions)-1].String()
	case "mark":
		return mark(len(f.Fractions))
	case "split":
		return (f.Clock - c.furlongAgo.Clock).String()
	case "left":
		return furlongs(c.toGo / 2)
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
		n.name = strings.ToUpper(c.Horses[h.Post].Name)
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

func furlongs(n int) string { return number(n) + " furlongs" }

// mark names the point at which the nth fraction is taken.
func mark(n int) string {
	if n <= 4 {
		return [...]string{1: "the quarter", "the half", "three-quarters", "the mile"}[n]
	}
	return furlongs(2 * n)
}

// poles are named by the furlongs left to run.
var poles = [...]string{2: "quarter", "three-eighths", "half-mile", "five-eighths", "three-quarter"}

var ordinals = [race.MaxRunners + 1]string{
	"", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
	"ninth", "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth",
}
