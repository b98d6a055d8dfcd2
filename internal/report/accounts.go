package report

import (
	"errors"
	"fmt"
	"strconv"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/text/paper"
)

var errNoPlayers = errors.New("the track has no players yet")

// sum writes money for a column of accounts, always with its cents.
func sum(c money.Cents) string {
	if c.Whole() {
		return c.String() + ".00"
	}
	return c.String()
}

// addTable adds rows under their heading, in the largest type that fits them.
func addTable(d *paper.Doc, table paper.Table, rows [][]string, above ...paper.Line) {
	table = table.Fit(rows)
	d.SetPitch(paper.PitchFor(table.Width()))
	d.Heading(append(above, table.Head())...)
	for _, row := range rows {
		d.Add(table.Row(row...))
	}
	d.Heading()
	d.SetPitch(paper.Pica)
	d.Gap()
}

func standings(src Source, _ Options) (*paper.Doc, error) {
	var list []game.Standing
	var meet int
	if err := src.Look(func(v game.Sight) { list, meet = v.Standings(0, game.MaxPlayers).Items, v.View().Meet }); err != nil {
		return nil, err
	}
	if len(list) == 0 {
		return nil, errNoPlayers
	}
	rows := make([][]string, len(list))
	chips := false
	for i, s := range list {
		rows[i] = []string{strconv.Itoa(s.Rank), string(s.Player.Tag), s.Player.Name, strconv.Itoa(s.Horses), sum(s.Cash), sum(s.Worth), ""}
		if s.Player.Chips {
			rows[i][6], chips = "*", true
		}
	}
	d := &paper.Doc{Title: "STANDINGS", Note: meetNote(meet)}
	addTable(d, paper.Table{{Head: "RANK", Right: true}, {Head: "TAG", Width: 5}, {Head: "NAME", Width: game.MaxPlayerName},
		{Head: "HORSES", Right: true}, {Head: "CASH", Width: 15, Right: true}, {Head: "WORTH", Width: 15, Right: true}, {}}, rows)
	d.Paragraph("Worth is cash, horses and shares at their value, and bets and fees not yet settled.")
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

// statements gives a statement for each owner asked for, or for all whose
// statements the viewer may see. Each starts a page, to be handed out.
func statements(src Source, opt Options) (*paper.Doc, error) {
	var accounts []account
	var meet int
	var refused error
	err := src.Look(func(v game.Sight) {
		meet = v.View().Meet
		tags := opt.Owners
		if len(tags) == 0 {
			for _, s := range v.Standings(0, game.MaxPlayers).Items {
				tags = append(tags, s.Player.Tag)
			}
		}
		for _, tag := range tags {
			if s, ok := v.Statement(tag); ok {
				owner, _ := v.Owner(tag) // one who has retired has no horses
				accounts = append(accounts, account{s, owner.Stable})
			} else if _, playing := v.Player(tag); !playing {
				refused = fmt.Errorf("no player has the tag %s", tag)
			} else if len(opt.Owners) > 0 {
				refused = fmt.Errorf("the statement of %s is private", tag)
			}
		}
	})
	if err = errors.Join(err, refused); err != nil {
		return nil, err
	}
	if len(accounts) == 0 {
		return nil, errNoPlayers
	}
	d := &paper.Doc{Title: "STATEMENT", Note: meetNote(meet)}
	for _, a := range accounts {
		a.list(d, opt.narrow())
		d.Break()
	}
	return d, nil
}

func (a account) list(d *paper.Doc, narrow bool) {
	balance := a.Forward
	rows := [][]string{{"", "Brought forward", "", sum(balance)}}
	for _, l := range a.Lines {
		balance += l.Amount
		rows = append(rows, []string{strconv.Itoa(l.Meet), l.Note, sum(l.Amount), sum(balance)})
	}
	table := paper.Table{{Head: "MEET", Right: true}, {Head: "ITEM", Width: 30}, {Head: "AMOUNT", Right: true}, {Head: "BALANCE", Width: 15, Right: true}}.Fit(rows)
	if over := table.Width() - paper.Pica.Columns(); narrow && over > 0 {
		table[1].Width -= over
		for _, row := range rows {
			row[1] = paper.Left(row[1], table[1].Width)
		}
	}
	addTable(d, table, rows, paper.Styled(paper.Bold, fmt.Sprintf("%s (%s)", a.Player.Name, a.Player.Tag)))
	kind := "Cash"
	if a.Player.Chips {
		kind = "Tally of chips"
	}
	d.Add(paper.Styled(paper.Bold, kind+": "+sum(a.Cash)))
	if len(a.stable) > 0 {
		d.Gap()
		listHorses(d, a.stable, narrow)
		d.Heading()
		d.SetPitch(paper.Pica)
	}
}

func books(src Source, _ Options) (*paper.Doc, error) {
	var b game.TrackBooks
	var v *game.View
	if err := src.Look(func(sight game.Sight) { b, v = sight.Books(), sight.View() }); err != nil {
		return nil, err
	}
	table := paper.Table{{Head: "SOURCE", Width: 12}}
	var periods []game.Books
	period := func(name string, books game.Books) {
		table, periods = append(table, paper.Column{Head: name, Width: 20, Right: true}), append(periods, books)
	}
	if v.LastMeet != nil {
		period(fmt.Sprint("MEET ", v.LastMeet.Number), v.LastMeet.Books)
	}
	period(fmt.Sprintf("MEET %d SO FAR", v.Meet), b.Meet)
	period("SINCE OPENING", b.Ever)
	row := func(name string, of func(game.Books) money.Cents) string {
		cells := []string{name}
		for _, p := range periods {
			cells = append(cells, sum(of(p)))
		}
		return table.Format(cells...)
	}

	d := &paper.Doc{Title: "THE TRACK'S BOOKS", Note: meetNote(v.Meet)}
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
	d.Add(holdings.Row("The Track's horses are worth", sum(b.Stock)),
		holdings.Row("Bets and fees held", sum(b.Held)),
		holdings.Row("Bearer tickets yet to be cashed", sum(b.Uncashed)))
	return d, nil
}
