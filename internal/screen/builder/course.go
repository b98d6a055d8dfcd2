package builder

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/raceview"
	"hhr/internal/text/english"
)

const courseHelp = `Every race is run and drawn on this course. The figures on the picture mark the starts, in furlongs, and ║ is the wire. A race of whole laps starts there.

A horse off the rail goes farther on every turn, by the same amount whether the turn is sharp or easy. So a short course, with more turns to a race, is hard on wide runners. The table gives the lengths lost by one that keeps one lane, or three, off the rail all the way.

M lists the ready-made courses, to use or to start from.`

var distances = []int{5, 6, 7, 8, 9}

func (b *builder) course() error {
	was := b.View().Course
	if why := b.Allowed(game.SetCourse{Course: was}); why != nil {
		return b.C.Alert("THE COURSE", "The course cannot be rebuilt under the horses. "+english.Sentence(why)+" RACES will take it up where it was left.")
	}
	c := was
	return b.fill(sheet{
		draft: draft{
			what: "the course", changed: func() bool { return c != was },
			keep: func() error { return b.save("The course is saved.", game.SetCourse{Course: c}) },
		},
		title: "THE COURSE", help: courseHelp, top: 12,
		settings: func() []setting { return courseSettings(&c) },
		draw:     func() { b.drawCourse(c) },
		extra:    "M Ready-made", doExtra: func() error { return b.readyMade(&c) },
	})
}

func courseSettings(c *game.Course) []setting {
	const pace = 55 // feet: a sixth of a sixteenth
	s := &c.Shape
	laps := span{race.MinLap, race.MaxLap, int(race.Sixteenth / race.Foot)}
	turns := span{race.MinTurn, s.Lap/2 - race.MinStraight, pace}
	return []setting{
		{key: 'N', label: "Name", note: "It heads the TRACK MENU and the print-outs.", field: nameField(&c.Name, engine.MaxTitleLen, anyName)},
		{key: 'L', label: "Length", note: "Once round, from half a mile (2,640 feet) to a mile and a half (7,920). The straights and turns grow with it.",
			field: numberField(s.Lap, "feet", laps, func(lap int) { *s = withLap(*s, lap) }).shownAs(lengthWords(s.Lap))},
		{key: 'S', label: "Straights", note: "The length of each. The turns take the rest of the lap, so longer straights make them sharper.",
			field: numberField(s.Straight, "feet", straights(s.Lap, pace), func(feet int) { *s = withStraight(*s, feet) })},
		{key: 'T', label: "Turns", note: "The length of each, along the rail. The straights take the rest of the lap.",
			field: numberField(s.Lap/2-s.Straight, "feet", turns, func(feet int) { *s = withStraight(*s, s.Lap/2-feet) })},
		{key: 'F', label: "Finish", note: "From the last turn to the wire. Moving it moves every start.",
			field: numberField(s.Finish, "feet", span{race.MinFinish, s.Straight, pace}, to(&s.Finish)).shownAs(figures(s.Finish) + " feet down the stretch")},
		{key: 'W', label: "Way round", note: "American tracks are left-handed. Many in Europe run the other way.",
			field: eitherField(&s.Clockwise, "left-handed (anticlockwise)", "right-handed (clockwise)")},
		{key: 'G', label: "Ground", note: "The colour of the racing surface.", field: colorField(&c.Dirt)},
		{key: 'I', label: "Infield", note: "The colour of the middle.", field: colorField(&c.Infield)},
		{key: 'R', label: "Rail", note: "The colour of the inside rail.", field: colorField(&c.Rail)},
	}
}

func straights(lap, step int) span { return span{race.MinStraight, lap/2 - race.MinTurn, step} }

// withLap returns a course of another length, in the same proportions as far as the limits allow.
func withLap(c race.Course, lap int) race.Course {
	scale := func(feet int) int { return (feet*lap + c.Lap/2) / c.Lap }
	c.Straight = straights(lap, 0).clamp(scale(c.Straight))
	c.Finish = span{least: race.MinFinish, most: c.Straight}.clamp(scale(c.Finish))
	c.Lap = lap
	return c
}

