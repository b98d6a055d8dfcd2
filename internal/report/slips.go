package report

import (
	"slices"

	"hhr/internal/text/paper"
)

// slip returns a slip of two inches by two: a heading, and ten lines.
func slip(heading string, lines ...string) piece {
	p := piece{{Text: heading, Style: paper.Wide}}
	for _, l := range lines {
		p = append(p, paper.Span{Text: l})
	}
	return p
}

func slips(_ Source, opt Options) (*paper.Doc, error) {
	const across, perSheet, width = 4, 20, 19
	bet := slip("BET", "   W P S A X T D", "", " Amount $_________", "", " Post(s) #________", "",
		" Race ___ Meet ___", "", " Initials ________", "")
	claim := slip("CLAIM", "", " Horse ___________", "", " Post #___________", "",
		" Race ___ Meet ___", "", " Initials ________", "", "  Keep it secret.")
	d := &paper.Doc{Title: "SLIPS", Bare: true}
	for _, p := range []piece{bet, claim} {
		for range max(opt.Copies, 1) {
			cutUp(d, slices.Repeat([]piece{p}, perSheet), across, width)
		}
	}
	return d, nil
}
