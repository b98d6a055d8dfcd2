package builder

import (
	"cmp"
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/screen/widgets"
)

// An editor shows a draft as a column of settings, with room beside it for a picture of their effect.
type editor struct {
	draft
	title    string
	topic    string           // the heading of its help
	top      int              // the row of the first setting
	settings func() []setting // as the draft now stands
	draw     func()
	notes    crt.Rect // where the chosen setting is explained; zero for just above the keys

	extra   string // the hint for one more key, such as "T Typical"
	doExtra func() error
}

// The columns of an editor.
const (
	labelWidth = 13
	valueX     = 4 + labelWidth
	listWidth  = 54
)

// beside returns the room to the right of some rows of settings.
func beside(top, rows int) crt.Rect { return crt.Area(listWidth, top, crt.Width-listWidth, rows) }

// edit runs an editor until its draft is kept or dropped.
func (b *builder) edit(e editor) error {
	defer widgets.Open(b.C, e.title, help(e.topic, "editor"))()
	e.notes = cmp.Or(e.notes, crt.Area(1, widgets.KeyRow-2, crt.Width-2, 2))
	keys := []string{"Enter Change", "◄► Adjust", "F2 " + e.verb, "Esc Back"}
	if e.extra != "" {
		keys = slices.Insert(keys, 2, e.extra)
	}
	list := &crt.List{
		Area: crt.Area(0, e.top, listWidth, len(e.settings())), Attr: widgets.Bright,
		Fetch: widgets.Rows(e.settings, setting.row),
		Moved: func(at int) { e.annotate(b.C, at) },
	}
	draw := func() {
		b.Begin(e.mark(e.title), keys...)
		e.draw()
	}
	return b.editList(e.draft, list, draw, func(key crt.Key) error {
		settings := e.settings()
		if i := slices.IndexFunc(settings, func(s setting) bool { return s.key == key }); i >= 0 {
			list.At, key = i, crt.Enter
			b.C.DrawList(list)
		} else if e.extra != "" && key == crt.Key(e.extra[0]) {
			return e.doExtra()
		}
		return b.change(settings[list.At], key, crt.Area(valueX, e.top+list.At, listWidth-1-valueX, 1), e.notes)
	})
}

func (s setting) row() crt.Row {
	if s.fixed != "" {
		return crt.Row{Text: fmt.Sprintf("-  %-*s%s", labelWidth, s.label, s.value), Attr: widgets.Plain}
	}
	return crt.Row{Text: fmt.Sprintf("%v  %-*s%s", s.key, labelWidth, s.label, s.value)}
}

// annotate colours the settings' letters, and explains the one under the bar.
func (e editor) annotate(c *crt.Console, at int) {
	settings := e.settings()
	for i, set := range settings {
		if i != at && set.fixed == "" {
			c.Paint(crt.Area(1, e.top+i, 1, 1), widgets.Head)
		}
	}
	const arrowsX = listWidth - 5
	set, y := settings[at], e.top+at
	c.Hot(crt.Area(0, e.top, listWidth, len(settings)), 0)
	if set.step != nil && set.fixed == "" {
		c.Print(arrowsX+1, y, c.Cell(0, y).Attr(), "◄►")
		c.Hot(crt.Area(arrowsX, y, 2, 1), crt.Left)
		c.Hot(crt.Area(arrowsX+2, y, 2, 1), crt.Right)
	}
	c.Fill(e.notes, widgets.Plain, ' ')
	if set.fixed != "" {
		c.Paragraph(e.notes, widgets.Bad, set.fixed)
	} else {
		c.Paragraph(e.notes, widgets.Note, cmp.Or(set.note, noteOn(e.topic, set.label)))
	}
}

// steps are the keys that adjust a setting. Enter does too, if the setting is not one to type.
var steps = map[crt.Key]int{crt.Left: -1, '-': -1, crt.Right: 1, '+': 1, '=': 1, crt.Space: 1, crt.Enter: 1}

// change does what a key means for a setting. Its value is typed where it stands.
func (b *builder) change(set setting, key crt.Key, value, notes crt.Rect) error {
	switch by := steps[key]; {
	case by == 0:
	case set.fixed != "":
		b.C.Bell()
	case key == crt.Enter && set.take != nil:
		defer b.C.Save()()
		b.Keys("Enter Accept", "Esc Leave it as it was")
		p := set.prompt()
		p.X, p.Y, p.Width, p.Note = value.X, value.Y, value.W, notes
		_, err := b.C.Ask(p)
		return err
	case set.step != nil:
		set.step(by)
	}
	return nil
}
