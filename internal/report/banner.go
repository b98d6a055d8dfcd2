package report

import (
	"cmp"
	"strings"

	"hhr/internal/game"
	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

// MaxBanner is the most characters in a banner.
const MaxBanner = 60

// UsualBanner is what a banner says if no words are given.
const UsualBanner = "RACE NIGHT"

// banner runs words sideways along fanfold paper, between two horses.
func banner(_ Source, opt Options) (*paper.Doc, error) {
	words := cmp.Or(opt.Text, UsualBanner)
	d := &paper.Doc{Title: "BANNER", Banner: true}
	b := art.NewBanner(words)
	drawn := func(d *paper.Doc, _ int) {
		d.Add(b.Horse(art.Horse{Coat: art.Dark, Number: 1, Silks: game.NthSilks(0)}, true).Lines()...)
		addLetters(d, words, func(r rune) []paper.Line { return b.Letter(r, false).Lines() })
		d.Add(b.Horse(art.Horse{Coat: art.Dark, Number: 2, Silks: game.NthSilks(1), Stride: 1}, false).Lines()...)
	}
	d.Illustrate(drawn, func(d *paper.Doc) {
		if opt.Screen {
			describeBanner(d, words)
			return
		}
		addLetters(d, words, func(r rune) []paper.Line { return typedLetter(b.Letter(r, true)) })
	})
	return d, nil
}

// addLetters adds the lines for each letter, and makes them once for a letter that recurs.
func addLetters(d *paper.Doc, words string, linesOf func(rune) []paper.Line) {
	made := map[rune][]paper.Line{}
	for _, r := range words {
		if made[r] == nil {
			made[r] = linesOf(r)
		}
		d.Keep(made[r]...)
	}
}

// typedLetter returns a coarse picture as type of the same size, with a # wherever it is black.
func typedLetter(p *paper.Picture) []paper.Line {
	const across, down = 6, 12 // the dots that a character covers
	var lines []paper.Line
	for y := down / 2; y < p.Rows(); y += down {
		row := []byte(strings.Repeat(" ", paper.Pica.Columns()))
		for i := range row {
			if p.At(i*across+across/2, y) {
				row[i] = '#'
			}
		}
		lines = append(lines, paper.Plain(string(row)))
	}
	return lines
}

// describeBanner shows a banner the right way up, since sideways it would fill dozens of screens.
func describeBanner(d *paper.Doc, words string) {
	const width = MaxBanner + 12
	edge := strings.Repeat(" ∙", width/2)
	blank := strings.Repeat(" ", width)
	for _, row := range []string{edge, blank, paper.Center(words, width), blank, edge} {
		d.Text("   :" + row + " :")
	}
	d.Text("")
	d.Paragraph("The words run sideways along fanfold paper, in letters up to six inches high. " +
		"They go on over the perforations, so leave the sheets joined.")
}
