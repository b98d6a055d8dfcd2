package raceview

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
)

// A Tote is the board that people bet from.
type Tote struct {
	Card       *Card
	Conditions string // one line, under the title
	Status     string // at the right of that line, such as a countdown
	// Pools gives the odds. A horse that nobody has backed shows its Odds from
	// the Card, or else its Line.
	Pools tote.Pools

	OwnersInColors bool // each owner's tag is in their colours, for guests to find their horses by
	Plain          bool // each line is in one colour, with no bar under it, for a very slow line

	Starred tote.Field // the posts that have a * after any owner's tag, which Conditions should explain
	// ClaimPrices, unless it is nil, is shown by post in place of the money on each horse.
	ClaimPrices map[int]money.Cents
	// Own, unless it is nil, is shown in place of the money on each horse, and leaves the odds alone.
	Own *tote.Pools
}

const (
	toteRow  = 3
	toteHead = " PP  HORSE             OWNER CLASS  ST MID STR LAST5 LINE  ODDS   WIN PLACE SHOW"
	oddsX    = 58
	moneyX   = 64
)

// Draw draws the board on the top BoardRows rows.
func (t Tote) Draw(s *crt.Screen, look crt.Look) {
	t.Card = t.Card.withColors()
	t.Card.begin(s, BoardRows, t.Card.Meet)
	s.Print(1, 1, crt.LightGray, cut(t.Conditions, crt.Width-3-width(t.Status)))
	s.Right(crt.Width-1, 1, crt.Yellow, t.Status)
	s.Print(0, toteRow-1, crt.Black.On(crt.Cyan), toteHead)
	if t.ClaimPrices != nil {
		s.Printf(moneyX, toteRow-1, crt.Black.On(crt.Cyan), "%*s ", crt.Width-1-moneyX, "CLAIM FOR")
	}
	var best [3]int
	for _, r := range t.Card.starters() {
		best = [3]int{max(best[0], r.St), max(best[1], r.Mid), max(best[2], r.Str)}
	}
	for _, r := range t.Card.Runners {
		if row := t.Row(r.Post); row.H > 0 {
			t.drawRunner(s, look, r, row, best)
			t.tone(s, row)
		}
	}
	t.drawTotals(s)
}

// Row returns the place of a post's runner on the board, for a click or a
// mark. It is empty if there is no such runner.
func (t Tote) Row(post int) crt.Rect {
	rows := 1
	if len(t.Card.Runners) <= race.MaxRunners/2 {
		rows = 2
	}
	for i, r := range t.Card.Runners {
		if r.Post == post && i < race.MaxRunners {
			return crt.Rows(toteRow+i*rows, rows)
		}
	}
	return crt.Rect{}
}

// drawRunner draws one line, with the field's best ratings picked out.
func (t Tote) drawRunner(s *crt.Screen, look crt.Look, r Runner, row crt.Rect, best [3]int) {
	y := row.Y
	if r.Scratched {
		s.Printf(1, y, crt.DarkGray, "%s  %s", r.number(), crt.Fit(r.Name, 24))
		s.Print(oddsX-4, y, crt.LightRed, "SCRATCHED")
		return
	}
	r.badge(s, look, 0, y)
	if t.Starred.Has(r.Post) {
		r.Owner += "*"
	}
	// A name may run on into the room that its owner's tag leaves.
	room := 23 - width(r.Owner) - min(width(r.Owner), 1)
	if r.Age == "" {
		s.Print(5, y, crt.White, abridge(r.Name, room))
	} else {
		x := s.Print(5, y, crt.White, abridge(r.Name, room-width(r.Age)-1))
		s.Print(x+1, y, crt.LightGray, r.Age)
	}
	owner := crt.LightCyan
	if t.OwnersInColors {
		owner = r.lineColors(look, owner)
	}
	s.Right(28, y, owner, r.Owner)
	s.Right(34, y, crt.LightGray, brief(int64(r.Class), 5))
	for i, rating := range [...]int{r.St, r.Mid, r.Str} {
		a := crt.LightGray
		if rating == best[i] {
			a = crt.LightGreen
		}
		s.Right(38+4*i, y, a, strconv.Itoa(rating))
	}
	s.Print(47, y, crt.White, form(r.Last))
	s.Right(57, y, crt.LightGray, r.Line)
	odds := cmp.Or(r.Odds, r.Line)
	if live, ok := t.Pools.Odds(r.Post); ok {
		odds = live.String()
	}
	s.Printf(oddsX, y, crt.Yellow.On(crt.Blue), "%5s ", odds)
	t.drawMoney(s, y, r.Post)
	total := t.Pools.Total(tote.Win)
	if row.H > 1 && total > 0 && !t.Plain {
		const barWidth = 50
		share := float64(t.on(tote.Win, r.Post)) / float64(total)
		bar := round(share * barWidth)
		s.Fill(crt.Area(5, y+1, bar, 1), crt.Green, '■')
		s.Printf(5+bar, y+1, crt.LightGray, " %d%% of the Win pool", round(100*share))
	}
}

