// Package breeding is the arithmetic of a track where time passes: what a foal inherits,
// how a horse grows and declines, and what young stock and sires are worth.
//
// It works in integers, and all chance comes from the caller.
package breeding

import (
	"errors"
	"math/rand/v2"
	"slices"

	"hhr/engine"
)

// A Score places a horse among the breed, in thousandths of a standard deviation. The average is zero.
type Score int

// normal draws a score with a mean of zero and the given standard deviation.
func normal(deviation Score, chance *rand.Rand) Score {
	const draws, width = 12, 1000 // their sum has a deviation of width
	sum := 0
	for range draws {
		sum += chance.IntN(width + 1)
	}
	return Score(sum-draws*width/2) * deviation / width
}

// The scores at which a Scale has a class are half a deviation apart.
const (
	lowestScore Score = -3000
	scoreStep   Score = 500
)

// below is the thousandths of the breed that lie below each of those scores.
var below = [...]int{1, 6, 23, 67, 159, 309, 500, 691, 841, 933, 977, 994, 999}

// peakOver is the peak class at each of those scores, as a percentage of the class that ranks the same in
// a Register of all ages. It is found by trial: youth and age thin out the middle more than the ends.
var peakOver = [len(below)]engine.Class{90, 90, 85, 85, 105, 134, 178, 134, 132, 132, 114, 103, 100}

// toldApart is the talent up to which a scale must rise, so that a class shows a talent. The very best may be level.
const toldApart Score = 2000

// A Scale turns a talent into the class that a horse has at its peak. It is taken from the
// Register when time begins, so that later crops are spread over the classes as that was.
type Scale [len(below)]engine.Class

// ScaleOf returns the scale of a Register, which must not be empty.
func ScaleOf(horses engine.Register) (s Scale) {
	classes := make([]engine.Class, len(horses))
	for i, h := range horses {
		classes[i] = h.Class
	}
	slices.Sort(classes)
	least := engine.MinClass
	for i, part := range below {
		s[i] = min(max(classes[part*len(classes)/1000]*peakOver[i]/100, least), engine.MaxClass)
		least = s[i]
		if lowestScore+Score(i)*scoreStep < toldApart {
			least += least / 200
		}
	}
	return s
}

// Validate says what, if anything, is wrong with a scale that has been read.
func (s Scale) Validate() error {
	if s[0] < engine.MinClass || s[len(s)-1] > engine.MaxClass || !slices.IsSorted(s[:]) {
		return errors.New("the scale of class does not rise within the limits of class")
	}
	return nil
}

func (s Scale) curve() curve {
	c := make(curve, len(s))
	for i, class := range s {
		c[i] = point{int(lowestScore + Score(i)*scoreStep), int(class)}
	}
	return c
}

// Peak returns the class that a talent reaches.
func (s Scale) Peak(talent Score) engine.Class { return engine.Class(s.curve().at(int(talent))) }

// Talent returns the talent that reaches a class.
func (s Scale) Talent(peak engine.Class) Score { return Score(s.curve().inverse().at(int(peak))) }
