package builder

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// A horseCount divides the Register by who may enter one race.
type horseCount struct{ eligible, supplemental, out int }

func (b *builder) count(c engine.Conditions) (n horseCount) {
	for _, h := range b.View().Register {
		switch c.Eligibility(h) {
		case engine.Eligible:
			n.eligible++
		case engine.Supplemental:
			n.supplemental++
		default:
			n.out++
		}
	}
	return n
}

// shortage says how the field of race number n would fall short, if it would.
func (c horseCount) shortage(n int) string {
	switch {
	case c.eligible < 2:
		return "Too few horses are eligible: a race with fewer than two runners is void."
	case c.eligible < engine.RoundField, n == 2 && c.eligible < engine.MaxField:
		return fmt.Sprintf("Only %d horses are eligible, so the field will be short.", c.eligible)
	}
	return ""
}

// drawTerms spells out race number n in a box of five rows.
func (b *builder) drawTerms(box crt.Rect, n int, race engine.Conditions) {
	c := b.C
	in := c.Box(box, widgets.Frame, strings.ToUpper(fmt.Sprintf("Race %d: %s", n, race.Name))).Inset(1, 0)
	c.Paragraph(in, widgets.Bright, describe.Terms(race))
	if short := b.count(race).shortage(n); short != "" {
		c.Print(in.X, in.Y+2, widgets.Bad, crt.Fit(short, in.W))
	} else if b.View().Rules.Tough {
		const tough = "By the house rule of tough fees, entry costs a tenth of the purse."
		c.Print(in.X, in.Y+2, widgets.Head, crt.Fit(tough, in.W))
	}
}

func purses(p engine.Program) (sum money.Cents) {
	for _, c := range p.Races {
		sum += c.Purse + c.Added
	}
	return sum
}

var raceTable = paper.Table{
	paper.Figures("", 3), {Head: "RACE", Width: 36}, {Head: "F", Width: 1}, paper.Figures("CLASS", 13),
	paper.Figures("PURSE", 11), {Width: 1}, paper.Figures("HORSES ", 7),
}

func (b *builder) raceRow(n int, c engine.Conditions, announced bool) crt.Row {
	mark := func(is bool, mark string) string {
		if is {
			return mark
		}
		return " "
	}
	fit := b.count(c)
	number := fmt.Sprint(n, mark(announced, "*"))
	horses := fmt.Sprint(fit.eligible, mark(fit.shortage(n) != "", "!"))
	claiming := mark(c.Claiming > 0, "c")
	text := raceTable.Format(number, c.Name, fmt.Sprint(c.Furlongs), c.Band(), describe.Purse(c), claiming, horses)
	if announced {
		return crt.Row{Text: text, Attr: widgets.Plain}
	}
	return crt.Row{Text: text}
}
