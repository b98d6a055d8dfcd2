package commentary

import (
	"strings"

	"hhr/engine/race"
)

// A kind is a heading in the file of phrases.
type kind string

// urgent reports whether the kind is a headline even just after another.
func (k kind) urgent() bool {
	switch k {
	case "stretch", "shut", "off", "break":
		return true
	}
	return false
}

// recurs reports whether the kind may be said again of the same horse.
func (k kind) recurs() bool {
	switch k {
	case "battle", "order", "pair", "field", "tail", "places", "place",
		"front group", "middle group", "rear group", "chasers", "roll",
		"pole", "split", "grew", "shrank", "roar", "drive", "wire":
		return true
	}
	return k.isFraction()
}

// dates reports whether the kind tells how or where a horse stands, which is worth saying again in a long race.
func (k kind) dates() bool {
	switch k {
	case "forward", "midfield", "behind", "has led", "has chased", "pack", "rear", "last", "owner", "favourite",
		"clear", "duel", "backstretch", "far turn":
		return true
	}
	return false
}

func (k kind) isLead() bool { return k == "lead" || k == "again" || k == "strike" }

func (k kind) isLevel() bool { return k == "duel" || k == "battle" || k == "three" }

func (k kind) isFraction() bool { return strings.HasSuffix(string(k), "fraction") }

// A remark is something true that could be said.
type remark struct {
	kind   kind
	weight int
	about  []race.Position // {a}, {b} and so on
	lasts  bool            // it is not about the moment, and so will do for an aside
}

// A topic is what a remark is about. Most are said only once.
type topic struct {
	kind kind
	post int
}

func (r remark) topic() topic {
	switch {
	case len(r.about) == 0:
		return topic{kind: r.kind}
	case r.kind == "duel": // the same one, whichever of the two is ahead
		return topic{r.kind, min(r.about[0].Post, r.about[1].Post)}
	}
	return topic{r.kind, r.about[0].Post}
}
