package trainer

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/game/studbook"
)

// A Kind is what a Hint would have the owner do. The kinds are in order, the most pressing first.
type Kind int

// The kinds of hint.
const (
	RaiseCash Kind = iota + 1 // the cash will not last; Horse is the one to cash in, if there is one in training
	Mate                      // Mare is not in foal
	Buy                       // a stall is empty, and the Track offers Horse, which could run in Race
	Retire                    // Horse should go to the paddocks, or to stud
	Sell                      // Horse is past its best, outgrown or in its last year
)

// MaxHint is the most characters in a Hint's Words: two lines of a screen.
const MaxHint = 150

// A Hint is something that an owner should do next.
type Hint struct {
	Kind  Kind
	Words string // whole sentences, which name no key
	Horse engine.ID
	Mare  studbook.No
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
	for _, find := range []func() Hint{y.cashHint, y.mateHint, y.buyHint, y.retireHint, y.sellHint} {
		hint := find()
		if hint.Kind != 0 {
			hints = append(hints, hint)
		}
	}
	return hints
}

// cushionMeets is for how many meets an owner should have the cash to pay the bills.
const cushionMeets = 3

func (y *yard) cushion() money.Cents { return cushionMeets * y.bills(len(y.Card)) }

func (y *yard) surplus(h engine.Horse) money.Cents { return y.Surplus(y.tag, y.cash, h) }

// poorestFirst lists the stable by what each horse should yet bring in.
func (y *yard) poorestFirst() []engine.Horse {
	byPromise := func(a, b engine.Horse) int { return cmp.Compare(y.surplus(a), y.surplus(b)) }
	return slices.SortedStableFunc(slices.Values(y.stable), byPromise)
}

func (y *yard) cashHint() Hint {
	if y.cash >= y.cushion() {
		return Hint{}
	}
	hint := Hint{Kind: RaiseCash}
	hint.Words = fmt.Sprintf("Your cash will not last: the bills are %v a meet. ", y.bills(len(y.Card)))
	if len(y.stable) < 2 {
		hint.Words += "If you cannot pay, your cheapest horse is sold."
		return hint
	}
	h := y.poorestFirst()[0]
	hint.Horse = h.ID
	hint.Words += fmt.Sprintf("Cashing in %s would bring %v.", h.Name, h.CashIn())
	return hint
}

// canPayASire reports whether the owner can spare the fee of any sire, and a year's keep for the foal.
func (y *yard) canPayASire() bool {
	spare := y.cash - y.cushion() - game.SeasonMeets*game.KeepBill
	return slices.ContainsFunc(y.Time.Sires(), func(sire studbook.Record) bool {
		return sire.Owner == y.tag || y.Time.Fee(sire) <= spare
	})
}

func (y *yard) mateHint() Hint {
	for _, mare := range y.Time.Farm(y.tag) {
		if y.Time.MayCover(mare) == nil && y.canPayASire() {
			const format = "%s is not in foal. Send her to a sire this year, and the foal can race in %d."
			words := fmt.Sprintf(format, mare.Name, y.Time.Year()+1+game.RacingAge)
			return Hint{Kind: Mate, Mare: mare.No, Words: words}
		}
	}
	return Hint{}
}

// buyHint picks the horse on offer that should clear most, of those that could run at this meet.
// An owner with no horse is shown one even if none is a bargain.
func (y *yard) buyHint() (hint Hint) {
	const leastReturn = 10 // percent of its price
	if y.licence.Grade == 0 && len(y.stable) >= licence.Top.Terms().Stalls {
		return Hint{} // outside a career the stalls have no end
	}
	var most money.Cents
	for _, h := range y.Register {
		if h.Owner != engine.Track || !y.Time.Offers(h.ID) || y.Time.MayBuy(y.tag, len(y.stable), h) != nil {
			continue
		}
		price, best := y.Time.Asking(h), y.firstStart(h)
		if best.race == 0 {
			continue
		}
		gain := y.surplus(h)
		wanted := len(y.stable) == 0 || gain > price.Percent(leastReturn) && y.spent(h) == ""
		if wanted && (hint.Kind == 0 || gain > most) {
			const format = "You have an empty stall. %s is on offer at %v, and fits race %d: %s."
			words := fmt.Sprintf(format, h.Name, price, best.race, chanceWords(best.chance))
			hint, most = Hint{Kind: Buy, Horse: h.ID, Race: best.race, Words: words}, gain
		}
	}
	return hint
}

// firstStart returns the best race for a Track horse, if buying it would leave the cash for some bills and fees.
func (y *yard) firstStart(h engine.Horse) start {
	bills := game.FeedBill*money.Cents(len(y.Card)) + y.Time.TrainingBill(h)
	left := y.cash - y.cushion() - y.Time.Asking(h) - cushionMeets*bills
	if left < 0 || y.RaceOf(h.ID) != 0 {
		return start{}
	}
	best, _ := y.bestStart(h, left/money.Cents(len(y.stable)+1))
	return best
}
