package raceview

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/text/english"
)

// BoardRows is how many rows, from the top, the tote board and the official
// board take. They leave the rest as it is, for menus and prompts.
const BoardRows = 20

// The official board, from the top: the large numbers, the first three and their
// prices, the exotic prices and the notes, and the rest of the field.
const (
	priceRow = 6
	notesRow = priceRow + 4
	alsoRow  = BoardRows - alsoRows
	alsoRows = 5
)

// An Official is the board that goes up after a race.
type Official struct {
	Card   *Card
	Last   race.Frame  // the finish
	Prices tote.Prices // if there was a tote; with the Daily Double's, if any
	Why    string      // one line on how the race was won, shown under the exotic prices
	Notes  []string    // news of the race, shown under that
	Plain  bool        // the large numbers are left out, for a very slow line
}

// Draw draws the board on the top BoardRows rows.
func (o Official) Draw(s *crt.Screen, look crt.Look) {
	o.Card = o.Card.withColors()
	o.Card.begin(s, BoardRows, o.Card.Meet)
	order := finishers(o.Last)
	if len(order) == 0 {
		return
	}
	o.drawNumbers(s, look, order)
	o.drawPrices(s, look, order)

	rest := order[min(len(order), paidPlaces):]
	w := (crt.Width + 1) / max((len(rest)+alsoRows-1)/alsoRows, 1)
	for i, h := range rest {
		r, x, y := o.Card.runner(h.Post), i/alsoRows*w, alsoRow+i%alsoRows
		s.Right(x+4, y, crt.Cyan, english.Ordinal(h.Place))
		a := r.lineColors(look, crt.LightGray)
		x = s.Print(x+5, y, r.listCloth(look), r.number())
		if len(rest) <= alsoRows {
			x = s.Print(x, y, a, " "+r.nameAndOwner(30))
			s.Printf(x, y, crt.LightGray, " %5s %6s", r.Odds, notation.Margin(h.Behind))
		} else {
			x = s.Print(x, y, a, " "+r.nameAndOwner(w-14))
			s.Printf(x, y, crt.LightGray, " %4s", notation.Margin(h.Behind))
		}
	}
}

// drawNumbers shows the first three numbers large, beside the winner and the time.
func (o Official) drawNumbers(s *crt.Screen, look crt.Look, order []race.Position) {
	const numberWidth, top = 11, 2
	x := 1
	for _, h := range order[:min(len(order), paidPlaces)] {
		s.Print(x+4, top-1, crt.LightCyan, english.Ordinal(h.Place))
		if o.Plain {
			s.Printf(x+4, top, crt.White, "#%d", h.Post)
		} else {
			drawLargeNumber(s, look, crt.Area(x, top, numberWidth, 4), o.Card.runner(h.Post).cloth(look), h.Post)
		}
		x += numberWidth + 1
	}
	x = 3*(numberWidth+1) + 2
	s.Print(x, top, crt.White.On(crt.Red), " O F F I C I A L ")
	s.Right(crt.Width-1, top, crt.Yellow, "TIME "+o.Last.Clock.String())
	s.Print(x, top+1, crt.White, strings.ToUpper(o.Card.runner(order[0].Post).Name))
	if len(order) > 1 {
		s.Print(x, top+2, crt.LightGray, "wins by "+notation.Lengths(order[1].Behind))
	}
	drawFractions(s, x-1, top+3, latestFractions(o.Last.Fractions))
}

// drawPrices shows what the first three pay, and then the exotic bets.
func (o Official) drawPrices(s *crt.Screen, look crt.Look, order []race.Position) {
	const top, priceX, priceWidth = priceRow, 46, 11
	s.Line(top, crt.LightCyan.On(crt.Blue), "PP  HORSE                    OWNER  ODDS   BACK")
	for i, h := range order[:min(len(order), paidPlaces)] {
		r, y := o.Card.runner(h.Post), top+1+i
		x := r.badge(s, look, 0, y)
		x = s.Print(x, y, r.lineColors(look, crt.White), " "+r.nameAndOwner(30)+" ")
		s.Printf(x, y, crt.White, "%5s", r.Odds)
		if i > 0 {
			s.Right(priceX+2, y, crt.LightGray, notation.Margin(h.Behind))
		}
	}
	var exotics []string
	for _, p := range o.Prices {
		column := slices.Index([]tote.Type{tote.Win, tote.Place, tote.Show}, p.Pool)
		row := slices.IndexFunc(order, func(h race.Position) bool { return h.Post == int(p.Pick[0]) })
		price := chart.Price(p)
		if column < 0 {
			if p.Price != 0 {
				price = chart.Sum(p.Price)
			}
			exotics = append(exotics, fmt.Sprintf("$2 %s %v: %s", strings.ToUpper(p.Pool.Name()), p.Pick, price))
		} else if row >= 0 && row < paidPlaces {
			right := priceX + (column+1)*priceWidth
			s.Right(right, top, crt.LightCyan.On(crt.Blue), "$2 "+strings.ToUpper(p.Pool.Name()))
			s.Right(right, top+1+row, crt.Yellow, price)
		}
	}
	for i, text := range exotics {
		s.Print(1+i%2*crt.Width/2, notesRow+i/2, crt.Yellow, text)
	}
	y := notesRow + (len(exotics)+1)/2
	if o.Why != "" {
		s.Print(1, y, crt.LightCyan, o.Why)
		y++
	}
	drawNotes(s, y, o.Notes)
}

// drawNotes fills the rows from y to the rest of the field: with a note to a row
// if there is room, and otherwise with all of them run together.
func drawNotes(s *crt.Screen, y int, notes []string) {
	const room = crt.Width - 2
	var lines []string
	for _, note := range notes {
		lines = append(lines, crt.Wrap(note, room)...)
	}
	rows := max(alsoRow-y, 1)
	if len(lines) > rows {
		lines = crt.Wrap(strings.Join(notes, "  "), room)
	}
	if len(lines) > rows {
		const more = "... The chart has the rest."
		lines = append(lines[:rows-1], cut(lines[rows-1], room-len(more))+more)
	}
	if len(lines) < rows {
		s.Fill(crt.Rows(alsoRow-1, 1), crt.DarkGray, '─')
	}
	for i, line := range lines {
		s.Print(1, y+i, crt.LightGreen, line)
	}
}
