package entries

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/bots/trainer"
	"hhr/internal/game"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// wordWidth is the room for the trainer's word on a horse.
const wordWidth = 38

// TraineeTable has the columns of a Trainee's Row.
var TraineeTable = paper.Table{
	{Head: "HORSE", Width: 18}, paper.Figures("AGE", 3), paper.Figures("CLASS", 7), {Head: "LEGS", Width: 5},
	{Head: "THE TRAINER'S WORD", Width: wordWidth, Gap: 1},
}

// A Trainee is a horse in training at a track with time, as its owner sees it.
type Trainee struct {
	engine.Horse
	game.Prospects
	Learnt  string // what its runs have shown
	Outlook string // why its class has moved, and how good it may become

	advice trainer.Advice
	age    int
	tired  int          // points
	was    engine.Class // a few runs ago; zero if it has not run
}

// Trainees looks up at most n of an owner's horses, from one place in their stable.
func Trainees(q game.Query, owner game.Owner, from, n int) game.Page[Trainee] {
	const runsBack = 3
	advice := map[engine.ID]trainer.Advice{}
	for _, a := range trainer.Advise(q, owner.Player.Tag) {
		advice[a.Horse.ID] = a
	}
	page := game.Page[Trainee]{Total: len(owner.Stable)}
	for _, h := range owner.Stable[min(from, page.Total):min(from+n, page.Total)] {
		t := Trainee{
			Horse: h, Prospects: q.Prospects(h.ID), Learnt: trainer.Learnt(q, h), Outlook: trainer.Outlook(q, h),
			advice: advice[h.ID], age: q.View().Time.Age(h.ID), tired: q.Tiredness(h.ID),
		}
		runs := q.Form(h.ID).Runs
		if len(runs) > 0 {
			t.was = runs[min(len(runs), runsBack)-1].Class
		}
		page.Items = append(page.Items, t)
	}
	return page
}

// Suggested returns the race in which the trainer would enter the horse, or zero if there is no entry to make.
func (t Trainee) Suggested() int {
	if t.Entered != 0 {
		return 0
	}
	return t.advice.Race
}

// Row lays the horse out under a TraineeTable.
func (t Trainee) Row() crt.Row {
	attr, legs := widgets.Bright, "fresh"
	switch {
	case t.Entered != 0:
		attr = widgets.Good
	case t.Suggested() != 0:
		attr = widgets.Head
	}
	switch {
	case t.Ran != 0:
		legs = "raced"
	case t.tired > 0:
		legs = "TIRED"
	}
	word := t.word()
	if len(word) > wordWidth {
		word, _, _ = strings.Cut(word, ";")
	}
	if len(word) > wordWidth {
		word = crt.Wrap(word, wordWidth-len("..."))[0] + "..."
	}
	const format = "%s %3d %6d%s %s  %s" // not by the table, which has no arrows
	name := widgets.Abridge(t.Name, TraineeTable[0].Width)
	return crt.Row{Text: fmt.Sprintf(format, name, t.age, t.Class, t.trend(), legs, word), Attr: attr}
}

// trend marks a change in class of more than a twentieth.
func (t Trainee) trend() string {
	margin := t.was / 20
	switch {
	case t.was == 0:
		return " "
	case t.Class > t.was+margin:
		return "▲"
	case t.Class < t.was-margin:
		return "▼"
	}
	return " "
}

// word says what the horse does at this meet, or should do, and why. The trainer has none on a syndicate's horse.
func (t Trainee) word() string {
	why := t.advice.Why
	switch {
	case t.Entered != 0:
		return strings.TrimSuffix(fmt.Sprintf("in race %d: %s", t.Entered, why), ": ")
	case t.Ran != 0:
		return fmt.Sprint("ran in race ", t.Ran)
	case t.Suggested() != 0:
		return fmt.Sprintf("try race %d: %s", t.Suggested(), why)
	default:
		return why
	}
}
