package screen

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/text/paper"
)

// The areas inside the board, and the colours of its centre and of the player line.
var (
	playersArea = crt.Area(interior.X, 2, 22, baron.MaxPlayers+2)
	menuArea    = crt.Area(interior.X+22, 5, 19, 11)
	deedArea    = crt.Area(interior.X+41, 4, 22, 12)
	squareArea  = crt.Area(interior.X, interior.Y, 41, 14) // all about one square, beside its deed
	messageArea = crt.Area(interior.X+1, 16, interior.W-2, 4)

	centreColour = crt.LightGray.On(crt.Blue)
	lineColour   = crt.White.On(crt.Blue)
)

const (
	noteRow = 21 // says what is wrong with an answer, over the board's last row
	editRow = 22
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
func (u *ui) scene() scene {
	g := u.g
	s := scene{game: g, deed: g.Players[g.Turn].Square, dice: g.Dice, seat: u.addressee()}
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

// onCentre returns a colour as it shows in the centre of the board.
func onCentre(a crt.Attr) crt.Attr { return a.On(centreColour.Bg()) }

func (u *ui) draw(s scene) {
	c := u.c
	c.Clear(crt.LightGray)
	u.drawBoard(s)
	c.Fill(interior, centreColour, ' ')
	u.drawPlayers(s)
	u.drawBank(s.game)
	u.drawDice(s)
	u.center(deedArea, 2, onCentre(crt.Yellow), "T U R F  B A R O N")
	if u.match.Logging() && !u.replaying() {
		u.center(deedArea, 3, onCentre(crt.White)|crt.Blink, "*")
	}
	if !s.noPanel {
		u.drawPanel(s)
	}
	u.drawMessages()
	if int(s.seat) < s.game.Count {
		u.drawPlayerLine(s.game, s.seat, s.game.Data(s.seat))
	}
}

func (u *ui) center(r crt.Rect, y int, a crt.Attr, text string) {
	u.c.Print(r.X+max(r.W-len([]rune(text)), 0)/2, y, a, text)
}

func (u *ui) drawPlayers(s scene) {
	c, g := u.c, s.game
	heading := "PLAYERS"
	if s.incomes {
		heading = "INCOME A TURN"
	}
	box := c.Box(playersArea, centreColour, heading)
	for seat := range baron.Seat(g.Count) {
		p, y := &g.Players[seat], box.Y+int(seat)
		name, a, figure := p.Name, onCentre(crt.White), compact(p.Cash, 7)
		if p.Auto {
			name += "*"
		}
		switch {
		case p.Out:
			a, figure = centreColour, "out"
		case s.incomes:
			figure = compact(u.income(g, seat), 7)
		case g.Phase() == baron.Bidding && g.Auction.Passed[seat]:
			figure = "passed"
		}
		if seat == g.Winner || seat == g.Turn && g.Winner == baron.Bank {
			a = crt.Black.On(crt.Cyan)
			c.Put(box.X-1, y, onCentre(crt.Yellow), '►')
		}
		c.Put(box.X, y, onCentre(seatColours[seat]), p.Token)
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

func (u *ui) income(g *baron.Game, s baron.Seat) baron.Dollars {
	if u.trafficOf != g.Board {
		u.trafficOf, u.traffic = g.Board, g.Board.Traffic()
	}
	return g.Income(s, &u.traffic)
}

var bankColumns = paper.Table{{Width: 12}, {Width: 7, Right: true}}

func (u *ui) drawBank(g *baron.Game) {
	y := playersArea.Y + playersArea.H
	line := func(caption, value string) {
		u.c.Print(playersArea.X+1, y, centreColour, bankColumns.Format(caption, value))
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

func (u *ui) drawDice(s scene) {
	for i, pips := range s.dice {
		if pips == 0 && !s.game.Started() {
			pips = 5 - 3*i // something to show before the first roll
		}
		for row, text := range faces[pips] {
			if u.c.Look().ASCII {
				text = strings.ReplaceAll(text, "■", "o")
			}
			u.c.Print(menuArea.X+2+8*i, interior.Y+row, crt.Black.On(crt.White), crt.Fit(" "+text, 7))
		}
	}
}

// drawMessages shows the last few sentences, the latest move's brightly.
func (u *ui) drawMessages() {
	y := messageArea.Y + messageArea.H
	for i := len(u.messages) - 1; i >= 0; i-- {
		a, lines := onCentre(crt.White), crt.Wrap(u.messages[i], messageArea.W)
		if i < len(u.messages)-u.latest {
			a = onCentre(crt.Cyan)
		}
		if i == len(u.messages)-1 {
			lines = lines[:min(len(lines), messageArea.H)]
		}
		y -= len(lines)
		if y < messageArea.Y {
			return
		}
		for n, line := range lines {
			u.c.Print(messageArea.X, y+n, a, line)
		}
	}
}
