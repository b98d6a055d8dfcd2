package describe

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/internal/game"
)

// Asks gives the Track's price for a horse of its own, and the reason, if that is above the horse's value.
// It is empty for any other horse, and has a blank before it.
func Asks(t *game.Time, h engine.Horse) string {
	if h.Owner != engine.Track || t.Asking(h) <= h.Value() {
		return ""
	}
	why := "with its dealer's margin"
	if _, growing := t.Growing(h); growing {
		why = "since it is still growing"
	}
	return fmt.Sprintf(" The Track asks %v, %s.", t.Asking(h), why)
}

// GrowthLost warns the seller of a young horse that the Track pays nothing for what it may become.
// It is empty for a grown one, and has a blank before it.
func GrowthLost(t *game.Time, h engine.Horse) string {
	peak, growing := t.Growing(h)
	if !growing {
		return ""
	}
	const format = " It is only %d, and STILL GROWING: it may reach about class %d, and be worth %v. " +
		"The Track pays nothing for that."
	grown := engine.Horse{Class: max(peak/100*100, h.Class)}
	return fmt.Sprintf(format, t.Age(h.ID), grown.Class, grown.Value())
}

// RacesFitted lists, for a narrow column, the first few races that a horse could enter with no supplement.
func RacesFitted(p game.Prospects) string {
	const most = 3
	var races []string
	for i, o := range p.Options {
		if o.Refusal == "" && o.Entry.Supplement == 0 && len(races) < most {
			races = append(races, strconv.Itoa(i+1))
		}
	}
	return cmp.Or(strings.Join(races, " "), "none")
}
