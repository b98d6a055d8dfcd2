package farm

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/session"
)

func TestTheStudBookFindsASireAsHisNameIsTyped(t *testing.T) {
	k := newcomer(t)
	h := give(k, engine.Stallion)
	h.Name = longest
	k.Must(game.SetHorses{Horses: []engine.Horse{h}}, game.RetireHorse{Horse: h.ID})
	now := k.View().Time
	first := now.Sires()[0]
	s, _ := show(t, k, game.As(jo), StudBook)
	wantOnBar(t, s, first.Name, now.Fee(first).String(), "*great")

	s.Type("/schlegel")
	wantOnBar(t, s, longest, string(jo))
	s.Type("x")
	s.Want("No sire has such a name.")
	s.Press(crt.Backspace, crt.Esc)
	wantOnBar(t, s, first.Name)
	s.Type("/schlegel\r\r")
	s.Want("THE PEDIGREE OF WOLFESCHLEGELSTEINHAUSEN")
}

func TestTheBarStartsOnASireThatCanBeAfforded(t *testing.T) {
	k := meettest.Career(t)
	k.SkipTo(game.SeasonMeets + 1)
	owner, _ := k.Query(game.Marshall).Owner(jo)
	s, client := show(t, k, game.As(jo), func(s *session.Session) error { return Retire(s, owner.Stable[0]) })
	s.Type("y")
	s.Want("A SIRE FOR SMALL CHANGE", "to keep the two.", fmt.Sprintf("You have %v.", owner.Cash))

	now := client.View().Time
	dear := slices.IndexFunc(now.Sires(), func(r studbook.Record) bool { return now.Fee(r) > owner.Cash })
	if dear != 0 {
		t.Fatalf("a beginner with %v can afford the best sire", owner.Cash)
	}
	s.Press(crt.Home)
	wantOnBar(t, s, "too dear")
	s.Type("\r")
	s.Want("NOT DONE")
}

func TestAMaresOwnSireIsMarked(t *testing.T) {
	k, _ := meettest.Breeder(t)
	sire := k.View().Time.Sires()[0]
	m := mating{time: k.View().Time, mare: studbook.Record{No: -1, Sire: sire.No}}
	row := m.row(bloodstock.Match{Sire: sire, Refusal: errors.New("no")})
	if got := row.Text[len(row.Text)-len("related"):]; got != "related" {
		t.Errorf("the row is %q", row.Text)
	}
}

func TestSuggested(t *testing.T) {
	const k = 1000 * money.Dollar
	barred := errors.New("related")
	all := []bloodstock.Match{
		{Fee: 90 * k}, {Fee: 20 * k, Refusal: barred}, {Fee: 10 * k}, {Fee: 2 * k}, {Fee: k, Refusal: barred},
	}
	for spare, want := range map[money.Cents]int{1000 * k: 0, 100 * k: 2, 20 * k: 3, 0: 3} {
		if got := bloodstock.Suggested(all, spare); got != want {
			t.Errorf("with %v to spare it is sire %d, not %d", spare, got, want)
		}
	}
}

func TestAPedigreeHasForebearsAndFoalsAndPrints(t *testing.T) {
	k, no := meettest.Breeder(t)
	k.SkipTo(foaling)
	book := k.View().Time.Book
	mare, _ := book.Find(no)
	foal := book.Foals(no)[0]
	s, _ := show(t, k, game.As(jo), func(s *session.Session) error {
		return errors.Join(Pedigree(s, foal), Pedigree(s, mare))
	})
	s.Want("┌──────── "+bloodstock.Name(k.View().Time, foal.Sire), "└──────── "+mare.Name)
	s.Type("p")
	s.Want("print pedigree")
	s.Press(crt.Enter, crt.Esc)
	s.Want("Foals: " + foal.Name + " (born 1990).")
}

func TestFoalsThatDoNotFitAreCounted(t *testing.T) {
	foals := slices.Repeat([]studbook.Record{{Name: longest, Best: engine.MaxClass}}, 500)
	got := foalsWithin(crt.Area(1, 21, 78, 1), foals)
	if want := "Foals: " + longest + " (class 999999) and 499 others."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMatingWarnsIfTheBillsCannotBePaidUntilTheFoal(t *testing.T) {
	k := meettest.Career(t)
	sires := k.View().Time.Sires()
	k.Must(game.Restake{Tag: jo, Cash: k.View().Time.Fee(sires[len(sires)-1]) + game.KeepBill})
	owner, _ := k.Query(game.Marshall).Owner(jo)
	s, _ := show(t, k, game.As(jo), func(s *session.Session) error { return Retire(s, owner.Stable[0]) })
	s.Type("y")
	s.Want(fmt.Sprintf("%d+", bloodstock.GoodClass(k.View().Time)), "will not pay the bills", "P Pedigree")
	s.Type("\r")
	s.Want("WARNING: the ")
}
