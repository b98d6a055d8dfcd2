package printing

import (
	"slices"
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/printer/port"
	"hhr/internal/report"
)

func TestTheMenuHasRoomForEveryReport(t *testing.T) {
	src := report.Of(meettest.Career(t).State, game.Marshall)
	s := crttest.Start(t, func(c *crt.Console) error { return New(t.TempDir(), port.Dest{}).Menu(c, src) })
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

func TestTheMenuOffersOnlyWhatTheTrackCanPrint(t *testing.T) {
	timed, _ := meettest.Breeder(t)
	for has, k := range map[report.Need]*meettest.Track{0: meettest.New(t), report.NeedsTime: timed} {
		s := crttest.Start(t, func(c *crt.Console) error {
			return New(t.TempDir(), port.Dest{}).Menu(c, report.Of(k.State, game.Marshall))
		})
		s.Want("THE PRINT SHOP")
		for _, r := range report.All {
			if strings.Contains(s.Text(), r.Label) != (r.Needs <= has) {
				t.Errorf("%s is wrongly offered or left out:\n%s", r.Name, s.Text())
			}
		}
	}
}

func TestAPedigreeNeedsAHorse(t *testing.T) {
	src := report.Of(meettest.Career(t).State, game.Marshall)
	s := crttest.Start(t, func(c *crt.Console) error { return New(t.TempDir(), port.Dest{}).Menu(c, src) })
	s.Type("D\r")
	s.Want("or its name or part of it")
	s.Type("small change\r")
	s.Want("SMALL CHANGE", "In training for JH")
}
