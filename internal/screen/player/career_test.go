package player

import (
	"fmt"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/office"
)

func TestACareersHome(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	training := k.View().Time.TrainingBill(filly(k))
	s := openTimed(t, k).connect(hero)
	goal := licence.First.Terms().Goal
	s.Want("APPRENTICE LICENCE", goal.String(), fmt.Sprint("0 of ", goal.Wins), "1989 [1]", "the yearling sale")
	s.Want(fmt.Sprint(training+2*game.FeedBill, " a meet"), "Small Change", "fresh", "FARM  Empty", "► >  Go on")
	s.WantNot("NEARLY BROKE", "CASH IS LOW")

	s.Type("m")
	s.Want("Horse Register", "My news", "Standings")
	s.WantNot("Syndicates", "Attract mode", "Lend or give")
	s.Press(crt.Esc)
	for key, want := range map[string]string{"%": "THE LICENCE OF", "k": "FARM", "a": "FOR SALE AT THIS MEET"} {
		s.Type(key)
		s.Want(want)
		s.WantNot("► >  Go on")
		s.Press(crt.Esc)
	}
}

func TestTabRunsARaceAndShowsWhatItEarned(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	setTrainer(k, false)
	tr := openTimed(t, k)
	tr.do(game.Enter{Race: 2, Horse: filly(meettest.Career(t)).ID})
	s := tr.connect(hero)
	s.Want("NEXT: Small Change in race 2", "paid $100 in entry fees")
	s.Press(crt.Tab)
	s.Until("SMALL CHANGE RUNS FROM POST")
	s.Want("RACE 2 of 2", "COUNTS FOR YOUR GOAL")

	s.Press(crt.Esc)
	s.Want("Small Change is at the post", "Go to my race")
	s.Press(crt.Enter)
	s.Type("w")
	s.Want("Enter Bet", "Tab Go on")
	s.Press(crt.Esc, crt.Tab)
	s.Until("WHAT IT EARNED")
	for _, f := range tr.office.View().Last.Finishers {
		if f.Horse.Owner == hero {
			s.Want("Small Change earned", fmt.Sprintf("Class %d to %d", f.Horse.Class, f.NewClass), "GOAL")
		}
	}
	s.Press(crt.Tab)
	s.Want("1989 ■[2]", "TIRED", "· Small Change")
}

func TestGoingOnOffersTheEntriesThatWereNotMade(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	setTrainer(k, false)
	h := filly(k)
	h.Class = 2900
	k.Must(game.SetHorses{Horses: []engine.Horse{h}})
	s := openTimed(t, k).connect(hero)
	s.Want("try race ")
	s.Press(crt.Tab)
	s.Want("Enter as advised", "Small Change in race 1, for a fee of $100")
	s.Press(crt.Tab)
	s.Until("SMALL CHANGE RUNS FROM POST")
}

func TestTabAloneGoesThroughAYearsOccasions(t *testing.T) {
	t.Parallel()
	k, _ := meettest.Breeder(t)
	k.SkipTo(game.SeasonMeets)
	idle := k.Horses.Select(func(h engine.Horse) bool { return h.Class > 10_000 && k.View().Time.Age(h.ID) == 4 })[0]
	idle.Owner = hero // it fits no race, and with an empty stable every meet would stop for a horse to be bought
	k.Must(game.SetHorses{Horses: []engine.Horse{idle}})
	readAll(k)
	s := openTimed(t, k).connect(hero)
	for _, want := range []string{"THE CHAMPIONS", "A FOAL FOR JO", "LIKELY CLASS", "Enter Hurry"} {
		s.Want("On to my runner")
		s.Press(crt.Tab)
		s.Until(want)
		if want == "THE CHAMPIONS" {
			s.Press(goKey)
			s.Want("THE END OF 1989", "YOUR YEAR")
			s.Press(goKey)
			s.Want("HAPPY NEW YEAR")
		}
		tabTo(t, s, "WHAT NOW?")
	}
	s.Want("1990. 2 horses on the farm")
}

