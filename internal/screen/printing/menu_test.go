package printing

import (
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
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
