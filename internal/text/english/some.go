package english

import (
	"fmt"
	"slices"
)

// Some is List for at most so many parts, two or more, of which the last counts the rest: "A, B and 5 others".
func Some(names []string, most int) string {
	if len(names) > most {
		names = append(slices.Clone(names[:most-1]), fmt.Sprintf("%d others", len(names)-most+1))
	}
	return List(names)
}
