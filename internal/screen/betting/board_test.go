package betting

import (
	"fmt"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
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

func TestADearerClaimKeepsItsOwnersTag(t *testing.T) {
	k, h := meettest.Tired(t)
	tote := board(k.View(), "")
	tote.Starred = k.View().Field.Posts
	s := crttest.Start(t, func(c *crt.Console) error {
		tote.Draw(&c.Screen, c.Look())
		_, err := c.Key()
		return err
	})
	s.Want(string(h.Owner) + "*")
}
