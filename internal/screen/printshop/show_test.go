package printshop

import (
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/crttest"
	"hhr/internal/printer/paper"
)

func TestShowPagesUnderItsHeading(t *testing.T) {
	doc := list(100)
	doc.SetPitch(paper.Condensed)
	doc.Text(strings.Repeat(".", 100) + "far right")
	s := crttest.Start(t, func(c *crt.Console) error { return Show(c, doc) })
	s.Want("line 021")
	s.WantNot("line 022", "Print")
	s.Press(crt.PgDn)
	s.Want("HEADING", "line 022", "line 042")
	s.Type("/LINE 07\rn")
	s.Want("line 069", "line 089")
	s.Press(crt.End, crt.Right)
	s.Want("far right")
	s.Press(crt.Esc)
	ends(t, s)
}

func TestScroll(t *testing.T) {
	scroll := func(c *crt.Console) error { return Scroll(c, list(100)) }
	s := crttest.Start(t, scroll)
	s.Advance(10 * scrollTime)
	s.Want("HEADING", "line 030", "aborts")
	s.Type(" ")
	ends(t, s)

	s = crttest.Start(t, scroll)
	s.Advance(time.Minute)
	s.Want("line 100", "End of the list")
	s.Press(crt.Home)
	s.Want("line 001", "Esc Back")
}
