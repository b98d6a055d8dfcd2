package screen

import "hhr/crt"

// An option is an entry of a menu, chosen by its first letter. One with nothing
// to do is a heading.
type option struct {
	label string
	do    func() error
	off   string // why it cannot be chosen just now
}

// A menu is a column of options in the middle of the board.
type menu struct {
	title   string
	options []option
	hidden  map[crt.Key]func() error // keys with no entry
	hints   []string
	at      int
}

// savingHints are for a menu that stands between a player and More, and so has
// F2 for a named save.
var savingHints = []string{"Enter Choose", "F2 Save", "Esc Back", "F1 Help"}

// choose shows a menu on a scene and does what is chosen. Esc gives crt.ErrEsc,
// unless the menu hides a meaning for it.
func (t *table) choose(s scene, m *menu) error {
	list := crt.Menu{X: menuArea.X + 1, Y: menuArea.Y + 1, Width: menuArea.W - 2, At: m.at}
	for _, o := range m.options {
		item := crt.Item{Label: o.label, Off: o.off}
		if o.do != nil {
			item.Key = crt.Key(o.label[0])
			list.Width = max(list.Width, len([]rune(o.label))+len("> K  "))
		}
		list.Items = append(list.Items, item)
	}
	for key := range m.hidden {
		list.Also = append(list.Also, key)
	}
	if s.noPanel = list.Width+2 > menuArea.W; s.noPanel {
		list.Width++
	}
	t.heard = 0 // It only hurried the way here.
	t.draw(s)
	if err := t.keep(); err != nil {
		return err
	}
	t.c.DoubleBox(crt.Area(menuArea.X, menuArea.Y, list.Width+2, len(m.options)+2), crt.White, m.title)
	if m.hints == nil {
		m.hints = []string{"Enter Choose", "Esc Back", "F1 Help"}
	}
	t.hints(m.hints...)
	key, err := t.c.Select(&list)
	m.at = list.At
	switch {
	case err != nil:
		return err
	case m.hidden[key] != nil:
		return m.hidden[key]()
	case key == crt.Esc:
		return crt.ErrEsc
	}
	return m.options[m.at].do()
}

// submenu shows a menu until something is done. Esc from a screen below comes
// back to it.
func (t *table) submenu(title string, options ...option) error {
	var back bool
	m := &menu{title: title, options: options}
	m.hidden = map[crt.Key]func() error{crt.Esc: func() error { back = true; return crt.ErrEsc }}
	for {
		if err := t.choose(t.scene(), m); back || !escaped(err) {
			return err
		}
	}
}

func escaped(err error) bool { return err != nil && crt.SkipEsc(err) == nil }

// unless returns why, if an option is not available.
func unless(available bool, why string) string {
	if available {
		return ""
	}
	return why
}