func TestAKeyStopsTheMeetsGoingBy(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	k.Must(game.RetireHorse{Horse: filly(k).ID})
	tr := openStill(t, k)
	s := tr.connect(hero)
	s.Press(crt.Tab)
	s.Want("THE MEETS GO BY", "GOAL")
	s.Press(crt.Tab)
	s.Want("THE MEETS GO BY")
	s.Type("x")
	s.WantNot("THE MEETS GO BY")
	if tr.people.Readiness.Of(hero).Status().Passing {
		t.Error("the pass goes on")
	}
}

func TestAFoalIsShownUntilItHasBeenSeen(t *testing.T) {
	t.Parallel()
	k, _ := meettest.Breeder(t)
	k.SkipTo(game.SeasonMeets + game.FoalingMeet - 1)
	readAll(k)
	k.SkipTo(game.SeasonMeets + game.FoalingMeet)
	tr := openTimed(t, k)
	s := tr.connect(hero)
	s.Want("A FOAL FOR JO")
	s.Hangup()

	s = tr.connect(hero)
	s.Type("Little Wonder\r\r")
	s.Want("WHAT NOW?")
	s.Type("!")
	s.Want("has had a ")
	s.Hangup()
	tr.connect(hero).Want("WHAT NOW?")
}

func TestOneWhoGoesRaceByRaceSeesTheSaleButNoPrizeGiving(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	k.Must(game.RetireHorse{Horse: filly(k).ID})
	k.SkipTo(game.SaleMeet - 1)
	s := openTimed(t, k).connect(hero)
	for range 2 {
		s.Want("One race at a time")
		s.Press(crt.Space)
		s.Until("Space starts the race")
		s.Press(crt.Space)
		s.Until("Enter Go on")
		s.Press(crt.Enter)
	}
	s.Want("LIKELY CLASS")
	s.Press(crt.Esc)
	s.Want("At this meet: the yearling sale.")
}

func TestAForcedSaleAndTheEndingAreShownInOrder(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	h := filly(k)
	h.Class = 100
	k.Must(game.SetHorses{Horses: []engine.Horse{h}})
	k.Must(game.Restake{Tag: hero})
	k.SkipTo(2)
	tr := openTimed(t, k)
	s := tr.connect(hero)
	s.Want("THE CASH RAN OUT", "Small Change was cashed in")
	s.Press(crt.Tab)
	s.Want("Went broke")
	wantInStory(t, tr, "Had to sell Small Change")
	s.Hangup()

	s = tr.connect(hero)
	s.Want("Went broke")
	s.Press(crt.Enter, crt.Esc)
	s.Type("c")
	s.Want("This career is over")
}

func TestAnOccasionHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	k, _ := meettest.Breeder(t)
	k.Must(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy"}})
	k.SkipTo(game.SaleMeet)
	tr := openTimed(t, k)
	amy := tr.connect("AMY")
	amy.Press(crt.Esc)
	amy.Want("The yearlings are on show until")
	jo := tr.connect(hero)
	jo.Want("LIKELY CLASS")
	amy.Press(crt.Space)
	amy.Until("Enter Bet")
	jo.Until("BETTING IS OPEN")
}

func TestALeaguesHomeHasTheFarmAndNoPassing(t *testing.T) {
	inLeague(t, func(tr leagueTrack) {
		tr.do(game.SetTime{On: true})
		amy := tr.atHome()
		amy.Want("My farm", fmt.Sprintf("%dyo", tr.office.View().Time.Age(tr.horse.ID)), "^T Talk")
		amy.WantNot("my runner")
		amy.Type("m")
		amy.Want("Yearling sale", "Horse Register", "Syndicates")
		amy.Press(crt.Esc)
		amy.Type("k")
		amy.WantNot("WHAT NOW?")
		if news := office.Ask(tr.office.Client("AMY"), game.Query.UnreadItems); len(news) > 0 {
			t.Errorf("there is news: %+v", news)
		}
	})
}

