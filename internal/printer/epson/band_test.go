package epson

import (
	"strings"
	"testing"

	"hhr/internal/text/paper"
)

func TestBandsSkipBlankColumns(t *testing.T) {
	p := paper.NewPicture(paper.Coarse, 16)
	p.Set(13, 0, true)
	p.Set(15, 7, true)
	p.Set(28, 1, true)
	var out strings.Builder
	w := NewWriter(&out, Options{FormLines: 66})
	w.Line(paper.Styled(paper.Underline|paper.Wide, "A"))
	for _, l := range p.Lines() {
		w.Line(l)
	}
	w.Line(paper.Line{})
	_, got, _ := strings.Cut(out.String(), "A\r\n")
	want := "\x1b-0\x1bW0\x1b3\x18" + "  \x1bK\x04\x00\x00\x80\x00\x01" + "  \x1bK\x01\x00\x40\r\n" +
		"\r\n" + "\x1b2\r\n"
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}
