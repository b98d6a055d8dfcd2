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

var (
	bettingSlip = slip("BET", "  W P S A X T D", "", " Amount $________", "", " Post(s) #_______", "",
		" Race __ Meet ___", "", " Initials _______")
	claimingSlip = slip("CLAIM", "  Keep it secret", "", " Horse __________", "", " Post #__________", "",
		" Race __ Meet ___", "", " Initials _______")
	// nightSlip asks for what a night's program tells the guests to give, in the same order.
	nightSlip = slip("BET", " Tag ____________", "", " Amount $________", "", " Circle W P S X D", "",
		" Horse No. ______", "", " Race ___________")
)

func slips(src Source, opt Options) (*paper.Doc, error) {
	const across, perSet, width = 4, 20, 18
	d := &paper.Doc{Title: "SLIPS", Bare: true}
	kinds := []piece{bettingSlip, claimingSlip}
	if opt.Tonight || src.AtNight() { // nothing can be claimed
		d.Title, kinds = "RACE NIGHT SLIPS", []piece{nightSlip}
	}
	for _, p := range kinds {
		cutUp(d, slices.Repeat([]piece{p}, perSet*max(opt.Copies, 1)), across, width)
	}
	return d, nil
}
