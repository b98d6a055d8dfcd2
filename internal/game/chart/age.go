package chart

import (
	"fmt"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/text/english"
)

// TiredMark follows the age of a runner that is tired.
const TiredMark = "T"

// AgeAndSex is "3F" for a filly of three. Where no age is known, as on a plain track, it is the sex alone.
func AgeAndSex(t *game.Time, h engine.Horse) string { return age(t, h) + string(h.Sex) }

func age(t *game.Time, h engine.Horse) string {
	years := t.Age(h.ID)
	if years == 0 {
		return ""
	}
	return strconv.Itoa(years)
}

// AgeAndMark is what follows a runner's name where time passes: "4", or "4 T" if it is tired.
func AgeAndMark(v *game.View, r game.Runner) string {
	if v.Tiredness(r) == 0 {
		return age(v.Time, r.Horse)
	}
	return strings.TrimSpace(age(v.Time, r.Horse) + " " + TiredMark)
}

// Tired says which of a field's runners are tired, and by how much. It is empty if none is.
func Tired(v *game.View, f *game.Field) string {
	var tired []string
	for _, s := range f.Starters {
		points := v.Tiredness(s.Runner)
		if points > 0 && !s.Scratched {
			tired = append(tired, fmt.Sprintf("%s (%d)", s.Horse.Name, points))
		}
	}
	if len(tired) == 0 {
		return ""
	}
	return "Tired, with the points that this has taken off st, mid and str: " + english.List(tired) + "."
}

// RaceName returns the name of a race on today's card. It adds that this is the Classic, unless the name says so.
func RaceName(v *game.View, race int) string {
	name := v.Card[race-1].Name
	if v.IsClassic(race) && !strings.Contains(name, "Classic") {
		return name + " (the Classic)"
	}
	return name
}
