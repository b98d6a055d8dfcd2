package screen

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/text/paper"
)

// The rows of the screen, below the board.
const (
	labelRow   = 6
	upperRow   = 7  // the starter, the pile or the show, and the computer's cards
	lowerRow   = 14 // the player's cards and the box, or a count
	messageRow = 21
	promptRow  = 22
)

// The columns at which cards lie.
const (
	leftX     = 2
	pileX     = 14
	computerX = 54
	boxX      = 63
)

const background = crt.Green

var (
	textColour = crt.White.On(background)
	panelText  = crt.White.On(crt.Blue)
	panelHead  = crt.LightCyan.On(crt.Blue)
	panelMark  = crt.Yellow.On(crt.Blue)
)

// drawGame draws the board, and the cards as the phase has them.
func (u *ui) drawGame() {
	u.drawBackground()
	switch v := u.view; {
	case v.Phase == cribbage.Cutting:
		u.drawCut()
	case len(v.Shows) > 0:
		u.drawShow()
	default:
		u.drawPlay()
	}
}

func (u *ui) drawBackground() {
	c := u.c
	c.Clear(crt.LightGray)
	c.Title("CRIBBAGE", describeOptions(u.view.Options))
	c.Fill(crt.Rows(boardTop, messageRow-boardTop), textColour, ' ')
	if c.Look().Mono {
		c.Print(0, labelRow, crt.LightGray, "└"+strings.Repeat("─", crt.Width-2)+"┘")
	}
	u.drawBoard()
	// The latest messages that fit; the log has the rest.
	messages := u.messages
	for len(messages) > 1 && len([]rune(strings.Join(messages, "  "))) > crt.Width-2 {
		messages = messages[1:]
	}
	c.Line(messageRow, crt.LightCyan, strings.Join(messages, "  "))
}

// label writes above the cards that start at column x.
func (u *ui) label(x int, text string) { u.c.Print(x-1, labelRow, textColour, " "+text+" ") }

// tag writes on the bottom edge of the card at x, y.
func (u *ui) tag(x, y int, a crt.Attr, text string) {
	u.c.Print(x+(cardWidth-len(text)-2)/2, y+cardHeight-1, a, " "+text+" ")
}

// prompt says what to do next, and shows the keys.
func (u *ui) prompt(text string, hints ...string) {
	if u.problem != "" {
		u.c.Line(promptRow, crt.White.On(crt.Red), u.problem)
	} else {
		u.c.Line(promptRow, crt.White, text)
	}
	u.c.Strip(append(hints, "L Log", "F1 Help", "Esc Options")...)
}

func (u *ui) drawCut() {
	cut := u.view.Cut
	if !u.cutTurned {
		cut[cribbage.Human] = 0
	}
	drawFan(u.c, 12, lowerRow, 2, faceDown(24))
	u.label(25, "YOURS")
	drawCard(u.c, 25, upperRow, cut[cribbage.Human])
	u.label(45, "COMPUTER'S")
	drawCard(u.c, 45, upperRow, cut[cribbage.Computer])
}

func (u *ui) drawStarter() {
	u.label(leftX, "STARTER")
	drawCard(u.c, leftX, upperRow, u.view.Starter)
}

func (u *ui) drawPlay() {
	c, v := u.c, u.view
	u.drawStarter()
	u.label(computerX, "COMPUTER")
	drawFan(c, computerX, upperRow, 3, faceDown(v.Holding[cribbage.Computer]))
	if v.SaidGo[cribbage.Computer] && v.Phase != cribbage.CountOver {
		u.label(computerX, `COMPUTER: "GO"`)
	}

	inBox := 4
	if v.Phase == cribbage.Discarding {
		inBox = 12 - v.Holding[cribbage.Human] - v.Holding[cribbage.Computer]
		u.drawChosen()
	} else {
		u.drawPile()
	}
	drawSpace(c, boxX, lowerRow)
	drawFan(c, boxX, lowerRow, 2, faceDown(inBox))
	u.tag(boxX+max(inBox-1, 0), lowerRow, panelText, "BOX")

	for i, card := range v.Hand {
		x := leftX + i*cardStep
		if slices.Contains(v.Played, card) || slices.Contains(u.chosen, card) {
			drawSpace(c, x, lowerRow)
		} else {
			drawCard(c, x, lowerRow, card)
		}
		if !slices.Contains(v.Played, card) && v.Phase != cribbage.ClaimingPlay {
			u.tag(x, lowerRow, crt.Yellow.On(crt.Blue), fmt.Sprint(i+1))
			c.Hot(crt.Area(x, lowerRow, cardWidth, cardHeight), crt.Key('1'+i))
		}
	}
}

