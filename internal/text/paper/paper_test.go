package paper_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/text/paper"
)

func Example() {
	table := paper.Table{{Head: "NAME", Width: 12}, {Head: "SCORE", Width: 6, Right: true}}
	doc := &paper.Doc{Title: "HIGH SCORES"}
	doc.Heading(table.Head())
	doc.Add(table.Row("Amy", "121"), table.Row("Bartholomew the Bold", "87"))
	for _, row := range doc.Rows() {
		fmt.Println(row)
	}
	// Output:
	// NAME          SCORE
	// Amy             121
	// Bartholomew      87
}

// brief gives each page as its lines, joined by bars.
func brief(pages []paper.Page) []string {
	var out []string
	for _, page := range pages {
		var lines []string
		for _, l := range page {
			lines = append(lines, l.String())
		}
		out = append(out, strings.Join(lines, "|"))
	}
	return out
}

func TestPages(t *testing.T) {
	a, b, h := paper.Plain("a"), paper.Plain("b"), paper.Plain("H")
	tests := []struct {
		name  string
		build func(d *paper.Doc)
		want  []string
	}{
		{"empty", func(*paper.Doc) {}, []string{""}},
		{"heading repeats", func(d *paper.Doc) { d.Heading(h); d.Add(a, a, a, b) }, []string{"H|a|a|a", "H|b"}},
		{"heading ends",
			func(d *paper.Doc) { d.Heading(h); d.Add(a, a, a); d.Heading(); d.Add(b) }, []string{"H|a|a|a", "b"}},
		{"no heading at the foot",
			func(d *paper.Doc) { d.Add(a, a, a); d.Heading(h); d.Add(b) }, []string{"a|a|a", "H|b"}},
		{"block kept whole", func(d *paper.Doc) { d.Add(a, a); d.Keep(b, b, b) }, []string{"a|a", "b|b|b"}},
		{"long block split", func(d *paper.Doc) { d.Keep(a, a, a, a, b) }, []string{"a|a|a|a", "b"}},
		{"gaps", func(d *paper.Doc) {
			d.Gap()
			d.Add(a)
			d.Gap()
			d.Add(a)
			d.Gap()
			d.Add(b)
		}, []string{"a||a", "b"}},
		{"no blank pages", func(d *paper.Doc) {
			d.Break()
			d.Add(a)
			d.Break()
			d.Break()
			d.Add(b)
			d.Break()
		}, []string{"a", "b"}},
	}
	for _, tt := range tests {
		d := &paper.Doc{Bare: true}
		tt.build(d)
		if diff := cmp.Diff(tt.want, brief(d.Pages(4))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tt.name, diff)
		}
	}
}

func TestMasthead(t *testing.T) {
	d := &paper.Doc{Title: "FORM", Note: "Meet 3"}
	d.Text("a\nb")
	top := d.Pages(3)[1][0]
	if !strings.HasSuffix(top.String(), "Meet 3   Page 2") || top.Width() != 80 || top.Spans[0].Style != paper.Wide {
		t.Errorf("second page is headed %+v", top)
	}
}

func TestWideFigureIsKeptAndRowRecovers(t *testing.T) {
	table := paper.Table{{Width: 2}, {Width: 3, Right: true}, {Width: 5, Right: true}}
	if got, want := table.Format("ab", "12345", "9"), "ab 12345   9"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzLinesAreSafe(f *testing.F) {
	f.Add("Red\x1b@Rum\u009b\f", uint8(0))
	f.Add(strings.Repeat("Æ馬é", 70), uint8(paper.Wide))
	f.Fuzz(func(t *testing.T, text string, style uint8) {
		d := &paper.Doc{Title: text, Note: text}
		d.Add(paper.Mixed(paper.Span{Text: "x"}, paper.Span{Text: text, Style: paper.Style(style)}))
		for _, page := range d.Pages(60) {
			for _, l := range page {
				if l.Width() > 80 || strings.ContainsFunc(l.String(), unicode.IsControl) {
					t.Fatalf("unsafe line %q", l.String())
				}
			}
		}
	})
}

func TestGapsAndWholeText(t *testing.T) {
	table := paper.Table{{Head: "NO", Width: 2, Right: true, Gap: 1}, {Head: "NOTE", Width: 4, Whole: true, Gap: 2}}
	if got := table.FormatHead(); got != " NO   NOTE" || len(got) != table.Width() {
		t.Errorf("the head is %q, in a table %d wide", got, table.Width())
	}
	if got := table.Format("7", "never cut"); got != "  7   never cut" {
		t.Errorf("got %q", got)
	}
}
