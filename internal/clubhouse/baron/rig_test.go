package baron_test

import (
	"strings"
	"testing"

	"hhr/internal/clubhouse/baron"
	"hhr/internal/dev/barontest"
	"hhr/internal/dev/must"
)

// The players of a rig, and some squares of the standard board.
const (
	ann baron.Seat = iota
	bob
	cy
)

const (
	brown1, brown2   = 1, 3
	sky1, sky2, sky3 = 6, 8, 9
	incomeTax        = 4
	rail1            = 5
	chance1          = 7
	utility1         = 12
	rest             = 20
	arrest           = 30
	luxuryTax        = 38
	blue1, blue2     = 37, 39
)

// A rig is a game of three, with Ann to roll, that a test arranges at will.
type rig struct {
	*baron.Game
	t *testing.T
}

func newRig(t *testing.T) rig { return rig{barontest.Game(t, barontest.Board(t), 3, 1), t} }

func (r rig) give(s baron.Seat, squares ...int) {
	for _, square := range squares {
		r.Lots[square].Owner = s
	}
}

func (r rig) setCash(s baron.Seat, cash baron.Dollars) {
	r.Issued += cash - r.Players[s].Cash
	r.Players[s].Cash = cash
}

func (r rig) set(o baron.Option, value int) {
	r.t.Helper()
	r.play(baron.Move{Verb: baron.SetOption, Option: o, Value: value})
}

func (r rig) jail(s baron.Seat) { r.Players[s].Square, r.Players[s].Jailed = baron.JailSquare, true }

// play makes a move that must be legal, and leave a sound position.
func (r rig) play(m baron.Move) {
	r.t.Helper()
	if _, err := r.Play(m); err != nil {
		r.t.Fatalf("%+v: %v", m, err)
	}
	if err := r.Check(); err != nil {
		r.t.Fatalf("after %+v: %v", m, err)
	}
}

func (r rig) do(verbs ...baron.Verb) {
	r.t.Helper()
	for _, verb := range verbs {
		r.play(baron.Move{Verb: verb, Who: r.Actor()})
	}
}

func (r rig) on(verb baron.Verb, squares ...int) {
	r.t.Helper()
	for _, square := range squares {
		r.play(baron.Move{Verb: verb, Who: r.Lots[square].Owner, Square: square})
	}
}

func (r rig) bid(amount baron.Dollars, square int) {
	r.t.Helper()
	r.play(baron.Move{Verb: baron.Bid, Who: r.Actor(), Amount: amount, Square: square})
}

func (r rig) deal(d baron.Deal) {
	r.t.Helper()
	r.play(baron.Move{Verb: baron.Propose, Who: d.From, Deal: d})
	r.do(baron.Accept)
}

// refused makes a move that must be refused for a reason, and change nothing.
func (r rig) refused(m baron.Move, why string) {
	r.t.Helper()
	before := *r.Game
	if _, err := r.Play(m); err == nil || !strings.Contains(err.Error(), why) || *r.Game != before {
		r.t.Fatalf("%+v: got %v, want a refusal with %q that changes nothing", m, err, why)
	}
}

// roll forces the dice, and carries on until someone has a choice to make.
func (r rig) roll(a, b int) {
	r.t.Helper()
	r.play(baron.Move{Verb: baron.Force, Who: r.Turn, Dice: [2]int{a, b}})
	r.carryOn()
}

func (r rig) carryOn() {
	r.t.Helper()
	for r.Phase().Automatic() {
		r.do(baron.Continue)
	}
}

// land gives Ann the dice, and a roll of 3 that ends on a square.
func (r rig) land(square int) {
	r.t.Helper()
	r.Turn, r.Stage = ann, baron.Rolling
	r.Players[ann].Square = (square + baron.Squares - 3) % baron.Squares
	r.roll(1, 2)
}

// draw has Ann land on the first Chance square and draw a card with a code.
func (r rig) draw(code string) {
	r.t.Helper()
	pile := &r.Piles[0]
	r.Board.Decks[0].Cards[pile.Order[pile.Top]].Action = must.Get(baron.ParseAction(code))
	r.land(chance1)
}

func (r rig) wantCash(cash ...baron.Dollars) {
	r.t.Helper()
	for s, amount := range cash {
		want(r.t, r.Players[s].Name+"'s cash", r.Players[s].Cash, amount)
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func lots(squares ...int) baron.Set {
	var set baron.Set
	for _, square := range squares {
		set = set.With(square)
	}
	return set
}
