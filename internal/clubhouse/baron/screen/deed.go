package screen

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/internal/clubhouse/baron"
)

var paperInk = crt.Black.On(crt.LightGray)

// A card is the panel on the right, filled in from the top.
type card struct {
	c    *crt.Console
	area crt.Rect // what is still blank
	ink  crt.Attr
}

func (t *table) card(heading string, band crt.Attr) *card {
	a := paperInk
	if t.c.Look().Mono {
		a, band = crt.LightGray, paperInk
	}
	if band.Bg() == crt.Black {
		band = crt.White.On(crt.Black)
	}
	inside := t.c.Box(deedArea, a, "")
	t.c.Fill(crt.Area(inside.X, inside.Y, inside.W, 1), band, ' ')
	t.center(inside, inside.Y, band, heading)
	inside.Y, inside.H = inside.Y+1, inside.H-1
	return &card{t.c, inside, a}
}

func (k *card) row(left, right string) {
	if k.area.H > 0 {
		k.c.Print(k.area.X, k.area.Y, k.ink, crt.Fit(left, k.area.W))
		k.c.Right(k.area.X+k.area.W, k.area.Y, k.ink, right)
		k.area.Y, k.area.H = k.area.Y+1, k.area.H-1
	}
}

func (k *card) text(text string) {
	for _, line := range crt.Wrap(text, k.area.W) {
		k.row(line, "")
	}
}

// drawPanel shows whatever is in question: a deal, a card or a deed.
func (t *table) drawPanel(s scene) {
	g := s.game
	switch {
	case s.deal != nil:
		t.drawDeal(g, *s.deal)
	case s.marks == 0 && g.Phase() == baron.Over:
		k := t.card("THE TURF BARON", crt.Black.On(crt.Yellow))
		k.text("\n     ▄▄██████▄▄\n     ▀▄██████▄▀\n        ▀██▀\n       ▄████▄\n")
		k.row(g.Name(g.Winner), compact(g.Worth(g.Winner), 9))
		k.row("Turns", fmt.Sprint(g.Turns))
	case s.deed == none:
		t.card(g.Board.Title, crt.Black.On(crt.Green)).text("\nBuy lots, collect a whole colour, and build on it.\n\nThe last player with any money wins.")
	case s.marks == 0 && g.Phase() == baron.Reading:
		deck, face := g.FaceUp()
		t.card(deck.Name, crt.Black.On(bands[g.Board.Squares[s.deed].Kind].Fg())).text("\n" + face.Text)
	default:
		t.drawDeed(g, s.deed)
	}
}

func (t *table) drawDeed(g *baron.Game, square int) {
	sq, lot := &g.Board.Squares[square], &g.Lots[square]
	k := t.card(sq.Name, bands[sq.Kind])
	kind := sq.Kind.String()
	switch kind = strings.ToUpper(kind[:1]) + kind[1:]; {
	case !sq.Kind.IsLot():
		k.text("\n" + about(g, sq.Kind) + "\n")
	case lot.Mortgaged:
		k.row(kind, "MORTGAGED")
	default:
		k.row(kind, sq.Price.String())
	}
	due := rentStep(g, square)
	for i, caption := range sq.Kind.Captions() {
		mark := " "
		if i == due {
			mark = "►"
		}
		figure := showFigure(sq, i)
		if i == 0 && due == 0 && sq.Kind.IsColour() {
			figure = g.Rent(square, 0).String() // A whole colour doubles it.
		}
		k.row(mark+caption, figure)
	}
	if !sq.Kind.IsLot() {
		return
	}
	if sq.Kind.IsColour() {
		k.row("Each house", g.Board.HouseCost(square).String())
	}
	if lot.Mortgaged {
		k.row("To unmortgage", g.RedeemCost(square).String())
	} else {
		k.row("Mortgage", sq.Loan().String())
	}
	owner := " For sale "
	if lot.Owner != baron.Bank {
		owner = " Owner " + g.Name(lot.Owner) + " "
	}
	t.center(deedArea, deedArea.Y+deedArea.H-1, k.ink, owner)
}

// isMoney reports whether a square's figure is a sum, and not a factor or a percentage.
func isMoney(sq *baron.Square, i int) bool {
	return sq.Kind != baron.Utility && (sq.Kind != baron.IncomeTax || i != 0)
}

func showFigure(sq *baron.Square, i int) string {
	if !isMoney(sq, i) {
		return fmt.Sprintf("%d", sq.Figures[i])
	}
	return sq.Figures[i].String()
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
		return fmt.Sprintf("Visitors are free to go. A prisoner needs a double, a card, or a fine of %v.", baron.Dollars(g.Options[baron.JailFine]))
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

func (t *table) drawDeal(g *baron.Game, d baron.Deal) {
	k := t.card("THE DEAL", crt.Black.On(crt.Green))
	sides := [2]baron.Deal{d, d.Reversed()}
	var lines [2][]string
	for i, side := range sides {
		for _, item := range g.Items(side.Give) {
			lines[i] = append(lines[i], crt.Wrap(item, k.area.W)...)
		}
		if len(lines[i]) == 0 {
			lines[i] = []string{"nothing"}
		}
	}
	room := k.area.H - len(sides)
	for i, side := range sides {
		k.row(strings.ToUpper(g.Name(side.From))+" GIVES", "")
		if fit := max(room-len(lines[1-i]), room/2); len(lines[i]) > fit {
			lines[i] = append(lines[i][:fit-1], "and more")
		}
		for _, line := range lines[i] {
			k.row(line, "")
		}
		if len(lines[0])+len(lines[1]) < room {
			k.row("", "")
		}
	}
}
