package register

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

const valueColumn = 7

// shortlistTable has a horse's value and risk in place of its owner and earnings.
var shortlistTable = slices.Concat(horseTable[:valueColumn], paper.Table{
	paper.Figures("VALUE", 6), {Width: len(describe.AtRisk)}, horseTable[len(horseTable)-1],
})

// ChooseToBuy is Choose for a league's buyer. It marks the horses that a claim could take cheaply, and starts on
// the one that is suggested, or else on the cheapest. Unless better is zero, it points to that race.
func ChooseToBuy(s *session.Session, title string, short game.Shortlist, better int) (engine.Horse, error) {
	l := newList(s, title, short.Horses, chooseKeys...)
	t := s.View().Time
	table := withAges(t, shortlistTable)
	if t != nil {
		table[valueColumn].Head = "PRICE"
	}
	list := session.NewList(crt.Rows(5, 16), table, func(i int32) crt.Row {
		return shortlistRow(table, t, short, l.horses[i])
	})
	list.Empty, list.About = l.list.Empty, l.list.About
	l.list = list
	l.advice = describe.ClaimingRace(short) + " " + describe.Advice(short)
	if better != 0 {
		l.advice += fmt.Sprintf(" Race %d is a better one to buy for.", better)
	}
	if !l.moveTo(short.Pick.ID) {
		l.list.At = max(len(l.list.Items)-1, 0)
	}
	return l.choose()
}

func shortlistRow(table paper.Table, t *game.Time, short game.Shortlist, h engine.Horse) crt.Row {
	r, attr, risk := h.Ratings.Summary(), widgets.Bright, ""
	if game.AtRisk(short.Terms, h) {
		risk = describe.AtRisk
	}
	if risk != "" || t.Asking(h) > short.Means {
		attr = widgets.Plain
	}
	return describe.Row(table, attr, h.ID, h.Name, chart.AgeAndSex(t, h), h.Class,
		r.Start, r.Middle, r.Stretch, "$"+describe.Short(t.Asking(h)), risk, h.Outings)
}
