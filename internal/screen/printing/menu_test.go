package printing

import (
	"slices"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/printer/port"
	"hhr/internal/report"
)

func TestTheMenuHasRoomForEveryReport(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error { return New(t.TempDir(), port.Dest{}).Menu(c, report.Source{}) })
	for _, r := range report.All {
		s.Want(r.Label)
		if r.Key == setupKey || r.Key == jobKey {
			t.Errorf("%s has one of the service's own keys", r.Name)
		}
	}
	if _, y := s.Find("The job in the background"); s.Screen().Cell(1, y).Rune() != '│' {
		t.Errorf("the menu runs out of its box:\n%s", s.Text())
	}
}

func TestANightOffersARegisterOfItsOwnHorses(t *testing.T) {
	k := meettest.Night(t, []string{"Amy"}, 4)
	s := crttest.Start(t, func(c *crt.Console) error {
		return New(t.TempDir(), port.Dest{}).Menu(c, report.Of(k.State, game.Marshall))
	})
	s.Type("H")
	s.Want("Only tonight's horses?")
	s.Press(crt.Enter, crt.End)
	s.Want("32 horses on tonight's card")
	s.Press(crt.Esc)
	s.Type("HN")
	s.Want("Class, such as")
}

func TestEveryReportIsInOneGroup(t *testing.T) {
	var grouped, all []string
	for _, g := range slices.Concat(leftGroups, rightGroups) {
		grouped = append(grouped, g.reports...)
	}
	keys := map[rune]bool{}
	for _, r := range report.All {
		all = append(all, r.Name)
		keys[r.Key] = true
	}
	slices.Sort(grouped)
	slices.Sort(all)
	if !slices.Equal(grouped, all) || len(keys) != len(all) {
		t.Errorf("the groups have %v, and there are %v, with %d keys", grouped, all, len(keys))
	}
}
