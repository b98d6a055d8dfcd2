package screen

import (
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

// The board runs round the edge of the top 22 rows, from the start in the upper
// right corner. A square is two rows high.
const (
	cellWidth  = 7
	leftWidth  = 8
	rightWidth = 9
	lastCell   = baron.SideLength // of a row or a column
)

var interior = crt.Area(leftWidth, 2, 9*cellWidth, 18)

// A click on a square arrives as a key from Unicode's private area.
const squareKey crt.Key = 0xE000

// clickedSquare returns the square that a key stands for, or none.
func clickedSquare(k crt.Key) int {
	if k < squareKey || k >= squareKey+baron.Squares {
		return none
	}
	return int(k - squareKey)
}

// gridOf returns a square's column and row.
func gridOf(square int) (col, row int) {
	switch along := square % baron.SideLength; square / baron.SideLength {
	case 0:
		return lastCell, along
	case 1:
		return lastCell - along, lastCell
	case 2:
		return 0, lastCell - along
	default:
		return along, 0
	}
}

func cellOf(square int) crt.Rect {
	switch col, row := gridOf(square); col {
	case 0:
		return crt.Area(0, 2*row, leftWidth, 2)
	case lastCell:
		return crt.Area(crt.Width-rightWidth, 2*row, rightWidth, 2)
	default:
		return crt.Area(leftWidth+(col-1)*cellWidth, 2*row, cellWidth, 2)
	}
}

// nextSquare returns the square that a key leads to. An arrow that points across
// the board jumps to the other side.
func nextSquare(square int, k crt.Key) int {
	switch k {
	case crt.Tab, crt.Space:
		return (square + 1) % baron.Squares
	case crt.BackTab:
		return (square + baron.Squares - 1) % baron.Squares
	}
	col, row := gridOf(square)
	dx := map[crt.Key]int{crt.Left: -1, crt.Right: 1}[k]
	dy := map[crt.Key]int{crt.Up: -1, crt.Down: 1}[k]
	for n := 1; n <= lastCell; n++ {
		for other := range baron.Squares {
			if c, r := gridOf(other); c == col+n*dx && r == row+n*dy {
				return other
			}
		}
	}
	return square
}

var kindColours = [baron.Kinds]crt.Attr{
	baron.Brown: crt.White.On(crt.Brown), baron.Sky: crt.Black.On(crt.LightCyan),
	baron.Pink: crt.White.On(crt.Magenta), baron.Orange: crt.Black.On(crt.LightRed),
	baron.Red: crt.White.On(crt.Red), baron.Yellow: crt.Black.On(crt.Yellow),
	baron.Green: crt.Black.On(crt.Green), baron.Blue: crt.White.On(crt.LightBlue),
	baron.Railroad: crt.White.On(crt.DarkGray), baron.Utility: crt.Black.On(crt.Cyan),
	baron.Start: crt.LightGreen, baron.Jail: crt.LightRed, baron.Rest: crt.LightGreen, baron.Arrest: crt.LightRed,
	baron.Chance: crt.LightMagenta, baron.Chest: crt.Yellow,
	baron.IncomeTax: crt.LightGray, baron.LuxuryTax: crt.LightGray,
}

// nameColour returns the colours of a square's name. Without colour, lots are in
// reverse and the other squares are not.
func (u *ui) nameColour(k baron.Kind) crt.Attr {
	if u.c.Look().Mono && k.IsLot() {
		return crt.Black.On(crt.LightGray)
	}
	return kindColours[k]
}

var seatColours = [baron.MaxPlayers]crt.Attr{
	crt.Yellow, crt.LightCyan, crt.LightGreen, crt.LightMagenta, crt.LightRed, crt.White, crt.LightBlue, crt.LightGray,
}

// tokenAttr is white for a player at large and red for one in jail. Without
// colour, the prisoner alone is not in reverse.
func tokenAttr(p *baron.Player) crt.Attr {
	if p.Jailed {
		return crt.White.On(crt.Red)
	}
	return crt.Black.On(crt.White)
}

func (u *ui) drawBoard(s scene) {
	for square := range baron.Squares {
		u.drawSquare(s, square)
	}
}

func (u *ui) drawSquare(s scene, square int) {
	c, g, r := u.c, s.game, cellOf(square)
	sq, lot := &g.Board.Squares[square], &g.Lots[square]
	c.Fill(r, crt.LightGray, ' ')
	c.Fill(crt.Area(r.X, r.Y, 1, 2), crt.DarkGray, '│')
	label := sq.Label
	if r.W > cellWidth+1 {
		label = " " + label
	}
	c.Print(r.X+1, r.Y, u.nameColour(sq.Kind), crt.Fit(label, r.W-1))
	if lot.Owner != baron.Bank {
		c.Put(r.X, r.Y+1, seatColours[lot.Owner], g.Players[lot.Owner].Token)
		if mark, a := lotMark(g, square); mark != 0 {
			c.Put(r.X, r.Y, a, mark)
		}
	}
	bottom, here := crt.Area(r.X+1, r.Y+1, r.W-1, 1), playersOn(g, square)
	switch {
	case s.marks.Has(square):
		c.Fill(bottom, crt.White, '▲')
	case square == baron.JailSquare:
		c.Fill(bottom, crt.DarkGray, '╫')
	case c.Look().Mono && sq.Kind.IsColour() && lot.Houses == 0 && len(here) == 0:
		name := sq.Kind.String()
		c.Print(bottom.X+min(1, bottom.W-len(name)), bottom.Y, crt.DarkGray, name)
	case c.Look().ASCII: // The mark above the owner shows the buildings.
	case lot.Houses == baron.Hotel:
		c.Print(bottom.X+1, bottom.Y, crt.LightRed, "■■■■")
	default:
		c.Print(bottom.X+1, bottom.Y, crt.LightGreen, strings.Repeat("⌂", lot.Houses))
	}
	u.drawTokens(here, bottom)
}

// lotMark returns the mark above a lot's owner, if it has one.
func lotMark(g *baron.Game, square int) (rune, crt.Attr) {
	lot := &g.Lots[square]
	_, whole := g.Holding(square)
	switch {
	case lot.Mortgaged:
		return baron.MortgageMark, crt.LightRed
	case lot.Houses == baron.Hotel:
		return '5', crt.LightRed
	case lot.Houses > 0, whole && g.Board.Squares[square].Kind.IsColour():
		return '0' + rune(lot.Houses), crt.LightGreen
	}
	return 0, 0
}

// playersOn returns those who are on a square, from the current player on.
func playersOn(g *baron.Game, square int) []*baron.Player {
	var here []*baron.Player
	for i := range g.Count {
		if p := &g.Players[(int(g.Turn)+i)%g.Count]; !p.Out && p.Square == square {
			here = append(here, p)
		}
	}
	return here
}

func (u *ui) drawTokens(here []*baron.Player, bottom crt.Rect) {
	x := bottom.X + max(bottom.W-len(here), 0)/2
	for i, p := range here[:min(len(here), bottom.W)] {
		u.c.Put(x+i, bottom.Y, tokenAttr(p), p.Token)
	}
	if len(here) > bottom.W {
		u.c.Put(bottom.X+bottom.W-1, bottom.Y, crt.White, '+')
	}
}

// hotSquares lets the mouse choose among some squares.
func (u *ui) hotSquares(squares baron.Set) {
	for square := range squares.All() {
		u.c.Hot(cellOf(square), squareKey+crt.Key(square))
	}
}
