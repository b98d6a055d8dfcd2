package leaders

import (
	"fmt"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
)

// Widths in the leader board's table.
const (
	lineWidth   = len("99-1")
	leastBar    = 6
	leastRunner = 12
)

// A table lays the guests out in columns that are no wider than they need be, and leaves the rest to the bars.
type table struct {
	rank, move, tag, name, bar, worth, change, runner int // widths; a column of none is left out

	most   money.Cents
	spaced bool // there is room for a blank row between guests
}

func newTable(guests []game.Contender) table {
	t := table{name: len("GUEST"), runner: len("NEXT RUNNER"), most: max(guests[0].Worth, 1)}
	t.spaced = 2*len(guests)-1 <= guestsArea.H+1
	wereRanked := false // after the first race nobody has risen or fallen, for all were level
	for _, g := range guests {
		move, _ := movement(g)
		t.rank = max(t.rank, len(strconv.Itoa(g.Rank)))
		t.move = max(t.move, cp437.Width(move))
		t.tag = max(t.tag, len(g.Tag))
		t.name = max(t.name, cp437.Width(g.Name))
		t.worth = max(t.worth, len(dollars(g.Worth)), len("MONEY"))
		t.runner = max(t.runner, cp437.Width(g.Runner.Horse.Name))
		if g.Change != 0 {
			t.change = max(t.change, len(signed(g.Change)), len("LAST"))
		}
		wereRanked = wereRanked || g.Was > 1
	}
	if !wereRanked {
		t.move = 0
	}
	spare := crt.Width - 2 - lineWidth - 2 // the margins, the line, and the blanks after the bar and the runner
	for _, width := range []int{t.rank, t.move, t.tag, t.name, t.worth, t.change} {
		spare -= width + min(width, 1)
	}
	t.runner = min(t.runner, max(spare-leastBar-1, leastRunner))
	t.bar = max(spare-t.runner-1, 0)
	return t
}

// A pen writes cells from left to right.
type pen struct {
	c    *crt.Console
	x, y int
}

func (p *pen) left(width int, attr crt.Attr, text string) {
	if width > 0 {
		p.x = p.c.Print(p.x, p.y, attr, crt.Fit(text, width)) + 1
	}
}

func (p *pen) right(width int, attr crt.Attr, text string) {
	p.left(width, attr, fmt.Sprintf("%*s", width, text))
}

func (t table) drawHead(c *crt.Console, y int) {
	p := pen{c, 1, y}
	for _, width := range []int{t.rank, t.move, t.tag} {
		p.left(width, widgets.Frame, "")
	}
	p.left(t.name, widgets.Frame, "GUEST")
	p.right(t.worth, widgets.Frame, "MONEY")
	p.left(t.bar, widgets.Frame, "")
	p.right(t.change, widgets.Frame, "LAST")
	p.x++
	p.left(t.runner, widgets.Frame, "NEXT RUNNER")
	p.right(lineWidth, widgets.Frame, "LINE")
}

func (t table) drawRow(c *crt.Console, y int, g game.Contender, mine bool) {
	text, change := widgets.Bright, widgets.Good
	switch {
	case g.Left != 0:
		text = widgets.Plain
	case mine:
		text = widgets.Head
		c.Put(0, y, text, '►')
	}
	if g.Change < 0 {
		change = widgets.Bad
	}
	move, moveColor := movement(g)

	p := pen{c, 1, y}
	p.right(t.rank, text, strconv.Itoa(g.Rank))
	p.left(t.move, moveColor, move)
	p.left(t.tag, widgets.Badge(c.Look(), crt.Attr(g.Silks.Body)), string(g.Tag))
	p.left(t.name, text, g.Name)
	p.right(t.worth, text, dollars(g.Worth))
	p.left(t.bar, bodyColor(g.Silks), t.barOf(g))
	p.right(t.change, change, signed(g.Change))
	p.x++
	switch {
	case g.Left != 0:
		p.left(t.runner+1+lineWidth, widgets.Plain, "has gone home")
	case g.Runner.Post == 0:
		p.left(t.runner, widgets.Plain, "none yet")
	default:
		p.left(t.runner, widgets.Note, widgets.Abridge(g.Runner.Horse.Name, t.runner))
		p.right(lineWidth, widgets.Note, lineOf(g.Runner))
	}
}

// barOf draws a guest's money against the leader's.
func (t table) barOf(g game.Contender) string {
	halves := int(max(g.Worth, 0).Scale(int64(2*t.bar), int64(t.most)))
	switch {
	case g.Left != 0:
		return strings.Repeat("░", halves/2)
	case !t.spaced: // whole blocks would run into those above
		return strings.Repeat("■", (halves+1)/2)
	}
	return strings.Repeat("█", halves/2) + strings.Repeat("▌", halves%2)
}

// movement says how many places a guest rose or fell in the last race.
func movement(g game.Contender) (string, crt.Attr) {
	switch {
	case g.Was == 0:
		return "new", widgets.Note
	case g.Rank < g.Was:
		return fmt.Sprint("▲", g.Was-g.Rank), widgets.Good
	case g.Rank > g.Was:
		return fmt.Sprint("▼", g.Rank-g.Was), widgets.Bad
	}
	return "", widgets.Plain
}

// lineOf is empty for the moment between the draw and the morning line.
func lineOf(r game.Runner) string {
	if r.Line == 0 {
		return ""
	}
	return r.Line.String()
}

func dollars(sum money.Cents) string { return sum.Floor(money.Dollar).String() }

func signed(sum money.Cents) string {
	switch {
	case sum == 0:
		return ""
	case sum > 0:
		return "+" + dollars(sum)
	}
	return "-" + dollars(-sum)
}
