// Package horsename invents names for horses.
package horsename

import (
	"fmt"
	"math/rand/v2"

	"hhr/engine"
	"hhr/internal/text/phrase"
)

var words = phrase.LoadFile[string]("horses/names.txt")

// A Foal is what a name may draw on. Its parents' names are empty if they are unknown.
type Foal struct {
	Sex       engine.Sex
	Sire, Dam string
}

// Invent returns a name that the Register can hold, and that is not taken.
func Invent(f Foal, taken func(name string) bool, chance *rand.Rand) string {
	const plainTries = 50
	pick := func(heading string) string {
		list := words()[heading]
		return list[chance.IntN(len(list))]
	}
	for try := 0; ; try++ {
		name := pick("first") + " " + pick("last")
		if try >= plainTries {
			name = fmt.Sprint(name, " ", try)
		}
		if len(name) <= engine.MaxNameLen && !taken(name) {
			return name
		}
	}
}
