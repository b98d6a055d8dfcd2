package screen

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
)

// The rows of the table, below the board.
const (
	labelRow  = 6
	upperRow  = 7  // the starter, the pile or the show, and the computer's cards
	lowerRow  = 14 // the player's cards and the box, or a count
	newsRow   = 21
	promptRow = 22
	keysRow   = 23
)

// The columns at which cards lie.
const (
	leftX     = 2
	pileX     = 14
	computerX = 54
	boxX      = 63
)

const felt = crt.Green

var (
	chalk     = crt.White.On(felt)
	slate     = crt.White.On(crt.Blue)
	slateHead = crt.LightCyan.On(crt.Blue)
	slateMark = crt.Yellow.On(crt.Blue)
)

// drawTable draws everything that the phase puts on the table.
func (t *table) drawTable() {
	t.drawCloth()
	switch v := t.view; {
	case v.Phase == cribbage.Cutting:
		t.drawCut()
	case len(v.Shows) > 0:
		t.drawShow()
	default:
		t.drawPlay()
	}
}

func (t *table) drawCloth() {
	c := t.c
	c.Clear(crt.LightGray)
	c.Title("CRIBBAGE", terms(t.view.Options))
	c.Fill(crt.Rows(boardTop, newsRow-boardTop), chalk, ' ')
	if c.Look().Mono {
		c.Print(0, labelRow, crt.LightGray, "└"+strings.Repeat("─", crt.Width-2)+"┘")
	}
	t.drawBoard()
	// The latest news that fits; the log has the rest.
	news := t.news
	for len(news) > 1 && len([]rune(strings.Join(news, "  "))) > crt.Width-2 {
		news = news[1:]
	}
	c.Line(newsRow, crt.LightCyan, strings.Join(news, "  "))
}

// label writes above the cards that start at column x.
func (t *table) label(x int, text string) { t.c.Print(x-1, labelRow, chalk, " "+text+" ") }

// tab writes on the bottom edge of the card at x, y.
func (t *table) tab(x, y int, a crt.Attr, text string) {
	t.c.Print(x+(cardWidth-len(text)-2)/2, y+cardHeight-1, a, " "+text+" ")
}

// prompt says what to do next, and shows the keys.
func (t *table) prompt(text string, hints ...string) {
	if t.problem != "" {
		t.c.Line(promptRow, crt.White.On(crt.Red), t.problem)
	} else {
		t.c.Line(promptRow, crt.White, text)
	}
	always := []string{"L Log", "F1 Help", "Esc Options"}
	t.c.Line(keysRow, crt.LightGray, "")
	t.c.Keys(1, keysRow, hints...)
	t.c.Keys(crt.Width-28, keysRow, always...)
	t.c.Strip(always...)
}

func (t *table) drawCut() {
	cut := t.view.Cut
	if !t.cutTurned {
		cut[cribbage.Human] = 0
	}
	drawFan(t.c, 12, lowerRow, 2, faceDown(24))
	t.label(25, "YOURS")
	drawCard(t.c, 25, upperRow, cut[cribbage.Human])
	t.label(45, "COMPUTER'S")
	drawCard(t.c, 45, upperRow, cut[cribbage.Computer])
}

func (t *table) drawStarter() {
	t.label(leftX, "STARTER")
	drawCard(t.c, leftX, upperRow, t.view.Starter)
}

