// Package commentary is the race caller. It turns the frames of a race into remarks
// on what can be seen in them. A remark depends only on the frames up to its
// own, so the call can give nothing away, and everyone hears the same one.
package commentary

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

// A Horse is what the caller knows of a runner.
type Horse struct {
	Name  string
	Odds  tote.Odds // 0 if there are none
	Owner string    // a tag, or blank for the Track's own
}

// A Race is what the caller knows before the off.
type Race struct {
	Course race.Course
	Horses map[int]Horse // by post
	// Seed and Number choose the words. The races of a meet, with one Seed and
	// successive Numbers, go through the phrases in turn.
	Seed   uint64
	Number int
}

// Lines returns the remark for each frame, or "" where the caller pauses.
func (r Race) Lines(frames []race.Frame) []string {
	c := caller{Race: r, said: map[topic]bool{}, uses: map[kind]int{}}
	lines := make([]string, len(frames))
	for i, f := range frames {
		if len(f.Horses) < 2 {
			continue
		}
		justSpoke := i > 0 && lines[i-1] != "" && frames[i-1].Move > 0
		if best, ok := c.best(frames[:i+1]); ok && (best.weight >= urgent || !justSpoke) {
			lines[i] = c.say(best, f)
		}
	}
	return lines
}

// IsPhoto reports whether f is the finish, and too close to call.
func IsPhoto(f race.Frame) bool {
	return f.Move == f.Moves && len(f.Horses) > 1 && f.Horses[1].Behind <= race.Length/4
}

// A caller remembers what has been said.
type caller struct {
	Race
	said    map[topic]bool
	uses    map[kind]int
	noticed []remark // in the latest frame; kept to reuse its memory
}

// best returns the remark that weighs most on the last frame. A kind of remark
// weighs less each time that it is used.
func (c *caller) best(frames []race.Frame) (best remark, ok bool) {
	c.noticed = c.observe(frames, c.noticed)
	for _, r := range c.noticed {
		if !r.kind.recurs() {
			if c.said[r.topic()] {
				continue
			}
			r.weight -= staleness * c.uses[r.kind]
		}
		if !ok || r.weight > best.weight {
			best, ok = r, true
		}
	}
	return best, ok
}

func (c *caller) say(r remark, f race.Frame) string {
	choices := phrases()[r.kind]
	h := fnv.New32a()
	_, _ = fmt.Fprint(h, c.Seed, r.kind) // a hash takes any write
	// A race moves on by one phrase, and a second use in it by half of them.
	n := uint64(h.Sum32()) + uint64(c.Number) + uint64(c.uses[r.kind]*(len(choices)/2)+c.uses[r.kind]/2)
	if r.kind.recurs() { // or by as many as a race is likely to use
		n = uint64(h.Sum32()) + 3*uint64(c.Number) + uint64(c.uses[r.kind])
	}
	c.said[r.topic()] = true
	if r.a.Place > 2 {
		c.said[topic{"owner", r.a.Post}] = true // the remark has told its owner where it is
	}
	c.uses[r.kind]++
	var line strings.Builder
	for rest := choices[n%uint64(len(choices))]; rest != ""; {
		text, after, _ := strings.Cut(rest, "{")
		blank, after, _ := strings.Cut(after, "}")
		words := c.fill(blank, r, f)
		line.WriteString(text + words)
		rest = phrase.After(words, after)
	}
	return cp437.Fold(english.Capital(line.String())) // the PC lacks some capitals, such as Ë
}

// fill returns the words for one blank in a phrase. Every console works out the
// call at every move, and filling a whole phrase.Blanks would double the cost.
func (c *caller) fill(blank string, r remark, f race.Frame) string {
	switch blank {
	case "a":
		return c.name(r.a)
	case "b":
		return c.name(r.b)
	case "c":
		return c.name(r.c)
	case "owner":
		return c.Horses[r.a.Post].Owner
	case "margin":
		if f.Move == f.Moves {
			return exactly(f.Horses[1].Behind)
		}
		return Lengths(f.Horses[1].Behind)
	case "back":
		return Lengths(r.a.Behind)
	case "place":
		return ordinals[min(max(r.a.Place, 0), race.MaxRunners)]
	case "time":
		return f.Clock.String()
	}
	return ""
}

func (c *caller) name(p race.Position) string {
	if name := c.Horses[p.Post].Name; name != "" {
		return strings.ToUpper(name)
	}
	return fmt.Sprint("NUMBER ", p.Post)
}

var phrases = phrase.Load[kind]("call")

var ordinals = [race.MaxRunners + 1]string{
	"", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
	"ninth", "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth",
}

var numbers = [...]string{2: "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// Lengths says a gap aloud: "a neck", "half a length", "three lengths". From two
// lengths on, it is to the nearest whole one.
func Lengths(d race.Distance) string {
	if d >= 2*race.Length {
		d = (d + race.Length/2) / race.Length * race.Length
	}
	return exactly(d)
}

var fractions = map[string]string{"1/4": "a quarter", "1/2": "a half", "3/4": "three-quarters"}

// exactly says a gap aloud just as the chart gives it.
func exactly(d race.Distance) string {
	margin := d.Margin()
	whole, part, _ := strings.Cut(margin, " ")
	if part != "" {
		part = " and " + fractions[part]
	}
	switch n, err := strconv.Atoi(whole); {
	case margin == "1/2":
		return "half a length"
	case margin == "3/4":
		return "three-quarters of a length"
	case err != nil:
		return "a " + margin
	case n == 1:
		return "a length" + part
	case n < len(numbers):
		return numbers[n] + strings.TrimSuffix(part, "s") + " lengths"
	}
	return margin + " lengths"
}
