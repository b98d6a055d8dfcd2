package report

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/text/paper"
)

var errNoPlayers = errors.New("the track has no players yet")

// addFitted adds rows under their heading, in the largest type that fits them.
func addFitted(d *paper.Doc, columns paper.Table, rows [][]string, above ...paper.Line) {
	t := Table{Columns: columns.Fit(rows), Rows: rows}
	d.SetPitch(paper.PitchFor(t.Columns.Width()))
	t.Columns = t.Columns.WidenForASCII(rows, d.Columns())
	t.list(d, above...)
	d.SetPitch(paper.Pica)
}

func allStandings(q game.Query) ([]game.Standing, error) {
	list := q.Standings(0, game.MaxPlayers).Items
	if len(list) == 0 {
		return nil, errNoPlayers
	}
	return list, nil
}

// chosenTags returns the owners that were asked for, or else every player, the richest first.
func chosenTags(q game.Query, owners Owners) (Owners, error) {
	if len(owners) > 0 {
		return owners, nil
	}
	list, err := allStandings(q)
	for _, s := range list {
		owners = append(owners, s.Player.Tag)
	}
	return owners, err
}

var standingsColumns = paper.Table{
	paper.Figures("RANK", 4), {Head: "TAG", Width: 5, Gap: 1}, {Head: "NAME", Width: game.MaxPlayerName},
	paper.Figures("HORSES", 6), paper.Figures("CASH", 15), paper.Figures("WORTH", 15), {},
}

// HorsesKept counts a player's horses in training, and after a plus any on their farm.
func HorsesKept(t *game.Time, s game.Standing) string {
	farm := len(t.Farm(s.Player.Tag))
	if farm == 0 {
		return strconv.Itoa(s.Horses)
	}
	return fmt.Sprintf("%d+%d", s.Horses, farm)
}

func standings(src Source, _ Options) (*paper.Doc, error) {
	list, v, err := look(src, func(q game.Query) ([]game.Standing, error) {
		return q.FullStandings(0, game.MaxPlayers+game.MaxPlacings).Items, nil
	})
	if err != nil {
		return nil, err
	}
	if len(list) == 0 {
		return nil, errNoPlayers
	}
	rows := make([][]string, len(list))
	chips := false
	for i, s := range list {
		rank, horses := strconv.Itoa(s.Rank), HorsesKept(v.Time, s)
		rows[i] = []string{rank, string(s.Player.Tag), s.Player.Name, horses, chart.Sum(s.Cash), chart.Sum(s.Worth)}
		switch {
		case s.Player.Retired:
			rows[i] = append(rows[i], "left")
		case s.Player.Away && v.League != nil:
			rows[i] = append(rows[i], "away")
		case s.Player.Chips:
			rows[i] = append(rows[i], "*")
			chips = true
		}
	}
	d := &paper.Doc{Title: "STANDINGS", Note: v.MeetName(v.Meet)}
	addFitted(d, standingsColumns, rows)
	switch {
	case v.Night != nil:
		d.Paragraph("Worth is cash, and bets not yet settled. Tonight's horses are lent, and count for nothing.")
	case v.Time != nil:
		d.Paragraph("Worth is cash, horses and shares at their value, the farm's mares, sires and young horses, " +
			"and bets and fees not yet settled. The horses after a + are on the farm.")
	default:
		d.Paragraph("Worth is cash, horses and shares at their value, and bets and fees not yet settled.")
	}
	if chips {
		d.Paragraph("* Plays with chips, so the cash is a tally.")
	}
	return d, nil
}

// An account is a statement, with the horses that go with it.
type account struct {
	game.Statement
	stable []engine.Horse
}

// findAccounts returns those of the owners, or else all that the viewer may see.
func findAccounts(q game.Query, owners Owners) (accounts []account, err error) {
	tags, err := chosenTags(q, owners)
	for _, tag := range tags {
		if s, ok := q.Statement(tag); ok {
			owner, _ := q.Owner(tag) // one who has retired has no horses
			accounts = append(accounts, account{s, owner.Stable})
		} else if _, playing := q.Player(tag); !playing {
			err = fmt.Errorf("no player has the tag %s", tag)
		} else if len(owners) > 0 {
			err = fmt.Errorf("the statement of %s is private", tag)
		}
	}
	if err == nil && len(accounts) == 0 {
		err = errNoPlayers
	}
	return accounts, err
}