func (u *ui) drawChosen() {
	const x = pileX + 8
	u.label(x, "FOR "+strings.ToUpper(owner(u.view.Dealer))+" BOX")
	drawSpace(u.c, x, upperRow)
	drawSpace(u.c, x+cardStep, upperRow)
	drawFan(u.c, x, upperRow, cardStep, u.chosen)
	for i, card := range u.chosen {
		u.c.Hot(crt.Area(x+i*cardStep, upperRow, cardWidth, cardHeight), crt.Key('1'+slices.Index(u.view.Hand, card)))
	}
	u.c.Hot(crt.Area(boxX, lowerRow, cardWidth+2, cardHeight), crt.Enter)
}

func (u *ui) drawPile() {
	v := u.view
	u.label(pileX, fmt.Sprint("COUNT ", v.Count()))
	drawSpace(u.c, pileX, upperRow)
	step := min(cardStep, (computerX-pileX-cardWidth-2)/max(len(v.Pile)-1, 1))
	drawFan(u.c, pileX, upperRow, step, v.Pile)
	for i, card := range v.Pile {
		seat := cribbage.Computer
		if slices.Contains(v.Hand, card) {
			seat = cribbage.Human
		}
		u.c.Put(pileX+i*step, upperRow+cardHeight-1, crt.Black.On(pegColours[seat]), pegLetters[seat])
	}
	if down := v.Played[:len(v.Played)-len(v.Pile)]; len(down) > 0 {
		u.c.Paragraph(crt.Area(43, lowerRow+2, 19, 3), textColour, "Played before:\n"+shorts(down))
	}
}

var showsTable = paper.Table{{Width: 16}, {Width: 3, Right: true}}

func (u *ui) drawShow() {
	c, v := u.c, u.view
	show := v.Shows[len(v.Shows)-1]
	u.drawStarter()
	u.label(pileX, strings.ToUpper(showName(show)))
	drawFan(c, pileX, upperRow, cardStep, show.Cards[:])
	for i, s := range v.Shows {
		points := fmt.Sprint(cribbage.Total(s.Count()))
		if s == show && v.Phase == cribbage.ClaimingShow {
			points = "?"
		}
		c.Print(computerX+3, upperRow+1+2*i, textColour, showsTable.Format(showName(s), points))
	}

	panel := u.drawPanel()
	items := show.Count()
	switch {
	case v.Phase == cribbage.ClaimingShow:
		c.Center(lowerRow+3, panelText, "Count the four cards with the starter, and claim your points.")
	case len(items) == 0:
		c.Center(lowerRow+3, panelText, `Nothing at all: "nineteen", the score that no hand can make.`)
	default:
		drawCount(c, panel, items)
	}
}

func (u *ui) drawPanel() crt.Rect {
	r := crt.Area(1, lowerRow, crt.Width-2, cardHeight)
	u.c.Fill(r, panelText, ' ')
	return r.Inset(1, 0)
}

// drawCount lists items with their running total, as they are counted aloud.
func drawCount(c *crt.Console, r crt.Rect, items []cribbage.Item) {
	if len(items) <= 2*(r.H-2) {
		r = r.Inset(0, 1)
	}
	columns := (len(items) + r.H - 1) / r.H
	width, total := r.W/max(columns, 2), 0
	if columns == 1 {
		r.X += width / 2
	}
	for i, it := range items {
		x, y := r.X+i/r.H*width, r.Y+i%r.H
		total += it.Points
		c.Print(x+1, y, panelHead, it.Reason.String())
		c.Print(x+10, y, panelText, shorts(it.Cards))
		if columns < 3 {
			c.Right(x+width-7, y, panelHead, fmt.Sprint("+", it.Points))
		}
		c.Right(x+width-2, y, panelMark, fmt.Sprint(total))
	}
}
