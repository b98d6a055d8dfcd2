package trainer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/trainer"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

// promote runs the filly until her owner has the second licence.
func (y yard) promote() {
	for {
		if l, _ := y.View().Time.Licence(me); l.Grade > licence.First {
			return
		}
		id := y.filly().ID
		y.setCash(100_000 * money.Dollar)
		y.runIn(1+slices.IndexFunc(y.query().Prospects(id).Options, admits), id)
	}
}

func (y yard) bills() money.Cents {
	training, keep := y.query().Upkeep(me)
	return y.query().Feed(me) + training + keep
}

func TestTheGoalIsNeverALosingBet(t *testing.T) {
	y := career(t)
	y.promote()
	y.Must(game.CashIn{Horse: y.filly().ID})
	advised := 0
	for class := engine.Class(600); class < 3_000; class += 150 {
		h := y.give(func(h engine.Horse) bool { return h.Class < class && y.query().Tiredness(h.ID) == 0 })
		for _, cash := range []money.Cents{4_000 * money.Dollar, 19_000 * money.Dollar, 500_000 * money.Dollar} {
			y.setCash(cash)
			a := y.adviceOn(h.ID)
			if a.Race == 0 {
				continue
			}
			advised++
			loss := a.Fee - owner.Analyze(y.View()).Rate(h, a.Race).Purse
			if loss > min(a.Fee/5, cash/50) {
				t.Errorf("with %v, class %d should lose %v of its %v in race %d", cash, h.Class, loss, a.Fee, a.Race)
			}
		}
		y.Must(game.CashIn{Horse: h.ID})
	}
	if advised == 0 {
		t.Error("it enters nothing")
	}
}

func TestNoFeeCostsAMareHerKeep(t *testing.T) {
	y := career(t)
	h := y.give(func(h engine.Horse) bool { return h.Class < licence.First.Terms().Class })
	y.Must(game.RetireHorse{Horse: y.filly().ID})
	fee := y.adviceOn(h.ID).Fee
	y.setCash(2*y.bills() + fee - money.Dollar)
	if a := y.adviceOn(h.ID); fee == 0 || a.Fee >= fee {
		t.Errorf("it spends %v of the next meet's bills, and spent %v with cash in hand", a.Fee, fee)
	}
}

func TestItSaysWhatWillBeSold(t *testing.T) {
	y := career(t)
	mare, star := y.filly(), y.give(anyHorse)
	y.Must(game.RetireHorse{Horse: mare.ID})
	for cash, name := range map[money.Cents]string{0: star.Name, y.query().Feed(me): mare.Name} {
		y.setCash(cash)
		words := y.hint(trainer.RaiseCash).Words
		if !trainer.FacesForcedSale(y.query(), me) || !strings.Contains(words, name+" will be sold") {
			t.Errorf("with %v: %s", cash, words)
		}
	}
	y.setCash(y.bills())
	if trainer.FacesForcedSale(y.query(), me) {
		t.Error("the bills are covered, and still a sale is feared")
	}
}

func TestTheHorseToBuyIsFreshAndBelongsInItsRace(t *testing.T) {
	k, _ := meettest.Breeder(t)
	for name, y := range map[string]yard{"a career": career(t), "a table": newYard(t, k)} {
		y.setCash(866_000 * money.Dollar)
		advised := 0
		for range 2 * len(y.View().Card) {
			hint := y.hint(trainer.Buy)
			h, ok := y.Horses.Horse(hint.Horse)
			if ok {
				advised++
			}
			outOfClass := hint.Race != 0 && y.View().Card[hint.Race-1].Eligibility(h) != engine.Eligible
			if outOfClass || y.query().Tiredness(h.ID) > 0 || strings.Contains(hint.Words, "long shot") {
				t.Errorf("%s, class %d: %s", name, h.Class, hint.Words)
			}
			y.Draw(4)
			y.Run()
		}
		if advised == 0 {
			t.Errorf("%s: it would buy nothing", name)
		}
	}
}

func TestAPoorHorseMakesWayForABetter(t *testing.T) {
	y := career(t)
	y.Must(game.CashIn{Horse: y.filly().ID})
	for range licence.First.Terms().Stalls {
		y.give(func(h engine.Horse) bool { return h.Class < 300 && y.View().Time.Age(h.ID) == 4 })
	}
	y.setCash(100_000 * money.Dollar)
	swap := y.hint(trainer.Swap)
	y.Must(game.CashIn{Horse: swap.Horse})
	better, ok := y.Horses.Horse(y.hint(trainer.Buy).Horse)
	if !ok || !strings.HasPrefix(swap.Words, better.Name) {
		t.Errorf("after %q it would buy %q", swap.Words, better.Name)
	}
}

func TestATwoYearOldIsNeverLetGo(t *testing.T) {
	y := career(t)
	young := func(h engine.Horse) bool { return y.View().Time.Age(h.ID) == game.RacingAge }
	best, worst := y.give(young), y.give(func(h engine.Horse) bool { return young(h) && h.Class < 300 })
	for _, cash := range []money.Cents{0, 1_000_000 * money.Dollar} {
		y.setCash(cash)
		for _, hint := range trainer.Hints(y.query(), me) {
			if hint.Horse == best.ID || hint.Horse == worst.ID {
				t.Errorf("with %v: %s", cash, hint.Words)
			}
		}
	}
}

func TestTheOutlookSaysWhyAClassMoved(t *testing.T) {
	y := career(t)
	y.setCash(1_000_000 * money.Dollar)
	id := y.filly().ID
	for year, want := range []string{"growing", 4: "fading with age"} {
		if want == "" {
			continue
		}
		y.SkipTo(year*game.SeasonMeets + 1)
		y.runIn(1+slices.IndexFunc(y.query().Prospects(id).Options, admits), id)
		y.SkipTo(y.View().Meet + 5)
		got := trainer.Outlook(y.query(), y.filly())
		if !strings.Contains(got, want) || strings.Contains(got, "may reach") != (year == 0) {
			t.Errorf("in season %d: %s", year+1, got)
		}
	}
}

func TestItCountsTheMeetsThatAHorseHasRunAt(t *testing.T) {
	y := career(t)
	y.setCash(100_000 * money.Dollar)
	id := y.filly().ID
	for meets := 1; meets <= 4; meets++ {
		y.runIn(1+slices.IndexFunc(y.query().Prospects(id).Options, admits), id)
		want := fmt.Sprintf("needs a rest: ran %d meets running", meets)
		if got := y.adviceOn(id).Why; meets > 1 && got != want {
			t.Errorf("after %d: %s", meets, got)
		}
	}
}
