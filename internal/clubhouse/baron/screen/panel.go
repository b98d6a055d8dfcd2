package screen

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/text/english"
)

var panelColour = crt.Black.On(crt.LightGray)

// A panel is the box on the right, filled in from the top.
type panel struct {
	c      *crt.Console
	area   crt.Rect // what is still blank
	colour crt.Attr
}

func (u *ui) newPanel(heading string, band crt.Attr) *panel {
	a := panelColour
	if u.c.Look().Mono {
		a, band = crt.LightGray, panelColour
	}
	if band.Bg() == crt.Black {
		band = crt.White.On(crt.Black)
	}
	inside := u.c.Box(deedArea, a, "")
	u.c.Fill(crt.Area(inside.X, inside.Y, inside.W, 1), band, ' ')
	u.center(inside, inside.Y, band, heading)
	inside.Y, inside.H = inside.Y+1, inside.H-1
	return &panel{u.c, inside, a}
}

func (p *panel) row(left, right string) {
	if p.area.H > 0 {
		p.c.Print(p.area.X, p.area.Y, p.colour, crt.Fit(left, p.area.W))
		p.c.Right(p.area.X+p.area.W, p.area.Y, p.colour, right)
		p.area.Y, p.area.H = p.area.Y+1, p.area.H-1
	}
}

func (p *panel) text(text string) {
	for _, line := range crt.Wrap(text, p.area.W) {
		p.row(line, "")
	}
}

// drawPanel shows whatever is in question: a deal, a card or a deed.
func (u *ui) drawPanel(s scene) {
	g := s.game
	switch {
	case s.deal != nil:
		u.drawDeal(g, *s.deal)
	case s.marks == 0 && g.Phase() == baron.Over:
		p := u.newPanel("THE TURF BARON", crt.Black.On(crt.Yellow))
		p.text("\n     ▄▄██████▄▄\n     ▀▄██████▄▀\n        ▀██▀\n       ▄████▄\n")
		p.row(g.Name(g.Winner), compact(g.Worth(g.Winner), 9))
		p.row("Turns", fmt.Sprint(g.Turns))
	case s.deed == none:
		p := u.newPanel(g.Board.Title, crt.Black.On(crt.Green))
		p.text("\nBuy lots, collect a whole colour, and build on it.\n\nThe last player with any money wins.")
	case s.marks == 0 && g.Phase() == baron.Reading:
		deck, face := g.FaceUp()
		u.newPanel(deck.Name, crt.Black.On(kindColours[g.Board.Squares[s.deed].Kind].Fg())).text("\n" + face.Text)
	default:
		u.drawDeed(g, s.deed)
	}
}

func (u *ui) drawDeed(g *baron.Game, square int) {
	sq, lot := &g.Board.Squares[square], &g.Lots[square]
	p := u.newPanel(sq.Name, kindColours[sq.Kind])
	switch kind := english.Capital(sq.Kind.String()); {
	case !sq.Kind.IsLot():
		p.text("\n" + about(g, sq.Kind) + "\n")
	case lot.Mortgaged:
		p.row(kind, "MORTGAGED")
	default:
		p.row(kind, sq.Price.String())
	}
	due := rentStep(g, square)
	for i, caption := range sq.Kind.Captions() {
		mark := " "
		if i == due {
			mark = "►"
		}
		figure := showFigure(sq.Figures[i], isMoney(sq, i))
		if i == 0 && due == 0 && sq.Kind.IsColour() {
			figure = g.Rent(square, 0).String() // A whole colour doubles it.
		}
		p.row(mark+caption, figure)
	}
	if !sq.Kind.IsLot() {
		return
	}
	if sq.Kind.IsColour() {
		p.row("Each house", g.Board.HouseCost(square).String())
	}
	if lot.Mortgaged {
		p.row("To unmortgage", g.RedeemCost(square).String())
	} else {
		p.row("Mortgage", sq.Loan().String())
	}
	owner := " For sale "
	if lot.Owner != baron.Bank {
		owner = " Owner " + g.Name(lot.Owner) + " "
	}
	u.center(deedArea, deedArea.Y+deedArea.H-1, p.colour, owner)
}

// isMoney reports whether a square's figure is a sum, and not a factor or a percentage.
func isMoney(sq *baron.Square, i int) bool {
	return sq.Kind != baron.Utility && (sq.Kind != baron.IncomeTax || i != 0)
}

func showFigure(figure baron.Dollars, money bool) string {
	if money {
		return figure.String()
	}
	return fmt.Sprintf("%d", figure)
}

// rentStep returns which of a lot's figures is in force, or none.
func rentStep(g *baron.Game, square int) int {
	kind, lot := g.Board.Squares[square].Kind, &g.Lots[square]
	switch {
	case lot.Owner == baron.Bank || lot.Mortgaged:
		return none
	case kind.IsColour():
		return lot.Houses
	}
	lots, _ := g.Holding(square)
	return min(lots.Len(), len(kind.Captions())) - 1
}

func about(g *baron.Game, k baron.Kind) string {
	switch k {
	case baron.Start:
		return "Draw your salary each time round."
	case baron.Jail:
		return fmt.Sprintf("Visitors are free to go. A prisoner needs a double, a card, or a fine of %v.", g.Fine())
	case baron.Rest:
		if g.Options.On(baron.TaxPot) {
			return fmt.Sprintf("Land here to win the pot: %v.", g.Pot)
		}
		return "A place to rest. Nothing happens."
	case baron.Arrest:
		return "Straight to jail, with no salary."
	case baron.IncomeTax:
		return "Pay a share of all that you are worth."
	case baron.LuxuryTax:
		return "Pay up."
	}
	return "Draw a card, and do as it says."
}

func (u *ui) drawDeal(g *baron.Game, d baron.Deal) {
	p := u.newPanel("THE DEAL", crt.Black.On(crt.Green))
	sides := [2]baron.Deal{d, d.Reversed()}
	var lines [2][]string
	for i, side := range sides {
		for _, item := range g.Items(side.Give) {
			lines[i] = append(lines[i], crt.Wrap(item, p.area.W)...)
		}
		if len(lines[i]) == 0 {
			lines[i] = []string{"nothing"}
		}
	}
	room := p.area.H - len(sides)
	for i, side := range sides {
		p.row(strings.ToUpper(g.Name(side.From))+" GIVES", "")
		if fit := max(room-len(lines[1-i]), room/2); len(lines[i]) > fit {
			lines[i] = append(lines[i][:fit-1], "and more")
		}
		for _, line := range lines[i] {
			p.row(line, "")
		}
		if len(lines[0])+len(lines[1]) < room {
			p.row("", "")
		}
	}
}
