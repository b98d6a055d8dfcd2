package trainer

import (
	"fmt"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
)

// Outlook says why a horse's class has moved since its last race and, if it
// is young, how good it may become. It is whole sentences, or empty.
func Outlook(q game.Query, h engine.Horse) string {
	t := q.View().Time
	return strings.TrimSpace(whyMoved(t, q.Form(h.ID), h) + " " + promise(t, h))
}

// whyMoved is about the change that no race made.
func whyMoved(t *game.Time, form game.Form, h engine.Horse) string {
	const slight = 50 // a change of less than one part in so many is not worth a word
	if len(form.Classes) == 0 {
		return ""
	}
	change := h.Class - form.Classes[len(form.Classes)-1]
	showing := t.Age(h.ID) == game.RacingAge || isGreen(t, h)
	var why string
	switch {
	case max(change, -change) <= h.Class/slight:
		return ""
	case change > 0 && showing:
		why = "it is growing, and showing what it is"
	case change > 0:
		why = "it is still growing"
	case showing, t.Age(h.ID) < peakAge:
		why = "it is showing less than its pedigree promised"
	default:
		why = "it is fading with age"
	}
	return fmt.Sprintf("Class %+d since its last race: %s.", change, why)
}

func promise(t *game.Time, h engine.Horse) string {
	peak, growing := t.Growing(h)
	if !growing {
		return ""
	}
	r, _ := t.Racer(h.ID)
	if !isGreen(t, h) || r.Sire == 0 {
		return fmt.Sprintf("It may reach about class %d.", roughly(peak))
	}
	low, high := t.Scale.Range(r.Promise)
	const format = "It may reach about class %d, and most of its breeding make %d to %d."
	return fmt.Sprintf(format, roughly(peak), roughly(low), roughly(high))
}

// roughly rounds a class to two figures.
func roughly(class engine.Class) engine.Class {
	unit := engine.Class(1)
	for class/unit >= 100 {
		unit *= 10
	}
	return (class + unit/2) / unit * unit
}
