package betting

import (
	"fmt"
	"strings"
	"testing"

	"hhr/internal/dev/meettest"
)

func TestTheBoardGivesAgesAndMarksATiredHorse(t *testing.T) {
	k, h := meettest.Tired(t)
	v := k.View()
	tote := board(v, "")
	if !strings.Contains(tote.Conditions, "T is tired.") {
		t.Errorf("the mark is not explained: %s", tote.Conditions)
	}
	for _, r := range tote.Card.Runners {
		if r.Age == "" || r.Name == h.Name && r.Age != fmt.Sprint(v.Time.Age(h.ID), " T") {
			t.Errorf("%s has %q", r.Name, r.Age)
		}
	}
}
