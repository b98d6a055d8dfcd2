package game_test

import (
	"testing"

	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
)

func TestAFoalComesInSpringAndIsInTrainingAtTwo(t *testing.T) {
	k, mare := meettest.Breeder(t)
	k.SkipTo(game.SeasonMeets + game.FoalingMeet)
	foals := k.View().Time.Book.Foals(mare)
	if len(foals) != 1 || foals[0].Owner != meettest.Owner || foals[0].Born != game.FirstYear+1 {
		t.Fatalf("the mare's foals are %+v", foals)
	}
	k.Must(game.NameFoal{Horse: foals[0].No, Name: "Long Wait"})
	k.SkipTo(3*game.SeasonMeets + 1)
	v := k.View()
	h := v.Register.Search("Long Wait")
	if len(h) != 1 || v.Time.Age(h[0].ID) != 2 || !v.Time.HomeBred(h[0]) {
		t.Fatalf("the Register has %+v", h)
	}
	must.Do(t, k.Audit())
}
