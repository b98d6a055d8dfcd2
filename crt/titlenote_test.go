package crt_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
)

func TestATitleNoteFitsTheTitle(t *testing.T) {
	wordings := []string{"the longest wording", "shortest"}
	words := func(n int) string { return strings.TrimSpace(strings.Repeat("word ", n)) }
	for _, test := range []struct{ name, left, right, banner, want string }{
		{"room for all", "LEFT", "RIGHT", "", `LEFT the longest wording RIGHT`},
		{"little room", words(6), words(7), "", words(6) + " shortest " + words(7)},
		{"no room", words(7), "1 1/8 miles  " + words(5), "", words(7) + " shortest " + words(5)},
		{"a long phrase goes whole", words(7), words(7) + " 1", "", words(7) + " the longest wording"},
		{"none at the right", words(11) + "  8 furlongs long", "", "", words(11) + " the longest wording"},
		{"a banner's own gap", words(9), "", "     " + words(6), words(15)},
		{"a banner stays whole", words(7), "", words(8), words(15)},
	} {
		s := crttest.Start(t, func(c *crt.Console) error {
			defer c.NoteInTitle(func() ([]string, time.Duration) { return wordings, 0 })()
			c.Title(test.left, test.right)
			c.Right(crt.Width, 0, crt.Black.On(crt.Yellow), test.banner)
			_, err := c.Key()
			return err
		})
		top, _, _ := strings.Cut(s.Text(), "\n")
		if got := strings.Join(strings.Fields(top), " "); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestATitleNoteKeepsFreshWithoutEndingTheWait(t *testing.T) {
	reads := 0
	s := crttest.Start(t, func(c *crt.Console) error {
		stop := c.NoteInTitle(func() ([]string, time.Duration) {
			reads++
			return []string{fmt.Sprint("hour ", c.Now().Hour())}, time.Hour
		})
		c.Title("LEFT", "")
		_, err := c.Wait()
		stop()
		return err
	})
	s.Advance(3 * time.Hour)
	s.Want("hour 16")
	if s.Ended() || reads != 4 {
		t.Errorf("ended: %v, after %d readings of the note", s.Ended(), reads)
	}
	s.Press(crt.Enter)
	s.WantNot("hour")
}
