package screen

import (
	"cmp"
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
	defer widgets.Open(u.c, "Edit board", help("edit"))()
	return u.browseBoard("EDIT BOARD", "Enter changes the names and figures here.", false, u.editSquare)
}

// A setting is one line of the form for a square.
type setting struct {
	caption, value string
	ask            func() error
}

// settings returns the form for a square. Its answers go into b.
func (u *ui) settings(b *baron.Board, square int) []setting {
	sq := &b.Squares[square]
	figure := func(caption string, d *baron.Dollars, money bool) setting {
		return setting{caption, showFigure(*d, money), func() error {
			n, err := u.askInSteps(caption+":", int(*d), 0, int(baron.MaxAmount), money)
			*d = baron.Dollars(n)
			return cmp.Or(err, sq.Check())
		}}
	}
	settings := []setting{
		{"Name", sq.Name, func() error { return u.askName("Name:", &sq.Name) }},
		{"Label", sq.Label, func() error {
			return u.askText("Label on the board:", &sq.Label, baron.MaxLabel, baron.CheckLabel)
		}},
	}
	if sq.Kind.IsLot() {
		settings = append(settings, figure("Price", &sq.Price, true))
	}
	for i, caption := range sq.Kind.Captions() {
		settings = append(settings, figure(caption, &sq.Figures[i], isMoney(sq, i)))
	}
	if sq.Kind.IsColour() {
		settings = append(settings, figure("Houses, this side", &b.HouseCosts[square/baron.SideLength], true))
	}
	return settings
}

var settingColumns = paper.Table{{Width: 17}, {Width: 19, Right: true}}

func (u *ui) editSquare(square int) error {
	var list crt.List
	draw := func() {
		var lines []string
		for _, s := range u.settings(u.g.Board, square) {
			lines = append(lines, settingColumns.Format(s.caption, s.value))
		}
		u.draw(u.scene().withDeed(square))
		u.frameList(&list, squareArea, fmt.Sprint("SQUARE ", square), lines)
		u.c.Strip("Enter Change", "Esc Back", "F1 Help")
	}
	return widgets.Pick(u.c, &list, draw, func(key crt.Key) error {
		if key.Printable() {
			u.c.Unread(crt.Event{Key: key}) // It begins the new value.
		} else if key != crt.Enter {
			return nil
		}
		return u.changeBoardCopy(func(b *baron.Board) error { return u.settings(b, square)[list.At].ask() })
	})
}
