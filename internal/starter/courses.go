package starter

import (
	"slices"

	"hhr/engine/race"
	"hhr/internal/game"
)

// colors names the CGA's sixteen, in its order.
var colors = []string{
	"black", "blue", "green", "cyan", "red", "magenta", "brown", "light gray",
	"dark gray", "light blue", "light green", "light cyan", "light red", "light magenta", "yellow", "white",
}

// Courses returns the ready-made courses. A new track has the first.
func Courses() ([]game.Course, error) {
	headings := []string{"name", "lap", "straight", "finish", "direction", "dirt", "infield", "rail"}
	return rows("courses/courses.csv", headings, func(c *cells) game.Course {
		// An unknown name comes out as a colour that Validate refuses.
		color := func(column string) game.Color { return game.Color(slices.Index(colors, c.Text(column))) }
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
