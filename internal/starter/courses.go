package starter

import "hhr/engine/race"

// A Course is a named shape, with the CGA colours to draw it in.
type Course struct {
	Name                   string
	Shape                  race.Course
	Surface, Infield, Rail string
}

// Courses returns the ready-made courses. A new track has the first.
func Courses() ([]Course, error) {
	headings := []string{"name", "lap", "straight", "finish", "direction", "surface", "infield", "rail"}
	return rows("courses/courses.csv", headings, func(c *cells) Course {
		shape := race.Course{
			Lap: c.whole("lap"), Straight: c.whole("straight"), Finish: c.whole("finish"),
			Clockwise: c.Text("direction") == "right",
		}
		c.check(shape.Validate())
		return Course{c.Text("name"), shape, c.Text("surface"), c.Text("infield"), c.Text("rail")}
	})
}
