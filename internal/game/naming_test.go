package game_test

import (
	"strings"
	"testing"

	"hhr/engine"
	"hhr/internal/game"
)

func TestNoHorseInTheRegisterIsGivenANameFromTheStudBook(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	k.toFarm("AMY", 10)
	for name, where := range map[string]string{"HORSE 10": "on a farm", strings.ToLower(k.great().Name): "at stud"} {
		renamed := k.horse(15)
		renamed.Name = name
		added := renamed
		added.ID = 0
		k.refuses(game.Marshall, game.SetHorses{Horses: []engine.Horse{renamed}}, where)
		k.refuses(game.Marshall, game.SetHorses{Horses: []engine.Horse{added}}, where)
	}
}

func TestAFoalIsNotNamedLikeANumberInTheStudBook(t *testing.T) {
	k := newTimedTrack(t, "AMY")
	no := k.yearling("AMY", 10)
	k.refuses("AMY", game.NameFoal{Horse: no, Name: "b520"}, "taken for a number")
	k.as("AMY", game.NameFoal{Horse: no, Name: "B-52 Bomber"})
}

func TestTheStudBookHasANewNameAtOnce(t *testing.T) {
	k := newTimedTrack(t)
	edited, byHand, before := k.horse(10), k.horse(15), k.time()
	edited.Name, edited.Sex, byHand.Name = "Edited", engine.Gelding, "By Hand"
	k.must(game.SetHorses{Horses: []engine.Horse{edited}})
	k.ReplaceHorses(k.Horses.With(byHand))
	for _, h := range []engine.Horse{edited, byHand} {
		if r, _ := k.time().Racer(h.ID); r.Name != h.Name || r.Sex != h.Sex {
			t.Errorf("%s is in the stud book as %+v", h.Name, r)
		}
	}
	was, _ := before.Racer(10)
	equal(t, "the name in an earlier view", was.Name, "Horse 10")
}
