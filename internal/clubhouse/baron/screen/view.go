package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

const everySquare = baron.Set(1)<<baron.Squares - 1

// roam moves a marker round the board until Esc. Enter, or a click on the marked
// square, opens it.
func (t *table) roam(title, guide string, incomes bool, open func(square int) error) error {
	for square := t.g.Players[t.g.Turn].Square; ; {
		s := t.scene().withDeed(square)
		s.incomes = incomes
		t.draw(s)
		box := t.c.DoubleBox(menuArea, crt.White, title)
		t.c.Paragraph(box.Inset(1, 0), crt.White, fmt.Sprintf("Square %d\n\n%s", square, guide))
		t.hotSquares(everySquare)
		t.hints("Arrows Move", "Tab Next square", "Enter Open", "Esc Back", "F1 Help")
		key, err := t.c.Key()
		clicked, isClick := clickedSquare(key)
		switch {
		case err != nil:
			return err
		case key == crt.Esc:
			return nil
		case key == crt.Enter, isClick && clicked == square:
			if err := crt.SkipEsc(open(square)); err != nil {
				return err
			}
		case isClick:
			square = clicked
		default:
			square = steer(square, key)
		}
	}
}

func (t *table) viewBoard() error {
	defer t.c.Save()()
	t.c.Help("View board", viewHelp)
	return t.roam("VIEW BOARD", "Enter shows the money spent here, the free rides, and the landings.", true, t.viewSquare)
}

// viewSquare shows each player's history on a square, on two pages.
func (t *table) viewSquare(square int) error {
	g, lot := t.g, &t.g.Lots[square]
	const row = " %-13s%12s%12s"
	for landings := false; ; landings = !landings {
		t.draw(t.scene().withDeed(square))
		box := t.c.DoubleBox(crt.Area(interior.X, interior.Y, deedArea.X-interior.X, 14), crt.White, g.Board.Squares[square].Name)
		var spent baron.Dollars
		var rides, landed, everywhere int
		line := func(y int, a crt.Attr, who string, spent baron.Dollars, rides, landed, everywhere int) {
			if landings {
				tenths := 1000 * int64(landed) / int64(max(everywhere, 1))
				t.c.Printf(box.X, y, a, row, who, fmt.Sprint(landed), fmt.Sprintf("%d.%d%%", tenths/10, tenths%10))
			} else {
				t.c.Printf(box.X, y, a, row, who, compact(spent, 11), fmt.Sprint(rides))
			}
		}
		for s, p := range g.Players[:g.Count] {
			all := 0
			for i := range g.Lots {
				all += g.Lots[i].Landed[s]
			}
			line(box.Y+1+s, crt.White, fmt.Sprintf("%c %s", p.Token, p.Name), lot.Spent[s], lot.Rides[s], lot.Landed[s], all)
			spent, rides, landed, everywhere = spent+lot.Spent[s], rides+lot.Rides[s], landed+lot.Landed[s], everywhere+all
		}
		line(box.Y+2+g.Count, crt.Yellow, "Everyone", spent, rides, landed, everywhere)
		if landings {
			t.c.Printf(box.X, box.Y, crt.LightCyan, row, "", "LANDINGS", "SHARE")
			t.hints("→ Money spent", "Esc Back")
		} else {
			t.c.Printf(box.X, box.Y, crt.LightCyan, row, "", "SPENT", "FREE RIDES")
			t.hints("→ Landings", "Esc Back")
		}
		if key, err := t.c.Choose(crt.Enter, crt.Left, crt.Right, crt.Up, crt.Down); err != nil || key == crt.Esc || key == crt.Enter {
			return err
		}
	}
}
