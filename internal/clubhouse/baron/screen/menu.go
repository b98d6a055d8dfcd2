package screen

import (
	"maps"
	"slices"

	"hhr/crt"
	"hhr/internal/screen/sound"
)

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
	closed  bool // by Esc at this menu, and not at a screen below it
}

// savingHints are for a menu from which More cannot be reached, and which has
// F2 for a named save instead.
var savingHints = []string{"Enter Choose", "F2 Save", "Esc Back", "F1 Help"}

// choose shows a menu on a scene and does what is chosen. Esc gives crt.ErrEsc,
// unless it is among the menu's hidden keys.
func (u *ui) choose(s scene, m *menu) error {
	list := crt.Menu{X: menuArea.X + 1, Y: menuArea.Y + 1, Width: menuArea.W - 2, At: m.at}
	for _, o := range m.options {
		item := crt.Item{Label: o.label, Off: o.off}
		if o.do != nil {
			item.Key = crt.Key(o.label[0])
			list.Width = max(list.Width, len([]rune(o.label))+len("> K  "))
		}
		list.Items = append(list.Items, item)
	}
	list.Also = slices.Collect(maps.Keys(m.hidden))
	s.noPanel = list.Width+2 > menuArea.W
	if s.noPanel {
		list.Width++
	}
	u.pendingKey = 0 // A key that cut a pause short is not for this menu.
	u.draw(s)
	if err := u.saveIfChanged(); err != nil {
		return err
	}
	u.c.DoubleBox(crt.Area(menuArea.X, menuArea.Y, list.Width+2, len(m.options)+2), crt.White, m.title)
	if m.hints == nil {
		m.hints = []string{"Enter Choose", "Esc Back", "F1 Help"}
	}
	u.c.Strip(m.hints...)
	key, err := u.c.Select(&list)
	sound.Stop(u.c)
	m.at, m.closed = list.At, key == crt.Esc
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
func (u *ui) submenu(title string, options ...option) error {
	m := &menu{title: title, options: options}
	for {
		if err := u.choose(u.scene(), m); m.closed || !escaped(err) {
			return err
		}
	}
}

// set returns the action of an option that only gives a variable a value.
func set[T any](variable *T, value T) func() error {
	return func() error {
		*variable = value
		return nil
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
