package cribbage

import "slices"

// View is all that one seat may know. It shares no memory with the game, and
// is all that a computer player or a screen is given. Arrays go by Seat.
type View struct {
	Options
	Seat         Seat
	Phase        Phase
	Dealer, Turn Seat
	Score, Back  [2]int  // the front and back pegs
	Cut          [2]Card // while Cutting
	Tally        [2]Tally

	Hand     []Card // the seat's own six cards, then the four it kept, played or not
	Thrown   []Card // what it laid away
	Starter  Card   // zero until it is turned
	Played   []Card // by both seats in this deal, in order
	Pile     []Card // those that make the present count
	Shows    []Show // those faced so far
	Holding  [2]int // how many cards each has yet to play or lay away
	SaidGo   [2]bool
	NoneUpTo [2]int // a go has shown that the seat holds no card worth this or less
}

// View returns what a seat may know.
func (g *Game) View(seat Seat) View {
	v := View{
		Options: g.options, Seat: seat, Phase: g.phase, Dealer: g.dealer, Turn: g.turn,
		Hand:   slices.Clone(g.sides[seat].hand),
		Thrown: slices.Clone(g.sides[seat].thrown),
		Played: slices.Clone(g.played),
		Pile:   slices.Clone(g.pile()),
	}
	if g.phase > Discarding {
		v.Starter = g.starter
	}
	for i, s := range g.sides {
		v.Score[i], v.Back[i], v.Cut[i], v.Tally[i] = s.score, s.back, s.cut, s.tally
		v.Holding[i], v.SaidGo[i], v.NoneUpTo[i] = len(g.held(Seat(i))), s.saidGo, s.noneUpTo
	}
	for n := range g.shown {
		v.Shows = append(v.Shows, g.show(n))
	}
	return v
}

// Count is the running total of the play.
func (v View) Count() int { return Sum(v.Pile) }

// Held returns the seat's cards that are not yet played.
func (v View) Held() []Card { return Without(v.Hand, v.Played...) }

// Playable returns the held cards that fit the count, lowest first.
func (v View) Playable() []Card { return fitting(v.Held(), v.Pile) }

// Unseen returns the cards that the seat has not seen in the course of the play.
func (v View) Unseen() []Card {
	return Without(Pack(), slices.Concat(v.Hand, v.Thrown, v.Played, []Card{v.Starter})...)
}

// Winner returns the seat that is ahead, which at GameOver has won.
func (v View) Winner() Seat {
	if v.Score[Human] > v.Score[Computer] {
		return Human
	}
	return Computer
}

// Margin is the winner's lead.
func (v View) Margin() int { return v.Score[v.Winner()] - v.Score[v.Winner().Other()] }

// Skunk reports whether the game was won by more than a street of 30 holes.
func (v View) Skunk() bool { return v.Phase == GameOver && v.Margin() > 30 }
