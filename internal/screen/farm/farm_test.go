package farm

import (
	"fmt"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/session"
)

func TestAnEmptyFarmLeadsToAMareInFoal(t *testing.T) {
	k := newcomer(t)
	gelding, mare := give(k, engine.Gelding), give(k, engine.Mare)
	s, client := show(t, k, game.As(jo), josFarm)
	s.Want("The paddocks are empty.", "To begin, press R", "Her foal comes next spring")

	s.Type("r")
	s.Want(gelding.Name, "►"+mare.Name)
	s.Type("\r")
	s.Want("RETIRE FOR GOOD?", mare.Value().String(), "1992")
	s.Type("n")
	if len(client.View().Time.Farm(jo)) != 0 {
		t.Fatal("she was retired without a yes")
	}

	s.Type("\ry")
	s.Want("A SIRE FOR "+strings.ToUpper(mare.Name), "born in 1990, and race from 1992")
	s.Type("\ry")
	s.Want("Stud fee")
	s.Type("\r")
	s.Want("JO'S FARM", "►"+mare.Name, "in foal", "due at meet")
	if client.View().Time.Farm(jo)[0].InFoal.Due != 1990 {
		t.Error("she is not in foal")
	}
}

func TestRetiringAColtNamesHisFeeAndAGeldingIsRefused(t *testing.T) {
	k := newcomer(t)
	gelding, horse := give(k, engine.Gelding), give(k, engine.Stallion)
	s, client := show(t, k, game.As(jo), func(s *session.Session) error {
		if err := Retire(s, gelding); err != nil {
			return err
		}
		return Retire(s, horse)
	})
	s.Want("NOT DONE", "is a gelding")
	s.Type("\r")
	s.Want("He earns", "1990.")
	s.Type("y")
	now := client.View().Time
	s.Want("AT STUD", now.Fee(now.Farm(jo)[0]).String())
}

func TestRetiringTheOnlyHorseWarnsOfIt(t *testing.T) {
	k := newcomer(t)
	mare := give(k, engine.Mare)
	terms := func(last bool) string {
		return strings.Join(bloodstock.RetirementTerms(k.View().Time, mare, studbook.Record{}, last), " ")
	}
	const warning = "no other horse in training"
	if !strings.Contains(terms(true), warning) || strings.Contains(terms(false), warning) {
		t.Errorf("the terms are %q and %q", terms(true), terms(false))
	}
}

func TestAFoalIsRenamedAndCashedIn(t *testing.T) {
	k, _ := meettest.Breeder(t)
	k.SkipTo(foaling)
	s, client := show(t, k, game.Marshall, josFarm)
	s.Want("not in foal", "Enter Mate her", "foal, races from 1992")
	s.Press(crt.End)
	s.Type("n" + longest + "\r")
	s.Want("►" + longest)

	now := client.View().Time
	s.Type("c")
	s.Want("Sell " + longest)
	s.Type("y")
	s.Want(now.CashIn(now.Farm(jo)[1]).String())
	s.Type("\r")
	s.WantNot(longest)
}

func TestOthersOnlyLook(t *testing.T) {
	for name, screen := range map[string]session.Screen{
		"JO'S FARM": josFarm,
		"THE FARMS": func(s *session.Session) error { return Show(s, "") },
	} {
		k, _ := meettest.Breeder(t)
		s, _ := show(t, k, game.Watcher, screen)
		s.Type("rcn")
		s.Want(name, "in foal", "Enter Pedigree")
		s.WantNot("Cash in", "Retire")
		s.Type("\r")
		s.Want("THE PEDIGREE OF")
	}
}

func TestAFullFarmOfTheDearestHorsesFitsTheScreen(t *testing.T) {
	k := newcomer(t)
	for i := range game.MaxFarm {
		h := give(k, engine.Mare)
		h.Name, h.Class = fmt.Sprintf("%.22s%02d", longest, i), engine.MaxClass
		k.Must(game.SetHorses{Horses: []engine.Horse{h}}, game.RetireHorse{Horse: h.ID})
	}
	s, client := show(t, k, game.As(jo), josFarm)
	s.Press(crt.End)
	now := client.View().Time
	last := now.Farm(jo)[game.MaxFarm-1]
	wantOnBar(t, s, last.Name, "not in foal", now.Worth(last).String())
	wantWords(t, s, "The farm is full.", "counting foals on their way.")
}

func TestTheFarmOutlastsTime(t *testing.T) {
	k, _ := meettest.Breeder(t)
	s, client := show(t, k, game.Marshall, josFarm)
	if _, err := client.Do(game.SetTime{}); err != nil {
		t.Fatal(err)
	}
	s.Type("s")
	s.Want("Time does not pass")
}

func TestEveryScreenRefusesAPlainTrack(t *testing.T) {
	for _, screen := range []session.Screen{
		josFarm, StudBook,
		func(s *session.Session) error { return Pedigree(s, studbook.Record{}) },
		func(s *session.Session) error { return Retire(s, s.View().Register[0]) },
	} {
		s, _ := show(t, meettest.New(t), game.Marshall, screen)
		s.Want("Time does not pass")
	}
}
