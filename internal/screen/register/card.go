package register

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/trend"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// Card shows all that is known of one horse, until Esc or Enter.
func Card(s *session.Session, id engine.ID) error {
	defer s.Open(help.HorseCard)()
	defer s.C.Live(func() {
		s.Begin("HORSE REGISTER", "C Chart of its class", "Esc Back")
		drawCard(s, id)
	})()
	showChart := func() error { return trend.Class(s, id) }
	return s.Offer(session.Actions{'C': showChart}, crt.Enter, crt.Space)
}

// DrawHorse draws a horse's particulars, and what it can enter today, in rows 1 to 11.
func DrawHorse(s *session.Session, id engine.ID) {
	c := s.C
	h, _ := s.View().Register.Horse(id)
	in := c.DoubleBox(crt.Rows(1, 8), widgets.Frame, "").Inset(1, 0)
	c.Print(in.X, 1, widgets.Head, fmt.Sprintf(" #%d  %s ", h.ID, strings.ToUpper(h.Name)))
	paid := "-"
	if h.Bought != (engine.Date{}) {
		paid = fmt.Sprintf("%v on %v", h.Price, h.Bought)
	}
	for i, row := range [][2]string{
		{"Sex", h.Sex.Word()},
		{"Class", fmt.Sprintf("%d, worth %v", h.Class, h.Value())},
		{"Owner", string(h.Owner)},
		{"Price paid", paid},
		{"Earnings", fmt.Sprintf("%v in %s", h.Earnings, english.Count(h.Starts, "start"))},
		{"Last five", h.Outings.String()},
	} {
		c.Print(in.X, in.Y+i, widgets.Note, row[0])
		c.Print(in.X+12, in.Y+i, widgets.Bright, row[1])
	}
	r := h.Ratings.Summary()
	drawRating(c, 46, in.Y, "st", r.Start)
	drawRating(c, 46, in.Y+1, "mid", r.Middle)
	drawRating(c, 46, in.Y+2, "str", r.Stretch)
	c.Print(46, in.Y+4, widgets.Plain, describe.Style(h))
	c.Print(46, in.Y+5, widgets.Plain, "Cash-in "+h.CashIn().String())

	prospects := office.Ask(s.Office, func(q game.Query) game.Prospects { return q.Prospects(id) })
	when := "Today"
	if s.View().League != nil {
		when = "This meet"
	}
	c.Print(2, 9, widgets.Note, when)
	c.Paragraph(crt.Area(14, 9, 65, 3), widgets.Plain, describe.Prospects(prospects))
}

func drawRating(c *crt.Console, x, y int, name string, rating int) {
	const low, perCell, cells = 70, 3, 22
	x = c.Print(x, y, widgets.Note, crt.Fit(name, 4))
	x = c.Printf(x, y, widgets.Bright, "%3d ", rating)
	c.Fill(crt.Area(x, y, cells, 1), crt.DarkGray, '·')
	c.Fill(crt.Area(x, y, min(max((rating-low)/perCell, 0)+1, cells), 1), widgets.Good, '■')
	c.Put(x+(100-low)/perCell, y, widgets.Bright, '│')
}

func drawCard(s *session.Session, id engine.ID) {
	DrawHorse(s, id)
	form := office.Ask(s.Office, func(q game.Query) game.Form { return q.Form(id) })
	in := s.C.Box(crt.Rows(12, 11), widgets.Frame, "PAST PERFORMANCES").Inset(1, 0)
	if len(form.Runs) == 0 {
		s.C.Print(in.X, in.Y+1, widgets.Plain, "It has not raced at this track.")
		return
	}
	s.C.Print(in.X, in.Y, widgets.Note, chart.PastHead())
	for i, run := range form.Runs {
		s.C.Print(in.X, in.Y+1+i, widgets.Bright, chart.Past(run))
	}
	first, last := form.Classes[0], form.Classes[len(form.Classes)-1]
	s.C.Printf(in.X, in.Y+in.H-2, widgets.Plain, "%s here. Its class has gone from %d to %d in its last %s.",
		english.Count(form.Wins, "win"), first, last, english.Count(len(form.Classes)-1, "race"))
}
