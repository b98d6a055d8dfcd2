package builder

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/internal/screen/desk"
)

// A sheet edits a draft as a column of settings, with room beside it for a picture of their effect.
type sheet struct {
	draft
	title, help string
	top         int              // the row of the first setting
	settings    func() []setting // as the draft now stands
	draw        func()
	notes       crt.Rect // where the chosen setting is explained; zero for just above the keys

	extra   string // the hint for one more key, such as "T Typical"
	doExtra func() error
}

// The columns of a sheet.
const (
	labelWidth = 13
	valueX     = 4 + labelWidth
	sheetWidth = 54
)

const sheetHelp = `

Press a setting's letter, or Enter on it, to change it. Where ◄► shows, the left and right arrows (or - and +) adjust it.`

// beside returns the room to the right of some rows of settings.
func beside(top, rows int) crt.Rect { return crt.Area(sheetWidth, top, crt.Width-sheetWidth, rows) }

// fill runs a sheet until its draft is kept or dropped.
func (b *builder) fill(s sheet) error {
	defer b.C.Save()()
	b.C.Help(s.title, s.help+sheetHelp)
	if s.notes == (crt.Rect{}) {
		s.notes = crt.Area(1, desk.KeyRow-2, crt.Width-2, 2)
	}
	keys := []string{"Enter Change", "◄► Adjust", "F2 " + s.verb(), "Esc Back"}
	if s.extra != "" {
		keys = slices.Insert(keys, 2, s.extra)
	}
	list := &crt.List{
		Area: crt.Area(0, s.top, sheetWidth, len(s.settings())), Attr: desk.Bright,
		Fetch: desk.Rows(s.settings, setting.row),
		Moved: func(at int) { b.annotate(s, at) },
	}
	draw := func() {
		b.Begin(s.mark(s.title), keys...)
		s.draw()
	}
	return b.edit(s.draft, list, draw, func(key crt.Key) error {
		settings := s.settings()
		if i := slices.IndexFunc(settings, func(set setting) bool { return set.key == key }); i >= 0 {
			list.At, key = i, crt.Enter
			b.C.DrawList(list)
		} else if s.extra != "" && key == crt.Key(s.extra[0]) {
			return s.doExtra()
		}
		return b.change(settings[list.At], key, crt.Area(valueX, s.top+list.At, sheetWidth-1-valueX, 1), s.notes)
	})
}

func (s setting) row() crt.Row {
	if s.fixed != "" {
		return crt.Row{Text: fmt.Sprintf("-  %-*s%s", labelWidth, s.label, s.value), Attr: desk.Plain}
	}
	return crt.Row{Text: fmt.Sprintf("%v  %-*s%s", s.key, labelWidth, s.label, s.value)}
}

// annotate colours the settings' letters, and explains the one under the bar.
func (b *builder) annotate(s sheet, at int) {
	c, settings := b.C, s.settings()
	for i, set := range settings {
		if i != at && set.fixed == "" {
			c.Paint(crt.Area(1, s.top+i, 1, 1), desk.Head)
		}
	}
	const arrowsX = sheetWidth - 5
	set, y := settings[at], s.top+at
	c.Hot(crt.Area(0, s.top, sheetWidth, len(settings)), 0)
	if set.step != nil && set.fixed == "" {
		c.Print(arrowsX+1, y, c.Cell(0, y).Attr(), "◄►")
		c.Hot(crt.Area(arrowsX, y, 2, 1), crt.Left)
		c.Hot(crt.Area(arrowsX+2, y, 2, 1), crt.Right)
	}
	c.Fill(s.notes, desk.Plain, ' ')
	if set.fixed != "" {
		c.Paragraph(s.notes, desk.Bad, set.fixed)
	} else {
		c.Paragraph(s.notes, desk.Note, set.note)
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
