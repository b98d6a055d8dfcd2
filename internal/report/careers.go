package report

import (
	"errors"
	"fmt"
	"strconv"

	"hhr/internal/game"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var errNoCareer = errors.New("nobody has had a career at this track: races --career starts one")

// CareerTable returns the best careers that have ended at a track, the best first.
func CareerTable(careers []game.Career) Table {
	t := Table{Empty: "No career has ended yet.", Columns: paper.Table{
		paper.Figures("", 2), {Head: "OWNER", Width: 18}, {Head: "YEARS", Width: 9}, {Head: "ENDING", Width: 15},
		{Head: "LICENCE", Width: 10}, paper.Figures("WINS", 4), paper.Figures("WORTH", 13),
	}}
	for i, c := range careers {
		t.add(strconv.Itoa(i+1), c.Name, years(c.Began, c.Ended), endingWords[c.Ending], c.Grade.String(),
			strconv.Itoa(c.Wins), dollars(c.FinalWorth()))
	}
	return t
}

var endingWords = map[game.Ending]string{
	game.WonClassic: "won the Classic", game.WentBroke: "went broke", game.GaveUp: "retired",
}

// years gives the years of two meets, or the one that both are in.
func years(first, last int) string {
	from, to := game.YearOf(first), game.YearOf(last)
	if from == to {
		return strconv.Itoa(from)
	}
	return fmt.Sprintf("%d-%d", from, to)
}

func careers(src Source, _ Options) (*paper.Doc, error) {
	v, err := src.timedView()
	if err != nil {
		return nil, err
	}
	now := v.Time.Career
	if now == nil {
		return nil, errNoCareer
	}
	d := &paper.Doc{Title: "BEST CAREERS", Note: strconv.Itoa(v.Time.Year()), File: "Best careers"}
	CareerTable(v.Time.Careers).listParted(d)
	d.Paragraph("Those that won the Classic come first, the quickest first. The rest go by licence, and then by worth.")
	if !now.Over() {
		d.Gap()
		d.Paragraph(fmt.Sprintf("%s's career is in its %s season, with the %v licence.",
			now.Name, english.Ordinal(now.Season(v.Meet)), now.Grade))
	}
	return d, nil
}
