package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
)

// An edit is one horse's line of the REGISTER, before and after it was changed
// by hand. A horse that was added has no before, and one taken out no after.
type edit struct{ before, after engine.Horse }

func findEdits(original, edited engine.Register) (edits []edit) {
	for _, after := range edited {
		if before, _ := original.Horse(after.ID); before != after {
			edits = append(edits, edit{before, after})
		}
	}
	for _, before := range original {
		if _, ok := edited.Horse(before.ID); !ok {
			edits = append(edits, edit{before: before})
		}
	}
	return edits
}

// applyEdits changes only the columns that were edited. After a crash the
// journal is ahead of the REGISTER, and neither may undo the other.
func applyEdits(horses engine.Register, edits []edit) engine.Register {
	var changed, renumbered []engine.Horse
	removed := map[engine.ID]bool{}
	for _, e := range edits {
		h, known := horses.Horse(e.after.ID)
		switch {
		case e.after.ID == 0:
			removed[e.before.ID] = true
		case e.before.ID != 0 && !known: // the journal has retired it since
		case e.before.ID != 0:
			changed = append(changed, e.merge(h))
		case known: // the journal has given its ID# to another new horse
			renumbered = append(renumbered, e.after)
		default:
			changed = append(changed, e.after)
		}
	}
	horses = horses.With(changed...)
	for _, h := range renumbered {
		h.ID = horses[len(horses)-1].ID + 1
		horses = append(horses, h)
	}
	return slices.DeleteFunc(horses, func(h engine.Horse) bool { return removed[h.ID] })
}

func (e edit) merge(h engine.Horse) engine.Horse {
	take(&h.Name, e.before.Name, e.after.Name)
	take(&h.Sex, e.before.Sex, e.after.Sex)
	take(&h.Class, e.before.Class, e.after.Class)
	take(&h.Ratings, e.before.Ratings, e.after.Ratings)
	take(&h.Owner, e.before.Owner, e.after.Owner)
	take(&h.Price, e.before.Price, e.after.Price)
	take(&h.Bought, e.before.Bought, e.after.Bought)
	take(&h.Earnings, e.before.Earnings, e.after.Earnings)
	take(&h.Outings, e.before.Outings, e.after.Outings)
	take(&h.Starts, e.before.Starts, e.after.Starts)
	return h
}

func take[T comparable](column *T, before, after T) {
	if before != after {
		*column = after
	}
}

// Difference says in a line how a horse has changed. The zero Horse stands for none.
func Difference(before, after engine.Horse) string {
	switch {
	case before.ID == 0:
		return fmt.Sprintf("#%d %s: added", after.ID, after.Name)
	case after.ID == 0:
		return fmt.Sprintf("#%d %s: taken out", before.ID, before.Name)
	}
	was, now := before.Ratings.Summary(), after.Ratings.Summary()
	changes := []string{
		change("name", before.Name, after.Name),
		change("sex", before.Sex, after.Sex),
		change("class", before.Class, after.Class),
		change("st", was.Start, now.Start),
		change("mid", was.Middle, now.Middle),
		change("str", was.Stretch, now.Stretch),
		change("owner", before.Owner, after.Owner),
		change("price", before.Price, after.Price),
		change("date", before.Bought, after.Bought),
		change("earnings", before.Earnings, after.Earnings),
		change("outings", before.Outings, after.Outings),
		change("starts", before.Starts, after.Starts),
	}
	if was == now && before.Ratings != after.Ratings {
		changes = append(changes, "ratings by the sixteenth")
	}
	changes = slices.DeleteFunc(changes, func(s string) bool { return s == "" })
	return fmt.Sprintf("#%d %s: %s", before.ID, before.Name, strings.Join(changes, ", "))
}

func change[T comparable](column string, before, after T) string {
	if before == after {
		return ""
	}
	return fmt.Sprintf("%s %s to %s", column, cmp.Or(fmt.Sprint(before), "none"), cmp.Or(fmt.Sprint(after), "none"))
}
