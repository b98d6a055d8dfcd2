package baron

import "iter"

// The limits on players and pieces.
const (
	MaxPlayers = 8
	MaxName    = 10
	BankHouses = 32
	BankHotels = 12
	Hotel      = 5 // the value of Lot.Houses that means a hotel
	MaxRides   = 999
)

// A Seat is a player's place in the order of play, or one of the two holders of
// money that are not players.
type Seat int8

// The seats that are not players. Bank also stands for "nobody".
const (
	Bank Seat = -1
	Pot  Seat = -2
)

// A Player is one person or robot in the game.
type Player struct {
	Name   string
	Token  rune
	Cash   Dollars
	Square int
	Jailed bool
	Tries  int // failed rolls for doubles, this stay in jail
	Auto   bool
	Out    bool
	// Refused is the turn on which each other player last turned down an offer.
	Refused [MaxPlayers]int
}

// A Lot is the state of one square, with its history by player.
type Lot struct {
	Owner     Seat
	Houses    int
	Mortgaged bool
	Grace     bool // interest was paid on a transfer this turn, so lifting is at par
	Rides     [MaxPlayers]int
	Spent     [MaxPlayers]Dollars
	Landed    [MaxPlayers]int
}

// A Pile is the order of a deck. Drawing moves Top round it.
type Pile struct {
	Order [DeckSize]int
	Top   int
}

// Phase says what a game is waiting for.
type Phase uint8

// The phases, with the moves that end them. Those up to Ending are the stages
// of a turn, and the rest interrupt it.
const (
	Rolling Phase = iota // Roll, Force or Bail
	Leaving              // Continue, out of jail by the dice already thrown
	Landing              // Continue, to do what the square says
	Reading              // Continue, to do what the card says
	Buying               // Buy or Decline
	Ending               // Next
	Owing                // Pay or GoBankrupt
	Bidding              // Bid, Pass or Award
	Dealing              // Accept or Reject
	Over
)

// Automatic reports whether the phase asks for no decision, only for Continue.
func (p Phase) Automatic() bool { return p == Leaving || p == Landing || p == Reading }

// A Game is the whole state of play. Read it freely, and change it through its
// methods.
type Game struct {
	Board   *Board
	Options Options

	Players   [MaxPlayers]Player
	Count     int // of players, in or out
	Lots      [Squares]Lot
	Piles     [2]Pile
	JailCards [2]Seat // who holds JF and JFF
	Houses    int     // in the bank; below zero only if shortages are or were off
	Hotels    int
	Issued    Dollars // all that the bank has paid out, less all it has taken
	Pot       Dollars

	Turn    Seat
	Stage   Phase // of the turn: Ending at most
	Dice    [2]int
	Doubles int    // thrown in a row, and earning another roll
	Draws   int    // cards drawn since the last roll
	Card    int    // the card face up, while Reading
	SentBy  Effect // ToRailroad or ToUtility, while Landing by such a card

	Debts   Debts
	Auction Auction
	Estate  Set  // a bankrupt's lots, waiting to be auctioned
	Offer   Deal // while Dealing
	Winner  Seat // Bank until the game is over

	Turns, Rolls int
	Unranked     bool // dice were forced or the game was edited

	// The dice have a stream to themselves, so that an undone roll comes up the
	// same whatever is shuffled meanwhile.
	DiceStream, CardStream Stream

	events *[]Event // where emit appends, during Play only
}

// New returns a game with shuffled cards and no players yet.
func New(b *Board, options Options, seed uint64) Game {
	g := Game{
		Board: b, Options: options, JailCards: [2]Seat{Bank, Bank},
		Houses: BankHouses, Hotels: BankHotels, Winner: Bank, Turns: 1,
	}
	for i := range g.Lots {
		g.Lots[i].Owner = Bank
	}
	g.Reseed(seed)
	return g
}

// Reseed gives the game new dice and newly shuffled cards.
func (g *Game) Reseed(seed uint64) {
	source := Stream(seed)
	g.DiceStream, g.CardStream = Stream(source.next()), Stream(source.next())
	for deck := range g.Piles {
		g.shuffle(deck)
	}
}

// Phase says what the game is waiting for.
func (g *Game) Phase() Phase {
	switch {
	case g.Winner != Bank:
		return Over
	case g.Offer != Deal{}:
		return Dealing
	case g.Auction.Goods != Nothing:
		return Bidding
	case g.Debts.Len > 0:
		return Owing
	}
	return g.Stage
}

// Actor says whose move it is.
func (g *Game) Actor() Seat {
	switch g.Phase() {
	case Dealing:
		return g.Offer.To
	case Bidding:
		return g.Auction.Turn
	case Owing:
		return g.Debts.List[0].From
	}
	return g.Turn
}

// Started reports whether the dice have been thrown yet.
func (g *Game) Started() bool { return g.Rolls > 0 }

// Seats yields the players who are still in the game.
func (g *Game) Seats() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for s := range Seat(g.Count) {
			if !g.Players[s].Out && !yield(s) {
				return
			}
		}
	}
}

// Playing reports whether a seat holds a player who is still in the game.
func (g *Game) Playing(s Seat) bool { return s >= 0 && int(s) < g.Count && !g.Players[s].Out }

// Left counts the players who are still in the game.
func (g *Game) Left() int {
	n := 0
	for range g.Seats() {
		n++
	}
	return n
}

// Name returns what to call a seat in the middle of a sentence.
func (g *Game) Name(s Seat) string {
	switch s {
	case Bank:
		return "the bank"
	case Pot:
		return "the pot"
	}
	return g.Players[s].Name
}

// CardsOf returns the jail cards that a player holds.
func (g *Game) CardsOf(s Seat) [2]bool {
	return [2]bool{g.JailCards[0] == s, g.JailCards[1] == s}
}

// HasCard reports whether a player holds a jail card.
func (g *Game) HasCard(s Seat) bool { return g.CardsOf(s) != [2]bool{} }

func (g *Game) after(s Seat) Seat { return (s + 1) % Seat(g.Count) }
