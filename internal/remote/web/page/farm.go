package page

import (
	"fmt"
	"net/url"
	"strconv"

	"hhr/engine"
	"hhr/internal/game/studbook"
	"hhr/internal/remote/verbs"
	"hhr/internal/report/bloodstock"
)

// farmPageSize is how many rows are shown of a list whose rows are long.
const farmPageSize = 10

// A stockRow is a horse of the stud book, in a list.
type stockRow struct {
	No                  studbook.No
	Name, Detail, Aside string
}

func recordPlace(no studbook.No) url.Values { return fields("tab", farmTab, "book", itoa(no)) }

// Opened is the address of the horse's page.
func (r stockRow) Opened() string { return address(recordPlace(r.No)) }

func farmLink(id, text string, pairs ...string) link {
	return link{ID: id, Text: text, To: address(fields(append(pairs, "tab", farmTab)...))}
}

// farmView returns whichever of the farm's views the address names.
func (v *visit) farmView() view {
	number := func(name string) studbook.No {
		n, _ := strconv.Atoi(v.place.Get(name))
		return studbook.No(n)
	}
	mare, _ := v.now.Time.Book.Find(number("mare"))
	_, inBook := v.now.Time.Book.Find(number("book"))
	switch {
	case mare.Owner == v.user.Tag() && v.now.Time.MayCover(mare) == nil:
		return v.stud(mare.No)
	case inBook:
		return v.record(number("book"))
	case v.place.Has("sale"):
		return v.yearlingSale()
	case v.place.Has("trainer"):
		return v.trainer()
	case v.place.Has("mare"): // whose list of sires has lapsed, with the page of it
		v.place = tab(farmTab)
	}
	return v.farm()
}

// farm is the user's mares, sires and young horses.
type farm struct {
	Year      int
	Summary   string
	Reminders []link
	Stock     []stockRow
	Turns     []link
	Sale      *link // unless a reminder leads there
}

func (farm) name() string { return "farm" }

func (v *visit) farm() view {
	own := get(v, v.user.Farm)
	if v.err != nil {
		return farm{}
	}
	t, from := own.Time, v.turnTo()
	f := farm{Year: t.Year(), Summary: own.Summary, Reminders: v.reminders()}
	f.Turns = v.turnsBy(farmPageSize, from, len(own.Stock), "tab", farmTab)
	for _, r := range partOf(own.Stock, from, farmPageSize) {
		detail := bloodstock.Kind(t, r) + ", " + bloodstock.Doing(t, r)
		f.Stock = append(f.Stock, stockRow{r.No, r.Name, detail, t.Worth(r).String()})
	}
	if !t.Sale.Open {
		f.Sale = new(farmLink("to-sale", "The yearling sale", "sale", "1"))
	}
	return f
}

// reminders lead to what waits for a player where time passes.
func (v *visit) reminders() (links []link) {
	for _, r := range v.user.Reminders() {
		l := farmLink("to-sale", r.Words, "sale", "1")
		if r.Foal != 0 {
			l = farmLink("to-foal", r.Words, "book", itoa(r.Foal))
		}
		l.Waiting = true
		links = append(links, l)
	}
	return links
}

// farmLinks lead on from the stable, where time passes.
func (v *visit) farmLinks() []link {
	if v.now.Time == nil {
		return nil
	}
	trainer := farmLink("to-trainer", "The trainer", "trainer", "1")
	return append(v.reminders(), farmLink("to-farm", "Your farm"), trainer)
}

// addCareer adds to the page of a horse in training what it has where time passes.
func (v *visit) addCareer(s *horse, h verbs.Horse) {
	r, known := v.now.Time.Racer(h.ID)
	if !known {
		return
	}
	s.Lines = append(s.Lines, h.Condition())
	if h.Owner == engine.Track {
		s.Lines = append(s.Lines, fmt.Sprintf("The Track asks %v.", h.Asking))
	}
	s.Links = append(s.Links, farmLink("pedigree", "Its pedigree", "book", itoa(r.No)))
	if h.Owner == v.user.Tag() && h.Entered == 0 {
		retire := button{ID: "retire", Text: "Retire to your farm", Verb: "retire", Fields: fields("horse", itoa(h.ID))}
		s.Buttons = append(s.Buttons, retire)
	}
}
