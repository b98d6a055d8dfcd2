package baron

import (
	"fmt"
	"hash/fnv"
	"strings"

	"hhr/engine/money"
)

// The shape of every board, and the limits on what it holds.
const (
	Squares     = 40
	SideLength  = Squares / 4
	StartSquare = 0
	JailSquare  = 10
	DeckSize    = 16

	MaxSquareName = 20 // also the limit on a board's title and a deck's name
	MaxLabel      = 6
	MaxCardText   = 100

	MaxAmount Dollars = 999_999 // any one price, rent or payment
)

// Dollars is play money. The game has no coins, so it counts no cents.
type Dollars int64

// String returns the amount as "$1,500" or "-$20".
func (d Dollars) String() string { return (money.Cents(d) * money.Dollar).String() }

// Kind says what a square does. Each colour of lot is a kind of its own, so the
// lots of one kind are a group.
type Kind uint8

// The kinds of square. Those up to Utility can be owned.
const (
	Brown Kind = iota
	Sky
	Pink
	Orange
	Red
	Yellow
	Green
	Blue
	Railroad
	Utility
	Start
	Jail
	Rest
	Arrest
	Chance
	Chest
	IncomeTax
	LuxuryTax
	Kinds // how many there are
)

var kindNames = [Kinds]string{
	"brown", "sky", "pink", "orange", "red", "yellow", "green", "blue", "railroad", "utility",
	"start", "jail", "rest", "arrest", "chance", "chest", "income-tax", "luxury-tax",
}

func (k Kind) String() string { return kindNames[k] }

// IsLot reports whether squares of this kind can be owned.
func (k Kind) IsLot() bool { return k <= Utility }

// IsColour reports whether squares of this kind take houses.
func (k Kind) IsColour() bool { return k <= Blue }

// Captions names the Figures that a square of this kind uses, in order.
func (k Kind) Captions() []string {
	switch {
	case k.IsColour():
		return []string{"Rent", "1 house", "2 houses", "3 houses", "4 houses", "Hotel"}
	case k == Railroad:
		return []string{"Rent", "With 2", "With 3", "With 4"}
	case k == Utility:
		return []string{"Dice times", "With 2, times"}
	case k == Start:
		return []string{"Salary", "Landing bonus"}
	case k == IncomeTax:
		return []string{"Percent", "At most"}
	case k == LuxuryTax:
		return []string{"Tax"}
	}
	return nil
}

// A Square is one place on the board.
type Square struct {
	Kind    Kind
	Name    string
	Label   string     // the short name drawn on the board
	Price   Dollars    // of a lot
	Figures [6]Dollars // rents, salary or tax: see Kind.Captions
}

// Loan is what the bank lends on a lot.
func (s *Square) Loan() Dollars { return s.Price / 2 }

// Check reports a figure that the rules cannot use.
func (s *Square) Check() error {
	if s.Kind.IsLot() && s.Price < 1 {
		return Refusal("A lot must cost at least $1.")
	}
	if s.Kind == IncomeTax && s.Figures[0] > 100 {
		return Refusal("A tax cannot be over 100 percent.")
	}
	return nil
}

// CheckLabel reports why a text cannot be a square's label. One that is a number
// would pass for a figure in a board file.
func CheckLabel(label string) error {
	if strings.Contains(label, " ") || strings.Trim(label, "0123456789$,.") == "" {
		return refuse("%q will not do as a label, which is one word and not a number.", label)
	}
	return nil
}

// A Card is a text and what happens to whoever draws it.
type Card struct {
	Text   string
	Action Action
}

// A Deck is the cards of the Chance squares or of the Chest squares.
type Deck struct {
	Name  string
	Cards [DeckSize]Card
}

// A Board is the squares, prices and cards. Games share boards, so a board in
// use is never changed: edit a copy, and hand it to [Game.SetBoard].
type Board struct {
	Title      string
	Squares    [Squares]Square
	HouseCosts [4]Dollars // by side
	Decks      [2]Deck    // Chance, then Chest
}

// HouseCost is the price of a house or hotel on a square.
func (b *Board) HouseCost(square int) Dollars { return b.HouseCosts[square/SideLength] }

// Group returns the squares of the same kind as one of them.
func (b *Board) Group(square int) Set {
	kind := b.Squares[square].Kind
	return AllSquares.Where(func(i int) bool { return b.Squares[i].Kind == kind })
}

// CheckCard reports whether an action may stand at one place in a deck: each
// of the two jail cards exists once at most.
func (b *Board) CheckCard(deck, index int, a Action) error {
	if a.Effect != JailCard {
		return nil
	}
	for d := range b.Decks {
		for i, c := range b.Decks[d].Cards {
			if c.Action == a && (d != deck || i != index) {
				return refuse(`Only one %v is allowed. %s has it: "%s"`, a, b.Decks[d].Name, c.firstWords())
			}
		}
	}
	return nil
}

// firstWords returns the first words of a card, by which it can be found in a
// shuffled deck.
func (c Card) firstWords() string {
	const most = 20
	text := []rune(c.Text)
	if len(text) <= most {
		return c.Text
	}
	words := string(text[:most])
	if end := strings.LastIndex(words, " "); end > 0 {
		words = words[:end]
	}
	return words + "..."
}

// Fingerprint is the same for boards that play alike, whatever their wording.
func (b *Board) Fingerprint() uint64 {
	var text []byte
	for _, s := range b.Squares {
		text = fmt.Appendf(text, "%s %d %d\n", s.Kind, s.Price, s.Figures)
	}
	text = fmt.Appendf(text, "%d\n", b.HouseCosts)
	for _, d := range b.Decks {
		for _, c := range d.Cards {
			text = fmt.Appendf(text, "%v\n", c.Action)
		}
	}
	h := fnv.New64a()
	_, _ = h.Write(text) // A hash never fails.
	return h.Sum64()
}

// nearest returns the first square of a kind ahead of from, or from if the
// board has none.
func (b *Board) nearest(from int, k Kind) int {
	for i := 1; i < Squares; i++ {
		if at := (from + i) % Squares; b.Squares[at].Kind == k {
			return at
		}
	}
	return from
}
