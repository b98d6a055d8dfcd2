package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/report/news"
	"hhr/internal/text/english"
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

func right(head string, width int) paper.Column {
	return paper.Column{Head: head, Width: width, Right: true}
}

func leaderTable(title, amount, empty string, leaders []game.Leader) Table {
	t := Table{Empty: empty, Columns: paper.Table{right("", 2), {Head: title, Width: 24}, {Width: 5}, right("WINS", 4), right("RUNS", 4), right(amount, 15)}}
	for i, l := range leaders {
		wins, runs := strconv.Itoa(l.Wins), strconv.Itoa(l.Starts)
		if l.Starts == 0 {
			wins, runs = "", ""
		}
		t.add(strconv.Itoa(i+1), l.Name, string(l.Tag), wins, runs, sum(l.Amount))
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
func Seasons(s game.Sight, n int) []game.Honours {
	past, now := s.Almanac().Seasons, s.Leaders(n)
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
func RecordTables(s game.Sight) []Table {
	feat := paper.Table{{}, {Head: "HORSE", Width: 24}, {Head: "OWNER", Width: 5}, right("MEET", 5), right("RACE", 4)}
	cells := func(f game.Feat, first ...string) []string {
		return append(first, "", f.Horse, string(f.Owner), strconv.Itoa(f.Meet), strconv.Itoa(f.Race))
	}
	times := Table{Empty: "No race has been run.", Columns: append(paper.Table{{Head: "TRACK RECORDS", Width: 21}, right("TIME", 13)}, feat...)}
	for _, r := range s.Almanac().Records {
		times.add(cells(r.Feat, english.Count(r.Furlongs, "furlong"), r.Time.Fifths())...)
	}
	feat[1].Head = "RACE WON BY"
	prices := Table{Empty: "No bet has been paid.", Columns: append(paper.Table{{Head: "BIGGEST PAY-OFFS", Width: 21}, right("FOR $2", 13)}, feat...)}
	for _, p := range s.Almanac().Payoffs {
		prices.add(cells(p.Feat, fmt.Sprint(p.Payoff.Pool.Name(), " ", p.Payoff.Pick), sum(p.Payoff.Price))...)
	}
	return []Table{times, prices}
}

// Earners returns the horses that have raced here, those that have earned the most first.
func Earners(s game.Sight) []engine.Horse {
	horses := s.View().Register.Select(func(h engine.Horse) bool { return len(s.Form(h.ID).Runs) > 0 })
	slices.SortStableFunc(horses, func(a, b engine.Horse) int { return cmp.Compare(b.Earnings, a.Earnings) })
	return horses
}

// FameTables returns the champions of each season, the latest first, and the horses that have earned the most.
func FameTables(s game.Sight) []Table {
	champions := Table{
		Empty:   fmt.Sprintf("The first champions are crowned when meet %d closes.", game.SeasonMeets),
		Columns: paper.Table{right("SEASON", 6), {Head: "HORSE OF THE YEAR", Width: 25}, {Head: "LEADING OWNER", Width: 22}, {Head: "LEADING BETTOR", Width: 21}},
	}
	for _, h := range slices.Backward(s.Almanac().Seasons) {
		names, sums := []string{strconv.Itoa(h.Season)}, []string{""}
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
		right("", 6), {Head: "THE GREAT HORSES", Width: 25}, {Head: "OWNER", Width: 5}, right("CLASS", 7), right("WINS", 5), right("TITLES", 7), right("EARNINGS", 16)}}
	horses := Earners(s)
	for i, h := range horses[:min(len(horses), greatHorses)] {
		titles := 0
		for _, season := range s.Almanac().Seasons {
			if len(season.Horses) > 0 && season.Horses[0].Name == h.Name {
				titles++
			}
		}
		greats.add(strconv.Itoa(i+1), h.Name, string(h.Owner), strconv.Itoa(int(h.Class)), strconv.Itoa(s.Form(h.ID).Wins), strconv.Itoa(titles), h.Earnings.String())
	}
	return []Table{champions, greats}
}

func (t Table) list(d *paper.Doc) {
	d.Heading(t.Columns.Head())
	for _, row := range t.Rows {
		d.Add(t.Columns.Row(row...))
	}
	if len(t.Rows) == 0 {
		d.Text(t.Empty)
	}
	d.Heading()
	d.Gap()
}

func listTables(src Source, title string, tables func(game.Sight) []Table) (*paper.Doc, error) {
	var all []Table
	d := paper.New(title)
	if err := src.Look(func(s game.Sight) { all, d.Note = tables(s), meetNote(s.View().Meet) }); err != nil {
		return nil, err
	}
	for _, t := range all {
		t.list(d)
	}
	return d, nil
}

func records(src Source, _ Options) (*paper.Doc, error) {
	return listTables(src, "TRACK RECORDS", RecordTables)
}

func fame(src Source, _ Options) (*paper.Doc, error) {
	return listTables(src, "HALL OF FAME", FameTables)
}

// season gives the tables of the latest season that has any, or of the one that a meet was in.
func season(src Source, opt Options) (*paper.Doc, error) {
	var seasons []game.Honours
	var meet int
	if err := src.Look(func(s game.Sight) { seasons, meet = Seasons(s, printedLeaders), s.View().Meet }); err != nil {
		return nil, err
	}
	i := len(seasons) - 1
	if opt.Meet != 0 {
		wanted, _ := game.SeasonOf(opt.Meet)
		if i = slices.IndexFunc(seasons, func(h game.Honours) bool { return h.Season == wanted }); i < 0 {
			return nil, fmt.Errorf("there are no tables for season %d, which meet %d is in", wanted, opt.Meet)
		}
	}
	d := &paper.Doc{Title: fmt.Sprint("SEASON ", seasons[i].Season), Note: "Final"}
	if run := MeetsRun(seasons[i].Season, meet); run < game.SeasonMeets {
		d.Note = fmt.Sprintf("Meet %d of %d", run+1, game.SeasonMeets)
	}
	for _, t := range SeasonTables(seasons[i]) {
		t.list(d)
	}
	return d, nil
}

func racingNews(src Source, _ Options) (*paper.Doc, error) {
	var facts news.Facts
	if err := src.Look(func(s game.Sight) { facts = news.Gather(s) }); err != nil {
		return nil, err
	}
	if facts.Meet == nil {
		return nil, errors.New("the first edition comes out when meet 1 closes")
	}
	d := &paper.Doc{Title: news.Masthead, Note: meetNote(facts.Meet.Number)}
	d.Add(paper.Styled(paper.Underline, paper.Center(facts.Dateline(), news.Width)))
	d.Gap()
	d.Add(facts.Page()...)
	return d, nil
}
