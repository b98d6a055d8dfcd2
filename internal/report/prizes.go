package report

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hhr/internal/game"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// A page of 11 inches has so many lines for places and races together.
const (
	prizeLines     = 35
	leastPlaceRows = 6 // even if that takes a second page
	mostPlaceRows  = 25
)

var errNoPrizes = errors.New("there are no prizes yet: they are given at the close of a meet with players and a race")

// prizes is the last meet on one page.
func prizes(src Source, _ Options) (*paper.Doc, error) {
	var owners []string
	m, _, err := look(src, func(q game.Query) (*game.MeetSummary, error) {
		v := q.View()
		if !v.HasPrizes() {
			return nil, errNoPrizes
		}
		for _, r := range v.LastMeet.Results {
			owners = append(owners, WinningOwner(q, r))
		}
		return v.LastMeet, nil
	})
	if err != nil {
		return nil, err
	}
	d := &paper.Doc{Title: "PRIZE-GIVING", Note: fmt.Sprintf("%s, %v", m.Title(), m.Date)}
	races := raceWinners(m.Results, owners, d.Columns())
	addWinners(d, m)
	d.Gap()
	addPlaces(d, m, min(max(prizeLines-len(races), leastPlaceRows), mostPlaceRows))
	d.Gap()
	for _, a := range Awards(m) {
		title := paper.Mixed(paper.Span{Text: paper.Left(a.Title, 14)}, paper.Span{Text: a.Name, Style: paper.Bold})
		d.Keep(title, paper.Plain("  "+a.For))
	}
	d.Gap()
	d.Keep(races...)
	return d, nil
}

// WinningOwner names the player or team whose horse won a race, or else the Track.
func WinningOwner(q game.Query, r game.Result) string {
	if r.BestOwned() != 1 {
		return "The Track"
	}
	return q.BestOwner(r)
}

func addWinners(d *paper.Doc, m *game.MeetSummary) {
	const mostNamed = 3
	names := Names(m.Prizes.Winners())
	if len(names) > mostNamed {
		names = []string{english.Count(len(names), "player")}
	}
	for _, name := range names {
		big := paper.Span{Text: name, Style: paper.Bold | paper.Wide}
		d.Add(paper.Mixed(paper.Span{Text: paper.Left("", (d.Columns()-big.Width())/2)}, big))
	}
	d.Text(paper.Center(verdict(m), d.Columns()))
}

// addPlaces lists the places on at most some rows, in two columns if one will not hold them.
func addPlaces(d *paper.Doc, m *game.MeetSummary, rows int) {
	shown := m.Prizes.Placings[:min(len(m.Prizes.Placings), 2*rows)]
	var cells [][]string
	someLeft := false
	for _, p := range shown {
		name := p.Name
		if p.Left != 0 {
			name, someLeft = name+"*", true
		}
		cells = append(cells, []string{strconv.Itoa(p.Rank), name, Score(m, p)})
	}
	table := paper.Table{
		paper.Figures("", 3), {Width: game.MaxPlayerName + 1, Gap: 1}, paper.Figures("", 10),
	}.Fit(cells)
	half := d.Columns()/2 - 1
	table = table.WidenForASCII(cells, half)
	over := table.Width() - half
	if over > 0 && len(cells) > rows {
		table[1].Width -= over
	}
	if len(cells) > rows {
		rows = (len(cells) + 1) / 2
	}
	d.Heading(paper.Styled(paper.Underline, Measure(m)))
	for i := range min(rows, len(cells)) {
		line := table.Format(cells[i]...)
		if i+rows < len(cells) {
			line = paper.Left(line, d.Columns()/2+1) + table.Format(cells[i+rows]...)
		}
		d.Text(line)
	}
	more := m.Prizes.Players - len(shown)
	if more > 0 {
		d.Textf("    and %d more", more)
	}
	if someLeft {
		d.Text("    * Left early.")
	}
	d.Heading()
}

// raceWinners lists each race with its winner. A name that is too long for its column gets a line to itself.
func raceWinners(results []game.Result, owners []string, columns int) []paper.Line {
	const name = 1
	var rows [][]string
	for i, r := range results {
		cells := []string{strconv.Itoa(r.Race), r.Conditions.Name, "(void)"}
		if !r.Void() {
			winner := r.Finishers[0]
			cells = append(cells[:2], winner.Horse.Name, winner.Odds.String(), owners[i])
		}
		rows = append(rows, cells)
	}
	table := paper.Table{
		paper.Figures("", 2), {Head: "RACE"}, {Head: "WINNER"}, paper.Figures("ODDS", 4), {Head: "OWNER", Gap: 1},
	}.Fit(rows).WidenForASCII(rows, columns).Spread(columns, 1)
	nameAlone := slices.Clone(table[:name+1])
	table[name].Width -= max(table.Width()-columns, 0)

	lines := []paper.Line{table.Head()}
	for _, cells := range rows {
		if cp437.Width(cells[name]) > table[name].Width {
			lines = append(lines, nameAlone.Row(cells...))
			clear(cells[:name+1])
		}
		lines = append(lines, table.Row(cells...))
	}
	return lines
}
