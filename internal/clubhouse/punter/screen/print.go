package screen

import (
	"fmt"
	"slices"
	"strings"

	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// withPrint adds the key that prints, if there is a printer, before the last two hints.
func (s *session) withPrint(hints ...string) []string {
	if s.env.Print == nil {
		return hints
	}
	return slices.Insert(hints, len(hints)-2, "P Print")
}

func (s *session) print(doc *paper.Doc) error {
	if s.env.Print == nil {
		return s.Alert("PRINT", "There is no printer here.")
	}
	return s.env.Print(doc)
}

func raceDoc(g *punter.Game, title string) *paper.Doc {
	doc := &paper.Doc{Title: title}
	doc.Note = fmt.Sprintf("Season %d, race %d", g.Season(), g.RaceOfSeason())
	doc.Add(paper.Styled(paper.Bold, raceName(g)+"  "+conditions(g)))
	doc.Gap()
	return doc
}

func cardDoc(g *punter.Game) *paper.Doc {
	doc := raceDoc(g, "RACE CARD")
	doc.Add(cardTable.Head())
	for stall := range g.Card {
		doc.Text(cardRow(g, stall))
	}
	doc.Gap()
	var prizes []string
	for i, prize := range g.Race().Prizes() {
		prizes = append(prizes, english.Ordinal(i+1)+" "+bookie.Pounds(prize))
	}
	doc.Text("Prizes: " + strings.Join(prizes, ", "))
	return doc
}

// formDoc is the form of every runner in the race.
func formDoc(g *punter.Game) *paper.Doc {
	doc, race := raceDoc(g, "FORM BOOK"), g.Race()
	for stall := range g.Card {
		h := g.Horse(stall)
		lines := []paper.Line{
			paper.Styled(paper.Bold, fmt.Sprintf("%d  %s  %s  %s", stall+1, h.Figures(), h.Name, g.Card[stall].Odds)),
			paper.Plain(career(h)),
		}
		rows := formRows(h, &race)
		if len(rows) > 0 {
			lines = append(lines, formTable.Head())
		}
		for _, row := range rows {
			lines = append(lines, paper.Plain(row.Text))
		}
		doc.Keep(lines...)
		doc.Gap()
	}
	return doc
}
