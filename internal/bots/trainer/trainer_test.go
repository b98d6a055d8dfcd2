package trainer_test

import (
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/bots/program"
	"hhr/internal/bots/trainer"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

const me = meettest.Owner

// A yard is a track with time, on the Circuit's card.
type yard struct {
	*meettest.Track
	t *testing.T
}

func newYard(t *testing.T, k *meettest.Track) yard {
	k.Must(program.AdoptCircuit(k.Horses)...)
	return yard{k, t}
}

func career(t *testing.T) yard { return newYard(t, meettest.Career(t)) }

func (y yard) query() game.Query { return y.Query(game.As(me)) }

func (y yard) adviceOn(id engine.ID) trainer.Advice {
	y.t.Helper()
	list := trainer.Advise(y.query(), me)
	i := slices.IndexFunc(list, func(a trainer.Advice) bool { return a.Horse.ID == id })
	if i < 0 {
		y.t.Fatalf("no advice on horse %d in %v", id, list)
	}
	return list[i]
}

func (y yard) filly() engine.Horse {
	return y.Horses.Select(func(h engine.Horse) bool { return h.Name == "Small Change" })[0]
}

// give hands the owner the Track's best horse of a kind.
func (y yard) give(kind func(engine.Horse) bool) engine.Horse {
	horses := y.Horses.Select(func(h engine.Horse) bool { return h.Owner == engine.Track && kind(h) })
	h := slices.MaxFunc(horses, func(a, b engine.Horse) int { return int(a.Class - b.Class) })
	h.Owner = me
	y.Must(game.SetHorses{Horses: []engine.Horse{h}})
	return h
}

func (y yard) setCash(cash money.Cents) {
	y.Must(game.Restake{Tag: me, Cash: cash})
}

// runIn runs the card as far as a race with a horse in it, and closes the meet.
func (y yard) runIn(race int, id engine.ID) {
	y.Must(game.Enter{Race: race, Horse: id})
	for meet := y.View().Meet; y.View().Meet == meet && y.View().Race <= race; {
		y.Draw(4)
		y.Run()
	}
	y.Must(game.CloseMeet{})
}

func (y yard) hint(kind trainer.Kind) trainer.Hint {
	for _, h := range trainer.Hints(y.query(), me) {
		if len(h.Words) > trainer.MaxHint {
			y.t.Errorf("too long: %s", h.Words)
		}
		if h.Kind == kind {
			return h
		}
	}
	return trainer.Hint{}
}

func anyHorse(engine.Horse) bool { return true }

func TestAllTheAdviceCanBeFollowedAndLeavesTheBills(t *testing.T) {
	for _, cash := range []money.Cents{0, 5_000 * money.Dollar, 9_000 * money.Dollar, 100_000 * money.Dollar} {
		y := career(t)
		for range 6 {
			y.give(func(h engine.Horse) bool { return h.Class < licence.First.Terms().Class/2 })
		}
		y.setCash(cash)
		entries := trainer.Entries(y.query(), me)
		if len(entries) != 0 {
			t.Errorf("before the card is posted it enters %v", entries)
		}
		for y.View().Announced() < len(y.View().Card) {
			y.Must(game.Announce{})
		}
		entries = trainer.Entries(y.query(), me)
		for _, e := range entries {
			y.Must(e)
			a, c := y.adviceOn(e.Horse), y.View().Card[e.Race-1]
			if !a.Entered || a.Race != e.Race || len(a.Why) > trainer.MaxWhy {
				t.Errorf("after %v the advice is %v", e, a)
			}
			if c.Claiming > 0 && c.Claiming < y.View().Time.Asking(a.Horse) {
				t.Errorf("%s could be claimed for %v", a.Horse.Name, c.Claiming)
			}
		}
		training, _ := y.query().Upkeep(me)
		bills := training + 7*game.FeedBill*money.Cents(len(y.View().Card))
		if left := y.query().Available(); len(entries) > 0 && left < bills {
			t.Errorf("of %v it leaves %v, for bills of %v", cash, left, bills)
		}
		if cash == 100_000*money.Dollar && len(entries) == 0 {
			t.Error("with plenty of cash it enters nothing")
		}
	}
}

func TestItSaysWhyAHorseDoesNotRun(t *testing.T) {
	for want, setUp := range map[string]func(yard) engine.ID{
		"you cannot spare the fee": func(y yard) engine.ID {
			y.setCash(0)
			return y.filly().ID
		},
		"too good for the races of your licence": func(y yard) engine.ID { return y.give(anyHorse).ID },
		"scratched at this meet": func(y yard) engine.ID {
			id := y.filly().ID
			y.Must(game.Enter{Race: y.adviceOn(id).Race, Horse: id}, game.Scratch{Horse: id})
			return id
		},
		"needs a rest: ran 2 meets running": func(y yard) engine.ID {
			id := y.filly().ID
			race := y.adviceOn(id).Race
			y.runIn(race, id)
			y.runIn(1+slices.IndexFunc(y.query().Prospects(id).Options, admits), id)
			return id
		},
	} {
		t.Run(want, func(t *testing.T) {
			y := career(t)
			if a := y.adviceOn(setUp(y)); a.Race != 0 || a.Why != want || len(want) > trainer.MaxWhy {
				t.Errorf("race %d: %s", a.Race, a.Why)
			}
		})
	}
}

func admits(o game.Option) bool { return o.Refusal == "" }

func TestTheFirstFillyIsAimedAtTheGoal(t *testing.T) {
	y := career(t)
	if a := y.adviceOn(y.filly().ID); a.Race == 0 || !strings.HasSuffix(a.Why, "counts for your goal") {
		t.Errorf("race %d: %s", a.Race, a.Why)
	}
}

func TestAContenderIsKeptFreshForTheClassic(t *testing.T) {
	k, _ := meettest.Breeder(t)
	y := newYard(t, k)
	y.SkipTo(game.SeasonMeets - 1)
	h := y.give(anyHorse)
	if a := y.adviceOn(h.ID); a.Race != 0 || !strings.Contains(a.Why, "Classic") {
		t.Errorf("at the meet before, race %d: %s", a.Race, a.Why)
	}
	y.SkipTo(game.SeasonMeets)
	if a := y.adviceOn(h.ID); !y.View().IsClassic(a.Race) || a.Race == 0 {
		t.Errorf("on the day, race %d: %s", a.Race, a.Why)
	}
}

func TestTheHorseToBuyCanBeBoughtAndRun(t *testing.T) {
	y := career(t)
	y.Must(game.CashIn{Horse: y.filly().ID})
	hint := y.hint(trainer.Buy)
	y.Must(game.OpenAuction{Horse: hint.Horse})
	y.Must(game.Bid{Horse: hint.Horse, For: me, Amount: y.View().Auction.Least()})
	for y.View().Auction != nil {
		y.Must(game.Gavel{})
	}
	if a := y.adviceOn(hint.Horse); a.Race != hint.Race {
		t.Errorf("bought for race %d, and then race %d: %s", hint.Race, a.Race, a.Why)
	}
	for _, kind := range []trainer.Kind{trainer.Sell, trainer.RaiseCash} {
		if regret := y.hint(kind); regret.Kind != 0 {
			t.Errorf("after %q: %s", hint.Words, regret.Words)
		}
	}
}

func TestShortCashComesFirst(t *testing.T) {
	y := career(t)
	y.setCash(money.Dollar)
	if hints := trainer.Hints(y.query(), me); len(hints) != 1 || hints[0].Kind != trainer.RaiseCash {
		t.Errorf("hints: %v", hints)
	}
}

func TestAMareIsMentionedOnceSheHasFoaled(t *testing.T) {
	k, mare := meettest.Breeder(t)
	y := newYard(t, k)
	if hint := y.hint(trainer.Mate); hint.Kind != 0 {
		t.Errorf("in foal: %s", hint.Words)
	}
	y.SkipTo(game.SeasonMeets + game.FoalingMeet)
	if hint := y.hint(trainer.Mate); hint.Mare != mare {
		t.Errorf("after foaling: %+v", hint)
	}
}

func TestAnOutgrownHorseIsRetiredIfItCanBreedAndSoldIfNot(t *testing.T) {
	for sex, kind := range map[engine.Sex]trainer.Kind{
		engine.Mare: trainer.Retire, engine.Stallion: trainer.Retire, engine.Gelding: trainer.Sell,
	} {
		y := career(t)
		y.setCash(1_000_000 * money.Dollar)
		h := y.give(func(h engine.Horse) bool { return h.Sex == sex })
		if hint := y.hint(kind); hint.Horse != h.ID {
			t.Errorf("%v: %+v", sex, trainer.Hints(y.query(), me))
		}
		if kind == trainer.Retire {
			must.Get(y.query().Quote(game.RetireHorse{Horse: h.ID}))
		}
	}
}

func TestAPlainTrackHasNoHints(t *testing.T) {
	k := meettest.New(t)
	k.Must(game.Join{Player: game.Player{Tag: me, Name: "Jo"}})
	if hints := trainer.Hints(k.Query(game.As(me)), me); hints != nil {
		t.Errorf("hints: %v", hints)
	}
}

func TestRunsShowWhatAHorseIs(t *testing.T) {
	y := career(t)
	h := y.filly()
	if got := trainer.Learnt(y.query(), h); got != "3 more runs will show its distance" {
		t.Errorf("unraced: %s", got)
	}
	h.Starts = 3
	got := trainer.Learnt(y.query(), h)
	if !strings.HasPrefix(got, "stays ") || !strings.HasSuffix(got, "still improving") || len(got) > trainer.MaxLearnt {
		t.Errorf("at three: %s", got)
	}
	y.setCash(1_000_000 * money.Dollar)
	y.SkipTo(4*game.SeasonMeets + 1)
	if got := trainer.Learnt(y.query(), h); !strings.HasSuffix(got, "past its best") {
		t.Errorf("at seven: %s", got)
	}
}

func TestTheLineTakesThePlaceOfItsGuess(t *testing.T) {
	y := career(t)
	h := y.give(func(h engine.Horse) bool { return y.View().Card[0].Eligibility(h) == engine.Eligible })
	y.Must(game.Enter{Race: 1, Horse: h.ID})
	y.Draw(4)
	f := y.View().Field
	post := slices.IndexFunc(f.Starters, func(s game.Starter) bool { return s.Horse.ID == h.ID })
	if why := y.adviceOn(h.ID).Why; !strings.HasPrefix(why, f.Starters[post].Line.String()+" on the line") {
		t.Errorf("at %v: %s", f.Starters[post].Line, why)
	}
}
