package farm

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/office"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/payments"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

var matchTable = sireTable("FOAL'S CLASS")

// A match is a sire, as he would be for one mare.
type match struct {
	sire    studbook.Record
	fee     money.Cents // nothing, to his own owner
	refusal error
}

func matches(q game.Query, t *game.Time, mare studbook.Record) (all []match) {
	for _, sire := range t.Sires() {
		m := match{sire: sire}
		if sire.Owner != mare.Owner {
			m.fee = t.Fee(sire)
		}
		_, m.refusal = q.Quote(game.Mate{Mare: mare.No, Sire: sire.No})
		all = append(all, m)
	}
	return all
}

// suggested returns the place of the best sire whose fee leaves most of the spare cash to race with.
// Failing that, it is the cheapest that is allowed.
func suggested(all []match, spare money.Cents) (at int) {
	const share = 25 // percent
	budget := max(spare, 0).Percent(share)
	for i, m := range all {
		switch {
		case m.refusal != nil:
		case m.fee <= budget:
			return i
		default:
			at = i
		}
	}
	return at
}

// A mating is the screen on which a sire is chosen for a mare.
type mating struct {
	s     *session.Session
	mare  studbook.Record
	time  *game.Time
	owner game.Owner
	list  *session.List[match]
}

func chooseSire(s *session.Session, t *game.Time, mare studbook.Record) error {
	defer widgets.Open(s.C, "Choosing a sire", help("mating", "sires"))()
	m := &mating{s: s, mare: mare, time: t}
	m.list = session.NewList(sireArea, matchTable, m.row)
	m.list.About, m.list.Empty = m.about, "No sire stands at stud."
	m.draw()
	m.list.At = suggested(m.list.Items, m.owner.Cash-m.keep())
	return s.Pick(&m.list.List, m.draw, m.act)
}

func (m *mating) draw() {
	s := m.s
	m.time, m.owner = cmp.Or(s.View().Time, m.time), s.Owner(m.mare.Owner)
	if mare, ok := m.time.Book.Find(m.mare.No); ok {
		m.mare = mare
	}
	m.list.Items = office.Ask(s.Office, func(q game.Query) []match { return matches(q, m.time, m.mare) })
	title := "A SIRE FOR " + strings.ToUpper(m.mare.Name)
	s.BeginWithNote(title, bloodstock.Date(m.time), "Enter Send her", "T Pedigree", "/ Find", "Esc Not now")
	const format = "Her best class was %d. She was a %v, and stayed %d furlongs."
	s.C.Line(1, widgets.Note, fmt.Sprintf(format, m.mare.Best, m.mare.Style, m.mare.Stays))
}

func (m *mating) row(x match) crt.Row {
	attr, fee, foal := sireColor(x.sire), x.fee.String(), m.promise(x)
	if x.fee == 0 {
		fee = "free"
	}
	switch {
	case x.refusal == nil:
	case m.time.Book.Related(x.sire, m.mare):
		attr, foal = widgets.Plain, "related"
	case m.time.MayCover(m.mare) == nil:
		attr, foal = widgets.Plain, "too dear"
	}
	return crt.Row{Text: matchTable.Format(append(sireCells(x.sire, fee), foal)...), Attr: attr}
}

// keep is the mare's and the foal's, until the foal can race.
func (m *mating) keep() money.Cents {
	return bloodstock.KeepUntil(m.time, debutYear(m.time)) + bloodstock.Rearing
}

func (m *mating) promise(x match) string {
	return bloodstock.Range(m.time, m.time.Promise(x.sire, m.mare))
}

func (m *mating) about(x match) {
	s := m.s
	s.C.Fill(crt.Rows(15, 1), widgets.Frame, '─')
	s.Explain(16, 2, widgets.Plain, aboutSire(m.time, x.sire))
	t, promise := m.time, m.time.Promise(x.sire, m.mare)
	const class = "Their foal's best class: about %d, and %s four times in five."
	s.C.Line(18, widgets.Bright, fmt.Sprintf(class, bloodstock.Typical(t, promise), m.promise(x)))
	s.C.Line(19, widgets.Bright, "Expect "+cmp.Or(bloodstock.Sort(x.sire, m.mare), "any style and distance")+".")
	s.C.Line(20, widgets.Bright, fmt.Sprintf("It would be born in %d, and race from %d.", dueYear(t), debutYear(t)))
	if x.refusal != nil {
		s.Explain(21, 2, widgets.Bad, english.Sentence(x.refusal))
		return
	}
	const format = "The cost until then is %v: %v now, and %v to keep the two."
	cost := fmt.Sprintf(format, x.fee+m.keep(), x.fee, m.keep())
	if !m.owner.Player.Chips {
		cost += fmt.Sprintf("\nYou have %v.", m.owner.Cash)
	}
	s.Explain(21, 2, widgets.Good, cost)
}

func (m *mating) act(key crt.Key) error {
	x, chosen := m.list.Chosen()
	switch {
	case !chosen:
	case key == '/':
		return find(m.s, m.list, func(x match) string { return x.sire.Name })
	case key == 'T':
		return Pedigree(m.s, x.sire)
	case key == crt.Enter:
		return m.send(x)
	}
	return nil
}

func (m *mating) send(x match) error {
	const format = "Send %s to %s. The foal will be due at meet %d of %d."
	what := fmt.Sprintf(format, m.mare.Name, x.sire.Name, game.FoalingMeet, dueYear(m.time))
	done, err := payments.Transact(m.s, "MATING", what, game.Mate{Mare: m.mare.No, Sire: x.sire.No})
	if !done {
		return err
	}
	return cmp.Or(err, widgets.ErrDone)
}
