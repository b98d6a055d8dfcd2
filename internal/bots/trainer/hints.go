package trainer

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

// A Kind is what a Hint would have the owner do. The kinds are in order, the most pressing first.
type Kind int

// The kinds of hint.
const (
	RaiseCash Kind = iota + 1 // the cash will not last; Horse is the one to cash in, if there is one in training
	Mate                      // Mare is not in foal, and Sire would suit
	Buy                       // a stall is empty, and the Track offers Horse, for Race unless that is zero
	Retire                    // Horse should go to the paddocks, or to stud
	Sell                      // Horse is past its best, outgrown or in its last year
	Swap                      // Horse should be cashed in, to make way for a better one that the Track offers
)

// String says what to do in a few words, for where a Hint's own do not fit.
func (k Kind) String() string {
	return [...]string{
		RaiseCash: "Your cash will not last.",
		Mate:      "A mare of yours is not in foal.",
		Buy:       "A horse on offer would fill your empty stall.",
		Retire:    "A horse of yours should retire.",
		Sell:      "A horse of yours should be cashed in.",
		Swap:      "A poor horse should make way for a better.",
	}[k]
}

// MaxHint is the most characters in a Hint's Words.
const MaxHint = 150

// A Hint is something that an owner should do next.
type Hint struct {
	Kind  Kind
	Words string // whole sentences, which name no key
	Horse engine.ID
	Mare  studbook.No
	Sire  studbook.No
	Race  int
}

// Hints lists what an owner should do next, the most pressing first, with at most one of each Kind.
// There are none unless time passes at the track. The query is the player's or the Marshall's.
func Hints(q game.Query, tag engine.Tag) (hints []Hint) {
	y := newYard(q, tag)
	if y.Time == nil {
		return nil
	}
	y.advise() // which sets aside this meet's fees
	for _, find := range []func() Hint{y.cashHint, y.mateHint, y.buyHint, y.retireHint, y.sellHint, y.swapHint} {
		hint := find()
		if hint.Kind != 0 {
			hints = append(hints, hint)
		}
	}
	return hints
}

func (y *yard) surplus(h engine.Horse) money.Cents { return y.Surplus(y.tag, y.cash, h) }

// poorestFirst lists the stable by what each horse should yet bring in.
func (y *yard) poorestFirst() []engine.Horse {
	byPromise := func(a, b engine.Horse) int { return cmp.Compare(y.surplus(a), y.surplus(b)) }
	return slices.SortedStableFunc(slices.Values(y.stable), byPromise)
}

// dispensable returns the poorest horse that is in no race, and is neither unproven nor the hope of the licence.
func (y *yard) dispensable() (engine.Horse, bool) {
	for _, h := range y.poorestFirst() {
		if y.q.Prospects(h.ID).Entered == 0 && !y.isHope(h) {
			return h, true
		}
	}
	return engine.Horse{}, false
}