// withStraight returns a course with other straights, and the wire as near to the clubhouse turn as it was.
func withStraight(c race.Course, feet int) race.Course {
	c.Finish, c.Straight = max(c.Finish+feet-c.Straight, race.MinFinish), feet
	return c
}

func colorField(color *game.Color) field {
	const n = game.Colors
	return field{value: color.Name(), step: func(by int) { *color = game.Color((int(*color) + by + n) % n) }}
}

// lapWords gives a length as racing does, or in feet if it is no whole number of sixteenths.
func lapWords(feet int) string {
	if d := race.Distance(feet) * race.Foot; d%race.Sixteenth == 0 {
		return raceview.Distance(int(d / race.Sixteenth))
	}
	return figures(feet) + " feet"
}

func lengthWords(feet int) string {
	exact := figures(feet) + " feet"
	if words := lapWords(feet); words != exact {
		return exact + " (" + words + ")"
	}
	return exact
}

// starts lists the distances whose start can be marked without hiding the wire.
func starts(c race.Course) []int {
	return slices.DeleteFunc(slices.Clone(distances), func(furlongs int) bool {
		const cells = 60 // at least, round the picture
		beyond := furlongs * int(race.Furlong/race.Foot) % c.Lap
		return min(beyond, c.Lap-beyond) < c.Lap/cells
	})
}

// drawCourse draws a course, and what running wide costs on it.
func (b *builder) drawCourse(course game.Course) {
	c := b.C
	desk.BoardCourse(course).Draw(&c.Screen, c.Look(), crt.Rows(1, 11), starts(course.Shape)...)
	in := c.Box(beside(12, 9), desk.Frame, "LENGTHS LOST WIDE").Inset(1, 0)
	c.Print(in.X, in.Y, desk.Note, "Race  1 lane  3 lanes")
	var here, usual race.Distance
	for i, furlongs := range distances {
		cost := course.Shape.WideCost(2 * furlongs)
		here, usual = here+cost, usual+race.MileOval().WideCost(2*furlongs)
		lengths := float64(cost) / float64(race.Length)
		c.Printf(in.X, in.Y+1+i, desk.Plain, "%3df %7.1f %8.1f", furlongs, lengths, 3*lengths)
	}
	verdict := "As on a mile oval"
	if percent := (200*here + usual) / (2 * usual); percent != 100 {
		verdict = fmt.Sprintf("%d%% of a mile oval's", percent)
	}
	c.Print(in.X, in.Y+6, desk.Head, verdict)
}

// readyMade shows the courses that come with the game, and makes c the one chosen.
func (b *builder) readyMade(c *game.Course) error {
	courses, err := starter.Courses()
	if err != nil {
		return b.Refuse(err)
	}
	defer b.C.Save()()
	const layout = "%-22s %-12s %9s"
	list := &crt.List{
		Area: crt.Area(0, 12, sheetWidth, 9), Attr: desk.Bright, Header: fmt.Sprintf(layout, "COURSE", "LAP", "STRETCH"),
		Fetch: desk.Rows(func() []game.Course { return courses }, func(c game.Course) crt.Row {
			return crt.Row{Text: fmt.Sprintf(layout, c.Name, lapWords(c.Shape.Lap), figures(c.Shape.Finish)+" ft")}
		}),
		Moved: func(at int) { b.drawCourse(courses[at]) },
	}
	return b.Pick(list, func() {
		b.Begin("READY-MADE COURSES", "Enter Take this one", "Esc Back")
		b.C.Line(desk.KeyRow-2, desk.Note, "The one that you take replaces every setting. You can change it from there.")
	}, func(key crt.Key) error {
		if key != crt.Enter {
			return nil
		}
		*c = courses[list.At]
		return desk.ErrDone
	})
}
