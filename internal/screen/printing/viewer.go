package printing

import (
	"fmt"
	"strings"
	"time"

	"hhr/crt"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

const (
	viewRows   = widgets.KeyRow - 1
	scrollTime = 60 * time.Millisecond // for one line of a listing
)

// A viewer is a window on a document.
type viewer struct {
	doc       *paper.Doc
	rows      []paper.Row
	width     int
	top, left int
	sought    string
	found     int
	print     func() error // nil if there is no printer to offer
	onPaper   string       // if set, a remark that takes the last row
}

func newViewer(doc *paper.Doc) *viewer {
	v := &viewer{doc: doc, rows: doc.Rows(), found: -1}
	for _, r := range v.rows {
		v.width = max(v.width, r.Width())
	}
	return v
}

// scroll rolls the document up the screen. The keys that move through text stop
// it and start browsing, and any other key aborts it.
func (v *viewer) scroll(c *crt.Console) error {
	defer widgets.Open(c, "", "")()
	for {
		rolling := v.top < v.lastTop()
		v.draw(c)
		var key crt.Key
		var err error
		if rolling {
			c.Strip("PgUp Stop and read")
			c.Status("Any other key aborts")
			key, err = c.Pause(scrollTime)
		} else {
			if v.top > 0 {
				c.Strip("PgUp Look back")
			}
			c.Status("End of the list. Strike any key.")
			key, err = c.Key()
		}
		switch {
		case err != nil:
			return err
		case key == crt.Timeout:
			v.top++
		case key == crt.Space || v.lastTop() == 0 || !v.move(key):
			return nil
		default:
			return v.browse(c)
		}
	}
}

func (v *viewer) browse(c *crt.Console) error {
	defer widgets.Open(c, "Reading", help("viewer"))()
	for note := ""; ; {
		v.draw(c)
		c.Strip(v.keys()...)
		c.Status(note)
		ev, err := c.Wait()
		note = ""
		key := ev.Key.Upper()
		switch {
		case err != nil || key == crt.Esc || key == 'Q' || key == crt.Enter && v.top == v.lastTop():
			return err
		case key == 'P' && v.print != nil:
			err = v.print()
		case key == '/' || key == 'N' && v.sought == "":
			v.sought, err = askSought(c)
			note = v.find(v.top)
		case key == 'N':
			note = v.find(v.found + 1)
		case key == crt.Enter:
			v.move(crt.PgDn)
		default:
			v.move(key)
		}
		if crt.SkipEsc(err) != nil {
			return err
		}
	}
}

// keys lists those that do something with this document.
func (v *viewer) keys() (keys []string) {
	if v.print != nil {
		keys = append(keys, "P Print")
	}
	if v.left > 0 {
		keys = append(keys, "Left The start")
	} else if v.width > crt.Width {
		keys = append(keys, "Right The rest")
	}
	if v.top < v.lastTop() {
		keys = append(keys, "PgDn More")
	}
	if v.top > 0 {
		keys = append(keys, "PgUp Previous")
	}
	if v.found >= 0 {
		keys = append(keys, "N Next")
	}
	return append(keys, "/ Find", "Esc Back", "F1 Help")
}

// askSought asks, over the last row of the document, for some text to find.
func askSought(c *crt.Console) (string, error) {
	c.Line(viewRows, onBlue, "")
	c.Strip("Enter Find it", "Esc Cancel", "F1 Help")
	return c.Ask(crt.Prompt{X: 1, Y: viewRows, Label: "Find:", Note: crt.Rows(viewRows-1, 1)})
}

// pinned returns the heading that stays on show above the row at top.
func (v *viewer) pinned(top int) []paper.Line {
	if top >= len(v.rows) || len(v.rows[top].Heading) > viewRows/3 {
		return nil
	}
	return v.rows[top].Heading
}

// room returns how many rows fit on the screen from top.
func (v *viewer) room(top int) int {
	rows := viewRows - len(v.pinned(top))
	if v.onPaper != "" {
		rows--
	}
	return rows
}

// lastTop returns the first top from which the last row is on show.
func (v *viewer) lastTop() int {
	top := max(len(v.rows)-viewRows, 0)
	for top+v.room(top) < len(v.rows) {
		top++
	}
	return top
}

// move obeys key, and reports whether it is one that moves text.
func (v *viewer) move(key crt.Key) bool {
	page := v.room(v.top)
	by, ok := map[crt.Key]int{
		crt.Up: -1, crt.Down: 1, crt.WheelUp: -3, crt.WheelDown: 3, crt.Left: 0, crt.Right: 0,
		crt.PgUp: -page, crt.PgDn: page, crt.Space: page, crt.Home: -len(v.rows), crt.End: len(v.rows),
	}[key]
	v.top = max(min(v.top+by, v.lastTop()), 0)
	switch key {
	case crt.Left:
		v.left = 0
	case crt.Right:
		v.left = max(v.width-crt.Width, 0)
	}
	return ok
}

// find shows the next row with the sought text, and returns a note if there is none.
func (v *viewer) find(from int) string {
	v.found = -1
	if v.sought == "" {
		return ""
	}
	for i := range v.rows {
		n := (from + i) % len(v.rows)
		if strings.Contains(strings.ToLower(v.rows[n].String()), strings.ToLower(v.sought)) {
			v.found, v.top = n, max(min(n-2, v.lastTop()), 0)
			return ""
		}
	}
	return "Not found"
}

func (v *viewer) draw(c *crt.Console) {
	end := min(v.top+v.room(v.top), len(v.rows))
	c.Clear(crt.LightGray)
	note := fmt.Sprintf("%s   Lines %d-%d of %d", v.doc.Note, min(v.top+1, end), end, len(v.rows))
	c.Title(v.doc.Title, strings.TrimSpace(note))
	y := 1
	for _, l := range v.pinned(v.top) {
		v.drawLine(c, y, l)
		y++
	}
	for n := v.top; n < end; n, y = n+1, y+1 {
		v.drawLine(c, y, v.rows[n].Line)
		if n == v.found {
			c.Paint(crt.Rows(y, 1), crt.LightGray.Reverse())
		}
	}
	if v.onPaper != "" {
		c.Center(viewRows, crt.Yellow, v.onPaper)
	}
}

func (v *viewer) drawLine(c *crt.Console, y int, l paper.Line) {
	x := -v.left
	for _, s := range l.Spans {
		attr := crt.LightGray
		switch {
		case s.Style&paper.Wide != 0:
			attr = crt.Yellow
		case s.Style&paper.Underline != 0:
			attr = crt.Black.On(crt.Green)
		case s.Style&paper.Bold != 0:
			attr = crt.White
		}
		c.Print(x, y, attr, s.String())
		x += s.Width()
	}
}
