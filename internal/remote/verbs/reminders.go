package verbs

import (
	"fmt"

	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
)

// A Reminder is something that waits for a player where time passes.
type Reminder struct {
	Words string
	Foal  studbook.No // to be named; zero if it is about the yearling sale
}

// Reminders tells of the user's first foal that has yet to be named, and of a yearling sale that is open.
func (u User) Reminders() (list []Reminder) {
	t := u.Now().Time
	if t == nil || u.Grant == nil {
		return nil
	}
	for _, r := range t.Farm(u.Tag()) {
		if r.Unnamed {
			words := fmt.Sprintf("Your %s out of %s needs a name.", bloodstock.Sex(r), bloodstock.Name(t, r.Dam))
			list = append(list, Reminder{words, r.No})
			break
		}
	}
	if t.Sale.Open {
		list = append(list, Reminder{Words: "The yearlings are on show until this meet ends."})
	}
	return list
}