// tone takes the colours out of a runner's line on a Plain board, but for the odds.
func (t Tote) tone(s *crt.Screen, row crt.Rect) {
	if t.Plain {
		s.Paint(row, crt.LightGray)
		s.Paint(crt.Area(oddsX, row.Y, moneyX-oddsX, 1), crt.Yellow)
	}
}

// drawMoney ends a runner's line with the money on it, or with the price of a claim.
func (t Tote) drawMoney(s *crt.Screen, y, post int) {
	if t.ClaimPrices != nil {
		s.Right(crt.Width-1, y, crt.White, t.ClaimPrices[post].String())
		return
	}
	for i, pool := range [...]tote.Type{tote.Win, tote.Place, tote.Show} {
		x := [...]int{69, 75, 80}[i]
		if t.Own == nil {
			s.Right(x, y, crt.LightGray, brief(int64(t.on(pool, post)/money.Dollar), 4))
		} else if own := t.Own.On(tote.Wager{Pool: pool, Pick: tote.Pick{uint8(post)}}); own > 0 {
			s.Right(x, y, crt.LightGreen, brief(int64(own/money.Dollar), 4))
		}
	}
}

func (t Tote) on(pool tote.Type, post int) money.Cents {
	return t.Pools.On(tote.Wager{Pool: pool, Pick: tote.Pick{uint8(post)}})
}

func (t Tote) drawTotals(s *crt.Screen) {
	const y = BoardRows - 1
	s.Line(y, crt.Yellow.On(crt.Blue), "POOLS")
	x := 8
	for _, pool := range tote.PoolTypes() {
		if total := t.Pools.Total(pool); total > 0 {
			x = s.Print(x, y, crt.LightCyan.On(crt.Blue), strings.TrimPrefix(pool.Name(), "Daily ")+" ")
			x = s.Print(x, y, crt.White.On(crt.Blue), brief(int64(total/money.Dollar), 4)) + 1
		}
	}
	if x == 8 {
		s.Print(x, y, crt.White.On(crt.Blue), "No money has been bet yet.")
	}
}

// form writes the latest places as a racing paper does, with 0 for tenth or worse.
func form(places engine.Outings) string {
	var text []byte
	for _, p := range places {
		switch {
		case p > 9:
			text = append(text, '0')
		case p > 0:
			text = append(text, '0'+p)
		}
	}
	return cmp.Or(string(text), "-")
}

// brief writes n in at most w columns, of at least 4, rounding down: 9999, 12K, 1.2M.
func brief(n int64, w int) string {
	text := strconv.FormatInt(n, 10)
	for _, unit := range "KMBTQ" {
		if len(text) <= w {
			break
		}
		text = fmt.Sprintf("%d%c", n/1000, unit)
		if n < 10_000 {
			text = fmt.Sprintf("%d.%d%c", n/1000, n/100%10, unit)
		}
		n /= 1000
	}
	return text
}
