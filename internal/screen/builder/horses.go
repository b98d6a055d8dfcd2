package builder

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/screen/register"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// newClass is where a new horse starts: the class whose typical ratings are 100.
const newClass engine.Class = 5000

func (b *builder) horses() error {
	return register.Edit(b.Session, "THE HORSES", help("horses"), b.horse)
}

// traits are what the builder may change of a horse.
type traits struct {
	name  string
	sex   engine.Sex
	class engine.Class
	engine.Summary
}

func traitsOf(h engine.Horse) traits { return traits{h.Name, h.Sex, h.Class, h.Ratings.Summary()} }

// edited returns h with the traits that differ between was and now. It may
// have run or been sold while they were being typed, and that must not be undone.
func edited(h engine.Horse, was, now traits) engine.Horse {
	t := traitsOf(h)
	h.Name = latest(t.name, was.name, now.name)
	h.Sex = latest(t.sex, was.sex, now.sex)
	h.Class = latest(t.class, was.class, now.class)
	h.Ratings = h.Ratings.Rescale(engine.Summary{
		Start:   latest(t.Start, was.Start, now.Start),
		Middle:  latest(t.Middle, was.Middle, now.Middle),
		Stretch: latest(t.Stretch, was.Stretch, now.Stretch),
	})
	return h
}

// latest returns now if it is a change from was, and otherwise the current value.
func latest[T comparable](current, was, now T) T {
	if now != was {
		return now
	}
	return current
}

// horse edits a horse, or adds one in place of the zero Horse. It returns its ID# if it was saved.
func (b *builder) horse(h engine.Horse) (saved engine.ID, err error) {
	title := fmt.Sprintf("HORSE #%d", h.ID)
	if h.ID == 0 {
		ratings := engine.NewRatings(starter.Typical(newClass))
		h = engine.Horse{Sex: engine.Colt, Class: newClass, Ratings: ratings, Owner: engine.Track}
		title = "A NEW HORSE"
		b.C.Unread(crt.Event{Key: 'N'}) // begin by asking for its name
	} else {
		current, ok := b.View().Register.Horse(h.ID)
		if !ok {
			return 0, nil
		}
		h = current
	}
	was := traitsOf(h)
	t := was
	keep := func() error {
		if current, ok := b.View().Register.Horse(h.ID); ok {
			h = current
		}
		if _, err := b.Office.Do(game.SetHorses{Horses: []engine.Horse{edited(h, was, t)}}); err != nil {
			return err
		}
		all := b.View().Register
		saved = cmp.Or(h.ID, all[len(all)-1].ID)
		return nil
	}
	err = b.edit(editor{
		draft: draftOf(&t, "this horse", keep),
		title: title, topic: "horse", top: 3,
		settings: func() []setting { return b.horseSettings(h, &t) },
		draw:     func() { b.drawHorse(edited(h, was, t)) },
		extra:    "T Typical", doExtra: func() error {
			t.Summary = starter.Typical(t.class)
			return nil
		},
	})
	return saved, err
}

func (b *builder) horseSettings(h engine.Horse, t *traits) []setting {
	free := func(name string) error {
		if name == h.Name {
			return nil
		}
		for _, other := range b.View().Register {
			if other.ID != h.ID && strings.EqualFold(other.Name, name) {
				return fmt.Errorf("#%d has that name already", other.ID)
			}
		}
		return b.View().Time.ReservedNames().Check(name)
	}
	setClass := func(class engine.Class) {
		if t.Summary == starter.Typical(t.class) {
			t.Summary = starter.Typical(class)
		}
		t.class = class
	}
	rating := func(n *int) field { return numberField(*n, "", span{engine.MinRating, engine.MaxRating, 1}, to(n)) }
	sexes := []engine.Sex{engine.Stallion, engine.Colt, engine.Gelding, engine.Mare, engine.Filly}
	classes := span{int(engine.MinClass), int(engine.MaxClass), 100}
	return []setting{
		{key: 'N', label: "Name", field: nameField(&t.name, engine.MaxNameLen, free)},
		{key: 'X', label: "Sex", field: choiceField(&t.sex, engine.Sex.Word, sexes...)},
		{key: 'C', label: "Class", field: numberField(t.class, "", classes, setClass)},
		{key: 'S', label: "Start (st)", field: rating(&t.Start)},
		{key: 'M', label: "Middle (mid)", field: rating(&t.Middle)},
		{key: 'R', label: "Run-in (str)", field: rating(&t.Stretch)},
	}
}

// fitTable lists the races that a horse fits: number, name, distance, class and purse.
var fitTable = paper.Table{paper.Figures("", 2), {Width: 36}, {Width: 2}, paper.Figures("", 16), paper.Figures("", 14)}

// drawHorse shows what a horse is worth, how it rates for its class, and where it could run.
func (b *builder) drawHorse(h engine.Horse) {
	c, r, typical := b.C, h.Ratings.Summary(), starter.Typical(h.Class)
	in := c.Box(beside(2, 8), widgets.Frame, "").Inset(1, 0)
	pair(c, in, 0, "Owner", string(h.Owner))
	pair(c, in, 1, "Value", h.Value().String())
	c.Print(in.X, in.Y+2, widgets.Note, "AGAINST ITS CLASS")
	pair(c, in, 3, "st", fmt.Sprintf("%+d", r.Start-typical.Start))
	pair(c, in, 4, "mid", fmt.Sprintf("%+d", r.Middle-typical.Middle))
	pair(c, in, 5, "str", fmt.Sprintf("%+d", r.Stretch-typical.Stretch))

	in = c.Box(crt.Rows(10, 11), widgets.Frame, "RACES ON TODAY'S CARD THAT IT FITS").Inset(1, 0)
	var lines []string
	for i, race := range b.View().Card {
		if race.Eligibility(h) == engine.Eligible {
			n, distance := fmt.Sprint(i+1), fmt.Sprint(race.Furlongs, "f")
			lines = append(lines, fitTable.Format(n, race.Name, distance, race.Band(), race.Purse.String()))
		}
	}
	if len(lines) == 0 {
		lines = []string{"None, unless for a supplemental fee."}
	}
	c.Paragraph(in, widgets.Plain, strings.Join(lines, "\n"))
}

// pair writes a label, and a value at the right, on one row of a box.
func pair(c *crt.Console, in crt.Rect, row int, label, value string) {
	c.Print(in.X, in.Y+row, widgets.Plain, label)
	c.Right(in.X+in.W, in.Y+row, widgets.Bright, value)
}
