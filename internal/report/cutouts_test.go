package report

import (
	"slices"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/printer"
	"hhr/internal/text/paper"
)

// closedPieces counts the pieces on a page that have a line on all four sides.
func closedPieces(page paper.Page) (n int) {
	at := func(x, y int) byte {
		if y < len(page) && x < len(page[y].String()) {
			return page[y].String()[x]
		}
		return ' '
	}
	width := 1 + strings.Index(page[0].String()[1:], "+")
	for top, line := range page {
		for left := 0; left < line.Width(); left += width {
			right, bottom := left+width, top+1
			for at(left, bottom) == ':' && at(right, bottom) == ':' {
				bottom++
			}
			if string([]byte{at(left, top), at(right, top), at(left, bottom), at(right, bottom)}) == "++++" {
				n++
			}
		}
	}
	return n
}

func TestEveryPieceHasFourEdgesOnAnyForm(t *testing.T) {
	for name, want := range map[string]int{"slips": 2 * 40, "money": 2 * 84} {
		d := build(t, name, Source{}, Options{Copies: 2, Printer: printer.Settings{NoPictures: true}})
		for _, inches := range []string{"3.5", "5.5", "6", "8.5", "11", "14"} {
			got := 0
			for _, page := range d.Pages(must.Get(printer.ParseForm(inches)).PageLines()) {
				got += closedPieces(page)
			}
			if got != want {
				t.Errorf("%s on %s in: %d pieces can be cut out, want %d", name, inches, got, want)
			}
		}
	}
}

func TestTwentySlipsFillASheet(t *testing.T) {
	var got []int
	for _, page := range build(t, "slips", Source{}, Options{Copies: 2}).Pages(printer.Form11.PageLines()) {
		got = append(got, closedPieces(page))
	}
	if !slices.Equal(got, []int{20, 20, 20, 20}) {
		t.Errorf("the sheets hold %v", got)
	}
}

func TestANightsSlipsAskForATagAndClaimNothing(t *testing.T) {
	for _, d := range []*paper.Doc{
		build(t, "slips", Source{}, Options{Tonight: true}), build(t, "slips", nightsMoney(t), Options{}),
	} {
		got, pages := text(d), d.Pages(printer.Form11.PageLines())
		if len(pages) != 1 || closedPieces(pages[0]) != 20 || strings.Count(got, "Tag _") != 20 {
			t.Errorf("want twenty slips with a tag, on one sheet:\n%s", got)
		}
		for _, word := range []string{"CLAIM", "Meet", "Initials"} {
			if strings.Contains(got, word) {
				t.Errorf("a night's slip has %q", word)
			}
		}
	}
}
