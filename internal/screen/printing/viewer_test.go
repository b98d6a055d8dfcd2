package printing

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/printer/port"
	"hhr/internal/report"
	"hhr/internal/text/paper"
)

func TestShowPagesUnderItsHeading(t *testing.T) {
	doc := list(100)
	doc.SetPitch(paper.Condensed)
	doc.Text(strings.Repeat(".", 100) + "far right")
	s := crttest.Start(t, func(c *crt.Console) error { return newViewer(doc).browse(c) })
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
	scroll := func(c *crt.Console) error { return newViewer(list(100)).scroll(c) }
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

func TestMenuShowsAReportAndPrintsIt(t *testing.T) {
	dir := t.TempDir()
	service := New(dir, port.Dest{Kind: port.File, Name: filepath.Join(dir, "OUT.TXT")})
	src := report.Of(meettest.New(t).State, game.Marshall)
	s := crttest.Start(t, func(c *crt.Console) error { return service.Menu(c, src) })
	s.Type("s")
	s.Want("The track has no players yet.")
	s.Type("\rhlots\r")
	s.Want("is not a range of class")
	s.Press(crt.Ctrl('u'))
	s.Type("45000 up\r\rn")
	s.Want("Secretariat", "P Print")
	s.Type("p")
	s.Until("HORSE REGISTER, 1 page, is saved in text format")
	if got := read(t, dir, "OUT.TXT"); !strings.Contains(got, "of class 45000 up") {
		t.Errorf("got\n%s", got)
	}
	s.Type("\r\x1b\x1b")
	ends(t, s)
}

func TestMenuKeysAreItsOwn(t *testing.T) {
	for _, r := range report.All {
		if r.Key == setupKey || r.Key == jobKey {
			t.Errorf("%s has the key %c", r.Name, r.Key)
		}
	}
}
