package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/screen/widgets"
)

const (
	listMargins = 4 // a box's sides, the pointer and the scroll bar
	// A list of long names spreads over the players' figures, and hides them
	// whole so that none is misread. The deed on the other side is needed.
	figuresWidth = 8
)

// frameList draws the box of a list, and gives the list its lines.
func (u *ui) frameList(list *crt.List, box crt.Rect, title string, lines []string) {
	list.Area, list.Fetch = u.c.DoubleBox(box, crt.White, title), crt.Lines(lines)
}

// menuBox returns the box for a list that takes the menu's place.
func menuBox(lines []string) crt.Rect {
	box := menuArea
	box.H = min(box.H, len(lines)+2)
	if slices.ContainsFunc(lines, func(line string) bool { return len([]rune(line)) > box.W-listMargins }) {
		box.X, box.W = box.X-figuresWidth, box.W+figuresWidth
	}
	return box
}

// jumpToInitial moves a list to the next name that begins with a key.
func jumpToInitial(list *crt.List, key crt.Key, name func(row int) string) {
	for n := range list.Total {
		if row := (list.At + 1 + n) % list.Total; strings.HasPrefix(strings.ToUpper(name(row)), string(key.Upper())) {
			list.At = row
			return
		}
	}
}

// pickFrom returns the item whose row is chosen: by Enter, or by another key
// for which shortcut returns a row rather than none.
func pickFrom[T any](c *crt.Console, items []T, list *crt.List, draw func(), shortcut func(crt.Key) int) (T, error) {
	var chosen T
	err := widgets.Pick(c, list, draw, func(key crt.Key) error {
		row := list.At
		if key != crt.Enter {
			row = shortcut(key)
		}
		if row == none {
			return nil
		}
		chosen = items[row]
		return widgets.ErrDone
	})
	return chosen, err
}

// pickSeat asks for one of some players. A number or a token chooses at once.
func (u *ui) pickSeat(title string, seats []baron.Seat) (baron.Seat, error) {
	if len(seats) == 1 {
		return seats[0], nil
	}
	var lines []string
	var tokens []crt.Key
	for i, s := range seats {
		p := &u.g.Players[s]
		lines = append(lines, fmt.Sprintf("%d %c %s", i+1, p.Token, p.Name))
		tokens = append(tokens, crt.Key(p.Token).Upper())
	}
	var list crt.List
	draw := func() {
		u.draw(u.scene())
		u.c.Strip("Enter Choose", "Esc Back")
		u.frameList(&list, menuBox(lines), title, lines)
	}
	return pickFrom(u.c, seats, &list, draw, func(key crt.Key) int {
		if row := int(key - '1'); row >= 0 && row < len(seats) {
			return row
		}
		return slices.Index(tokens, key.Upper())
	})
}

// rivals returns the players still in the game, but for one.
func (u *ui) rivals(of baron.Seat) []baron.Seat {
	return slices.DeleteFunc(slices.Collect(u.g.Seats()), func(s baron.Seat) bool { return s == of })
}

// pickLot asks for one of some owned lots, showing the deed of each in turn. If
// there are none it says why, and gives crt.ErrEsc.
func (u *ui) pickLot(title string, lots baron.Set, whyNone string) (int, error) {
	if lots == 0 {
		u.draw(u.scene())
		return 0, cmp.Or(u.c.Alert(title, whyNone), crt.ErrEsc)
	}
	squares := slices.Collect(lots.All())
	name := func(row int) string { return u.g.Board.Squares[squares[row]].Name }
	var lines []string
	for row, square := range squares {
		owner := u.g.Players[u.g.Lots[square].Owner].Token
		lines = append(lines, fmt.Sprintf("%c %s", owner, name(row)))
	}
	list := crt.List{Moved: func(row int) {
		s := u.scene().withDeed(squares[row])
		u.drawBoard(s)
		u.drawPanel(s)
	}}
	draw := func() {
		u.draw(u.scene())
		u.hotSquares(lots)
		u.c.Strip("Enter Choose this lot", "Esc Back", "F1 Help")
		u.frameList(&list, menuBox(lines), title, lines)
	}
	return pickFrom(u.c, squares, &list, draw, func(key crt.Key) int {
		jumpToInitial(&list, key, name)
		return slices.Index(squares, clickedSquare(key))
	})
}
