package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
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
}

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

// pick lets the player choose a row of a list in the menu's place.
func (t *table) pick(title string, list *crt.List, rows []crt.Row) (crt.Key, error) {
	box := menuArea
	box.H = min(box.H, len(rows)+2)
	list.Area, list.Fetch = t.c.DoubleBox(box, crt.White, title), fetch(rows)
	return t.c.Pick(list)
}

func fetch(rows []crt.Row) func(first, n int) ([]crt.Row, int) {
	return func(first, n int) ([]crt.Row, int) {
		return rows[min(first, len(rows)):min(first+n, len(rows))], len(rows)
	}
}

// pickSeat asks for one of some players. A token or a number chooses at once.
func (t *table) pickSeat(title string, seats []baron.Seat) (baron.Seat, error) {
	if len(seats) == 1 {
		return seats[0], nil
	}
	var rows []crt.Row
	for i, s := range seats {
		rows = append(rows, crt.Row{Text: fmt.Sprintf("%d %c %s", i+1, t.g.Players[s].Token, t.g.Name(s))})
	}
	var list crt.List
	for {
		t.draw(t.scene())
		t.hints("Enter Choose", "Esc Back")
		key, err := t.pick(title, &list, rows)
		byToken := slices.IndexFunc(seats, func(s baron.Seat) bool { return crt.Key(t.g.Players[s].Token).Upper() == key.Upper() })
		switch {
		case err != nil:
			return 0, err
		case key == crt.Esc:
			return 0, crt.ErrEsc
		case key == crt.Enter:
			return seats[list.At], nil
		case key >= '1' && int(key-'1') < len(seats):
			return seats[key-'1'], nil
		case byToken >= 0:
			return seats[byToken], nil
		}
	}
}

// rivals returns the players still in the game, but for one.
func (t *table) rivals(of baron.Seat) []baron.Seat {
	return slices.DeleteFunc(slices.Collect(t.g.Seats()), func(s baron.Seat) bool { return s == of })
}

// lots returns the lots that pass a test.
func (t *table) lots(test func(square int) bool) baron.Set {
	var lots baron.Set
	for square := range baron.Squares {
		if t.g.Board.Squares[square].Kind.IsLot() && test(square) {
			lots = lots.With(square)
		}
	}
	return lots
}

// pickLot asks for one of some lots, showing the deed of each in turn. If there
// are none it says why, and gives crt.ErrEsc.
func (t *table) pickLot(title string, lots baron.Set, whyNone string) (int, error) {
	t.draw(t.scene())
	if lots == 0 {
		if err := t.c.Alert(title, whyNone); err != nil {
			return 0, err
		}
		return 0, crt.ErrEsc
	}
	squares := slices.Collect(lots.All())
	var rows []crt.Row
	for _, square := range squares {
		owner := ' '
		if s := t.g.Lots[square].Owner; s != baron.Bank {
			owner = t.g.Players[s].Token
		}
		rows = append(rows, crt.Row{Text: fmt.Sprintf("%c %s", owner, t.g.Board.Squares[square].Name)})
	}
	list := crt.List{Moved: func(at int) {
		s := t.scene().withDeed(squares[at])
		t.drawBoard(s)
		t.drawPanel(s)
	}}
	t.hotSquares(lots)
	t.hints("Enter Choose this lot", "Esc Back", "F1 Help")
	for {
		key, err := t.pick(title, &list, rows)
		square, clicked := clickedSquare(key)
		switch {
		case err != nil:
			return 0, err
		case key == crt.Esc:
			return 0, crt.ErrEsc
		case key == crt.Enter:
			return squares[list.At], nil
		case clicked:
			return square, nil
		}
		for n := range squares { // A letter goes to the next name that begins with it.
			i := (list.At + 1 + n) % len(squares)
			if crt.Key([]rune(t.g.Board.Squares[squares[i]].Name)[0]).Upper() == key.Upper() {
				list.At = i
				break
			}
		}
	}
}

// ask puts a question on the player line.
func (t *table) ask(p crt.Prompt) (string, error) {
	defer t.c.Save()()
	p.X, p.Y, p.Note = 1, editRow, crt.Area(1, hintRow, crt.Width-1, 1)
	t.c.Line(editRow, bar, "")
	t.hints("Enter Accept", "Esc Back")
	return t.c.Ask(p)
}

// askNumber asks for a whole number. Unless it is none, the usual one is offered.
func (t *table) askNumber(question string, usual, lo, hi int) (int, error) {
	var n int
	p := crt.Prompt{Label: question, Limit: 10, Check: func(answer string) (err error) {
		n, err = parseNumber(answer, lo, hi)
		return err
	}}
	if usual != none {
		p.Text = strconv.Itoa(usual)
	}
	_, err := t.ask(p)
	return n, err
}

func (t *table) askDollars(question string, usual, lo, hi baron.Dollars) (baron.Dollars, error) {
	n, err := t.askNumber(question+" $", int(usual), int(lo), int(hi))
	return baron.Dollars(n), err
}

func parseNumber(text string, lo, hi int) (int, error) {
	digits := strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(text, "$"), "%"), ".00")
	if cut := len(digits) - len(",000"); cut > 0 && digits[cut] == ',' {
		digits = digits[:cut] + digits[cut+1:]
	}
	n, err := strconv.Atoi(strings.TrimSpace(digits))
	if err != nil || n < lo || n > hi {
		return 0, baron.Refusal(fmt.Sprintf("Type a whole number from %d to %d.", lo, hi))
	}
	return n, nil
}
