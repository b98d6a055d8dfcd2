package tote

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine/money"
)

// A Box is a set of posts that an Exacta or a Trifecta takes in every order.
// Each order is a wager of its own, so a Trifecta box of four posts is 24.
type Box Field

// String writes the posts from the rail out: 1+4+5.
func (x Box) String() string {
	var posts []string
	for post := range Field(x).Posts() {
		posts = append(posts, strconv.Itoa(post))
	}
	return strings.Join(posts, "+")
}

// MarshalText writes what String does.
func (x Box) MarshalText() ([]byte, error) { return []byte(x.String()), nil }

// UnmarshalText reads posts in any order, written as for ParsePick.
func (x *Box) UnmarshalText(text []byte) (err error) {
	*x, err = parseBox(string(text))
	return err
}

// orders is how many ways there are to fill some places from the box.
func (x Box) orders(places int) int {
	n := 1
	for filled := range places {
		n *= Field(x).Size() - filled
	}
	return n
}

// holds reports whether every post of a pick is in the box.
func (x Box) holds(p Pick) bool {
	return !slices.ContainsFunc(p[:p.size()], func(post uint8) bool { return !Field(x).Has(int(post)) })
}

// sets lists each way to choose two or three posts from the box, once, from the rail out.
func (x Box) sets(size int) []Pick {
	var sets []Pick
	posts := slices.Collect(Field(x).Posts())
	for i, first := range posts {
		later := posts[i+1:]
		for j, second := range later {
			if size == 2 {
				sets = append(sets, Pick{uint8(first), uint8(second)})
				continue
			}
			for _, third := range later[j+1:] {
				sets = append(sets, Pick{uint8(first), uint8(second), uint8(third)})
			}
		}
	}
	return sets
}

// orders lists every order of a pick of two or three posts.
func (p Pick) orders() []Pick {
	a, b, c := p[0], p[1], p[2]
	if c == 0 {
		return []Pick{{a, b}, {b, a}}
	}
	return []Pick{{a, b, c}, {a, c, b}, {b, a, c}, {b, c, a}, {c, a, b}, {c, b, a}}
}

// sorted returns the pick with its posts from the rail out.
func (p Pick) sorted() Pick {
	slices.Sort(p[:p.size()])
	return p
}

// checkBox is the part of Check that is about the posts of a box.
func (b Bet) checkBox(f Field) error {
	switch {
	case b.Type != Exacta && b.Type != Trifecta:
		return errors.New("only an Exacta or Trifecta can be boxed")
	case b.Pick != Pick{}:
		return errors.New("a bet has posts in order or a box, not both")
	case Field(b.Box).Size() < b.Type.Posts():
		return fmt.Errorf("a boxed %s takes %d posts or more", b.Type.Name(), b.Type.Posts())
	}
	for post := range Field(b.Box).Posts() {
		if !f.Has(post) {
			return errNoHorse(post)
		}
	}
	// With no limit on the whole, the tickets of one race could add up to more than 64 bits.
	if b.boxCost() > MaxBet {
		return fmt.Errorf("a box costs at most %v, and this one comes to %v", MaxBet, b.boxCost())
	}
	return nil
}

func (b Bet) boxCost() money.Cents { return b.Amount * money.Cents(b.Box.orders(b.Type.Posts())) }

func (b Bet) boxWagers(yield func(Wager) bool) {
	for _, set := range b.Box.sets(b.Type.Posts()) {
		for _, pick := range set.orders() {
			if !yield(Wager{b.Type, pick}) {
				return
			}
		}
	}
}
