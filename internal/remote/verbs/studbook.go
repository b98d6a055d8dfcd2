package verbs

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// BookNumber writes a number in the stud book so that it cannot be taken for an ID#: B12.
func BookNumber(no studbook.No) string { return fmt.Sprint("B", int(no)) }

// IsCalled reports whether some text is a horse's BookNumber or its whole name.
func IsCalled(r studbook.Record, text string) bool {
	return strings.EqualFold(text, BookNumber(r.No)) || english.Key(text) == english.Key(r.Name)
}

// FindRecord is FindHorse for the stud book. It takes a BookNumber, and the ID# of a horse in training.
func FindRecord(among []studbook.Record, text string) (studbook.Record, error) {
	const mostNamed = 4
	text = cp437.Tidy(text)
	found := recordsMeant(among, text)
	switch len(found) {
	case 0:
		return studbook.Record{}, fmt.Errorf("%w has the name or number \"%.30s\"", ErrNoSuchHorse, text)
	case 1:
		return found[0], nil
	}
	names := make([]string, len(found))
	for i, r := range found {
		names[i] = fmt.Sprintf("%s (%s)", r.Name, BookNumber(r.No))
	}
	some := english.Some(names, mostNamed)
	return studbook.Record{}, fmt.Errorf("\"%.30s\" fits %d horses: %s", text, len(found), some)
}

// recordsMeant returns the horses that fit some text in the closest way that any does.
func recordsMeant(among []studbook.Record, text string) []studbook.Record {
	key := english.Key(text)
	if key == "" {
		return nil
	}
	for _, fits := range []func(studbook.Record) bool{
		func(r studbook.Record) bool { return r.ID != 0 && key == strconv.Itoa(int(r.ID)) },
		func(r studbook.Record) bool { return strings.EqualFold(text, BookNumber(r.No)) },
		func(r studbook.Record) bool { return IsCalled(r, text) },
		func(r studbook.Record) bool { return strings.HasPrefix(english.Key(r.Name), key) },
		func(r studbook.Record) bool { return strings.Contains(english.Key(r.Name), key) },
	} {
		found := slices.DeleteFunc(slices.Clone(among), func(r studbook.Record) bool { return !fits(r) })
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// Time returns the stud book and the sale as the room has seen them, or game.ErrAgeless.
func (u User) Time() (*game.Time, error) {
	t := u.Now().Time
	if t == nil {
		return nil, game.ErrAgeless
	}
	return t, nil
}

// A Pedigree is any horse of the stud book, with its family.
type Pedigree struct {
	studbook.Record
	Time      *game.Time
	Biography string
	Forebears []Forebear // the parents first, and none that is unknown
	Foals     []studbook.Record
}

// A Forebear is a horse in another's pedigree.
type Forebear struct {
	studbook.Record
	Relation string // such as "dam's sire"
}

// Pedigree looks up a horse in the stud book.
func (u User) Pedigree(no studbook.No) (Pedigree, error) {
	return lookInTime(u, func(q game.Query, t *game.Time) (Pedigree, error) {
		r, ok := t.Book.Find(no)
		if !ok {
			return Pedigree{}, errors.New("that horse is no longer in the stud book")
		}
		biography := report.Biography(q.View(), r, q.Form(r.ID).Wins)
		return Pedigree{r, t, biography, forebears(t.Book.Pedigree(r)), report.BestFoals(t.Book, no)}, nil
	})
}

func forebears(p studbook.Pedigree) (known []Forebear) {
	for i, r := range p {
		if i > 1 && r.No != 0 {
			known = append(known, Forebear{r, relation(i)})
		}
	}
	return known
}

// relation names a place in a studbook.Pedigree.
func relation(place int) string {
	parent := [...]string{"sire", "dam"}[place%2]
	if place/2 == 1 {
		return parent
	}
	return relation(place/2) + "'s " + parent
}
