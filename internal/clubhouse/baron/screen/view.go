package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

// browseBoard moves a marker round the board until Esc. Enter, or a click on the marked
// square, opens it.
func (u *ui) browseBoard(title, guide string, incomes bool, open func(square int) error) error {
	for square := u.g.Players[u.g.Turn].Square; ; {
		s := u.scene().withDeed(square)
		s.incomes = incomes
		u.draw(s)
		box := u.c.DoubleBox(menuArea, crt.White, title)
		u.c.Paragraph(box.Inset(1, 0), crt.White, fmt.Sprintf("Square %d\n\n%s", square, guide))
		u.hotSquares(baron.AllSquares)
		u.c.Strip("Arrows Move", "Tab Next square", "Enter Open", "Esc Back", "F1 Help")
		key, err := u.c.Key()
		clicked := clickedSquare(key)
		switch {
		case err != nil:
			return err
		case key == crt.Esc:
			return nil
		case key == crt.Enter, clicked == square:
			if err := crt.SkipEsc(open(square)); err != nil {
				return err
			}
		case clicked != none:
			square = clicked
		default:
			square = nextSquare(square, key)
		}
	}
}

func (u *ui) viewBoard() error {
	defer widgets.Open(u.c, "View board", help("view"))()
	const guide = "Enter shows the money spent here, the free rides, and the landings."
	return u.browseBoard("VIEW BOARD", guide, true, u.viewSquare)
}

// A history is what one player, or everyone, has done on a square.
type history struct {
	who              string
	spent            baron.Dollars
	rides            int
	landed, anywhere int
}

// histories returns each player's history on a square, and the total.
func histories(g *baron.Game, square int) (players []history, total history) {
	lot := &g.Lots[square]
	total.who = "Everyone"
	for s, p := range g.Players[:g.Count] {
		h := history{fmt.Sprintf("%c %s", p.Token, p.Name), lot.Spent[s], lot.Rides[s], lot.Landed[s], 0}
		for i := range g.Lots {
			h.anywhere += g.Lots[i].Landed[s]
		}
		players = append(players, h)
		total.spent += h.spent
		total.rides += h.rides
		total.landed += h.landed
		total.anywhere += h.anywhere
	}
	return players, total
}

var historyColumns = paper.Table{{Gap: 1, Width: 13}, {Width: 11, Right: true}, {Width: 11, Right: true}}

func (h history) moneyRow() string {
	return historyColumns.Format(h.who, compact(h.spent, 11), fmt.Sprint(h.rides))
}

func (h history) landingsRow() string {
	tenths := 1000 * int64(h.landed) / int64(max(h.anywhere, 1))
	return historyColumns.Format(h.who, fmt.Sprint(h.landed), fmt.Sprintf("%d.%d%%", tenths/10, tenths%10))
}

// viewSquare shows each player's history on a square, on two pages.
func (u *ui) viewSquare(square int) error {
	players, total := histories(u.g, square)
	for landings := false; ; landings = !landings {
		heads, row, other := []string{"", "SPENT", "FREE RIDES"}, history.moneyRow, "→ Landings"
		if landings {
			heads, row, other = []string{"", "LANDINGS", "SHARE"}, history.landingsRow, "→ Money spent"
		}
		u.draw(u.scene().withDeed(square))
		box := u.c.DoubleBox(squareArea, crt.White, u.g.Board.Squares[square].Name)
		u.c.Print(box.X, box.Y, crt.LightCyan, historyColumns.Format(heads...))
		for i, h := range players {
			u.c.Print(box.X, box.Y+1+i, crt.White, row(h))
		}
		u.c.Print(box.X, box.Y+2+len(players), crt.Yellow, row(total))
		u.c.Strip(other, "Esc Back")
		key, err := u.c.Choose(crt.Enter, crt.Left, crt.Right, crt.Up, crt.Down)
		if err != nil || key == crt.Esc || key == crt.Enter {
			return err
		}
	}
}
