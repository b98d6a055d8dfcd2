package news

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
	"hhr/internal/text/phrase"
)

// Width is that of the page, which is set in two columns.
const Width = 78

const (
	gutter = 4
	column = (Width - gutter) / 2

	linesWithHeadline = 2 // of its story, on the same sheet
)

// Dateline says where and when a meet that has closed was run.
func (f Facts) Dateline() string {
	season, _ := game.SeasonOf(f.Meet.Number)
	switch {
	case f.Meet.Yearly:
		return fmt.Sprintf("%s - %s", f.Course, f.Meet.Title())
	case f.Timed: // where the real date would be in another year
		return fmt.Sprintf("%s - %s - %s", f.Course, f.Meet.Title(), game.SeasonName(season, f.Timed))
	}
	return fmt.Sprintf("%s - Season %d, %s - %v", f.Course, season, f.Meet.Title(), f.Meet.Date)
}

// Page lays out the news of a meet that has closed: the lead story across the top, the others
// in columns, and then the winners. The lead's headline is Wide if it fits, and the others are Bold.
func (f Facts) Page() []paper.Line { return slices.Concat(f.Blocks()...) }

// Blocks is Page in the runs of lines between which a sheet may end.
func (f Facts) Blocks() [][]paper.Line {
	stories := f.stories()
	var columns twoColumns
	for _, s := range stories[1:] {
		headline := inColumn(s.Headline, paper.Bold)
		columns.add(slices.Concat(headline, inColumn(s.Text, 0)), len(headline)+linesWithHeadline)
	}
	table := f.standings()
	if table != nil {
		columns.add(table, len(table))
	}
	return slices.Concat([][]paper.Line{leadStory(stories[0])}, columns.blocks(), [][]paper.Line{f.winners()})
}

func leadStory(s story) []paper.Line {
	headline := paper.Styled(paper.Bold|paper.Wide, paper.Center(s.Headline, Width/2))
	if len(cp437.ASCII(s.Headline)) > Width/2 {
		headline = paper.Styled(paper.Bold, paper.Center(s.Headline, Width))
	}
	lines := []paper.Line{headline}
	for _, text := range paper.Wrap(s.Text, Width-2*gutter) {
		lines = append(lines, paper.Plain(paper.Center(text, Width)))
	}
	return append(lines, paper.Plain(strings.Repeat("─", Width)))
}

func inColumn(text string, style paper.Style) (spans []paper.Span) {
	for _, line := range paper.Wrap(text, column) {
		spans = append(spans, paper.Span{Text: paper.Left(line, column), Style: style})
	}
	return spans
}

func (f Facts) standings() []paper.Span {
	richest := f.Almanac.Review.Richest
	if len(richest) < 2 {
		return nil
	}
	spans := []paper.Span{{Text: paper.Left("THE RICHEST OWNERS", column), Style: paper.Underline}}
	for _, m := range richest {
		worth := dollars(m.Worth)
		row := paper.Table{{Width: 1, Whole: true}, {Width: column - 3 - len(worth)}, {Whole: true}}
		spans = append(spans, paper.Span{Text: row.Format(strconv.Itoa(m.Rank), m.Name, worth)})
	}
	return spans
}

func (f Facts) winners() []paper.Line {
	races := f.races()
	if len(races) == 0 {
		return nil
	}
	table := paper.Table{
		paper.Figures("", 2), {Head: "RACE", Width: 29}, {Head: "WINNER", Width: 24}, {Head: "OWNER", Width: 5},
		paper.Figures("TIME", 7), paper.Figures("ODDS", 6),
	}
	lines := []paper.Line{table.Head()}
	for _, r := range races {
		w := r.Finishers[0]
		lines = append(lines, table.Row(strconv.Itoa(r.Race), r.Conditions.Name,
			w.Horse.Name, string(w.Horse.Owner), w.Time.String(), w.Odds.String()))
	}
	return lines
}

// tableItems finds the news in the standings and the season's tables.
func (f Facts) tableItems() []item {
	review := f.Almanac.Review
	items := f.seasonItems(review.Leaders)
	add := func(kind string, weight int, m game.Mover) phrase.Blanks {
		it := item{kind: kind, weight: weight, about: "player " + string(m.Tag), blanks: phrase.Blanks{
			"name": m.Name, "worth": dollars(m.Worth), "change": dollars(max(m.Change, -m.Change)),
			"rank": english.Ordinal(m.Rank), "was": english.Ordinal(m.WasRank),
		}}
		switch {
		case m.Rank == 1 || m.WasRank == 0:
		case m.Rank < m.WasRank:
			it.more = []string{"climbs"}
		case m.Rank > m.WasRank:
			it.more = []string{"slips"}
		}
		items = append(items, it)
		return it.blanks
	}
	if top := review.Richest; len(top) > 1 && top[0].Worth-top[1].Worth >= money.Dollar {
		kind, weight := "new leader", 85
		if top[0].WasRank == 1 {
			kind, weight = "leader", 28
		}
		b := add(kind, weight, top[0])
		b["second"], b["gap"] = top[1].Name, dollars(top[0].Worth-top[1].Worth)
	}
	if m := review.Gainer; m.Change > 0 && newsworthy(m) {
		add("gainer", 48+4*max(m.WasRank-m.Rank, 0), m)
	}
	if m := review.Loser; m.Change < 0 && newsworthy(m) {
		add("loser", 40+4*max(m.Rank-m.WasRank, 0), m)
	}
	return items
}

// newsworthy passes over a change of less than a thousandth of a player's worth, such as a feed bill.
func newsworthy(m game.Mover) bool {
	return max(m.Change, -m.Change) >= max(m.Worth/1000, money.Dollar)
}

// seasonItems tells of the champions, or of the race to be one in a season's second half.
func (f Facts) seasonItems(h game.Honours) []item {
	_, place := game.SeasonOf(f.Meet.Number)
	if len(h.Horses) == 0 || 2*place < game.SeasonMeets {
		return nil
	}
	it := item{kind: "title race", weight: 5 * place, blanks: phrase.Blanks{
		"season": game.SeasonName(h.Season, f.Timed),
		"done":   strconv.Itoa(place), "meets": strconv.Itoa(game.SeasonMeets),
		"horse": h.Horses[0].Name, "earned": dollars(h.Horses[0].Amount),
	}}
	if place < game.SeasonMeets {
		return []item{it}
	}
	it.kind, it.weight = "champion", 1000
	if len(h.Owners) > 0 {
		it.blanks["name"], it.blanks["purses"] = h.Owners[0].Name, dollars(h.Owners[0].Amount)
		it.more = append(it.more, "champion owner")
	}
	if len(h.Bettors) > 0 && h.Bettors[0].Amount > 0 {
		it.blanks["bettor"], it.blanks["profit"] = h.Bettors[0].Name, h.Bettors[0].Amount.String()
		it.more = append(it.more, "champion bettor")
	}
	return []item{it}
}

func dollars(c money.Cents) string { return c.Floor(money.Dollar).String() }
