package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/report/art"
	"hhr/internal/report/news"
	"hhr/internal/text/paper"
)

// A Table is one of the almanac's, for paper or a screen. Its heading says what it is.
type Table struct {
	Columns paper.Table
	Rows    [][]string
	Empty   string // what to say if there are no rows
}

// The lengths of the almanac's lists.
const (
	printedLeaders = 15
	greatHorses    = 10
)

func (t *Table) add(cells ...string) { t.Rows = append(t.Rows, cells) }

func leaderTable(title, amount, empty string, leaders []game.Leader) Table {
	t := Table{Empty: empty, Columns: paper.Table{
		paper.Figures("", 2), {Head: title, Width: 24}, {Width: 5},
		paper.Figures("WINS", 4), paper.Figures("RUNS", 4), paper.Figures(amount, 15),
	}}
	for i, l := range leaders {
		wins, runs := strconv.Itoa(l.Wins), strconv.Itoa(l.Starts)
		if l.Starts == 0 {
			wins, runs = "", ""
		}
		t.add(strconv.Itoa(i+1), l.Name, string(l.Tag), wins, runs, chart.Sum(l.Amount))
	}
	return t
}

// SeasonTables returns a season's horses, owners and bettors.
func SeasonTables(h game.Honours) []Table {
	bettors := leaderTable("LEADING BETTOR", "PROFIT", "No player has won or lost a bet.", h.Bettors)
	bettors.Columns[3].Head, bettors.Columns[4].Head = "", ""
	return []Table{
		leaderTable("HORSE OF THE YEAR", "EARNINGS", "No race has been run.", h.Horses),
		leaderTable("LEADING OWNER", "PURSES", "No player's horse has won a purse.", h.Owners),
		bettors,
	}
}

// Seasons returns the final tables of past seasons, and last the first n of this
// one's. A season that has yet to see a race is left out, unless it is the first.
func Seasons(q game.Query, n int) []game.Honours {
	past, now := q.Almanac().Seasons, q.Leaders(n)
	if len(past) > 0 && len(now.Horses) == 0 {
		return past
	}
	return append(slices.Clip(past), now)
}

// MeetsRun says how many meets of a season have closed, when the given one is open.
func MeetsRun(season, meet int) int {
	return min(meet-1-(season-1)*game.SeasonMeets, game.SeasonMeets)
}

// RecordTables returns the track records and the biggest pay-offs.
func RecordTables(q game.Query) []Table {
	v := q.View()
	times := featTable("TRACK RECORDS", "TIME", "HORSE", "No race has been run.")
	for _, r := range q.Almanac().Records {
		times.addFeat(v, notation.Furlongs(r.Furlongs), r.Time.String(), r.Feat)
	}
	prices := featTable("BIGGEST PAY-OFFS", "FOR $2", "RACE WON BY", "No bet has been paid.")
	for _, p := range q.Almanac().Payoffs {
		prices.addFeat(v, fmt.Sprint(p.Payoff.Pool.Name(), " ", p.Payoff.Pick), chart.Sum(p.Payoff.Price), p.Feat)
	}
	return []Table{times, prices}
}

func featTable(title, figure, horse, empty string) Table {
	return Table{Empty: empty, Columns: paper.Table{
		{Head: title, Width: 21}, paper.Figures(figure, 13), {}, {Head: horse, Width: 24}, {Head: "OWNER", Width: 5},
		paper.Figures("MEET", 5), paper.Figures("RACE", 4),
	}}
}

func (t *Table) addFeat(v *game.View, what, figure string, f game.Feat) {
	t.add(what, figure, "", f.Horse, string(f.Owner), game.ShortMeet(f.Meet, v.Yearly()), strconv.Itoa(f.Race))
}

// Earners returns the horses that have raced here, those that have earned the most first.
func Earners(q game.Query) []engine.Horse {
	horses := q.View().Register.Select(func(h engine.Horse) bool { return len(q.Form(h.ID).Runs) > 0 })
	slices.SortStableFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(b.Earnings, a.Earnings) })
	return horses
}

