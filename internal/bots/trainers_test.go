package bots

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

// quickCareer is a new career with no crowd, in which AMY cannot go broke.
func quickCareer(t *testing.T) *season {
	s := newCareer(t, 1, 0)
	rules := s.View().Rules
	rules.Crowd = tote.NoCrowd
	must.Do(t, s.do(game.Marshall, game.SetRules{Rules: rules}))
	must.Do(t, s.do(game.Marshall, game.Restake{Tag: amy, Cash: 500_000 * money.Dollar}))
	return s
}

func (s *season) useTrainer(on bool) {
	me := s.owner(amy).Player
	me.Trainer = on
	must.Do(s, s.do(game.As(amy), game.Amend{Player: me}))
}

// goOn passes until AMY is needed, and returns why.
func (s *season) goOn() presence.Reason {
	s.settle()
	s.people.Of(amy).Pass(presence.UntilNeeded)
	s.settle()
	status := s.people.Of(amy).Status()
	if status.Passing || status.Ready {
		s.Fatalf("still passing at meet %d, race %d", s.View().Meet, s.View().Race)
	}
	return status.Stopped
}

func TestTheTrainerEntersOnlyOnceAsked(t *testing.T) {
	s := quickCareer(t)
	s.useTrainer(false)
	s.settle()
	filly := s.owner(amy).Stable[0].ID
	if race := s.View().RaceOf(filly); race != 0 {
		t.Fatalf("entered in race %d unasked", race)
	}
	s.useTrainer(true)
	s.settle()
	if s.View().RaceOf(filly) == 0 {
		t.Error("not entered")
	}
}

// timed returns the commands that give a track time, and AMY a trainer and the best horse.
func timed(t *testing.T) ([]game.Command, engine.ID) {
	k := meettest.New(t)
	k.Must(game.SetTime{On: true})
	h := slices.MaxFunc(k.Horses, func(a, b engine.Horse) int { return int(a.Class - b.Class) })
	h.Owner = amy
	me := game.Player{Tag: amy, Name: "Amy", Silks: game.NthSilks(0), Trainer: true}
	give := game.SetHorses{Horses: []engine.Horse{h}}
	return []game.Command{game.SetTime{On: true}, give, game.Amend{Player: me}}, h.ID
}

func TestAScratchedHorseStaysOutAfterARestart(t *testing.T) {
	first, horse := timed(t)
	live(t, 0, first, func(v *venue) {
		v.Arrive(amy)
		if v.view().RaceOf(horse) == 0 {
			v.Fatal("not entered")
		}
		v.do(game.As(amy), game.Scratch{Horse: horse})
		v.close()
		v.open()
		v.Arrive(amy)
		if race := v.view().RaceOf(horse); race != 0 {
			v.Errorf("entered again, in race %d", race)
		}
		v.do(game.Marshall, game.CloseMeet{})
		if v.view().RaceOf(horse) == 0 {
			v.Error("not entered at the next meet")
		}
	})
}

func TestTheTrainerEntersWithNobodyThere(t *testing.T) {
	postCard := slices.Repeat([]game.Command{game.Announce{}}, len(meettest.New(t).View().Card))
	for name, more := range map[string][]game.Command{
		"a league": {game.SetCalendar{Calendar: meettest.Calendar(3, "20:00")}},
		"a table":  append(postCard, game.SetRules{Rules: game.DefaultRules()}),
	} {
		t.Run(name, func(t *testing.T) {
			first, horse := timed(t)
			live(t, 0, append(first, more...), func(v *venue) {
				if v.view().RaceOf(horse) == 0 {
					v.Error("not entered")
				}
			})
		})
	}
}

func TestOneKeyGoesThroughAYear(t *testing.T) {
	s := quickCareer(t)
	stops := map[presence.Reason][]int{}
	for s.View().Meet <= game.SeasonMeets {
		why := s.goOn()
		stops[why] = append(stops[why], s.View().Meet)
		if filly := s.owner(amy).Stable[0].ID; why == presence.RunnerDrawn && s.View().RaceOf(filly) != s.View().Race {
			t.Errorf("stopped at race %d, without her", s.View().Race)
		}
	}
	runs := len(stops[presence.RunnerDrawn])
	if starts := s.owner(amy).Stable[0].Starts; runs != starts || runs == 0 {
		t.Errorf("stopped for %d of her %d starts", runs, starts)
	}
	delete(stops, presence.RunnerDrawn)
	want := map[presence.Reason][]int{
		presence.SaleOpen: {game.SaleMeet}, presence.SaleHeld: {game.SaleMeet + 1},
		presence.NewYear: {game.SeasonMeets + 1},
	}
	if !reflect.DeepEqual(stops, want) {
		t.Errorf("stopped at %v, want %v", stops, want)
	}
}

func skipTo(s *season, meet int) {
	for s.View().Meet < meet {
		must.Do(s, s.do(game.Marshall, game.CloseMeet{}))
	}
}

