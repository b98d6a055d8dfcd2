package builder

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/screen/desk"
)

const horsesHelp = `A adds a horse, and Enter renames or re-rates the one under the bar. For many at once, see: track import --help`

const horseHelp = `Class decides which races a horse may enter, and what it is worth. It is st, mid and str that make it run: a horse rated above its class is a ringer, until its wins raise that class.

T gives it the ratings of an even-paced horse of its class. While it has those, they follow any change of class.

A new horse belongs to the Track, until someone buys it at auction in RACES.`

// newClass is where a new horse starts: the class whose typical ratings are 100.
const newClass engine.Class = 5000

func (b *builder) horses() error { return b.Tend("THE HORSES", horsesHelp, b.horse) }

// traits are what the builder may change of a horse.
type traits struct {
	name  string
	sex   engine.Sex
	class engine.Class
	engine.Summary
}

func traitsOf(h engine.Horse) traits { return traits{h.Name, h.Sex, h.Class, h.Ratings.Summary()} }

// edited returns h with the traits that differ between was and now. It may
// have run or been sold while they were being typed, and that must stand.
func edited(h engine.Horse, was, now traits) engine.Horse {
	t := traitsOf(h)
	h.Name, h.Sex, h.Class = latest(t.name, was.name, now.name), latest(t.sex, was.sex, now.sex), latest(t.class, was.class, now.class)
	h.Ratings = h.Ratings.Rescale(engine.Summary{
		Start: latest(t.Start, was.Start, now.Start), Middle: latest(t.Middle, was.Middle, now.Middle), Stretch: latest(t.Stretch, was.Stretch, now.Stretch),
	})
	return h
}

// latest returns now if it is a change from was, and otherwise what stands.
func latest[T comparable](stands, was, now T) T {
	if now != was {
		return now
	}
	return stands
}

// horse edits a horse, or adds one in place of the zero Horse. It returns its ID# if it was saved.
func (b *builder) horse(h engine.Horse) (saved engine.ID, err error) {
	title := fmt.Sprintf("HORSE #%d", h.ID)
	if h.ID == 0 {
		h = engine.Horse{Sex: engine.Colt, Class: newClass, Ratings: engine.NewRatings(starter.Typical(newClass)), Owner: engine.Track}
		title = "A NEW HORSE"
		b.C.Unread(crt.Event{Key: 'N'})
	} else if h, _ = b.View().Register.Horse(h.ID); h.ID == 0 {
		return 0, nil
	}
	was := traitsOf(h)
	t := was
	keep := func() error {
		if stands, ok := b.View().Register.Horse(h.ID); ok {
			h = stands
		}
		if err := b.give(game.SetHorses{Horses: []engine.Horse{edited(h, was, t)}}); err != nil {
			return err
		}
		all := b.View().Register
		saved = cmp.Or(h.ID, all[len(all)-1].ID)
		return nil
	}
	err = b.fill(sheet{
		draft: draft{what: "this horse", changed: func() bool { return t != was }, keep: keep},
		title: title, help: horseHelp, top: 3,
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
		for _, other := range b.View().Register {
			if name != h.Name && other.ID != h.ID && strings.EqualFold(other.Name, name) {
				return fmt.Errorf("#%d has that name already", other.ID)
			}
		}
		return nil
	}
	setClass := func(class engine.Class) {
		if t.Summary == starter.Typical(t.class) {
			t.Summary = starter.Typical(class)
		}
		t.class = class
	}
	rating := func(n *int) field { return numberField(*n, "", span{engine.MinRating, engine.MaxRating, 1}, to(n)) }
	const scale = " 100 is average, and a few points tell."
	return []setting{
		{key: 'N', label: "Name", note: "Up to 24 characters: a friend's, perhaps.", field: nameField(&t.name, engine.MaxNameLen, free)},
		{key: 'X', label: "Sex", note: "Some races are for certain sexes only.",
			field: choiceField(&t.sex, engine.Sex.Word, engine.Stallion, engine.Colt, engine.Gelding, engine.Mare, engine.Filly)},
		{key: 'C', label: "Class", note: "It decides which races the horse may enter, and its value. Once a meet has begun, a new class counts for entries from the next.",
			field: numberField(t.class, "", span{int(engine.MinClass), int(engine.MaxClass), 100}, setClass)},
		{key: 'S', label: "Start (st)", note: "Its speed over the first half mile." + scale, field: rating(&t.Start)},
		{key: 'M', label: "Middle (mid)", note: "Its speed over the second half mile." + scale, field: rating(&t.Middle)},
		{key: 'R', label: "Run-in (str)", note: "Its run through the stretch, in a race of any length." + scale, field: rating(&t.Stretch)},
	}
}

// drawHorse shows what a horse is worth, how it rates for its class, and where it could run.
func (b *builder) drawHorse(h engine.Horse) {
	c, r, typical := b.C, h.Ratings.Summary(), starter.Typical(h.Class)
	in := c.Box(beside(2, 8), desk.Frame, "").Inset(1, 0)
	pair(c, in, 0, "Owner", h.Owner)
	pair(c, in, 1, "Value", h.Value())
	c.Print(in.X, in.Y+2, desk.Note, "AGAINST ITS CLASS")
	pair(c, in, 3, "st", fmt.Sprintf("%+d", r.Start-typical.Start))
	pair(c, in, 4, "mid", fmt.Sprintf("%+d", r.Middle-typical.Middle))
	pair(c, in, 5, "str", fmt.Sprintf("%+d", r.Stretch-typical.Stretch))

	in = c.Box(crt.Rows(10, 11), desk.Frame, "RACES ON TODAY'S CARD THAT IT FITS").Inset(1, 0)
	var lines []string
	for i, race := range b.View().Card {
		if race.Eligibility(h) == engine.Eligible {
			lines = append(lines, fmt.Sprintf("%2d %-36s %df %16s %14v", i+1, race.Name, race.Furlongs, race.Band(), race.Purse))
		}
	}
	if len(lines) == 0 {
		lines = []string{"None, unless for a supplemental fee."}
	}
	c.Paragraph(in, desk.Plain, strings.Join(lines, "\n"))
}

// pair writes a label, and a value at the right, on one row of a box.
func pair[T any](c *crt.Console, in crt.Rect, row int, label string, value T) {
	c.Print(in.X, in.Y+row, desk.Plain, label)
	c.Right(in.X+in.W, in.Y+row, desk.Bright, fmt.Sprint(value))
}
