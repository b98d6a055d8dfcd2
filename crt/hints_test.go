package crt_test

import (
	"strings"
	"testing"

	"hhr/crt"
	"hhr/internal/dev/crttest"
)

func TestTheStripShowsOnlyKeysThatWork(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error {
		c.Help("Help", "Some words.")
		c.Aside(crt.Prompt{X: 1, Y: 23, Label: "Say:"}, 'K')
		c.Strip("Right Onward", "F1 Help")
		for {
			if _, err := c.Choose(crt.Right); err != nil {
				return err
			}
			if err := c.Alert("NEWS", "You went on."); err != nil {
				return err
			}
		}
	})
	const own = "Right Onward  F1 Help"
	for _, step := range []struct {
		do           func()
		shown, strip string
	}{
		{func() { s.ClickOn("Onward") }, "You went on.", ""},
		{func() { s.Press(crt.Enter) }, "", own},
		{func() { s.Press(crt.F1) }, "F9 turns the sound off and on, and Ctrl-C quits.", ""},
		{func() { s.Press(crt.Esc, 'k') }, "Say:", "Enter Accept  Esc Cancel"},
		{func() { s.Press(crt.Esc) }, "", own},
	} {
		step.do()
		s.Want(step.shown)
		if got := strings.TrimSpace(strings.Split(s.Text(), "\n")[crt.Height-1]); got != step.strip {
			t.Errorf("with %q on show the strip is %q, want %q", step.shown, got, step.strip)
		}
	}
}
