package paper

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/text/cp437"
)

func TestASCIIKeepsColumns(t *testing.T) {
	for text, want := range map[string]string{
		"Große ½ Maß      M 900": "Grosse 1/2 Mass  M 900",
		"Große ½ Maß  M    900":  "Grosse 1/2 Mass M 900",
		"2½ furlongs":            "2 1/2 furlongs",
		"  Señor Café  ─┼─ ":     "  Senor Cafe  -+- ",
		"«Æ» ±1 ≥ ¼":             "<<AE>> +/-1 >= 1/4",
	} {
		if got := ASCII(text); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestInASCII(t *testing.T) {
	words := strings.Repeat("word ", 15)
	band := Line{Band: &Band{}}
	for name, c := range map[string]struct {
		line Line
		want []Line
	}{
		"a band": {band, []Line{band}},
		"a gap in another style": {
			Mixed(Span{"Maß x", Wide}, Span{Text: "    y"}),
			[]Line{Mixed(Span{"Mass x", Wide}, Span{Text: "  y"})},
		},
		"a heading's rule": {Styled(Underline, "Maß   "), []Line{Styled(Underline, "Mass  ")}},
		"set right":        {Plain("x" + Right("Maß", 79)), []Line{Plain("x" + Right("Mass", 79))}},
		"full of words":    {Plain(words + "Größe"), []Line{Plain(strings.TrimSpace(words)), Plain("Grosse")}},
		"one long word": {
			Plain(strings.Repeat("ß", 41)), []Line{Plain(strings.Repeat("s", 80)), Plain("ss")},
		},
	} {
		d := &Doc{Bare: true}
		d.Add(c.line)
		if diff := cmp.Diff(Page(c.want), d.InASCII().Pages(0)[0], cmp.AllowUnexported(Band{})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestInASCIISpellsTitlesAndHeadingsAndCountsPagesAgain(t *testing.T) {
	d := &Doc{Title: "Maß", Note: "½ way"}
	d.Heading(Plain("Straße"))
	d.Text(strings.Repeat("ß ", 40))
	d.Text("end")
	pages := d.InASCII().Pages(5)
	if len(pages) != 2 || len(d.Pages(5)) != 1 {
		t.Fatalf("it has %d pages in ASCII, and %d as it was", len(pages), len(d.Pages(5)))
	}
	top := pages[1][0]
	got := cp437.Tidy(top.String() + " " + pages[1][2].String())
	if got != "Mass 1/2 way Page 2 Strasse" || top.Width() != Pica.Columns() {
		t.Errorf("page 2 begins %q, in %d columns", got, top.Width())
	}
}

func FuzzInASCII(f *testing.F) {
	f.Add(" Große ½ Maß  ", strings.Repeat("2¼ æ", 20), uint8(Wide))
	f.Fuzz(func(t *testing.T, first, second string, style uint8) {
		d := &Doc{Bare: true}
		d.Add(Mixed(Span{first, Style(style)}, Span{Text: second}))
		var want, got string
		for _, l := range d.Pages(0)[0] {
			for _, s := range l.Spans {
				want += cp437.ASCII(s.Text)
			}
		}
		for _, l := range d.InASCII().Pages(0)[0] {
			got += l.String()
			if l.Width() > Pica.Columns() {
				t.Errorf("%q passes the margin", l)
			}
		}
		if strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(want, " ", "") {
			t.Errorf("got %q, want the letters of %q", got, want)
		}
	})
}
