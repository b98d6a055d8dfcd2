package screen

import (
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/screen/sound"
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
	boardColour = crt.White.On(crt.Brown)
	pegColours  = [2]crt.Attr{cribbage.Human: crt.Yellow, cribbage.Computer: crt.LightCyan}
	pegLetters  = [2]rune{cribbage.Human: 'Y', cribbage.Computer: 'C'}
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

func (u *ui) drawBoard() {
	c, v := u.c, u.view
	holes := crt.Black.On(crt.Brown)
	c.Fill(crt.Area(1, boardTop, crt.Width-2, 5), boardColour, ' ')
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
		c.Put(x, y, boardColour, '○')
		if v.Target == cribbage.LongGame { // the skunk line
			x, y = hole(seat, 90, v.Target)
			c.Put(x-1, y, boardColour, '│')
		}
		u.drawPegs(seat)
	}

	for seat, x := range [2]int{cribbage.Human: firstHoleX, cribbage.Computer: lastHoleX - 13} {
		name := [...]string{"YOU", "COMPUTER"}[seat]
		c.Printf(x, boardMid, crt.Black.On(pegColours[seat]), " %-8s %3d ", name, u.front[seat])
	}
	switch {
	case v.Phase == cribbage.Cutting:
		c.Center(boardMid, boardColour, "Cut for deal")
	case v.Dealer == cribbage.Human:
		c.Center(boardMid, boardColour, "◄ Your box")
	default:
		c.Center(boardMid, boardColour, "Computer's box ►")
	}
}

// drawPegs draws a seat's two pegs. The dealer's are flashed by a timer,
// because many terminals will not blink.
func (u *ui) drawPegs(seat cribbage.Seat) {
	colour := pegColours[seat]
	front, back := crt.Black.On(colour), colour.On(crt.Brown)
	switch v := u.view; {
	case seat != v.Dealer || v.Phase == cribbage.Cutting || v.Phase == cribbage.GameOver:
	case u.Pace == 0:
		front, back = front|crt.Blink, back|crt.Blink
	default:
		now := u.c.Now()
		u.c.WakeIn(now.Truncate(flashTime).Add(flashTime).Sub(now))
		if now.Truncate(2 * flashTime).Before(now.Truncate(flashTime)) {
			front, back = back, crt.LightGray.On(crt.Brown)
		}
	}
	x, y := hole(seat, min(u.back[seat], u.front[seat]-1), u.view.Target)
	u.c.Put(x, y, back, '■')
	x, y = hole(seat, u.front[seat], u.view.Target)
	u.c.Put(x, y, front, pegLetters[seat])
}

// movePegs walks the pegs to the score, hole by hole. A key cuts that short,
// and is kept for the next wait.
func (u *ui) movePegs() error {
	defer func() {
		u.front, u.back = u.view.Score, u.view.Back
		u.drawBoard()
	}()
	for _, seat := range seats {
		u.back[seat] = u.view.Back[seat]
		for u.Pace > 0 && u.front[seat] < u.view.Score[seat] {
			u.front[seat]++
			u.drawBoard()
			u.playTune(sound.Peg)
			ev, err := u.c.WaitFor(u.pauseUnit() / 16)
			if err != nil {
				return err
			}
			if ev.Key != crt.Timeout && ev.Key != crt.News {
				u.c.Unread(ev)
				return nil
			}
		}
	}
	return nil
}
