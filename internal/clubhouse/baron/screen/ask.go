package screen

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

const (
	listMargins = 4 // a box's sides, the pointer and the scroll bar
	// A list of long names spreads over the players' figures, and hides them
	// whole so that none is misread. The deed on the other side is needed.
	figuresWidth = 8
)

// pick lets the player choose a row of a list in the menu's place. Esc gives
// crt.ErrEsc.
func (t *table) pick(title string, list *crt.List, rows []crt.Row) (crt.Key, error) {
	box := menuArea
	box.H = min(box.H, len(rows)+2)
	if slices.ContainsFunc(rows, func(r crt.Row) bool { return len([]rune(r.Text)) > box.W-listMargins }) {
		box.X, box.W = box.X-figuresWidth, box.W+figuresWidth
	}
	list.Area, list.Fetch = t.c.DoubleBox(box, crt.White, title), fetch(rows)
	key, err := t.c.Pick(list)
	if key == crt.Esc {
		return 0, crt.ErrEsc
	}
	return key, err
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
func (t *table) ask(p crt.Prompt, hints ...string) (string, error) {
	defer t.c.Save()()
	p.X, p.Y, p.Note = 1, editRow, crt.Area(1, hintRow, crt.Width-1, 1)
	t.c.Line(editRow, bar, "")
	t.hints(slices.Concat([]string{"Enter Accept"}, hints, []string{"Esc Back"})...)
	return t.c.Ask(p)
}

// How far an arrow moves a number.
const (
	countStep = 1
	moneyStep = 10
)

// askNumber asks for a count.
func (t *table) askNumber(question string, usual, lo, hi int) (int, error) {
	return t.askInSteps(question, usual, lo, hi, countStep)
}

// askInSteps asks for a whole number, which may be typed, or stepped to with the
// arrows or the mouse. Unless it is none, the usual one is offered. A short
// range is always stepped by ones.
func (t *table) askInSteps(question string, usual, lo, hi, step int) (int, error) {
	steps, hints := map[crt.Key]int{crt.Up: 1, crt.Down: -1}, []string{"↑ +1", "↓ -1"}
	if hi-lo >= 100 {
		page := 10 * step
		steps = map[crt.Key]int{crt.Up: step, crt.Down: -step, crt.PgUp: page, crt.PgDn: -page}
		hints = []string{fmt.Sprint("↑ +", step), fmt.Sprint("↓ -", step), fmt.Sprint("PgUp +", page), fmt.Sprint("PgDn -", page)}
	}
	var n int
	accepted := false
	p := crt.Prompt{Label: question, Limit: 10, Until: slices.Collect(maps.Keys(steps)), Check: func(answer string) (err error) {
		n, err = parseNumber(answer, lo, hi)
		accepted = err == nil
		return err
	}}
	if usual != none {
		p.Text = strconv.Itoa(usual)
	}
	for {
		typed, err := t.ask(p, hints...)
		if err != nil || accepted {
			return n, err
		}
		ev, err := t.c.Wait()
		if err != nil {
			return 0, err
		}
		from, _ := parseNumber(typed, 0, hi) // anything else counts from nothing
		p.Text = strconv.Itoa(min(max(from+steps[ev.Key], lo), hi))
	}
}

func (t *table) askDollars(question string, usual, lo, hi baron.Dollars) (baron.Dollars, error) {
	n, err := t.askInSteps(question+" $", int(usual), int(lo), int(hi), moneyStep)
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
