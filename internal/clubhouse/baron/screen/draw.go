package screen

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

// What stands inside the board, and below it.
var (
	playersArea = crt.Area(interior.X, 2, 22, baron.MaxPlayers+2)
	menuArea    = crt.Area(interior.X+22, 5, 19, 11)
	deedArea    = crt.Area(interior.X+41, 4, 22, 12)
	newsArea    = crt.Area(interior.X+1, 16, interior.W-2, 4)

	felt = crt.LightGray.On(crt.Blue)
	bar  = crt.White.On(crt.Blue)
)

const (
	editRow = 22
	hintRow = 23
	none    = -1
)

// A scene is what to show of a game.
type scene struct {
	game    *baron.Game
	deed    int // a square, or none
	marks   baron.Set
	dice    [2]int
	seat    baron.Seat // on the player line
	deal    *baron.Deal
	incomes bool // in place of cash
	noPanel bool // a wide menu needs its place
}

// scene returns the usual view of the position.
func (t *table) scene() scene {
	g := t.g
	s := scene{game: g, deed: g.Players[g.Turn].Square, dice: g.Dice, seat: t.addressee()}
	switch phase := g.Phase(); {
	case phase == baron.Over:
		s.seat = g.Winner
	case phase == baron.Dealing:
		s = s.withDeal(g.Offer)
	case phase == baron.Bidding && (g.Auction.Goods == baron.OneLot || g.Auction.Leader != baron.Bank):
		s = s.withDeed(g.Auction.Square)
	case phase == baron.Bidding || !g.Started():
		s.deed = none
	}
	return s
}

func (s scene) withDeed(square int) scene {
	s.deed, s.marks, s.deal = square, baron.Only(square), nil
	return s
}

func (s scene) withDeal(d baron.Deal) scene {
	s.deal, s.marks = &d, d.Give.Lots|d.Take.Lots
	return s
}

// ink returns a colour as it shows on the middle of the board.
func ink(a crt.Attr) crt.Attr { return a.On(felt.Bg()) }

func (t *table) draw(s scene) {
	c := t.c
	c.Clear(crt.LightGray)
	t.drawBoard(s)
	c.Fill(interior, felt, ' ')
	t.drawPlayers(s)
	t.drawBank(s.game)
	t.drawDice(s)
	t.center(deedArea, 2, ink(crt.Yellow), "T U R F  B A R O N")
	if t.match.Logging() && !t.replaying() {
		t.center(deedArea, 3, ink(crt.White)|crt.Blink, "*")
	}
	if !s.noPanel {
		t.drawPanel(s)
	}
	t.drawNews()
	if int(s.seat) < s.game.Count {
		t.drawPlayerLine(s.game, s.seat, s.game.Data(s.seat))
	}
	c.Strip("F1 Help", "^C Save and quit")
}

func (t *table) center(r crt.Rect, y int, a crt.Attr, text string) {
	t.c.Print(r.X+max(r.W-len([]rune(text)), 0)/2, y, a, text)
}

func (t *table) drawPlayers(s scene) {
	c, g := t.c, s.game
	heading := "PLAYERS"
	if s.incomes {
		heading = "INCOME A TURN"
	}
	box := c.Box(playersArea, felt, heading)
	for seat := range baron.Seat(g.Count) {
		p, y := &g.Players[seat], box.Y+int(seat)
		name, a, figure := p.Name, ink(crt.White), compact(p.Cash, 7)
		if p.Auto {
			name += "*"
		}
		switch {
		case p.Out:
			a, figure = felt, "out"
		case s.incomes:
			figure = compact(t.income(g, seat), 7)
		case g.Phase() == baron.Bidding && g.Auction.Passed[seat]:
			figure = "passed"
		}
		if seat == g.Winner || seat == g.Turn && g.Winner == baron.Bank {
			a = crt.Black.On(crt.Cyan)
			c.Put(box.X-1, y, ink(crt.Yellow), '►')
		}
		c.Put(box.X, y, ink(seatColours[seat]), p.Token)
		c.Printf(box.X+1, y, a, " %-11s%7s", name, figure)
	}
}

// compact returns an amount in so many columns, in thousands or more if need be.
func compact(d baron.Dollars, width int) string {
	for _, unit := range []string{"", "K", "M", "B"} {
		if text := d.String() + unit; len(text) <= width {
			return text
		}
		d /= 1000
	}
	return d.String() + "T"
}

func (t *table) income(g *baron.Game, s baron.Seat) baron.Dollars {
	if t.trafficOf != g.Board {
		t.trafficOf, t.traffic = g.Board, g.Board.Traffic()
	}
	return g.Income(s, &t.traffic)
}

func (t *table) drawBank(g *baron.Game) {
	y := playersArea.Y + playersArea.H
	line := func(caption, value string) {
		t.c.Printf(playersArea.X+1, y, felt, "%-13s%7s", caption, value)
		y++
	}
	line("Turn", fmt.Sprint(g.Turns))
	if g.Options.On(baron.Shortages) {
		line("Houses left", fmt.Sprint(max(g.Houses, 0)))
		line("Hotels left", fmt.Sprint(max(g.Hotels, 0)))
	}
	if g.Options.On(baron.TaxPot) || g.Pot > 0 {
		line("Pot", compact(g.Pot, 7))
	}
}

// faces holds each die's three rows of pips. Forced dice may need a figure.
var faces = [...][3]string{
	1: {"", "  ■  ", ""},
	2: {"■    ", "", "    ■"},
	3: {"■    ", "  ■  ", "    ■"},
	4: {"■   ■", "", "■   ■"},
	5: {"■   ■", "  ■  ", "■   ■"},
	6: {"■   ■", "■   ■", "■   ■"},
	7: {"", "  7  ", ""},
	8: {"", "  8  ", ""},
	9: {"", "  9  ", ""},
}

func (t *table) drawDice(s scene) {
	for i, pips := range s.dice {
		if pips == 0 && !s.game.Started() {
			pips = 5 - 3*i // as they lie in the box
		}
		for row, text := range faces[pips] {
			if t.c.Look().ASCII {
				text = strings.ReplaceAll(text, "■", "o")
			}
			t.c.Print(menuArea.X+2+8*i, interior.Y+row, crt.Black.On(crt.White), crt.Fit(" "+text, 7))
		}
	}
}

// drawNews shows the last few sentences, the latest move's brightly.
func (t *table) drawNews() {
	y := newsArea.Y + newsArea.H
	for i := len(t.news) - 1; i >= 0; i-- {
		a, lines := ink(crt.White), crt.Wrap(t.news[i], newsArea.W)
		if i < len(t.news)-t.fresh {
			a = ink(crt.Cyan)
		}
		if i == len(t.news)-1 {
			lines = lines[:min(len(lines), newsArea.H)]
		}
		if y -= len(lines); y < newsArea.Y {
			return
		}
		for n, line := range lines {
			t.c.Print(newsArea.X, y+n, a, line)
		}
	}
}

// hints shows the keys that are expected, on the bottom line of the 24.
func (t *table) hints(keys ...string) {
	t.c.Line(hintRow, crt.LightGray, "")
	t.c.Hot(crt.Rows(hintRow, 1), 0)
	t.c.Keys(1, hintRow, keys...)
}

func (t *table) prose(text string) { t.c.Line(hintRow, crt.LightGray, text) }