func TestBillsWarnBeforeTheCashRunsOut(t *testing.T) {
	b, rich := bills{training: 100 * money.Dollar, feed: 400 * money.Dollar}, 100*game.BrokeBelow
	for _, c := range []struct {
		cash, worth money.Cents
		want        string
	}{
		{fewMeets * b.total(), rich, ""},
		{2 * b.total(), rich, "CASH IS LOW"},
		{b.total() - 1, rich, "NO CASH"},
		{game.BrokeBelow, game.BrokeBelow, "NEARLY BROKE"},
	} {
		owner := game.Owner{Standing: game.Standing{Cash: c.cash, Worth: c.worth}}
		if got := b.warning(owner, &game.Career{Ending: game.GaveUp}); strings.Contains(got, "BROKE") {
			t.Errorf("after the career has ended: %q", got)
		}
		got := b.warning(owner, &game.Career{})
		if head, _, _ := strings.Cut(got, ":"); !strings.HasPrefix(head, c.want) || c.want == "" && got != "" {
			t.Errorf("with %v of %v: %q, want %s", c.cash, c.worth, got, c.want)
		}
		if len(got) > newsArea.W {
			t.Errorf("%q is too long", got)
		}
	}
}

func TestHowTheGoalMoved(t *testing.T) {
	first := licence.Licence{Grade: licence.First}
	win := licence.Win{Purse: money.Dollar}
	top := licence.Licence{Grade: licence.Top}
	for want, got := range map[string]crt.Row{
		"That win counts":      goalMoved(first, first.After(win), true),
		"That win has earned":  goalMoved(first, licence.Licence{Grade: licence.First + 1}, true),
		"You have won":         goalMoved(top, licence.Licence{Grade: licence.Top, Wins: 1}, true),
		"A win, but not":       goalMoved(top, top, true),
		"Only a win moves you": goalMoved(first, first, false),
	} {
		if !strings.HasPrefix(got.Text, want) {
			t.Errorf("got %q, want %s", got.Text, want)
		}
	}
}

func TestABigYardLeavesRoomForTheWarningAndTheMenu(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	mares := k.Horses.Select(func(h engine.Horse) bool { return h.Sex == engine.Mare })
	paddocks := licence.First.Terms().Paddocks
	for i, h := range mares[:paddocks+careerHorses+1] {
		h.Owner = hero
		k.Must(game.SetHorses{Horses: []engine.Horse{h}})
		if i < paddocks {
			k.Must(game.RetireHorse{Horse: h.ID})
		}
	}
	k.Must(game.Restake{Tag: hero})
	s := openTimed(t, k).connect(hero)
	s.Want("S shows 2 more in training", mares[0].Name+" (mare)", "NO CASH", "GOAL", "Licence and career")
}

func TestAPromotionIsShownOnce(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	card := k.View().CardProgram()
	card.Name, card.Races[0].NonWinners = "Open", false
	k.Must(game.KeepProgram{Program: card}, game.UseProgram{Name: card.Name}, game.SetCard{Program: card})
	star := filly(k)
	for i := range star.Ratings {
		star.Ratings[i] = 1800
	}
	k.Must(game.SetHorses{Horses: []engine.Horse{star}})
	for l, _ := k.View().Time.Licence(hero); l.Grade == licence.First; l, _ = k.View().Time.Licence(hero) {
		if k.View().Meet == game.SaleMeet-1 {
			t.Fatal("the filly does not win")
		}
		star = filly(k)
		star.Class = k.View().Card[0].High
		k.Must(game.SetHorses{Horses: []engine.Horse{star}}, game.Enter{Race: 1, Horse: star.ID})
		k.Draw(2)
		k.Run()
		k.SkipTo(k.View().Meet + 1)
	}
	tr := openTimed(t, k)
	s := tr.connect(hero)
	s.Want("A NEW LICENCE")
	s.Press(crt.Tab)
	s.Want("BILLS", (licence.First + 1).Terms().Goal.String())
	s.Hangup()
	tr.connect(hero).Want("BILLS")
}
