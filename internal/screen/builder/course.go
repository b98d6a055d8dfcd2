package builder

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/game"
	"hhr/internal/game/notation"
	"hhr/internal/game/starter"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var distances = []int{5, 6, 7, 8, 9}

func (b *builder) course() error {
	c := b.View().Course
	if why := b.Allowed(game.SetCourse{Course: c}); why != nil {
		const text = "The course cannot be rebuilt under the horses. %s RACES will take it up where it was left."
		return b.C.Alert("THE COURSE", fmt.Sprintf(text, english.Sentence(why)))
	}
	save := func() error { return b.save("The course is saved.", game.SetCourse{Course: c}) }
	return b.edit(editor{
		draft: draftOf(&c, "the course", save),
		title: "THE COURSE", topic: "course", top: 12,
		settings: func() []setting { return courseSettings(&c) },
		draw:     func() { b.drawCourse(c) },
		extra:    "M Ready-made", doExtra: func() error { return b.readyMade(&c) },
	})
}

func courseSettings(c *game.Course) []setting {
	const step = 55 // feet: a sixth of a sixteenth
	s := &c.Shape
	laps := span{race.MinLap, race.MaxLap, int(race.Sixteenth / race.Foot)}
	turns := span{race.MinTurn, s.Lap/2 - race.MinStraight, step}
	lap := numberField(s.Lap, "feet", laps, func(lap int) { *s = withLap(*s, lap) })
	straight := numberField(s.Straight, "feet", straights(s.Lap, step), func(feet int) { *s = withStraight(*s, feet) })
	turn := numberField(s.Lap/2-s.Straight, "feet", turns, func(feet int) { *s = withStraight(*s, s.Lap/2-feet) })
	finish := numberField(s.Finish, "feet", span{race.MinFinish, s.Straight, step}, to(&s.Finish))
	lap.value = lengthWords(s.Lap)
	finish.value += " down the stretch"
	way := eitherField(&s.Clockwise, "left-handed (anticlockwise)", "right-handed (clockwise)")
	return []setting{
		{key: 'N', label: "Name", field: nameField(&c.Name, engine.MaxTitleLen, anyName)},
		{key: 'L', label: "Length", field: lap},
		{key: 'S', label: "Straights", field: straight},
		{key: 'T', label: "Turns", field: turn},
		{key: 'F', label: "Finish", field: finish},
		{key: 'W', label: "Way round", field: way},
		{key: 'G', label: "Ground", field: colorField(&c.Dirt)},
		{key: 'I', label: "Infield", field: colorField(&c.Infield)},
		{key: 'R', label: "Rail", field: colorField(&c.Rail)},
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
		return notation.Sixteenths(int(d / race.Sixteenth))
	}
	return withCommas(feet) + " feet"
}

func lengthWords(feet int) string {
	exact := withCommas(feet) + " feet"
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

var wideTable = paper.Table{paper.Figures("Furl", 4), paper.Figures("1 lane", 7), paper.Figures("3 lanes", 8)}

// drawCourse draws a course, and what running wide costs on it.
func (b *builder) drawCourse(course game.Course) {
	c := b.C
	racecard.Course(course).Draw(&c.Screen, c.Look(), crt.Rows(1, 11), starts(course.Shape)...)
	in := c.Box(beside(12, 9), widgets.Frame, "LENGTHS LOST WIDE").Inset(1, 0)
	c.Print(in.X, in.Y, widgets.Note, wideTable.FormatHead())
	var here, usual race.Distance
	for i, furlongs := range distances {
		cost := course.Shape.WideCost(2 * furlongs)
		here, usual = here+cost, usual+race.MileOval().WideCost(2*furlongs)
		lengths := float64(cost) / float64(race.Length)
		row := wideTable.Format(fmt.Sprint(furlongs), fmt.Sprintf("%.1f", lengths), fmt.Sprintf("%.1f", 3*lengths))
		c.Print(in.X, in.Y+1+i, widgets.Plain, row)
	}
	verdict := "As on a mile oval"
	if percent := (200*here + usual) / (2 * usual); percent != 100 {
		verdict = fmt.Sprintf("%d%% of a mile oval's", percent)
	}
	c.Print(in.X, in.Y+6, widgets.Head, verdict)
}

var courseTable = paper.Table{{Head: "COURSE", Width: 22}, {Head: "LAP", Width: 12}, paper.Figures("STRETCH", 9)}

// readyMade shows the courses that come with the game, and makes c the one chosen.
func (b *builder) readyMade(c *game.Course) error {
	courses, err := starter.Courses()
	if err != nil {
		return b.Refuse(err)
	}
	defer b.C.Save()()
	list := session.NewList(crt.Area(0, 12, listWidth, 9), courseTable, func(c game.Course) crt.Row {
		return crt.Row{Text: courseTable.Format(c.Name, lapWords(c.Shape.Lap), withCommas(c.Shape.Finish)+" ft")}
	})
	list.Attr, list.Items, list.About = widgets.Bright, courses, b.drawCourse
	const hint = "The one that you take replaces every setting. You can change it from there."
	draw := func() {
		b.Begin("READY-MADE COURSES", "Enter Take this one", "Esc Back")
		b.C.Line(widgets.KeyRow-2, widgets.Note, hint)
	}
	return b.Pick(&list.List, draw, func(key crt.Key) error {
		if key != crt.Enter {
			return nil
		}
		*c = courses[list.At]
		return widgets.ErrDone
	})
}
