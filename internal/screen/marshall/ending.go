package marshall

import (
	"fmt"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/report"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/help"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

func (m *marshall) closeMeet() error {
	v := m.View()
	left := english.Count(len(v.Card)-v.Race+1, "race")
	what := fmt.Sprintf("Close meet %d now, with %s not run, and open the next.", v.Meet, left)
	return m.closeEarly("CLOSE THE MEET", what)
}

// closeEarly says what closing the meet now would do, and closes it if the Marshall agrees.
func (m *marshall) closeEarly(title, what string) error {
	if m.View().Race == 2 {
		what += " With no race 2, a Daily Double pays on its first leg alone."
	}
	if done, err := payments.Transact(m.Session, title, what, game.CloseMeet{}); !done || err != nil {
		return err
	}
	return m.endMeet()
}

// endMeet gives out the prizes of the meet that has just closed, and then shows the books.
func (m *marshall) endMeet() error {
	defer m.LookBack()()
	if err := crt.SkipEsc(leaders.PrizeGiving(m.Session)); err != nil {
		return err
	}
	return meetOver(m.Session)
}

// prizesAgain is for a prize-giving that was missed, or is wanted once more.
func (m *marshall) prizesAgain() error {
	if !m.View().HasPrizes() {
		return m.C.Alert("NO PRIZES YET", "They are given at the close of a race night, or of a meet that had players.")
	}
	return m.endMeet()
}

// A closing is the words in which the end of a night differs from that of a meet.
type closing struct {
	help                      help.Topic
	title, books, next, leave string
}

func closingOf(last *game.MeetSummary) closing {
	if last.Night {
		return closing{
			help:  help.NightOver,
			title: "THE NIGHT IS OVER",
			books: "THE TRACK'S BOOKS FOR THE NIGHT",
			next:  "For another night, press * at the Track Menu.",
			leave: "Esc Track Menu",
		}
	}
	return closing{
		help:  help.MarshallsMeet,
		title: fmt.Sprintf("MEET %d IS OVER", last.Number),
		books: "THE TRACK'S BOOKS FOR THE MEET",
		next:  fmt.Sprintf("Meet %d is open, today or another day.", last.Number+1),
		leave: "Esc Next meet",
	}
}

// meetOver shows the standings and the Track's books at the close of a meet, and offers the results and the news.
func meetOver(s *session.Session) error {
	c, last := s.C, s.View().LastMeet
	words := closingOf(last)
	defer s.Open(words.help)()
	list := accounts.NewList(s)
	list.Area, list.About = crt.Rows(11, 10), nil
	if s.View().Players == 0 { // an empty list would ignore Enter, so this one has a row, and hides the bar
		list.Fetch = crt.Lines([]string{""})
		list.Moved = func(int) { c.Line(list.Area.Y+1, widgets.Plain, "This meet had no players.") }
	}
	return almanac.AfterMeet(s, &list.List, func() {
		s.Begin("", "P Print the results", "V View them", "Enter The news", words.leave)
		c.Title(words.title, english.Count(len(last.Results), "race"))
		drawBooks(c, words.books, last.Books)
		c.Print(1, 10, widgets.Head, "STANDINGS")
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
	in := c.DoubleBox(crt.Rows(2, 7), widgets.Frame, title).Inset(3, 0)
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

func (m *marshall) endNight() error {
	v := m.View()
	what := fmt.Sprintf("End the night now, after %d of its %d races, and give out the prizes.", v.Race-1, len(v.Card))
	if v.Race == 1 {
		what = "Call the night off before its first race. The guests stay signed up."
	}
	return m.closeEarly("END THE NIGHT", what)
}