// statements starts each account on a new page, to be handed out.
func statements(src Source, opt Options) (*paper.Doc, error) {
	accounts, v, err := look(src, func(q game.Query) ([]account, error) { return findAccounts(q, opt.Owners) })
	if err != nil {
		return nil, err
	}
	d := &paper.Doc{Title: "STATEMENT", Note: v.MeetName(v.Meet)}
	for _, a := range accounts {
		a.list(d, v, opt.narrow())
		d.Break()
	}
	return d, nil
}

func (a account) list(d *paper.Doc, v *game.View, narrow bool) {
	balance := a.Forward
	rows := [][]string{{"", "Brought forward", "", chart.Sum(balance)}}
	for _, l := range a.Lines {
		balance += l.Amount
		meet := game.ShortMeet(l.Meet, v.Yearly())
		rows = append(rows, []string{meet, l.Note, chart.Sum(l.Amount), chart.Sum(balance)})
	}
	table := paper.Table{
		paper.Figures("MEET", 4), {Head: "ITEM", Width: 30, Gap: 1},
		paper.Figures("AMOUNT", 6), paper.Figures("BALANCE", 15),
	}.Fit(rows)
	over := table.Width() - paper.Pica.Columns()
	if narrow && over > 0 {
		table[1].Width -= over
		for _, row := range rows {
			row[1] = paper.Left(row[1], table[1].Width)
		}
	}
	addFitted(d, table, rows, paper.Styled(paper.Bold, fmt.Sprintf("%s (%s)", a.Player.Name, a.Player.Tag)))
	kind := "Cash"
	if a.Player.Chips {
		kind = "Tally of chips"
	}
	d.Add(paper.Styled(paper.Bold, kind+": "+chart.Sum(a.Cash)))
	if len(a.stable) > 0 {
		d.Gap()
		listHorses(d, v.Time, a.stable, narrow)
		d.SetPitch(paper.Pica)
	}
	listFarm(d, v.Time, a.Player.Tag)
}

func books(src Source, _ Options) (*paper.Doc, error) {
	b, v, err := look(src, func(q game.Query) (game.TrackBooks, error) { return q.Books(), nil })
	if err != nil {
		return nil, err
	}
	table := paper.Table{{Head: "SOURCE", Width: 12}}
	var periods []game.Books
	period := func(name string, books game.Books) {
		table = append(table, paper.Figures(name, 20))
		periods = append(periods, books)
	}
	if v.LastMeet != nil {
		period(strings.ToUpper(v.LastMeet.Title()), v.LastMeet.Books)
	}
	period(strings.ToUpper(v.MeetName(v.Meet))+" SO FAR", b.Meet)
	period("SINCE OPENING", b.Ever)
	row := func(name string, of func(game.Books) money.Cents) string {
		cells := []string{name}
		for _, p := range periods {
			cells = append(cells, chart.Sum(of(p)))
		}
		return table.Format(cells...)
	}

	d := &paper.Doc{Title: "THE TRACK'S BOOKS", Note: v.MeetName(v.Meet)}
	d.Add(table.Head())
	d.Text(row("Wagering", func(b game.Books) money.Cents { return b.Wagering }))
	d.Text(row("Fees", func(b game.Books) money.Cents { return b.Fees }))
	d.Text(row("Feed", func(b game.Books) money.Cents { return b.Feed }))
	d.Text(row("Sales", func(b game.Books) money.Cents { return b.Sales }))
	d.Text(row("Purses", func(b game.Books) money.Cents { return b.Purses }))
	d.Add(paper.Styled(paper.Underline, row("Mistakes", func(b game.Books) money.Cents { return b.Mistakes })))
	d.Add(paper.Styled(paper.Bold, row("PROFIT", game.Books.Profit)))
	d.Gap()
	holdings := paper.Table{{Width: 33}, {Width: 20, Right: true}}
	d.Add(holdings.Row("The Track's horses are worth", chart.Sum(b.Stock)),
		holdings.Row("Bets and fees held", chart.Sum(b.Held)),
		holdings.Row("Bearer tickets yet to be cashed", chart.Sum(b.Uncashed)))
	d.Gap()
	d.Text("Sales are commissions, and what was paid above or below a horse's value.")
	if v.Time != nil {
		d.Text("They include stud fees and yearlings. Feed includes training and farms' keep.")
	}
	return d, nil
}