func (t *table) drawPlay() {
	c, v := t.c, t.view
	t.drawStarter()
	t.label(computerX, "COMPUTER")
	drawFan(c, computerX, upperRow, 3, faceDown(v.Holding[cribbage.Computer]))
	if v.SaidGo[cribbage.Computer] && v.Phase != cribbage.CountOver {
		t.label(computerX, `COMPUTER: "GO"`)
	}

	inBox := 4
	if v.Phase == cribbage.Discarding {
		inBox = 12 - v.Holding[cribbage.Human] - v.Holding[cribbage.Computer]
		t.drawChosen()
	} else {
		t.drawPile()
	}
	drawSpace(c, boxX, lowerRow)
	drawFan(c, boxX, lowerRow, 2, faceDown(inBox))
	t.tab(boxX+max(inBox-1, 0), lowerRow, slate, "BOX")

	for i, card := range v.Hand {
		x := leftX + i*cardStep
		if slices.Contains(v.Played, card) || slices.Contains(t.chosen, card) {
			drawSpace(c, x, lowerRow)
		} else {
			drawCard(c, x, lowerRow, card)
		}
		if !slices.Contains(v.Played, card) && v.Phase != cribbage.ClaimingPlay {
			t.tab(x, lowerRow, crt.Yellow.On(crt.Blue), fmt.Sprint(i+1))
			c.Hot(crt.Area(x, lowerRow, cardWidth, cardHeight), crt.Key('1'+i))
		}
	}
}

func (t *table) drawChosen() {
	const x = pileX + 8
	t.label(x, "FOR "+strings.ToUpper(owner(t.view.Dealer))+" BOX")
	drawSpace(t.c, x, upperRow)
	drawSpace(t.c, x+cardStep, upperRow)
	drawFan(t.c, x, upperRow, cardStep, t.chosen)
	for i, card := range t.chosen {
		t.c.Hot(crt.Area(x+i*cardStep, upperRow, cardWidth, cardHeight), crt.Key('1'+slices.Index(t.view.Hand, card)))
	}
	t.c.Hot(crt.Area(boxX, lowerRow, cardWidth+2, cardHeight), crt.Enter)
}

func (t *table) drawPile() {
	v := t.view
	t.label(pileX, fmt.Sprint("COUNT ", v.Count()))
	drawSpace(t.c, pileX, upperRow)
	step := min(cardStep, (computerX-pileX-cardWidth-2)/max(len(v.Pile)-1, 1))
	drawFan(t.c, pileX, upperRow, step, v.Pile)
	for i, card := range v.Pile {
		seat := cribbage.Computer
		if slices.Contains(v.Hand, card) {
			seat = cribbage.Human
		}
		t.c.Put(pileX+i*step, upperRow+cardHeight-1, crt.Black.On(pegColours[seat]), pegLetters[seat])
	}
	if down := v.Played[:len(v.Played)-len(v.Pile)]; len(down) > 0 {
		t.c.Paragraph(crt.Area(43, lowerRow+2, 19, 3), chalk, "Played before:\n"+shorts(down))
	}
}

func (t *table) drawShow() {
	c, v := t.c, t.view
	show := v.Shows[len(v.Shows)-1]
	t.drawStarter()
	t.label(pileX, strings.ToUpper(showName(show)))
	drawFan(c, pileX, upperRow, cardStep, show.Cards[:])
	for i, s := range v.Shows {
		points := fmt.Sprint(cribbage.Total(s.Count()))
		if s == show && v.Phase == cribbage.ClaimingShow {
			points = "?"
		}
		c.Printf(computerX+3, upperRow+1+2*i, chalk, "%-17s%3s", showName(s), points)
	}

	panel := t.drawSlate()
	items := show.Count()
	switch {
	case v.Phase == cribbage.ClaimingShow:
		c.Center(lowerRow+3, slate, "Count the four cards with the starter, and claim your points.")
	case len(items) == 0:
		c.Center(lowerRow+3, slate, `Nothing at all: "nineteen", the score that no hand can make.`)
	default:
		drawCount(c, panel, items)
	}
}

func (t *table) drawSlate() crt.Rect {
	r := crt.Area(1, lowerRow, crt.Width-2, cardHeight)
	t.c.Fill(r, slate, ' ')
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
		c.Print(x+1, y, slateHead, it.Reason.String())
		c.Print(x+10, y, slate, shorts(it.Cards))
		if columns < 3 {
			c.Right(x+width-7, y, slateHead, fmt.Sprint("+", it.Points))
		}
		c.Right(x+width-2, y, slateMark, fmt.Sprint(total))
	}
}
