package starter

import (
	"math"

	"hhr/engine"
)

// Horses returns the starting Register: unraced, owned by the Track, and
// numbered from the best down.
func Horses() (engine.Register, error) {
	var id engine.ID
	headings := []string{"name", "sex", "class", "st", "mid", "str"}
	return rows("horses/register.csv", headings, func(c *cells) engine.Horse {
		id++
		summary := engine.Summary{Start: c.whole("st"), Middle: c.whole("mid"), Stretch: c.whole("str")}
		h := engine.Horse{
			ID: id, Name: c.Text("name"), Sex: engine.Sex(c.Text("sex")), Class: engine.Class(c.whole("class")),
			Ratings: engine.NewRatings(summary), Owner: engine.Track,
		}
		c.check(h.Validate())
		return h
	})
}

// Typical returns the st, mid and str of an even-paced horse of the given class,
// for a new horse that comes without any. In the starting Register they are 100
// at class 5,000, and gain two and a half points each time that class doubles.
func Typical(class engine.Class) engine.Summary {
	rating := 100 + int(math.Round(2.5*math.Log2(float64(max(class, engine.MinClass))/5000)))
	return engine.Summary{Start: rating, Middle: rating, Stretch: rating}
}
