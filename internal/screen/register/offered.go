package register

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var offerTable = paper.Table{
	{Head: "NAME", Width: 24}, paper.Figures("AGE", 3), paper.Figures("CLASS", 6),
	paper.Figures("st", 3), paper.Figures("mid", 3), paper.Figures("str", 3), paper.Figures("PRICE", 10),
	{Head: "FITS RACE", Width: 16, Gap: 1},
}

// ChooseForSale is Choose among some of the Track's horses. Where time passes it keeps
// to those that the user may buy and can pay for, and gives their prices and the races that they fit.
func ChooseForSale(s *session.Session, title string, horses engine.Register) (engine.Horse, error) {
	t := s.View().Time
	if t == nil {
		return Choose(s, title, horses)
	}
	offered := office.Ask(s.Office, game.Query.OnOffer).Select(func(h engine.Horse) bool {
		_, asked := horses.Horse(h.ID)
		return asked
	})
	within, advice := offered, "The price is the least bid. Others may bid more."
	if s.Me() != "" {
		means := office.Ask(s.Office, game.Query.Available)
		within = offered.Select(func(h engine.Horse) bool { return t.Asking(h) <= means })
		advice = fmt.Sprintf("You can spend %v.", means) + licenceAllows(s, t)
	}
	if len(within) < len(offered) {
		advice += fmt.Sprintf(" That leaves out %s.", english.Count(len(offered)-len(within), "dearer horse"))
	}

	l := newList(s, title, within, chooseKeys...)
	list := session.NewList(crt.Rows(4, 16), offerTable, func(i int32) crt.Row { return offerRow(s, t, l.horses[i]) })
	list.Empty = "The Track has none for you at this meet."
	list.About = func(i int32) {
		h := l.horses[i]
		s.Explain(widgets.KeyRow-2, 2, widgets.Note, aboutHorse(t, h)+describe.Asks(t, h))
	}
	l.list, l.advice = list, advice
	l.help = help.ForSale
	l.arrange()
	return l.choose()
}

// licenceAllows says, after a blank, what the user's licence lets them buy. It is empty if they have none.
func licenceAllows(s *session.Session, t *game.Time) string {
	l, ok := t.Licence(s.Me())
	if !ok {
		return ""
	}
	terms, stable := l.Grade.Terms(), s.Owner(s.Me()).Horses
	if stable >= terms.Stalls {
		return fmt.Sprintf(" Your %d stalls are FULL: cash in or retire a horse first.", terms.Stalls)
	}
	return fmt.Sprintf(" Your licence buys up to class %d, and has %s free.",
		terms.Class, english.Count(terms.Stalls-stable, "stall"))
}

func offerRow(s *session.Session, t *game.Time, h engine.Horse) crt.Row {
	prospects := office.Ask(s.Office, func(q game.Query) game.Prospects { return q.Prospects(h.ID) })
	var fits []string
	for i, o := range prospects.Options {
		if o.Refusal == "" && o.Entry.Supplement == 0 {
			fits = append(fits, strconv.Itoa(i+1))
		}
	}
	r, attr, races := h.Ratings.Summary(), widgets.Bright, strings.Join(fits, " ")
	switch {
	case prospects.Ran != 0:
		attr, races = widgets.Plain, "has run today"
	case len(fits) == 0:
		attr, races = widgets.Plain, "none today"
	}
	return describe.Row(offerTable, attr,
		h.Name, chart.AgeAndSex(t, h), h.Class, r.Start, r.Middle, r.Stretch, t.Asking(h), races)
}

// withAges returns a table of horses whose column for the sex has room for the age too, where time passes.
func withAges(t *game.Time, table paper.Table) paper.Table {
	const name, sex = 1, 2
	if t == nil {
		return table
	}
	table = slices.Clone(table)
	table[sex] = paper.Figures("AGE", 3)
	table[name].Width -= 2
	return table
}
