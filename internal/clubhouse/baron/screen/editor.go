package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/paper"
)

func (u *ui) boardMenu() error {
	return u.submenu("BOARD",
		option{label: "Load board", do: u.loadBoard},
		option{label: "Save board", do: u.saveBoard},
		option{label: "Edit board", do: u.editBoard},
		option{label: "Cards", do: u.cardsMenu},
		option{label: "Title", do: func() error {
			return u.changeBoardCopy(func(b *baron.Board) error { return u.askName("Title:", &b.Title) })
		}},
	)
}

// changeBoardCopy lets change work on a copy of the board, and plays on with the result.
func (u *ui) changeBoardCopy(change func(*baron.Board) error) error {
	board := *u.g.Board
	if err := change(&board); err != nil || board == *u.g.Board {
		return u.explain(err)
	}
	return u.explain(u.edit(func(g *baron.Game) error { return g.SetBoard(&board) }))
}

func (u *ui) askName(label string, name *string) error {
	return u.askText(label, name, baron.MaxSquareName, nil)
}

func (u *ui) editBoard() error {
	defer u.c.Save()()
	u.c.Help("Edit board", help("edit"))
	return u.browseBoard("EDIT BOARD", "Enter changes the names and figures here.", false, u.editSquare)
}

// A setting is one line of the form for a square.
type setting struct {
	caption, value string
	change         func(*baron.Board) error
}

func (u *ui) settings(square int) []setting {
	sq := &u.g.Board.Squares[square]
	figure := func(caption, value string, step int, of func(*baron.Board) *baron.Dollars) setting {
		return setting{caption, value, func(b *baron.Board) error {
			n, err := u.askInSteps(caption+":", int(*of(b)), 0, int(baron.MaxAmount), step)
			if err != nil {
				return err
			}
			*of(b) = baron.Dollars(n)
			return b.Squares[square].Check()
		}}
	}
	settings := []setting{
		{"Name", sq.Name, func(b *baron.Board) error { return u.askName("Name:", &b.Squares[square].Name) }},
		{"Label", sq.Label, func(b *baron.Board) error {
			return u.askText("Label on the board:", &b.Squares[square].Label, baron.MaxLabel, baron.CheckLabel)
		}},
	}
	if sq.Kind.IsLot() {
		settings = append(settings, figure("Price", sq.Price.String(), moneyStep,
			func(b *baron.Board) *baron.Dollars { return &b.Squares[square].Price }))
	}
	for i, caption := range sq.Kind.Captions() {
		step := countStep
		if isMoney(sq, i) {
			step = moneyStep
		}
		settings = append(settings, figure(caption, showFigure(sq, i), step,
			func(b *baron.Board) *baron.Dollars { return &b.Squares[square].Figures[i] }))
	}
	if sq.Kind.IsColour() {
		settings = append(settings, figure("Houses, this side", u.g.Board.HouseCost(square).String(), moneyStep,
			func(b *baron.Board) *baron.Dollars { return &b.HouseCosts[square/baron.SideLength] }))
	}
	return settings
}

var settingColumns = paper.Table{{Width: 17}, {Width: 19, Right: true}}

func (u *ui) editSquare(square int) error {
	var list crt.List
	draw := func() {
		var lines []string
		for _, s := range u.settings(square) {
			lines = append(lines, settingColumns.Format(s.caption, s.value))
		}
		u.draw(u.scene().withDeed(square))
		u.frameList(&list, squareArea, fmt.Sprint("SQUARE ", square), lines)
		u.hints("Enter Change", "Esc Back", "F1 Help")
	}
	return widgets.Pick(u.c, &list, draw, func(key crt.Key) error {
		if key.Printable() {
			u.c.Unread(crt.Event{Key: key}) // It begins the new value.
		} else if key != crt.Enter {
			return nil
		}
		return u.changeBoardCopy(u.settings(square)[list.At].change)
	})
}
