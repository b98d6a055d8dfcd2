package baron

import (
	"iter"
	"math/bits"
)

// A Set is a set of squares.
type Set uint64

// AllSquares is the whole board.
const AllSquares Set = 1<<Squares - 1

// Only returns the set of one square.
func Only(square int) Set { return 1 << square }

// Has reports whether a square is in the set.
func (s Set) Has(square int) bool { return s>>square&1 != 0 }

// With returns the set with a square added.
func (s Set) With(square int) Set { return s | 1<<square }

// Len counts the squares.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest square of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// Where returns the squares of the set that pass a test.
func (s Set) Where(test func(square int) bool) (passed Set) {
	for ; s != 0; s &= s - 1 {
		if square := s.First(); test(square) {
			passed = passed.With(square)
		}
	}
	return passed
}

// All yields the squares in board order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}
