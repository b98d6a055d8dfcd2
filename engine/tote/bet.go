// Package tote is the pari-mutuel: bets, the pools that they go into, the odds
// that the pools show, and the prices that they pay.
package tote

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"

	"hhr/engine/money"
)

// The limits on the amount of one bet. MaxBet also limits the whole cost of a box.
const (
	MinBet = 2 * money.Dollar
	MaxBet = 100_000_000 * money.Dollar
)

// Type is a kind of bet, as its letter on a slip.
type Type string

// The seven types of bet.
const (
	Win         Type = "W"
	Place       Type = "P"
	Show        Type = "S"
	Across      Type = "A" // Win, Place and Show at once
	Exacta      Type = "X"
	Trifecta    Type = "T"
	DailyDouble Type = "D"
)

// PoolTypes lists the types that have a pool of their own, in the order of a tote board.
func PoolTypes() [6]Type { return [...]Type{Win, Place, Show, Exacta, Trifecta, DailyDouble} }

type typeRules struct {
	name    string
	posts   int    // how many a slip names
	runners int    // the smallest field that it is sold on
	pools   []Type // where its money goes
}

var types = map[Type]typeRules{
	Win:         {"Win", 1, 2, []Type{Win}},
	Place:       {"Place", 1, 3, []Type{Place}},
	Show:        {"Show", 1, 4, []Type{Show}},
	Across:      {"Across", 1, 4, []Type{Win, Place, Show}},
	Exacta:      {"Exacta", 2, 2, []Type{Exacta}},
	Trifecta:    {"Trifecta", 3, 3, []Type{Trifecta}},
	DailyDouble: {"Daily Double", 2, 2, []Type{DailyDouble}},
}

// Name spells the type out.
func (t Type) Name() string { return types[t].name }

// Posts is how many posts a bet of this type names.
func (t Type) Posts() int { return types[t].posts }

// SoldOn reports whether the field is large enough for this type of bet.
func (t Type) SoldOn(f Field) bool { return f.Size() >= types[t].runners }

// A Bet is what a slip asks for.
type Bet struct {
	Type   Type        `json:"type"`
	Amount money.Cents `json:"cents"` // on each of its wagers
	Pick   Pick        `json:"posts,omitzero"`
	Box    Box         `json:"box,omitzero"` // in place of a Pick, if it is not empty

	// Second is the field of a Daily Double's second race, if that has been drawn.
	// If it is empty, the second leg may be any post from 1 to 16.
	Second Field `json:"second,omitzero"`
}

// String writes the bet as "$2 Exacta 4+W".
func (b Bet) String() string { return fmt.Sprintf("%v %s %s", b.Amount, b.Type.Name(), b.Posts()) }

// Posts writes the bet's posts as ParseBet reads them: 7, 4+W, or BOX 1+4+5.
func (b Bet) Posts() string {
	if b.Box != 0 {
		return "BOX " + b.Box.String()
	}
	return b.Pick.String()
}

// Check says why the bet cannot be taken on the field, or returns nil.
// For a Daily Double, the field is that of the first race.
func (b Bet) Check(f Field) error {
	rules, ok := types[b.Type]
	switch {
	case !ok:
		return errType
	case b.Amount < MinBet:
		return fmt.Errorf("the least bet is %v", MinBet)
	case b.Amount > MaxBet:
		return fmt.Errorf("the largest bet is %v", MaxBet)
	case !b.Amount.Whole():
		return errors.New("whole dollars only, no cents")
	case !b.Type.SoldOn(f):
		return fmt.Errorf("%s needs %d runners, and there are %d", rules.name, rules.runners, f.Size())
	case b.Box != 0:
		return b.checkBox(f)
	case b.Pick.size() != rules.posts && rules.posts == 1:
		return fmt.Errorf("%s takes one post", rules.name)
	case b.Pick.size() > rules.posts && b.Type == Exacta:
		return errors.New("an Exacta takes 2 posts, unless BOX comes before them")
	case b.Pick.size() != rules.posts:
		return fmt.Errorf("%s takes %d posts, such as %s", rules.name, rules.posts, "3+7+4"[:2*rules.posts-1])
	}
	for i, post := range b.Pick[:rules.posts] {
		earlier := b.Pick[:i]
		switch {
		case post == Wheel && rules.posts == 1:
			return errors.New("only an Exacta, Trifecta or Daily Double can be wheeled")
		case post == Wheel && slices.Contains(earlier, Wheel):
			return errors.New("only one position may be wheeled")
		case post == Wheel:
		case b.Type == DailyDouble && i == 1 && b.Second != 0 && !b.Second.Has(int(post)):
			return fmt.Errorf("%w in race 2", errNoHorse(int(post)))
		case !b.choices(i, f).Has(int(post)):
			return errNoHorse(int(post))
		case b.Type != DailyDouble && slices.Contains(earlier, post):
			return errTwice(int(post))
		}
	}
	return nil
}

func errNoHorse(post int) error { return fmt.Errorf("no horse runs from post %d", post) }

func errTwice(post int) error { return fmt.Errorf("post %d is named twice", post) }

// choices returns the posts that may stand in one position of the bet.
func (b Bet) choices(position int, f Field) Field {
	if b.Type == DailyDouble && position == 1 {
		return cmp.Or(b.Second, FullField(maxPost))
	}
	return f
}

// A Wager is one stake on one result in one pool. A Bet is one or more.
type Wager struct {
	Pool Type `json:"pool"` // any type but Across
	Pick Pick `json:"posts"`
}

// Wagers lists what a checked bet comes to: three for Across, one for
// each runner in a wheel, one for each order in a box, and otherwise one.
func (b Bet) Wagers(f Field) iter.Seq[Wager] {
	return func(yield func(Wager) bool) {
		if b.Box != 0 {
			b.boxWagers(yield)
			return
		}
		wheel := slices.Index(b.Pick[:], Wheel)
		if wheel < 0 {
			for _, pool := range types[b.Type].pools {
				if !yield(Wager{pool, b.Pick}) {
					return
				}
			}
			return
		}
		for post := range b.choices(wheel, f).Posts() {
			if b.Type != DailyDouble && slices.Contains(b.Pick[:], uint8(post)) {
				continue
			}
			pick := b.Pick
			pick[wheel] = uint8(post)
			if !yield(Wager{b.Type, pick}) {
				return
			}
		}
	}
}

// Cost is the total to pay for a checked bet.
func (b Bet) Cost(f Field) (cost money.Cents) {
	if b.Box != 0 {
		return b.boxCost()
	}
	for range b.Wagers(f) {
		cost += b.Amount
	}
	return cost
}
