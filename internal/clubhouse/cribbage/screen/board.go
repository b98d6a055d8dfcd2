package screen

import (
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
)

// The board has two streets, out along the top and home along the bottom, with
// a lane in each for either player and the scores between them.
const (
	boardTop   = 1
	boardMid   = boardTop + 2
	firstHoleX = 5
	lastHoleX  = 75
	flashTime  = 500 * time.Millisecond
)

var (
	wood       = crt.White.On(crt.Brown)
	pegColours = [2]crt.Attr{cribbage.Human: crt.Yellow, cribbage.Computer: crt.LightCyan}
	pegLetters = [2]rune{cribbage.Human: 'Y', cribbage.Computer: 'C'}
)

// hole returns the place of a seat's hole. Holes 0 and -1 are where its pegs start.
func hole(seat cribbage.Seat, n, target int) (x, y int) {
	street, lane := target/2, 1+int(seat)
	along := func(i int) int {
		if target == cribbage.ShortGame {
			return 1 + 2*i + 2*(i/5)
		}
		return i + i/5
	}
	switch {
	case n <= 0:
		return firstHoleX - 2 + n, boardMid - lane
	case n <= street:
		return firstHoleX + along(n-1), boardMid - lane
	case n < target:
		return lastHoleX - along(n-street-1), boardMid + lane
	}
	return firstHoleX - 2, boardMid + lane
}

func (t *table) drawBoard() {
	c, v := t.c, t.view
	holes := crt.Black.On(crt.Brown)
	c.Fill(crt.Area(1, boardTop, crt.Width-2, 5), wood, ' ')
	if c.Look().Mono {
		holes = crt.LightGray
		c.Fill(crt.Area(0, boardTop, 1, 5), holes, '│')
		c.Fill(crt.Area(crt.Width-1, boardTop, 1, 5), holes, '│')
	}
	for i, glyph := range []rune("┐││↓┘") {
		c.Put(lastHoleX+2, boardTop+i, holes, glyph)
	}
	for _, seat := range seats {
		for n := -1; n <= v.Target; n++ {
			x, y := hole(seat, n, v.Target)
			c.Put(x, y, holes, '·')
		}
		x, y := hole(seat, v.Target, v.Target)
		c.Put(x, y, wood, '○')
		if v.Target == cribbage.LongGame { // the skunk line
			x, y = hole(seat, 90, v.Target)
			c.Put(x-1, y, wood, '│')
		}
		t.drawPegs(seat)
	}

	for seat, x := range [2]int{cribbage.Human: firstHoleX, cribbage.Computer: lastHoleX - 13} {
		c.Printf(x, boardMid, crt.Black.On(pegColours[seat]), " %-8s %3d ", [...]string{"YOU", "COMPUTER"}[seat], t.front[seat])
	}
	switch {
	case v.Phase == cribbage.Cutting:
		c.Center(boardMid, wood, "Cut for deal")
	case v.Dealer == cribbage.Human:
		c.Center(boardMid, wood, "◄ Your box")
	default:
		c.Center(boardMid, wood, "Computer's box ►")
	}
}

// drawPegs draws a seat's two pegs. The dealer's flash, by the clock because
// many terminals will not blink.
func (t *table) drawPegs(seat cribbage.Seat) {
	colour := pegColours[seat]
	front, back := crt.Black.On(colour), colour.On(crt.Brown)
	switch v := t.view; {
	case seat != v.Dealer || v.Phase == cribbage.Cutting || v.Phase == cribbage.GameOver:
	case t.Pace == 0:
		front, back = front|crt.Blink, back|crt.Blink
	default:
		now := t.c.Now()
		t.c.WakeIn(now.Truncate(flashTime).Add(flashTime).Sub(now))
		if now.Truncate(2 * flashTime).Before(now.Truncate(flashTime)) {
			front, back = back, crt.LightGray.On(crt.Brown)
		}
	}
	x, y := hole(seat, min(t.back[seat], t.front[seat]-1), t.view.Target)
	t.c.Put(x, y, back, '■')
	x, y = hole(seat, t.front[seat], t.view.Target)
	t.c.Put(x, y, front, pegLetters[seat])
}

// movePegs walks the pegs to the score, hole by hole. A key cuts that short,
// and is kept for the next wait.
func (t *table) movePegs() error {
	defer func() {
		t.front, t.back = t.view.Score, t.view.Back
		t.drawBoard()
	}()
	for _, seat := range seats {
		t.back[seat] = t.view.Back[seat]
		for t.Pace > 0 && t.front[seat] < t.view.Score[seat] {
			t.front[seat]++
			t.drawBoard()
			ev, err := t.c.WaitFor(t.beat() / 16)
			if err != nil {
				return err
			}
			if ev.Key != crt.Timeout && ev.Key != crt.News {
				t.c.Unread(ev)
				return nil
			}
		}
	}
	return nil
}

func terms(o cribbage.Options) string {
	text := fmt.Sprintf("%v, to %d", o.Level, o.Target)
	if o.Muggins {
		text += ", muggins"
	}
	return text
}
