package trainer

import (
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
	for _, find := range []func() Hint{y.cashHint, y.mateHint, y.buyHint, y.retireHint, y.sellHint} {
		if hint := find(); hint.Kind != 0 {
			hints = append(hints, hint)
		}
	}
	return hints
}

// cushion is the cash that an owner should keep: the bills of some meets.
func (y *yard) cushion() money.Cents {
	const meets = 3
	return meets * y.bills(len(y.Card))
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
	h := y.stable[len(y.stable)-1]
	hint.Horse = h.ID
	hint.Words += fmt.Sprintf("Cashing in %s would bring %v.", h.Name, h.CashIn())
	return hint
}

// canPayASire reports whether the owner has the fee of any sire to spare.
func (y *yard) canPayASire() bool {
	return slices.ContainsFunc(y.Time.Sires(), func(sire studbook.Record) bool {
		return sire.Owner == y.tag || y.Time.Fee(sire) <= y.cash-y.cushion()
	})
}

func (y *yard) mateHint() Hint {
	for _, mare := range y.Time.Farm(y.tag) {
		if y.Time.MayCover(mare) == nil && y.canPayASire() {
			const format = "%s is not in foal. Send her to a sire this year, and the foal can race in %d."
			return Hint{Kind: Mate, Mare: mare.No, Words: fmt.Sprintf(format, mare.Name, y.Time.Year()+1+game.RacingAge)}
		}
	}
	return Hint{}
}

// buyHint picks the horse on offer whose best start at this meet is worth most, after what it costs to own.
func (y *yard) buyHint() (hint Hint) {
	const meetsKept = 5 // over which the loss on cashing it in is spread
	var most money.Cents
	for _, h := range y.Register {
		if h.Owner != engine.Track || !y.Time.Offers(h.ID) || y.Time.MayBuy(y.tag, len(y.stable), h) != nil {
			continue
		}
		price := y.Time.Asking(h)
		bills := game.FeedBill*money.Cents(len(y.Card)) + y.Time.TrainingBill(h)
		left := y.cash - y.cushion() - price - 2*bills
		if left < 0 || y.RaceOf(h.ID) != 0 || y.Time.Age(h.ID) >= game.LastRacingAge {
			continue
		}
		best, _ := y.bestStart(h, left)
		gain := best.worth - bills - (price-h.CashIn())/meetsKept
		if best.race != 0 && gain > most {
			const format = "You have an empty stall. %s is on offer at %v, and fits race %d: %s."
			words := fmt.Sprintf(format, h.Name, price, best.race, chanceWords(best.chance))
			hint, most = Hint{Kind: Buy, Horse: h.ID, Race: best.race, Words: words}, gain
		}
	}
	if y.licence.Grade == 0 && len(y.stable) >= licence.Top.Terms().Stalls {
		return Hint{} // outside a career the stalls have no end
	}
	return hint
}

// spent says why a horse has little more to race for, or returns nothing.
func (y *yard) spent(h engine.Horse) string {
	switch {
	case y.Time.Age(h.ID) >= game.LastRacingAge:
		return "is in the last year of racing"
	case trendOf(y.Time, h) == fading:
		return "is fading with age"
	case y.outgrown(h):
		return "has outgrown the races of your licence"
	}
	return ""
}

// retireHint is never for an owner's only runner, nor for a horse that is in a race.
func (y *yard) retireHint() Hint {
	if len(y.stable) < 2 || y.Time.FarmSize(y.tag)+2 > y.Time.FarmLimit(y.tag) {
		return Hint{}
	}
	for _, h := range y.stable {
		stage, err := y.Time.StageFor(h)
		if err != nil || y.q.Prospects(h.ID).Entered != 0 {
			continue
		}
		if words := y.whyRetire(h, stage); words != "" {
			return Hint{Kind: Retire, Horse: h.ID, Words: words}
		}
	}
	return Hint{}
}

func (y *yard) whyRetire(h engine.Horse, stage studbook.Stage) string {
	spent := y.spent(h)
	switch {
	case stage == studbook.Stallion && spent != "":
		r, _ := y.Time.Racer(h.ID)
		fee := y.Time.Fee(y.Time.AsRetired(r, h, stage))
		return fmt.Sprintf("%s %s. At stud he would earn %v for each mare.", h.Name, spent, fee)
	case stage != studbook.Broodmare || !y.canPayASire():
		return ""
	case y.lacksMare():
		const format = "The %v licence asks for a win with a horse that you bred, and that takes three years. " +
			"Retire %s to breed from."
		return fmt.Sprintf(format, homeBredGrade(), h.Name)
	case spent != "":
		return fmt.Sprintf("%s %s. Retire her, and she can have a foal every year.", h.Name, spent)
	}
	return ""
}

// lacksMare reports whether the owner should start on a home-bred for the licence. The first grade is too poor to.
func (y *yard) lacksMare() bool {
	isMare := func(r studbook.Record) bool { return r.Stage == studbook.Broodmare && y.Time.CanBreed(r) }
	_, hasGoal := y.goal()
	return hasGoal && y.licence.Grade > licence.First && !slices.ContainsFunc(y.Time.Farm(y.tag), isMare)
}

// homeBredGrade is the first grade whose goal needs a home-bred.
func homeBredGrade() licence.Grade {
	g := licence.First
	for g < licence.Top && !g.Terms().Goal.HomeBred {
		g++
	}
	return g
}

// sellHint is for the cheapest horse that is spent, unless it is the one to retire.
func (y *yard) sellHint() Hint {
	retiring := y.retireHint().Horse
	for _, h := range slices.Backward(y.stable) {
		spent := y.spent(h)
		if spent != "" && h.ID != retiring && y.q.Prospects(h.ID).Entered == 0 {
			words := fmt.Sprintf("%s %s. Cashing in would bring %v, and free a stall.", h.Name, spent, h.CashIn())
			return Hint{Kind: Sell, Horse: h.ID, Words: words}
		}
	}
	return Hint{}
}
