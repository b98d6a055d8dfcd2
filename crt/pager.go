package crt

import (
	"fmt"
	"strings"
)

// Page shows a long text on the whole screen until Esc, with / to search it.
// Lines of up to 80 columns stay as they are.
func (c *Console) Page(title, text string) error {
	defer c.Save()()
	const lastRow = Height - 3
	p := pager{area: Rows(1, lastRow), attr: LightGray, lines: Wrap(strings.ReplaceAll(text, "\f", ""), Width)}
	c.Clear(LightGray)
	c.Help("Reading", "The arrows, PgUp, PgDn, Space, Home, End and the mouse wheel move through the text. "+
		"/ finds a word, and N finds it again. Esc goes back.")
	note := ""
	for {
		c.Title(title, fmt.Sprintf("Lines %d-%d of %d", min(p.top+1, p.end()), p.end(), len(p.lines)))
		p.draw(c)
		c.Strip("PgDn More", "PgUp Previous", "/ Find", "N Next", "Esc Back", "F1 Help")
		c.Status(note)
		ev, err := c.Wait()
		note = ""
		switch k := ev.Key.Upper(); {
		case err != nil, k == Esc, k == 'Q', k == Enter && p.end() == len(p.lines):
			return err
		case k == '/', k == 'N' && p.sought == "":
			c.Line(lastRow, White.On(Blue), "")
			c.Strip("Enter Find it", "Esc Cancel", "F1 Help")
			p.sought, err = c.Ask(Prompt{X: 1, Y: lastRow, Label: "Find:", Limit: 40, Note: Rows(lastRow-1, 1)})
			if SkipEsc(err) != nil {
				return err
			}
			note = p.find(p.top)
		case k == 'N':
			note = p.find(p.found + 1)
		case k == Enter:
			p.scroll(PgDn)
		default:
			p.scroll(k)
		}
	}
}

// A pager is a window on lines of text.
type pager struct {
	area   Rect
	attr   Attr
	lines  []string
	top    int
	sought string
	found  int // the line where sought was last seen
}

func (p *pager) end() int { return min(p.top+p.area.H, len(p.lines)) }

func (p *pager) draw(c *Console) {
	c.Fill(p.area, p.attr, ' ')
	for i := p.top; i < p.end(); i++ {
		a := p.attr
		if p.sought != "" && i == p.found {
			a = a.Reverse()
		}
		c.Print(p.area.X, p.area.Y+i-p.top, a, p.lines[i])
	}
}

// scroll acts on k, and reports whether it is a key that moves text.
func (p *pager) scroll(k Key) bool {
	if k == Space && p.end() < len(p.lines) {
		k = PgDn
	}
	by, ok := rowsMoved(k, p.area.H, len(p.lines))
	p.top = max(min(p.top+by, len(p.lines)-p.area.H), 0)
	return ok
}

// find shows the next line with the sought text, going round from line start.
// It returns a note if there is none.
func (p *pager) find(start int) (note string) {
	if p.sought == "" {
		return ""
	}
	for i := range p.lines {
		n := (start + i) % len(p.lines)
		if strings.Contains(strings.ToLower(p.lines[n]), strings.ToLower(p.sought)) {
			p.found, p.top = n, max(min(n-2, len(p.lines)-p.area.H), 0)
			return ""
		}
	}
	p.sought = ""
	return "Not found."
}

// rowsMoved returns how many rows k moves, in a view of page rows out of total.
func rowsMoved(k Key, page, total int) (rows int, ok bool) {
	const notch = 3
	moves := map[Key]int{
		Up: -1, Down: 1,
		WheelUp: -notch, WheelDown: notch,
		PgUp: -page, PgDn: page,
		Home: -total, End: total,
	}
	rows, ok = moves[k]
	return rows, ok
}
