package register

import (
	"fmt"
	"regexp"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

func TestTheFormMarksATiredHorse(t *testing.T) {
	k, h := meettest.Tired(t)
	age := k.View().Time.Age(h.ID)
	s := show(t, k, Form)
	s.Want("AGE")
	row := regexp.MustCompile(fmt.Sprintf(`%s +%d T `, regexp.QuoteMeta(widgets.Abridge(h.Name, 19)), age))
	if !row.MatchString(s.Text()) {
		t.Errorf("%s is not marked:\n%s", h.Name, s.Text())
	}
}

func TestTheFormMarksANameThatTheAgeCutsShort(t *testing.T) {
	k := meettest.Career(t)
	h := k.Horses.Select(func(h engine.Horse) bool {
		return h.Owner == engine.Track && k.View().Conditions().Eligibility(h) == engine.Eligible
	})[0]
	h.Name, h.Owner = "Batteries Not Included", meettest.Owner
	k.Must(game.SetHorses{Horses: []engine.Horse{h}}, game.Enter{Race: 1, Horse: h.ID})
	k.Draw(4)
	show(t, k, Form).Want("Batteries Not Incl. ")
}

func TestACardGivesAgeParentsAndTiredness(t *testing.T) {
	k, h := meettest.Tired(t)
	age, points := k.View().Time.Age(h.ID), k.Query(game.Marshall).Tiredness(h.ID)
	s := show(t, k, func(s *session.Session) error {
		s.Pedigree = func(s *session.Session, r studbook.Record) error { return s.C.Alert("TREE", "Of "+r.Name) }
		return Card(s, h.ID)
	})
	s.Want(fmt.Sprint("aged ", age), fmt.Sprintf("TIRED: runs %d point", points),
		"sire and dam are unknown", "P Pedigree")
	s.Type("p")
	s.Want("Of " + h.Name)

	k = meettest.Career(t)
	k.SkipTo(game.SeasonMeets + 1)
	young, now := k.Horses[len(k.Horses)-1], k.View().Time
	r, _ := now.Racer(young.ID)
	p := now.Book.Pedigree(r)
	s = show(t, k, func(s *session.Session) error { return Card(s, young.ID) })
	s.Want("aged 2", "By "+p[2].Name+" out of "+p[3].Name, "Still growing, to about")
}

func TestACardsClassIsTodaysAndItsPriceHasNoRealDate(t *testing.T) {
	k, h := meettest.Tired(t)
	k.Run()
	h, _ = k.View().Register.Horse(h.ID)
	h.Class, h.Price, h.Bought = h.Class/2, 7580*money.Dollar, engine.DateOf(meettest.Day)
	k.Must(game.SetHorses{Horses: []engine.Horse{h}})
	s := show(t, k, func(s *session.Session) error { return Card(s, h.ID) })
	s.Want("$7,580", "Age and its last", fmt.Sprintf(" to %d.", h.Class), fmt.Sprint(k.View().Time.Year(), " "))
	s.WantNot(h.Bought.String())
}

func TestTheCardOfAHorseThatHasRetired(t *testing.T) {
	k := meettest.Career(t)
	filly := k.Horses.Search("Small Change")[0]
	k.Must(game.RetireHorse{Horse: filly.ID})
	show(t, k, func(s *session.Session) error { return Card(s, filly.ID) }).Want(report.Retired)
}
