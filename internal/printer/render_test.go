package printer

import (
	"bytes"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/must"
	"hhr/internal/printer/port"
	"hhr/internal/text/paper"
)

// sampler returns n lines that fill every pitch in every style.
func sampler(n int) *paper.Doc {
	d := &paper.Doc{Title: "SAMPLER", Note: "Meet 7"}
	d.Heading(paper.Styled(paper.Underline, "EVERY PITCH # EVERY STYLE"))
	for i := range n {
		d.SetPitch(paper.Pitch(i % 3))
		span := paper.Span{Text: "x", Style: paper.Style(i % 8)}
		span.Text = strings.Repeat("x", (d.Columns()-12)/span.Width())
		d.Add(paper.Mixed(paper.Span{Text: fmt.Sprintf("%5d Café ─", i)}, span))
	}
	return d
}

func render(t testing.TB, d *paper.Doc, s Settings) []byte {
	t.Helper()
	out, err := Render(d, s)
	must.Do(t, err)
	return out.Bytes
}

// inASCII is what a printer without the PC's characters makes of a text file.
func inASCII(text string) string {
	return regexp.MustCompile(`[^\n\f]+`).ReplaceAllStringFunc(text, paper.ASCII)
}

func TestSevenBitsSpellOutWhatTheyLack(t *testing.T) {
	d := &paper.Doc{Bare: true}
	d.Text("Große ½ Maß       M")
	lpt := port.Dest{Kind: port.Device, Name: "LPT1"}
	for _, s := range []Settings{{}, {Dest: lpt, Format: Text}, {Dest: port.Dest{Kind: port.Terminal}, PC437: true}} {
		if got := string(render(t, d, s)); !strings.Contains(got, "Grosse 1/2 Mass   M\r\n") {
			t.Errorf("%+v: got %q", s, got)
		}
	}
}

func TestEpsonPrintsTheTextWithoutCreep(t *testing.T) {
	for _, s := range []Settings{
		{}, {Form: Form12}, {Form: FormA4}, {PC437: true}, {WideCarriage: true}, {BareLF: true},
	} {
		s.NoPictures = true
		for d, atLeast := range map[*paper.Doc]int{sampler(3200): 50, TestPage(s): 1} {
			p := printerFor(d, s, 9)
			if err := p.Print(render(t, d, s)); err != nil {
				t.Fatalf("%s, %+v: %v", d.Title, s, err)
			}
			if len(p.Sheets) < atLeast || !p.Initialised() {
				t.Errorf("%s, %+v: %d sheets, initialised %v", d.Title, s, len(p.Sheets), p.Initialised())
			}
			want := string(render(t, d, Settings{Format: Text, Form: s.Form}))
			if !s.PC437 {
				want = inASCII(want)
			}
			if diff := cmp.Diff(want, p.Text()); diff != "" {
				t.Errorf("%s, %+v (-text +epson):\n%s", d.Title, s, diff)
			}
		}
	}
}

func TestTestPageFillsOneSheet(t *testing.T) {
	for _, s := range []Settings{{}, {Form: Form12, PC437: true}, {Form: FormA4}} {
		if pages := TestPage(s).Pages(s.Form.PageLines()); len(pages) != 1 || len(pages[0]) != s.Form.PageLines() {
			t.Errorf("%+v: %d pages, the first of %d lines", s, len(pages), len(pages[0]))
		}
	}
}

func TestTextForAPrinter(t *testing.T) {
	d := &paper.Doc{Bare: true}
	d.Text("Café")
	s := Settings{Dest: port.Dest{Kind: port.Device, Name: "LPT1"}, Format: Text}
	if got, want := string(render(t, d, s)), "Cafe\r\n\f"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTerminalGetsSevenBitsAndNoNUL(t *testing.T) {
	for _, b := range render(t, sampler(30), Settings{Dest: port.Dest{Kind: port.Terminal}, PC437: true}) {
		if b == 0 || b > '~' {
			t.Fatalf("sent %02X", b)
		}
	}
}

func TestPDFTextCanBeExtracted(t *testing.T) {
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext, of poppler-utils, is not installed")
	}
	d := sampler(100)
	d.Text(`(Man o' War) \ Señor ½`)
	extract := exec.Command("pdftotext", "-raw", "-enc", "UTF-8", "-", "-")
	extract.Stdin = bytes.NewReader(render(t, d, Settings{Format: PDF}))
	got, err := extract.Output()
	must.Do(t, err)
	letters := func(text []byte) string { return strings.Join(strings.Fields(string(text)), "") }
	if diff := cmp.Diff(letters(render(t, d, Settings{Format: Text})), letters(got)); diff != "" {
		t.Errorf("(-text +pdf):\n%s", diff)
	}
	if pages := bytes.Count(got, []byte("\f")); pages != 2 {
		t.Errorf("%d pages, want 2", pages)
	}
}

func FuzzNoNameCommandsThePrinter(f *testing.F) {
	f.Add("Red\x1b@Rum\f\u009b4i\x9b", false)
	f.Add("¢î←♀☼↕\u00a0\x7f\x0f", true)
	f.Fuzz(func(t *testing.T, name string, pc437 bool) {
		if len(name) > 500 {
			t.Skip()
		}
		d := &paper.Doc{Title: name}
		d.Textf("%s.", name)
		job := render(t, d, Settings{PC437: pc437})
		p := fx80test.Printer{PC437: pc437}
		if err := p.Print(job); err != nil || bytes.IndexByte(job, 0x9b) >= 0 || !p.Initialised() {
			t.Fatalf("%q: %v", job, err)
		}
	})
}
