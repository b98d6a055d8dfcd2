package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/engine/tote"
)

// BoardRows is how many rows, from the top, the tote board and the official
// board take. They leave the rest as it is, for menus and prompts.
const BoardRows = 20

// An Official is the board that goes up after a race.
type Official struct {
	Card   *Card
	Last   race.Frame  // the finish
	Prices tote.Prices // if there was a tote; with the Daily Double's, if any
	Notes  []string    // up to three lines in all are shown, after the exotic prices
}

// Draw draws the board on the top BoardRows rows.
func (o Official) Draw(s *crt.Screen, look crt.Look) {
	s.Fill(crt.Rows(0, BoardRows), crt.LightGray, ' ')
	o.Card.title(s, look, o.Card.Meet)
	order := finishers(o.Last)
	if len(order) == 0 {
		return
	}
	o.drawLamps(s, look, order)
	o.drawPrices(s, look, order)

	const alsoRow, perColumn = 15, 5
	s.Fill(crt.Rows(alsoRow-1, 1), crt.DarkGray, '─')
	rest := order[min(len(order), 3):]
	w := (crt.Width + 1) / max((len(rest)+perColumn-1)/perColumn, 1)
	for i, h := range rest {
		r, x, y := o.Card.runner(h.Post), i/perColumn*w, alsoRow+i%perColumn
		s.Right(x+4, y, crt.Cyan, place(h.Place))
		s.Print(x+5, y, r.cloth(look), r.number())
		if len(rest) <= perColumn {
			s.Printf(x+8, y, crt.LightGray, "%s %-5s %5s %5s", crt.Fit(r.Name, 24), r.Owner, r.Odds, margin(h.Behind, look))
		} else {
			s.Printf(x+8, y, crt.LightGray, "%s %3s", crt.Fit(r.Name, min(w-13, 24)), margin(h.Behind, look))
		}
	}
}

// lengths words a winning margin exactly as the chart gives it.
func lengths(d race.Distance) string {
	switch text := d.Margin(); {
	case text[0] > '9':
		return "a " + text
	case text == "1":
		return "a length"
	case d < race.Length:
		return text + " of a length"
	default:
		return text + " lengths"
	}
}

// drawLamps shows the first three numbers large, beside the winner and the time.
func (o Official) drawLamps(s *crt.Screen, look crt.Look, order []race.Position) {
	const lampWidth, top = 11, 2
	x := 1
	for _, h := range order[:min(len(order), 3)] {
		r := o.Card.runner(h.Post)
		a, text := r.cloth(look), strconv.Itoa(r.Post)
		s.Print(x+4, top-1, crt.LightCyan, place(h.Place))
		s.Fill(crt.Area(x, top, lampWidth, 4), a, ' ')
		for i, d := range text {
			left := x + (lampWidth+1-4*len(text))/2 + 4*i
			digits[d-'0'].draw(s, left, 2*top+1, false, palette{'#': a.Fg()})
		}
		x += lampWidth + 1
	}
	x = 3*(lampWidth+1) + 2
	s.Print(x, top, crt.White.On(crt.Red), " O F F I C I A L ")
	s.Right(crt.Width-1, top, crt.Yellow, "TIME "+o.Last.Clock.Fifths())
	s.Print(x, top+1, crt.White, strings.ToUpper(o.Card.runner(order[0].Post).Name))
	if len(order) > 1 {
		s.Print(x, top+2, crt.LightGray, "wins by "+lengths(order[1].Behind))
	}
	drawFractions(s, x, top+3, o.Last.Fractions, 3)
}

// drawPrices shows what the first three pay, and then the exotic bets.
func (o Official) drawPrices(s *crt.Screen, look crt.Look, order []race.Position) {
	const top, priceX, priceWidth = 7, 46, 11
	s.Line(top, crt.LightCyan.On(crt.Blue), "PP   HORSE                    OWNER  ODDS BACK")
	for i, h := range order[:min(len(order), 3)] {
		r, y := o.Card.runner(h.Post), top+1+i
		s.Printf(r.Badge(s, look, 0, y)+2, y, crt.White, "%s %-5s %5s", crt.Fit(r.Name, 24), r.Owner, r.Odds)
		if i > 0 {
			s.Right(priceX+1, y, crt.LightGray, margin(h.Behind, look))
		}
	}
	var notes []string
	for _, p := range o.Prices {
		column := slices.Index([]tote.Type{tote.Win, tote.Place, tote.Show}, p.Pool)
		row := slices.IndexFunc(order, func(h race.Position) bool { return h.Post == int(p.Pick[0]) })
		price := p.Price.Plain()
		if p.Price == 0 {
			price = "no bets"
		}
		if column < 0 {
			if p.Price != 0 {
				price = "$" + price
			}
			notes = append(notes, fmt.Sprintf("$2 %-13s %-9v %14s", strings.ToUpper(p.Pool.Name()), p.Pick, price))
		} else if row >= 0 && row < 3 {
			right := priceX + (column+1)*priceWidth
			s.Right(right, top, crt.LightCyan.On(crt.Blue), "$2 "+strings.ToUpper(p.Pool.Name()))
			s.Right(right, top+1+row, crt.Yellow, price)
		}
	}
	notes = append(notes, o.Notes...)
	for i, note := range notes[:min(len(notes), 3)] {
		s.Right(crt.Width-1, top+4+i, crt.Yellow, note)
	}
}
