package screen

import (
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
)

// A card is five rows of face between two half rows of edge.
const (
	cardWidth  = 9
	cardHeight = 7
	cardStep   = cardWidth + 1
)

var suitGlyphs = []rune("♣♦♥♠")

// faces are five rows of five. A star stands for the suit.
var faces = [cribbage.King + 1]string{
	1:  "     | ┌─┐ | │*│ | └─┘ |     ",
	2:  "  *  |     |     |     |  *  ",
	3:  "  *  |     |  *  |     |  *  ",
	4:  "*   *|     |     |     |*   *",
	5:  "*   *|     |  *  |     |*   *",
	6:  "*   *|     |*   *|     |*   *",
	7:  "*   *|  *  |*   *|     |*   *",
	8:  "*   *|  *  |*   *|  *  |*   *",
	9:  "*   *|*   *|  *  |*   *|*   *",
	10: "  *  |* * *|*   *|* * *|  *  ",
	11: " ▄▄/↑| (☺)│|▄███┤|▀█*█│| ╜ ╙│",
	12: " •▲• | (☺) |▄▀█▀▄| █*█ |▀▀▀▀▀",
	13: " ▲▲▲ | (☻) |▄███▄|██*██|▀▀▀▀▀",
}

var plainCourts = map[cribbage.Rank]string{
	cribbage.Jack:  ` __/^| (")!|/###+| #*#!| / \!`,
	cribbage.Queen: ` .o. | (") |/\#/\| #*# |/###\`,
	cribbage.King:  ` WWW | (") |/###\|##*##|#####`,
}

// short names a card in running text, as in 10♥.
func short(c cribbage.Card) string { return c.Rank().String() + string(suitGlyphs[c.Suit()]) }

func shorts(cards []cribbage.Card) string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = short(c)
	}
	return strings.Join(names, " ")
}

// drawCard draws a card with its top left corner at x, y: its back, for the zero Card.
func drawCard(c *crt.Console, x, y int, card cribbage.Card) {
	drawBlank(c, x, y)
	if card == 0 {
		c.Fill(crt.Area(x+1, y+1, cardWidth-2, cardHeight-2), crt.Blue.On(crt.White), '▒')
		c.Print(x+3, y+3, crt.Blue.On(crt.White), " Ω ") // a horseshoe
		return
	}
	ink, body := crt.Black.On(crt.White), crt.Blue.On(crt.White)
	if card.Suit() == cribbage.Diamonds || card.Suit() == cribbage.Hearts {
		ink, body = crt.Red.On(crt.White), crt.Red.On(crt.White)
	}
	rank, suit, face := card.Rank().String(), suitGlyphs[card.Suit()], faces[card.Rank()]
	court := card.Rank() >= cribbage.Jack
	if court && c.Look().ASCII {
		face = plainCourts[card.Rank()]
	}
	for dy, row := range strings.Split(face, "|") {
		for dx, glyph := range []rune(row) {
			a := ink
			switch {
			case glyph == '*' && !c.Look().ASCII: // a field of letters would hide the corners
				glyph = suit
			case court && dy == 0:
				a = crt.Brown.On(crt.White)
			case court && dy > 1:
				a = body
			}
			c.Put(x+2+dx, y+1+dy, a, glyph)
		}
	}
	c.Print(x, y+1, ink, rank)
	c.Put(x, y+2, ink, suit)
	c.Put(x+cardWidth-1, y+4, ink, suit)
	c.Right(x+cardWidth, y+5, ink, rank)
}

func drawBlank(c *crt.Console, x, y int) {
	paper := crt.Black.On(crt.White)
	if c.Cell(x-1, y+1).Attr().Bg() == crt.White && c.Cell(x-1, y+1).Rune() != '▒' { // it overlaps a face
		c.Fill(crt.Area(x-1, y+1, 1, cardHeight-2), paper, '│')
	}
	c.Fill(crt.Area(x, y+1, cardWidth, cardHeight-2), paper, ' ')
	c.Fill(crt.Area(x, y, cardWidth, 1), crt.White.On(background), '▄')
	c.Fill(crt.Area(x, y+cardHeight-1, cardWidth, 1), crt.White.On(background), '▀')
}

// drawFan draws cards from x, each step columns on from the last.
func drawFan(c *crt.Console, x, y, step int, cards []cribbage.Card) {
	for i, card := range cards {
		drawCard(c, x+i*step, y, card)
	}
}

// drawSpace marks where a card has been, or will go.
func drawSpace(c *crt.Console, x, y int) {
	c.Box(crt.Area(x, y+1, cardWidth, cardHeight-2), crt.LightGreen.On(background), "")
}

func faceDown(n int) []cribbage.Card { return make([]cribbage.Card, n) }
