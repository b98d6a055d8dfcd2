package report

import (
	"slices"

	"hhr/internal/text/paper"
)

// slip returns a heading and nine lines. It is a little under two inches
// square, so that twenty fit on a sheet of 11 inches with their outer edges.
func slip(heading string, lines ...string) piece {
	p := piece{{Text: heading, Style: paper.Wide}}
	for _, l := range lines {
		p = append(p, paper.Span{Text: l})
	}
	return p
}

func slips(_ Source, opt Options) (*paper.Doc, error) {
	const across, perSet, width = 4, 20, 18
	bet := slip("BET", "  W P S A X T D", "", " Amount $________", "", " Post(s) #_______", "",
		" Race __ Meet ___", "", " Initials _______")
	claim := slip("CLAIM", "  Keep it secret", "", " Horse __________", "", " Post #__________", "",
		" Race __ Meet ___", "", " Initials _______")
	d := &paper.Doc{Title: "SLIPS", Bare: true}
	for _, p := range []piece{bet, claim} {
		cutUp(d, slices.Repeat([]piece{p}, perSet*max(opt.Copies, 1)), across, width)
	}
	return d, nil
}
