package register

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/office"
	"hhr/internal/report"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/trend"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// Card shows all that is known of one horse, until Esc or Enter.
func Card(s *session.Session, id engine.ID) error {
	defer s.Open(cardHelp(s))()
	defer s.C.Live(func() {
		s.Begin("HORSE REGISTER", withPedigree(s, "C Chart of its class", "Esc Back")...)
		drawCard(s, id)
	})()
	showChart := func() error { return trend.Class(s, id) }
	pedigree := func() error { return showPedigree(s, id) }
	return s.Offer(session.Actions{'C': showChart, pedigreeKey: pedigree}, crt.Enter, crt.Space)
}

func cardHelp(s *session.Session) help.Topic {
	return help.HorseCard.ThenIf(s.View().Time != nil, help.Parentage, help.AskedPrice)
}

const ratingsX = 46

// DrawHorse draws a horse's particulars, and what it can enter today, in rows 1 to 11.
func DrawHorse(s *session.Session, id engine.ID) {
	c, v := s.C, s.View()
	in := c.DoubleBox(crt.Rows(1, 8), widgets.Frame, "").Inset(1, 0)
	h, ok := v.Register.Horse(id)
	if !ok {
		c.Print(in.X, in.Y, widgets.Plain, report.Retired)
		return
	}
	drawBreeding(s, h, in.Y+in.H)
	c.Print(in.X, 1, widgets.Head, fmt.Sprintf(" #%d  %s ", h.ID, strings.ToUpper(h.Name)))
	paid := "-"
	switch {
	case v.Time != nil && h.Price > 0: // with no date, which is a real one
		paid = h.Price.String()
	case v.Time == nil && h.Bought != engine.Date{}:
		paid = fmt.Sprintf("%v on %v", h.Price, h.Bought)
	}
	sex, owner := h.Sex.Word(), string(h.Owner)
	if v.Time.Age(id) > 0 {
		sex += fmt.Sprint(", aged ", v.Time.Age(id))
	}
	switch {
	case v.Time == nil || h.Owner != engine.Track:
	case v.Time.Offers(id):
		owner += fmt.Sprint(", which asks ", v.Time.Asking(h))
	default:
		owner += "; not for sale today"
	}
	for i, row := range [][2]string{
		{"Sex", sex},
		{"Class", fmt.Sprintf("%d, worth %v", h.Class, h.Value())},
		{"Owner", owner},
		{"Price paid", paid},
		{"Earnings", fmt.Sprintf("%v in %s", h.Earnings, english.Count(h.Starts, "start"))},
		{"Last five", h.Outings.String()},
	} {
		c.Print(in.X, in.Y+i, widgets.Note, row[0])
		c.Print(in.X+12, in.Y+i, widgets.Bright, row[1])
	}
	r := h.Ratings.Summary()
	drawRating(c, ratingsX, in.Y, "st", r.Start)
	drawRating(c, ratingsX, in.Y+1, "mid", r.Middle)
	drawRating(c, ratingsX, in.Y+2, "str", r.Stretch)
	c.Print(ratingsX, in.Y+4, widgets.Plain, describe.Style(h))
	c.Print(ratingsX, in.Y+5, widgets.Plain, "Cash-in "+h.CashIn().String())

	prospects := office.Ask(s.Office, func(q game.Query) game.Prospects { return q.Prospects(id) })
	when := "Today"
	if v.League != nil {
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
	h, ok := s.View().Register.Horse(id)
	if !ok {
		return
	}
	form := office.Ask(s.Office, func(q game.Query) game.Form { return q.Form(id) })
	in := s.C.Box(crt.Rows(12, 11), widgets.Frame, "PAST PERFORMANCES").Inset(1, 0)
	if len(form.Runs) == 0 {
		s.C.Print(in.X, in.Y+1, widgets.Plain, "It has not raced at this track.")
		return
	}
	past := chart.Past{Yearly: s.View().Yearly()}
	s.C.Print(in.X, in.Y, widgets.Note, past.Head())
	for i, run := range form.Runs {
		s.C.Print(in.X, in.Y+1+i, widgets.Bright, past.Line(run))
	}
	words := english.Count(form.Wins, "win") + " here. " + classWords(s.View().Time, h, form.Classes)
	s.C.Print(in.X, in.Y+in.H-2, widgets.Plain, words)
}

// classWords says how a horse's class has moved. Where time passes, it also moves between races.
func classWords(t *game.Time, h engine.Horse, classes []engine.Class) string {
	first, last, races := classes[0], classes[len(classes)-1], "race"
	if len(classes) > 2 {
		races = english.Count(len(classes)-1, "race")
	}
	if t != nil {
		return fmt.Sprintf("Age and its last %s took its class from %d to %d.", races, first, h.Class)
	}
	return fmt.Sprintf("Its class has gone from %d to %d in its last %s.", first, last, races)
}
