package breeding

import "hhr/engine"

// Chance returns the percentage of horses of some promise that reach a class.
func (s Scale) Chance(promise Score, class engine.Class) int {
	const fourInFive = 1282 // the spread of a Score, which is what below describes
	short := make(curve, len(below))
	for i, part := range below {
		short[i] = point{int(lowestScore + Score(i)*scoreStep), part}
	}
	needed := (s.Talent(class) - promise) * fourInFive / spread
	return (1000 - short.at(int(needed)) + 5) / 10
}

// Rounded keeps the first two figures of a class, since a forecast is no better than that.
func Rounded(class engine.Class) engine.Class {
	unit := engine.Class(1)
	for class >= 100*unit {
		unit *= 10
	}
	return class - class%unit
}
