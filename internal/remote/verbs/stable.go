package verbs

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
)

// A Horse is one of the register's, with what it is doing at this meet and what it could do.
type Horse struct {
	engine.Horse
	game.Prospects
	Form    game.Form
	Managed bool        // the user can enter, scratch and sell it
	Orders  riding.Plan // the user's for its jockey, in a league

	// Where time passes.
	Age, Tired int
	Asking     money.Cents // the Track's price, which elsewhere is the horse's value
}

// Condition gives the horse's age, and says if it is tired. It is empty unless time passes.
func (h Horse) Condition() string {
	if h.Age == 0 {
		return ""
	}
	return fmt.Sprintf("%d years old. %s", h.Age, cmp.Or(bloodstock.Tired(h.Tired), "Fresh."))
}

// Plans says which race the horse is in or has run, or else which it fits.
func (h Horse) Plans() string { return describe.Prospects(h.Prospects) }

func horseOf(q game.Query, h engine.Horse) Horse {
	t := q.View().Time
	return Horse{
		Horse: h, Prospects: q.Prospects(h.ID), Form: q.Form(h.ID), Managed: q.ActsFor(h.Owner), Orders: q.Orders(h.ID),
		Age: t.Age(h.ID), Tired: q.Tiredness(h.ID), Asking: t.Asking(h),
	}
}

// Tiredness returns the points that each of some runners is off its ratings at this meet.
func (u User) Tiredness(runners []game.Runner) ([]int, error) {
	return look(u, func(q game.Query) (points []int) {
		for _, r := range runners {
			points = append(points, q.Tiredness(r.Horse.ID))
		}
		return points
	})
}

// Horse looks up any horse.
func (u User) Horse(id engine.ID) (Horse, error) {
	h, ok := u.Now().Register.Horse(id)
	if !ok {
		return Horse{}, fmt.Errorf("no horse has the ID# %d", id)
	}
	return look(u, func(q game.Query) Horse { return horseOf(q, h) })
}

// Stable returns the user's horses, and then their syndicates'.
// At a race night they are in order of running, with those that have run last.
func (u User) Stable() ([]Horse, error) {
	horses, err := lookOwn(u, func(q game.Query) (horses []Horse) {
		owner, _ := q.Owner(u.Tag())
		for _, h := range owner.Stable {
			horses = append(horses, horseOf(q, h))
		}
		return horses
	})
	if u.Now().Night != nil {
		turn := func(h Horse) int { return cmp.Or(h.Entered, math.MaxInt) }
		slices.SortStableFunc(horses, func(a, b Horse) int { return cmp.Compare(turn(a), turn(b)) })
	}
	return horses, err
}

// Runners returns the horses in the race at hand that the user owns or shares. Before the entries close,
// only a race night has any. A watcher has none.
func (u User) Runners() (runners []game.Runner, err error) {
	m := u.Now()
	if m.Field == nil && m.Night != nil {
		return look(u, func(q game.Query) []game.Runner {
			next, _ := q.Drawn(m.Race)
			stable := q.StableOf(u.Tag())
			return slices.DeleteFunc(next.Runners, func(r game.Runner) bool { return r.Horse.Owner != stable })
		})
	}
	if m.Field == nil {
		return nil, nil
	}
	for _, s := range m.Field.Starters {
		if !s.Scratched && slices.Contains(s.Partners, u.Tag()) {
			runners = append(runners, s.Runner)
		}
	}
	return runners, nil
}

// Enter enters a horse in a race. It gives a Caution about a supplement, and about
// a claiming race in which the horse could be taken for less than it is worth.
func (u User) Enter(id engine.ID, race int, sure bool) (string, error) {
	v, command := u.Now().View, game.Enter{Race: race, Horse: id}
	h, quote, err := u.quoteFor(id, command)
	if err != nil {
		return "", err
	}
	risks := describe.EntryRisks(v, race, h.Horse)
	doubts := describe.EntryDoubts(v, race, h.Horse, h.Prospects)
	if doubts != "" && !sure {
		what := fmt.Sprintf("Enter %s in race %d, for %v.", h.Name, race, -u.gain(quote))
		return "", Caution(what + doubts + " A scratch would give only half back.")
	}
	if doubts != "" {
		risks = "" // the user has accepted them
	}
	receipt, err := u.doAsOwner(command)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s is entered in race %d. You paid %v.%s", h.Name, race, -u.gain(receipt), risks), nil
}

// Scratch takes a horse out of its race. It gives a Caution, unless the same entry could be made again for nothing.
func (u User) Scratch(id engine.ID, sure bool) (string, error) {
	v, command := u.Now().View, game.Scratch{Horse: id}
	h, quote, err := u.quoteFor(id, command)
	if err != nil {
		return "", err
	}
	drawn := v.Field != nil && h.Entered == v.Race
	if !sure && (drawn || len(quote.Payments) > 0) {
		return "", Caution(describe.Scratch(v, h.Horse) + cannotBeUndone)
	}
	receipt, err := u.doAsOwner(command)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s is scratched from race %d. You got %v back.", h.Name, h.Entered, u.gain(receipt)), nil
}

// Sell cashes a horse in, which also goes to meet a debt. It always gives a Caution.
func (u User) Sell(id engine.ID, sure bool) (string, error) {
	command := game.CashIn{Horse: id}
	h, quote, err := u.quoteFor(id, command)
	if err != nil {
		return "", err
	}
	if !sure {
		proceeds := fmt.Sprintf(" You would get %v.", u.gain(quote))
		growth := describe.GrowthLost(u.Now().Time, h.Horse)
		return "", Caution(describe.CashIn(h.Horse, h.Entered) + growth + proceeds + cannotBeUndone)
	}
	if _, err := u.doAsOwner(command); err != nil {
		return "", err
	}
	// Not by the receipt, which has the feed bill too if the sale lets the entries close.
	words := fmt.Sprintf("%s is sold to the Track. You got %v.", h.Name, u.gain(quote))
	if debt, owing := u.Debt(); owing {
		words += fmt.Sprintf(" You are still %v short.", debt.Owed)
	}
	return words, nil
}

const cannotBeUndone = " This cannot be undone."

// quoteFor looks up a horse, and quotes a command about it.
func (u User) quoteFor(id engine.ID, command game.Command) (Horse, game.Receipt, error) {
	quote, err := u.quote(command)
	if err != nil {
		return Horse{}, quote, err
	}
	h, err := u.Horse(id)
	return h, quote, err
}
