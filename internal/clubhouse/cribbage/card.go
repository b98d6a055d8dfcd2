// Package cribbage holds the rules of six-card cribbage for two: the cut, the
// box, the play, the show and muggins, with the statistics and the saved form
// of a game. Package player chooses moves, and package screen shows them.
package cribbage

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Rank orders the cards from Ace, which is 1, to King, which is 13.
type Rank uint8

// The ranks that have names.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Value is what the rank adds to a count: court cards are worth ten.
func (r Rank) Value() int { return int(min(r, 10)) }

// String is the rank as printed in a card's corner.
func (r Rank) String() string {
	return [...]string{"?", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}[r]
}

// Suit is one of the four suits.
type Suit uint8

// The suits.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Card is a playing card. Cards sort by rank, then suit. The zero Card is no
// card, or one that lies face down.
type Card uint8

// NewCard returns the card of a rank and suit.
func NewCard(r Rank, s Suit) Card { return Card(r)<<2 | Card(s) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c >> 2) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c & 3) }

// Value is what the card adds to a count.
func (c Card) Value() int { return c.Rank().Value() }

// String spells the card in ASCII, as in "10H".
func (c Card) String() string { return c.Rank().String() + string("CDHS"[c.Suit()]) }

// ParseCards reads cards as String spells them, in either case, between spaces.
func ParseCards(text string) ([]Card, error) {
	var cards []Card
	pack := Pack()
	for word := range strings.FieldsSeq(text) {
		i := slices.IndexFunc(pack, func(c Card) bool { return strings.EqualFold(word, c.String()) })
		if i < 0 {
			return nil, fmt.Errorf("%.20q is not a card", word)
		}
		cards = append(cards, pack[i])
	}
	return cards, nil
}

// Pack returns the 52 cards in order.
func Pack() []Card {
	pack := make([]Card, 52)
	for i := range pack {
		pack[i] = NewCard(Ace, Clubs) + Card(i)
	}
	return pack
}

func shuffled(rng *rand.Rand) []Card {
	pack := Pack()
	rng.Shuffle(len(pack), func(i, j int) { pack[i], pack[j] = pack[j], pack[i] })
	return pack
}

// Sum adds up the values of cards.
func Sum(cards []Card) int {
	sum := 0
	for _, c := range cards {
		sum += c.Value()
	}
	return sum
}

// Ranks returns the rank of each card.
func Ranks(cards []Card) []Rank {
	ranks := make([]Rank, len(cards))
	for i, c := range cards {
		ranks[i] = c.Rank()
	}
	return ranks
}
