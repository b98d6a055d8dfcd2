package game_test

import (
	"testing"

	"hhr/engine"
)

func TestTheNearestGuest(t *testing.T) {
	k := newNight(t, "Fred", "Mary Ann", "Sam", "Carlos", "Zoë")
	for typed, want := range map[string]engine.Tag{
		"carlso": "CAR", "ma": "MARY", "zoey": "ZOE", "pam": "SAM", "frank": "", "jo": "", "": "",
	} {
		if p, ok := k.see().NearestGuest(typed); p.Tag != want || ok != (want != "") {
			t.Errorf("the nearest to %q is %q, %v; want %q", typed, p.Tag, ok, want)
		}
	}
}
