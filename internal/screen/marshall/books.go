package marshall

import (
	"fmt"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// The parts of the screen that closes a meet or a night.
var (
	booksArea     = crt.Rows(2, 7)
	standingsArea = crt.Rows(11, 10)
)

// A closing is the words in which the end of a night differs from that of a meet.
type closing struct {
	title, books, next, leave string
	aboutBooks                string // goes under them
}

// meetOver shows the Track's books and the standings at the close of a meet.
func meetOver(s *session.Session, last *game.MeetSummary) error {
	defer s.Open(help.MarshallsMeet)()
	list := accounts.NewList(s)
	list.Area, list.About = standingsArea, nil
	if s.View().Players == 0 {
		sayInstead(s.C, &list.List, "This meet had no players.")
	}
	words := closing{
		title: fmt.Sprintf("MEET %d IS OVER", last.Number),
		books: "THE TRACK'S BOOKS FOR THE MEET",
		next:  fmt.Sprintf("Meet %d is open, today or another day.", last.Number+1),
		leave: "Esc Next meet",
	}
	if s.View().Time != nil {
		words.aboutBooks = "Sales are prices less what the horses were worth. Feed includes farms' keep."
	}
	return showBooks(s, last, &list.List, words)
}

var placingsTable = paper.Table{
	paper.Figures("RANK", 5), {Head: "NAME", Width: game.MaxPlayerName}, paper.Figures("MONEY", 14),
	{Gap: 1, Whole: true},
}

// nightOver is meetOver for a race night. Its standings are those of the prize-giving.
func nightOver(s *session.Session, last *game.MeetSummary) error {
	defer s.Open(help.NightOver)()
	list := session.NewList(standingsArea, placingsTable, func(p game.Placing) crt.Row {
		var note string
		if p.Left != 0 {
			note = fmt.Sprint("left before race ", p.Left)
		}
		return describe.Row(placingsTable, widgets.Plain, p.Rank, p.Name, report.Score(last, p), note)
	})
	list.Items = last.Prizes.Placings
	if len(list.Items) == 0 {
		sayInstead(s.C, &list.List, "Nobody was placed.")
	}
	words := closing{
		title: "THE NIGHT IS OVER",
		books: "THE TRACK'S BOOKS FOR THE NIGHT",
		next:  "For another night, press * at the Track Menu.",
		leave: "Esc Track Menu",
	}
	if last.Books.Profit() > 0 {
		words.aboutBooks = "That is mostly from the bets of the crowd, which the computer plays."
	}
	return showBooks(s, last, &list.List, words)
}

// sayInstead puts some words in place of a list's rows.
// An empty list would ignore Enter, so it keeps one row, and hides the bar.
func sayInstead(c *crt.Console, list *crt.List, words string) {
	list.Fetch = crt.Lines([]string{""})
	list.Moved = func(int) { c.Line(list.Area.Y+1, widgets.Plain, words) }
}

// showBooks shows a meet's books above some standings, and offers its results and the news.
func showBooks(s *session.Session, last *game.MeetSummary, standings *crt.List, words closing) error {
	c := s.C
	return almanac.AfterMeet(s, standings, func() {
		s.BeginWithNote(words.title, english.Count(len(last.Results), "race"),
			"P Print the results", "V View them", "Enter The news", words.leave)
		drawBooks(c, words.books, last.Books)
		c.Center(booksArea.Y+booksArea.H, widgets.Note, words.aboutBooks)
		c.Print(1, standingsArea.Y-1, widgets.Head, "STANDINGS")
		c.Print(1, widgets.KeyRow-1, widgets.Note, "Everything is saved. "+words.next)
	}, func(key crt.Key) error {
		switch key {
		case 'P':
			return printReport(s, "results", report.Options{Meet: last.Number})
		case 'V':
			return racing.Results(s)
		case 'Q':
			return widgets.ErrDone
		}
		return nil
	})
}

func drawBooks(c *crt.Console, title string, b game.Books) {
	in := c.DoubleBox(booksArea, widgets.Frame, title).Inset(3, 0)
	names := []string{"Wagering", "Fees", "Feed", "Sales", "Purses", "Mistakes"}
	for i, sum := range []money.Cents{b.Wagering, b.Fees, b.Feed, b.Sales, b.Purses, b.Mistakes} {
		c.Printf(in.X+i/3*42, in.Y+i%3, widgets.Bright, "%-8s %18v", names[i], sum)
	}
	if profit := b.Profit(); profit < 0 {
		c.Center(in.Y+4, widgets.Bad, fmt.Sprintf("The Track lost %v.", -profit))
	} else {
		c.Center(in.Y+4, widgets.Good, fmt.Sprintf("The Track made %v.", profit))
	}
}
