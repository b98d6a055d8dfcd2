package epson

import (
	"errors"
	"io"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/text/paper"
)

func TestOnlyNeededBytesAreSent(t *testing.T) {
	var out strings.Builder
	w := NewWriter(&out, Options{FormLines: 66})
	d := &paper.Doc{Bare: true}
	d.Add(paper.Styled(paper.Bold, "A   "), paper.Styled(paper.Bold, "Ñ"))
	d.SetPitch(paper.Condensed)
	d.Add(paper.Styled(paper.Bold, "C"), paper.Line{}, paper.Plain("D"))
	for _, l := range d.Pages(0)[0] {
		w.Line(l)
	}
	must.Do(t, w.Close())
	_, got, _ := strings.Cut(out.String(), usa+draft)
	if want := "\x1bEA\r\nN\r\n\x1bF\x0f\x1bGC\r\n\r\n\x1bHD\r\n\x1b@"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCloseReturnsTheFirstError(t *testing.T) {
	r, out := io.Pipe()
	must.Do(t, r.Close())
	w := NewWriter(out, Options{EndsMidPage: true}) // so that Close has nothing of its own to write
	w.Line(paper.Plain("A"))
	if err := w.Close(); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
