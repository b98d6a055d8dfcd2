package builder

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/screen/desk"
)

// A census is how the Register stands for one race.
type census struct{ eligible, supplemental, out int }

func (b *builder) count(c engine.Conditions) (n census) {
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
func (c census) shortage(n int) string {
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
	in := c.Box(box, desk.Frame, strings.ToUpper(fmt.Sprintf("Race %d: %s", n, race.Name))).Inset(1, 0)
	c.Paragraph(in, desk.Bright, desk.Terms(race))
	if short := b.count(race).shortage(n); short != "" {
		c.Print(in.X, in.Y+2, desk.Bad, crt.Fit(short, in.W))
	} else if b.View().Rules.Tough {
		c.Print(in.X, in.Y+2, desk.Head, crt.Fit("By the house rule of tough fees, entry costs a tenth of the purse.", in.W))
	}
}

func purses(p engine.Program) (sum money.Cents) {
	for _, c := range p.Races {
		sum += c.Purse + c.Added
	}
	return sum
}

const raceLayout = "%2v%1s %-36s %1v %13s %11v %1s %6s%s"

var raceHeader = fmt.Sprintf(raceLayout, "", "", "RACE", "F", "CLASS", "PURSE", "", "HORSES", "")

func (b *builder) raceRow(n int, c engine.Conditions, announced bool) crt.Row {
	mark := func(is bool, mark string) string {
		if is {
			return mark
		}
		return ""
	}
	fit := b.count(c)
	row := crt.Row{Text: fmt.Sprintf(raceLayout, n, mark(announced, "*"), c.Name, c.Furlongs, c.Band(), desk.Purse(c),
		mark(c.Claiming > 0, "c"), fmt.Sprint(fit.eligible), mark(fit.shortage(n) != "", "!"))}
	if announced {
		row.Attr = desk.Plain
	}
	return row
}
