package entries

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/bots/program"
	"hhr/internal/bots/trainer"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/officetest"
	"hhr/internal/game"
	"hhr/internal/game/licence"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/market"
	"hhr/internal/screen/session"
)

const hero = meettest.Owner

func open(t *testing.T, k *meettest.Track, screen session.Screen) (*crttest.Session, office.Client) {
	client := officetest.Open(t, k.State, office.Options{}).Client(game.As(hero))
	return crttest.Start(t, func(c *crt.Console) error {
		return screen(&session.Session{C: c, Office: client, Reports: report.Live(client, nil)})
	}), client
}

func stable(s *session.Session) error { return Stable(s, hero) }

// withContenders returns a career in which the hero has two horses that the trainer would run.
func withContenders(t *testing.T) *meettest.Track {
	t.Parallel()
	k := meettest.Career(t)
	q := k.Query(game.As(hero))
	var horses []engine.Horse
	for _, h := range k.Horses {
		h.Owner = hero
		if len(horses) == 2 || h.Class > licence.First.Terms().Class || !q.Prospects(h.ID).CanEnter() {
			continue
		}
		k.Must(game.SetHorses{Horses: []engine.Horse{h}})
		owner, _ := k.Query(game.Marshall).Owner(hero)
		suggested := 0
		for _, each := range Trainees(k.Query(game.As(hero)), owner, 0, len(owner.Stable)).Items {
			if each.Suggested() != 0 && each.Name != "Small Change" {
				suggested++
			}
		}
		if suggested > len(horses) {
			horses = append(horses, h)
			continue
		}
		h.Owner = engine.Track
		k.Must(game.SetHorses{Horses: []engine.Horse{h}})
	}
	return k
}

func entered(client office.Client) (n int) {
	for _, r := range client.View().Card {
		n += len(r.Entries)
	}
	return n
}

func TestTheTrainersAdviceIsTakenOneAtATimeOrAll(t *testing.T) {
	s, client := open(t, withContenders(t), stable)
	s.Want("AGE", "fresh", "try race ")
	s.ClickOn("try race ")
	if s.Has("A RACE FOR") {
		s.Press(crt.Esc)
	}
	s.Type("t")
	if n := entered(client); n != 1 {
		t.Fatalf("T made %d entries", n)
	}
	s.Type("t")
	s.Want("There is no entry to make.")
	s.Press(crt.Enter)
	s.Type("m")
	s.WantNot("try race ")
	if n := entered(client); n < 2 {
		t.Errorf("M left %d entries", n)
	}
}

func TestTheTrainerIsSwitched(t *testing.T) {
	t.Parallel()
	s, _ := open(t, meettest.Career(t), stable)
	was := s.Has("THE TRAINER MAKES THE ENTRIES")
	s.Type("o")
	if s.Has("THE TRAINER MAKES THE ENTRIES") == was || s.Has("YOU MAKE THE ENTRIES") != was {
		t.Errorf("O changed nothing:\n%s", s.Text())
	}
}

func TestPedigreeAndRetiringFromTheStable(t *testing.T) {
	t.Parallel()
	s, client := open(t, meettest.Career(t), stable)
	s.Type("p")
	s.Want("PEDIGREE")
	s.Press(crt.Esc)
	s.Type("ry")
	if farm := client.View().Time.Farm(hero); len(farm) != 1 {
		t.Errorf("the farm has %v:\n%s", farm, s.Text())
	}
}

func TestTheProgramMarksRacesForTheLicence(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	k.SkipTo(game.SeasonMeets)
	v := k.View()
	s, _ := open(t, k, Program)
	for i, r := range v.Card {
		switch {
		case v.IsClassic(i + 1):
			s.Want("x#", "THE CLASSIC", fmt.Sprintf("Needs the %v licence", licence.Needed(r.Conditions)))
			s.Type("b")
			s.Want("licence or better")
			s.Press(crt.Enter)
		case licence.First.Admits(r.Conditions):
			s.Want("* "+r.Name[:8], "A win counts for your goal")
		default:
			s.Want("x "+r.Name[:8], "Needs the ")
		}
		s.Press(crt.Down)
	}
}

func TestTheShopHasOnlyWhatMayBeBought(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	q, now := k.Query(game.As(hero)), k.View().Time
	for race := range len(k.View().Card) + 1 {
		for _, h := range lookUpShop(q, hero, race).horses {
			if !now.Offers(h.ID) || now.MayBuy(hero, 1, h) != nil {
				t.Errorf("%s is listed for race %d", h.Name, race)
			}
		}
	}
	best := lookUpShop(q, hero, 0).horses[0]
	s, _ := open(t, k, Buy)
	s.Press(crt.Home)
	s.Want(best.Name, now.Asking(best).String())
}

func TestFullStallsAreGivenAsTheReason(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	for _, h := range k.Horses[:licence.First.Terms().Stalls] {
		h.Owner = hero
		k.Must(game.SetHorses{Horses: []engine.Horse{h}})
	}
	s, _ := open(t, k, Buy)
	s.Want("has stalls for")
}

func TestTheRacesForAHorseHaveItsChances(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	k.Must(program.AdoptCircuit(k.Horses)...)
	owner, _ := k.Query(game.Marshall).Owner(hero)
	filly := Trainees(k.Query(game.As(hero)), owner, 0, 1).Items[0]
	s, _ := open(t, k, stable)
	s.Want("fresh  try race", "may reach about class")
	s.Type("e")
	s.Want("CHANCE", trainer.Chances(k.Query(game.As(hero)), filly.Horse)[filly.Suggested()-1])
}

func TestALongRaceNameIsCutWithAMark(t *testing.T) {
	t.Parallel()
	v := *meettest.Career(t).View()
	v.Card = slices.Clone(v.Card)
	for name, want := range map[string]string{
		"The Whistle Stop Invitational":   "Whistle Stop Invitational",
		"Upper Whistle Stop Championship": "Upper Whistle Stop Champion.",
	} {
		v.Card[0].Name = name
		if got := programRow(&v, 1, engine.Track).Text; !strings.Contains(got, want+" ") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestEnterAloneBidsInACareer(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	horses := lookUpShop(k.Query(game.As(hero)), hero, 0).horses
	h := horses[len(horses)-1]
	k.Must(game.OpenAuction{Horse: h.ID})
	least := k.View().Auction.Least()
	s, client := open(t, k, Buy)
	s.Want("Enter bids "+least.String(), "Pass")
	s.Press(crt.Enter)
	s.Press(crt.Enter)
	if a := client.View().Auction; a.Bidder != hero || a.Bid != least {
		t.Errorf("the lot is %+v", a)
	}
}

func TestACareersDebtorIsOfferedNoLoan(t *testing.T) {
	t.Parallel()
	k := meettest.Career(t)
	k.Must(game.Restake{Tag: hero}, game.CloseEntries{RoundOut: true})
	s, _ := open(t, k, func(s *session.Session) error {
		_, err := market.Liquidate(s)
		return err
	})
	s.Type("l")
	s.Want("FORCED LIQUIDATION")
	s.WantNot("Loan", "LOAN")
}
