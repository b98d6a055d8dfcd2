package farm

import (
	"testing"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/sound"
)

func TestAFoalGetsUpWhileItIsNamed(t *testing.T) {
	k, mare := meettest.Breeder(t)
	k.SkipTo(foaling)
	foal, taken := k.View().Time.Book.Foals(mare)[0], k.View().Time.Sires()[0].Name
	s, client := show(t, k, game.As(jo), josFoals)
	s.Want("A FOAL FOR JO", "SPRING 1990", foal.Name, bloodstock.LooksInFull(foal.Looks))

	s.Type(taken)
	lying := s.Text()
	s.Advance(gettingUp)
	if s.Text() == lying || crttest.Played(s, sound.Lullaby) != 1 {
		t.Error("the foal did not get up to its tune")
	}
	s.Type("\r")
	s.Want("already")
	s.Press(crt.End)
	s.Type(" II\r")
	s.Want(taken + " II comes into training in 1992.")
	s.Type("\r")
	named, _ := client.View().Time.Book.Find(foal.No)
	if s.Result() != nil || named.Name != taken+" II" || named.Unnamed {
		t.Errorf("the foal is %+v", named)
	}
}

func TestEnterAndEscKeepTheGivenNames(t *testing.T) {
	k, _ := meettest.Breeder(t)
	k.Must(game.RetireHorse{Horse: give(k, engine.Mare).ID})
	for _, r := range k.View().Time.Farm(jo) {
		if r.InFoal.Due == 0 {
			k.Must(game.Mate{Mare: r.No, Sire: k.View().Time.Sires()[1].No})
		}
	}
	k.SkipTo(foaling)
	before := k.View().Time.Farm(jo)
	s, client := show(t, k, game.Marshall, josFoals)
	s.Press(crt.Enter, crt.Enter, crt.Esc)
	if err := s.Result(); err != nil {
		t.Fatal(err)
	}
	for i, r := range client.View().Time.Farm(jo) {
		if r.Unnamed || r.Name != before[i].Name {
			t.Errorf("%s is now %+v", before[i].Name, r)
		}
	}
}

func TestNobodyNamesAnothersFoal(t *testing.T) {
	k, _ := meettest.Breeder(t)
	k.SkipTo(foaling)
	s, _ := show(t, k, game.Watcher, josFoals)
	if err := s.Result(); err != nil {
		t.Error(err)
	}
}
