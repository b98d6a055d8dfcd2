package farm

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/office"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

// matchArea is a row shorter than the stud book's list, to leave room for the forecast.
var matchArea = crt.Rows(2, 12)

// foalFormat puts a typical class and a chance in one column.
const foalFormat = "%6v %6v"

func matchTable(t *game.Time) paper.Table {
	return sireTable(fmt.Sprintf(foalFormat, "FOAL", fmt.Sprintf("%d+", bloodstock.GoodClass(t))))
}

// A mating is the screen on which a sire is chosen for a mare.
type mating struct {
	s     *session.Session
	mare  studbook.Record
	time  *game.Time
	owner game.Owner
	list  *session.List[bloodstock.Match]
}

func chooseSire(s *session.Session, t *game.Time, mare studbook.Record) error {
	defer widgets.Open(s.C, "Choosing a sire", help("mating", "sires"))()
	m := &mating{s: s, mare: mare, time: t}
	m.list = session.NewList(matchArea, matchTable(t), m.row)
	m.list.About, m.list.Empty = m.about, "No sire stands at stud."
	m.draw()
	m.list.At = bloodstock.Suggested(m.list.Items, m.owner.Cash-bloodstock.MatingKeep(m.time))
	return s.Pick(&m.list.List, m.draw, m.act)
}

func (m *mating) draw() {
	s := m.s
	m.time, m.owner = cmp.Or(s.View().Time, m.time), s.Owner(m.mare.Owner)
	if mare, ok := m.time.Book.Find(m.mare.No); ok {
		m.mare = mare
	}
	m.list.Items = office.Ask(s.Office, func(q game.Query) []bloodstock.Match {
		return bloodstock.Matches(q, m.time, m.mare)
	})
	title := "A SIRE FOR " + strings.ToUpper(m.mare.Name)
	s.BeginWithNote(title, bloodstock.Date(m.time), "Enter Send her", "P Pedigree", "/ Find", "Esc Not now")
	const format = "Her best class was %d. She was a %v, and stayed %s."
	s.C.Line(1, widgets.Note, fmt.Sprintf(format, m.mare.Best, m.mare.Style, bloodstock.Furlongs(m.mare.Stays)))
}

func (m *mating) row(x bloodstock.Match) crt.Row {
	attr, fee := sireColor(x.Sire), x.Fee.String()
	if x.Fee == 0 {
		fee = "free"
	}
	foal, barred := x.Foal(m.time, m.mare)
	if barred {
		attr = widgets.Plain
	} else {
		typical := bloodstock.Typical(m.time, m.time.Promise(x.Sire, m.mare))
		foal = fmt.Sprintf(foalFormat, int(typical), fmt.Sprint(x.Chance(m.time, m.mare), "%"))
	}
	return crt.Row{Text: matchTable(m.time).Format(append(sireCells(x.Sire, fee), foal)...), Attr: attr}
}

func (m *mating) about(x bloodstock.Match) {
	s := m.s
	s.C.Fill(crt.Rows(14, 1), widgets.Frame, '─')
	s.Explain(15, 2, widgets.Plain, bloodstock.AboutSire(m.time, x.Sire))
	for i, sentence := range x.Forecast(m.time, m.mare) {
		s.C.Line(17+i, widgets.Bright, sentence)
	}
	if x.Refusal != nil {
		s.Explain(21, 2, widgets.Bad, english.Sentence(x.Refusal))
		return
	}
	cost := x.Cost(m.time)
	if !m.owner.Player.Chips {
		cost += fmt.Sprintf("\nYou have %v.", m.owner.Cash)
	}
	attr := widgets.Good
	if m.warning(x) != "" {
		attr, cost = widgets.Bad, cost+" After his fee, that will not pay the bills until she foals."
	}
	s.Explain(21, 2, attr, cost)
}

func (m *mating) warning(x bloodstock.Match) string {
	return office.Ask(m.s.Office, func(q game.Query) string { return bloodstock.Warning(q, m.mare.Owner, x.Fee) })
}

func (m *mating) act(key crt.Key) error {
	x, chosen := m.list.Chosen()
	switch {
	case !chosen:
	case key == '/':
		return find(m.s, m.list, func(x bloodstock.Match) string { return x.Sire.Name })
	case key == 'P':
		return Pedigree(m.s, x.Sire)
	case key == crt.Enter:
		return m.send(x)
	}
	return nil
}

func (m *mating) send(x bloodstock.Match) error {
	const format = "Send %s to %s. The foal will be due at meet %d of %d."
	what := fmt.Sprintf(format, m.mare.Name, x.Sire.Name, game.FoalingMeet, bloodstock.DueYear(m.time))
	what = describe.Paragraphs(what, m.warning(x))
	done, err := payments.Transact(m.s, "MATING", what, game.Mate{Mare: m.mare.No, Sire: x.Sire.No})
	if !done {
		return err
	}
	return cmp.Or(err, widgets.ErrDone)
}