func TestAPassGoesByASaleWithNothingForItsPerson(t *testing.T) {
	s := quickCareer(t)
	must.Do(t, s.do(game.As(amy), game.RetireHorse{Horse: s.owner(amy).Stable[0].ID}))
	now := s.View().Time
	must.Do(t, s.do(game.As(amy), game.Mate{Mare: now.Farm(amy)[0].No, Sire: now.Sires()[0].No}))
	skipTo(s, game.SaleMeet-1)
	const meetsLeft = game.SeasonMeets - game.SaleMeet + 2
	must.Do(t, s.do(game.Marshall, game.Restake{Tag: amy, Cash: (meetsLeft + 1) * game.KeepBill}))
	if why := s.goOn(); why != presence.NewYear {
		t.Errorf("stopped at meet %d: %v", s.View().Meet, why)
	}
	told := 0
	for _, item := range s.state.Query(game.As(amy)).UnreadItems() {
		if strings.Contains(item.Words, "yearling") && item.Occasion == "" {
			told++
		}
	}
	if told != 2 {
		t.Errorf("%d plain lines of news told of the sale, want 2", told)
	}
}

func TestTheRingWaitsForACareersHero(t *testing.T) {
	s := quickCareer(t)
	s.settle()
	forSale := s.View().Register.Select(func(h engine.Horse) bool {
		_, err := s.state.Query(game.As(amy)).Quote(game.RequestAuction{Horse: h.ID, For: amy})
		return err == nil
	})
	for i, leave := range []func(){s.people.Of(amy).Waive, func() { s.people.Of(amy).Pass(presence.ThisRace) }} {
		must.Do(t, s.do(game.As(amy), game.RequestAuction{Horse: forSale[i].ID, For: amy}))
		s.settle()
		if a := s.View().Auction; a == nil || a.Calls != 0 || a.Every != 0 {
			t.Fatalf("before she has bid or passed, the lot is %+v", a)
		}
		leave()
		s.settle()
		if a := s.View().Auction; a != nil {
			t.Fatalf("after she has left, the lot is %+v", a)
		}
	}
}

func TestAPassStopsWhereItsPersonIsNeeded(t *testing.T) {
	filly := func(s *season) engine.ID { return s.owner(amy).Stable[0].ID }
	retire := func(s *season) { must.Do(s, s.do(game.As(amy), game.RetireHorse{Horse: filly(s)})) }
	cashIn := func(s *season) { must.Do(s, s.do(game.As(amy), game.CashIn{Horse: filly(s)})) }
	leave := func(s *season, cash money.Cents) {
		must.Do(s, s.do(game.Marshall, game.Restake{Tag: amy, Cash: cash}))
	}
	for want, setUp := range map[presence.Reason]func(*season){
		presence.HorseToEnter: func(*season) {},
		presence.HorseToBuy:   cashIn,
		presence.InDebt:       func(s *season) { leave(s, 0) },
		presence.HorseGone:    func(s *season) { retire(s); leave(s, 0) },
		presence.CareerOver:   func(s *season) { cashIn(s); leave(s, 0) },
		presence.CashShort: func(s *season) {
			training, _ := s.state.Query(game.Marshall).Upkeep(amy)
			leave(s, s.state.Query(game.Marshall).Feed(amy)+training+money.Dollar)
		},
		presence.MareToCover: func(s *season) { retire(s); skipTo(s, game.SeasonMeets-1) },
		presence.SaleOpen:    func(s *season) { retire(s); skipTo(s, game.SaleMeet-1) },
		presence.FoalBorn: func(s *season) {
			retire(s)
			now := s.View().Time
			must.Do(s, s.do(game.As(amy), game.Mate{Mare: now.Farm(amy)[0].No, Sire: now.Sires()[0].No}))
			skipTo(s, game.SeasonMeets+game.FoalingMeet-1)
		},
	} {
		t.Run(want.String(), func(t *testing.T) {
			s := quickCareer(t)
			s.useTrainer(false)
			setUp(s)
			meet := s.View().Meet + 1
			if want == presence.InDebt {
				meet--
			}
			if got, v := s.goOn(), s.View(); got != want || v.Meet != meet || v.Race != 1 || v.Field != nil {
				t.Errorf("stopped at meet %d, race %d: %v", v.Meet, v.Race, got)
			}
		})
	}
}

func TestAHurryToTheWireGivesTheSameRace(t *testing.T) {
	var results [2]game.Result
	for i, toWire := range []bool{false, true} {
		k := meettest.New(t)
		k.Draw(8)
		k.Must(game.Off{}, game.Hurry{ToWire: toWire})
		if running := k.View().Phase == game.Running; running == toWire {
			t.Fatalf("to the wire: %v, still running: %v", toWire, running)
		}
		for k.View().Phase == game.Running {
			k.Must(game.Hurry{})
		}
		if k.View().Phase == game.Slips {
			k.Must(game.MakeOfficial{})
		}
		results[i] = k.Results[0]
	}
	if !reflect.DeepEqual(results[0], results[1]) {
		t.Errorf("move by move: %v\nto the wire: %v", results[0].Finishers, results[1].Finishers)
	}
}
