package cribbage

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// Seat is one of the two players.
type Seat uint8

// The seats. Muggins binds only Human, since Computer never miscounts.
const (
	Human Seat = iota
	Computer
)

// Other returns the opponent's seat.
func (s Seat) Other() Seat { return 1 - s }

// Level is the strength of the computer's play.
type Level uint8

// The levels, weakest first.
const (
	Novice Level = iota
	Regular
	Expert
)

// String names the level.
func (l Level) String() string { return [...]string{"Novice", "Regular", "Expert"}[l] }

// The lengths of a game: once and twice round the board.
const (
	ShortGame = 61
	LongGame  = 121
)

// Options are fixed for the length of a game.
type Options struct {
	Target  int // ShortGame or LongGame
	Level   Level
	Muggins bool
}

// Phase says what a game is waiting for.
type Phase uint8

// The phases, each with the method that ends it.
const (
	Cutting      Phase = iota // two cards are cut for the deal: Continue
	Discarding                // Discard, by both seats
	Playing                   // Play or Go
	ClaimingPlay              // the card just laid has scored: Claim
	CountOver                 // the count has reached 31 or a go: Continue
	ClaimingShow              // a hand is on show: Claim
	Showing                   // a hand is on show and has been pegged: Continue
	DealOver                  // Continue
	GameOver
)

// ErrOutOfTurn refuses a move that the game is not waiting for.
var ErrOutOfTurn = errors.New("it is not the time for that")

// Event reports points scored.
type Event struct {
	Seat    Seat
	Points  int
	Items   []Item // the true count, of which a claim may have won only a part
	Muggins bool   // the points are the other seat's, forfeited
}

// side is one seat's part of a game.
type side struct {
	score, back int    // the front and back pegs
	cut         Card   // for the first deal
	hand        []Card // six cards, then the four kept, played or not
	thrown      []Card // laid away in the box
	saidGo      bool   // in this count
	noneUpTo    int    // a go has shown that no card is worth this or less
	tally       Tally
}

// Game is a game in progress. A method that refuses a move changes nothing.
type Game struct {
	options Options
	phase   Phase
	sides   [2]side
	dealer  Seat
	turn    Seat
	starter Card   // drawn with the deal, and secret until the box is made
	played  []Card // in this deal, in order
	turned  int    // how many of those belong to counts that are over
	shown   int    // how many of the two hands and the box have been faced
}

// New starts a game at the cut for deal.
func New(options Options, rng *rand.Rand) *Game {
	g := &Game{options: options}
	g.cut(rng)
	return g
}

// Continue moves on from a phase that asks for no decision.
func (g *Game) Continue(rng *rand.Rand) ([]Event, error) {
	switch g.phase {
	case Cutting:
		switch human, computer := g.sides[Human].cut.Rank(), g.sides[Computer].cut.Rank(); {
		case human < computer:
			g.deal(Human, shuffled(rng))
		case computer < human:
			g.deal(Computer, shuffled(rng))
		default:
			g.cut(rng)
		}
	case CountOver:
		if len(g.played) == 8 {
			return g.showNext(), nil
		}
		g.newCount()
	case Showing:
		if g.shown < 3 {
			return g.showNext(), nil
		}
		g.phase = DealOver
	case DealOver:
		g.deal(g.dealer.Other(), shuffled(rng))
	default:
		return nil, ErrOutOfTurn
	}
	return nil, nil
}

func (g *Game) cut(rng *rand.Rand) {
	pack := shuffled(rng)
	g.sides[Human].cut, g.sides[Computer].cut = pack[0], pack[1]
}

// deal gives the first six cards to Human and the next six to Computer.
func (g *Game) deal(dealer Seat, pack []Card) {
	for i, s := range g.sides {
		hand := slices.Sorted(slices.Values(pack[6*i : 6*i+6]))
		g.sides[i] = side{score: s.score, back: s.back, tally: s.tally, hand: hand}
	}
	g.phase, g.dealer, g.turn, g.starter = Discarding, dealer, dealer.Other(), pack[12]
	g.played, g.turned, g.shown = nil, 0, 0
}

// Discard lays two of a seat's cards away in the box. Once both seats have
// done so the starter is turned, and the play begins.
func (g *Game) Discard(seat Seat, cards [2]Card) ([]Event, error) {
	s := &g.sides[seat]
	if g.phase != Discarding || len(s.thrown) > 0 {
		return nil, ErrOutOfTurn
	}
	kept := Without(s.hand, cards[:]...)
	if len(kept) != 4 {
		return nil, errors.New("the box takes two different cards from your hand")
	}
	s.hand, s.thrown = kept, slices.Sorted(slices.Values(cards[:]))
	if len(g.sides[seat.Other()].thrown) == 0 {
		return nil, nil
	}
	g.phase = Playing
	if g.starter.Rank() == Jack {
		return g.pegInPlay(g.dealer, Item{Heels, 2, []Card{g.starter}}), nil
	}
	return nil, nil
}

// peg moves a seat's back peg past its front one. The game ends the moment a
// peg reaches the target, and nothing scores after that.
func (g *Game) peg(e Event) []Event {
	if g.phase == GameOver {
		return nil
	}
	if e.Points > 0 {
		s := &g.sides[e.Seat]
		s.back, s.score = s.score, min(s.score+e.Points, g.options.Target)
		if s.score == g.options.Target {
			g.phase = GameOver
		}
	}
	return []Event{e}
}

// Without returns a copy of cards, less those that are gone.
func Without(cards []Card, gone ...Card) []Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c Card) bool { return slices.Contains(gone, c) })
}
