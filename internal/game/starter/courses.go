package starter

import (
	"hhr/engine/race"
	"hhr/internal/game"
)

// Courses returns the ready-made courses. A new track has the first.
func Courses() ([]game.Course, error) {
	headings := []string{"name", "lap", "straight", "finish", "direction", "dirt", "infield", "rail"}
	return rows("courses/courses.csv", headings, func(c *cells) game.Course {
		color := func(column string) game.Color { return game.ColorNamed(c.Text(column)) }
		course := game.Course{
			Name: c.Text("name"), Dirt: color("dirt"), Infield: color("infield"), Rail: color("rail"),
			Shape: race.Course{
				Lap: c.whole("lap"), Straight: c.whole("straight"), Finish: c.whole("finish"),
				Clockwise: c.Text("direction") == "right",
			},
		}
		c.check(course.Validate())
		return course
	})
}