// FameTables returns the champions of each season, the latest first, and the horses that have earned the most.
func FameTables(q game.Query) []Table {
	empty := fmt.Sprintf("The first champions are crowned when meet %d closes.", game.SeasonMeets)
	champions := Table{Empty: empty, Columns: paper.Table{
		paper.Figures("SEASON", 6), {Head: "HORSE OF THE YEAR", Width: 25},
		{Head: "LEADING OWNER", Width: 22}, {Head: "LEADING BETTOR", Width: 21},
	}}
	for _, h := range slices.Backward(q.Almanac().Seasons) {
		names, sums := []string{q.View().SeasonName(h.Season)}, []string{""}
		for _, table := range [][]game.Leader{h.Horses, h.Owners, h.Bettors} {
			name, amount := "-", ""
			if len(table) > 0 {
				name, amount = table[0].Name, table[0].Amount.String()
			}
			names, sums = append(names, name), append(sums, amount)
		}
		champions.Rows = append(champions.Rows, names, sums)
	}
	greats := Table{Empty: "No race has been run.", Columns: paper.Table{
		paper.Figures("", 6), {Head: "THE GREAT HORSES", Width: 25}, {Head: "OWNER", Width: 5},
		paper.Figures("CLASS", 7), paper.Figures("WINS", 5), paper.Figures("TITLES", 7), paper.Figures("EARNINGS", 16),
	}}
	for i, h := range greatEarners(q) {
		titles := 0
		for _, season := range q.Almanac().Seasons {
			if len(season.Horses) > 0 && season.Horses[0].Name == h.name {
				titles++
			}
		}
		rank, class, wins := strconv.Itoa(i+1), strconv.Itoa(int(h.class)), strconv.Itoa(h.wins)
		greats.add(rank, h.name, h.owner, class, wins, strconv.Itoa(titles), h.earnings.String())
	}
	return []Table{champions, greats}
}

// list adds the table to d, with any lines above its heading on every page.
func (t Table) list(d *paper.Doc, above ...paper.Line) {
	d.Heading(append(above, t.Columns.Head())...)
	for _, row := range t.Rows {
		d.Add(t.Columns.Row(row...))
	}
	if len(t.Rows) == 0 {
		d.Text(t.Empty)
	}
	d.Heading()
	d.Gap()
}

// listParted is list for a table of the almanac, which has more room on paper than on a screen.
func (t Table) listParted(d *paper.Doc) {
	t.Columns = t.Columns.WidenForASCII(t.Rows, d.Columns()).Spread(d.Columns(), 0)
	t.list(d)
}

// listTables returns the Build function of a report that is nothing but tables.
func listTables(title string, tables func(game.Query) []Table) func(Source, Options) (*paper.Doc, error) {
	return func(src Source, _ Options) (*paper.Doc, error) {
		all, v, err := look(src, func(q game.Query) ([]Table, error) { return tables(q), nil })
		if err != nil {
			return nil, err
		}
		d := &paper.Doc{Title: title, Note: v.MeetName(v.Meet)}
		for _, t := range all {
			t.listParted(d)
		}
		return d, nil
	}
}

// season gives the tables of the latest season that has any, or of the one that a meet was in.
func season(src Source, opt Options) (*paper.Doc, error) {
	seasons, v, err := look(src, func(q game.Query) ([]game.Honours, error) { return Seasons(q, printedLeaders), nil })
	if err != nil {
		return nil, err
	}
	i := len(seasons) - 1
	if opt.Meet != 0 {
		wanted, _ := game.SeasonOf(opt.Meet)
		i = slices.IndexFunc(seasons, func(h game.Honours) bool { return h.Season == wanted })
		if i < 0 {
			return nil, fmt.Errorf("there are no tables for season %d, which meet %d is in", wanted, opt.Meet)
		}
	}
	d := &paper.Doc{Title: "SEASON " + v.SeasonName(seasons[i].Season), Note: "Final"}
	if run := MeetsRun(seasons[i].Season, v.Meet); run < game.SeasonMeets {
		d.Note = fmt.Sprintf("Meet %d of %d", run+1, game.SeasonMeets)
	}
	for _, t := range SeasonTables(seasons[i]) {
		t.listParted(d)
	}
	return d, nil
}

func racingNews(src Source, _ Options) (*paper.Doc, error) {
	var facts news.Facts
	if err := src.Look(func(q game.Query) { facts = news.Gather(q) }); err != nil {
		return nil, err
	}
	if facts.Meet == nil {
		return nil, errors.New("the first edition comes out when meet 1 closes")
	}
	d := &paper.Doc{Title: news.Masthead, Note: facts.Meet.Title()}
	masthead(d, art.Italic, news.Masthead, facts.Dateline(), func(d *paper.Doc) {
		d.Add(paper.Styled(paper.Underline, paper.Center(facts.Dateline(), news.Width)))
	})
	d.Gap()
	for _, block := range facts.Blocks() {
		d.Keep(block...)
	}
	return d, nil
}
