package crt

import (
	"slices"
	"time"
)

// An Item is one line of a Menu. With no Key it is a heading, or a gap.
type Item struct {
	Key   Key
	Label string
	Note  string // shown on the menu's NoteRow while the bar is on the item
	Off   string // if set, why the item cannot be chosen just now
}

// A Menu is a column of items, or several, each showing its key. It keeps the
// place of its bar between calls of Select.
type Menu struct {
	X, Y    int
	Width   int // of a column; 0 fits the longest label
	Rows    int // items in a column; 0 puts them all in one
	NoteRow int // the row for notes and reasons, which is cleared; 0 for none
	Items   []Item
	Also    []Key // keys that are returned although no item shows them
	At      int   // the item under the bar
}

// Select waits for an item to be chosen by its key, a click, or the arrows and
// Enter, and returns its Key, or Esc. A letter may be typed in either case,
// unless both are on the menu. A Live function may change the items.
func (c *Console) Select(m *Menu) (Key, error) {
	for {
		c.DrawMenu(m)
		ev, err := c.wait(time.Time{}, m)
		if err != nil {
			return 0, err
		}
		i := m.chosen(ev)
		switch {
		case i >= len(m.Items):
			return m.Also[i-len(m.Items)], nil
		case i >= 0 && m.Items[i].Off == "":
			m.At = i
			c.DrawMenu(m)
			return m.Items[i].Key, nil
		case i >= 0:
			m.At = i
			if err := c.refuse(m); err != nil {
				return 0, err
			}
		case ev.Key == Esc:
			return Esc, nil
		default:
			m.move(ev.Key)
		}
	}
}

// takes reports whether a character is one of the menu's keys.
func (m *Menu) takes(key Key) bool { return key != '?' && m.chosen(Event{Key: key}) >= 0 }

// refuse says why the item under the bar is off, if the note row does not.
func (c *Console) refuse(m *Menu) error {
	c.Bell()
	if m.NoteRow != 0 {
		return nil
	}
	return c.Alert(m.Items[m.At].Label, m.Items[m.At].Off)
}

// chosen returns the index that ev chooses among Items and then Also, or -1.
func (m *Menu) chosen(ev Event) int {
	keys := make([]Key, len(m.Items), len(m.Items)+len(m.Also))
	for i, item := range m.Items {
		keys[i] = item.Key
		if ev.Key == Click && item.Key != 0 && m.place(i).Contains(ev.X, ev.Y) {
			return i
		}
	}
	i := match(append(keys, m.Also...), ev.Key)
	if i < 0 && ev.Key == Enter && m.At < len(keys) && keys[m.At] != 0 {
		return m.At
	}
	return i
}

func (m *Menu) move(k Key) {
	switch k {
	case Up, WheelUp, BackTab:
		m.seek(m.At-1, -1)
	case Down, WheelDown, Tab:
		m.seek(m.At+1, 1)
	case Left:
		m.seek(m.At-m.Rows, 1)
	case Right:
		m.seek(m.At+m.Rows, 1)
	case Home:
		m.seek(0, 1)
	case End:
		m.seek(-1, -1)
	}
}

// seek puts the bar on the first item with a key, going round from i by step.
func (m *Menu) seek(i, step int) {
	n := len(m.Items)
	for range n {
		i = (i%n + n) % n
		if m.Items[i].Key != 0 {
			m.At = i
			return
		}
		i += step
	}
	m.At = 0
}

// widths returns the width of the keys' names, and that of a column that fits every label.
func (m *Menu) widths() (key, column int) {
	for _, item := range m.Items {
		if item.Key != 0 {
			key = max(key, length(item.Key.String()))
		}
		column = max(column, length(item.Label))
	}
	return key, key + column + len("> ") + len("   ")
}

func (m *Menu) place(i int) Rect {
	w := m.Width
	if w <= 0 {
		_, w = m.widths()
	}
	if m.Rows <= 0 {
		return Rect{m.X, m.Y + i, w, 1}
	}
	return Rect{m.X + i/m.Rows*(w+1), m.Y + i%m.Rows, w, 1}
}

// DrawMenu draws m without waiting, on the background to the left of it.
func (c *Console) DrawMenu(m *Menu) {
	m.seek(m.At, 1)
	keyWidth, _ := m.widths()
	bg := c.background(m.X-1, m.Y)
	for i, item := range m.Items {
		r, key, label, mark := m.place(i), Yellow.readableOn(bg), White.readableOn(bg), "  "
		switch {
		case item.Key == 0:
			c.Print(r.X, r.Y, LightCyan.readableOn(bg), Fit(mark+item.Label, r.W))
			continue
		case i == m.At:
			key, label, mark = Black.On(Cyan), Black.On(Cyan), "► "
		case item.Off != "":
			key, label, mark = DarkGray.On(bg), DarkGray.On(bg), "- "
		}
		x := c.Print(r.X, r.Y, key, mark+Fit(item.Key.String(), keyWidth+2))
		c.Print(x, r.Y, label, Fit(item.Label, r.X+r.W-x))
	}
	if m.NoteRow != 0 && slices.ContainsFunc(m.Items, func(item Item) bool { return item.Key != 0 }) {
		note, a := m.Items[m.At].Note, LightCyan
		if off := m.Items[m.At].Off; off != "" {
			note, a = off, LightRed
		}
		a = a.readableOn(c.background(0, m.NoteRow))
		c.Line(m.NoteRow, a, "")
		c.Center(m.NoteRow, a, note)
	}
}
