package screen

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/clubhouse/stewards"
)

// A jacket is a stable's colours.
type jacket struct {
	name        string
	cloth, text crt.Attr
}

var jackets = [stewards.Stables]jacket{
	{"Red", crt.Red, crt.White}, {"Yellow", crt.Yellow, crt.Black}, {"Blue", crt.Blue, crt.White}, {"White", crt.White, crt.Black},
	{"Pink", crt.LightMagenta, crt.Black}, {"Sky", crt.LightCyan, crt.Black}, {"Purple", crt.Magenta, crt.White}, {"Lime", crt.LightGreen, crt.Black},
}

// silks are the colours in which a horse's number is shown.
func (p *party) silks(horse int) crt.Attr {
	if p.Look().Mono {
		return crt.Black.On(crt.White)
	}
	return jackets[horse].text.On(jackets[horse].cloth)
}

// ink is a colour on grass. Without colour, dark ink would turn a whole cell
// over, so all ink is light.
func (p *party) ink(a crt.Attr) crt.Attr {
	if p.Look().Mono && a != crt.White && a != crt.Yellow {
		a = crt.LightGray
	}
	return a.On(crt.Green)
}

// field clears the screen to grass, under a string of bunting.
func (p *party) field() {
	p.Clear(p.ink(crt.White))
	p.Fill(crt.Rows(0, 2), crt.White.On(crt.Blue), ' ')
	p.Fill(crt.Rows(23, 2), crt.White, ' ')
	for x := 1; x < crt.Width; x += 2 {
		cloth := []crt.Attr{crt.LightRed, crt.Yellow, crt.White, crt.LightMagenta, crt.LightCyan}[x/2%5]
		p.Put(x, 1, cloth.On(crt.Blue), '▼')
	}
}

// page starts a screen with a heading, a note at the right, and its help.
func (p *party) page(heading, note, help string) {
	p.field()
	p.Print(1, 0, crt.Yellow.On(crt.Blue), heading)
	p.Right(crt.Width-1, 0, crt.White.On(crt.Blue), note)
	p.Help(heading, help)
}

func (p *party) raceNote() string { return fmt.Sprintf("RACE %d / %d", p.game.Race, p.game.Races) }

// board draws a blackboard in a wooden frame, and returns its inside.
func (p *party) board(r crt.Rect, heading string) crt.Rect {
	inside := p.DoubleBox(r, crt.Brown, "")
	if heading != "" {
		p.Print(r.X+2, r.Y, crt.Yellow, " "+heading+" ")
	}
	return inside.Inset(1, 0)
}

// foot shows the keys, on the last row that every terminal has.
func (p *party) foot(hints ...string) {
	p.Fill(crt.Rows(23, 1), crt.White, ' ')
	p.Hot(crt.Rows(23, 1), 0)
	p.Keys(1, 23, hints...)
	if p.autosave.Failing() {
		p.Right(crt.Width-1, 23, crt.LightRed, "NOT SAVED")
	}
}

func (p *party) number(x, y, horse int) int {
	return p.Printf(x, y, p.silks(horse), " %d ", horse+1) + 1
}

// line draws the rest of a row of a list: as a bar, if it is the one at hand.
func (p *party) line(x, y, horse int, chosen bool, a crt.Attr, text string) {
	mark := ' '
	if chosen {
		mark, a = '►', crt.Black.On(crt.LightGray)
	}
	p.Put(x, y, crt.Yellow, mark)
	p.Print(p.number(x+1, y, horse), y, a, text)
}

func (p *party) ownerName(stable int) string {
	if owner := p.game.Owner(stable); owner != stewards.None {
		return p.game.Players[owner].Name
	}
	return ""
}

// A horse is two rows high and horseLength long, in two strides.
const horseLength, saddle = 9, 3

var (
	strides = [2][2]string{
		{`▄▄▄  ▄▄█▀`, `▄▀▀▀▀▀▀▄ `},
		{` ▄▄  ▄▄█▀`, `▀ █▀▀▀█  `},
	}
	plainStrides = [2][2]string{
		{`~,_  _/^>`, ` //   \\ `},
		{`-,_  _/^>`, ` \\   // `},
	}
)

// drawHorse draws a horse with its tail at x, and its number in the saddle.
func (p *party) drawHorse(x, y, horse, stride int) {
	art := strides
	if p.Look().ASCII {
		art = plainStrides
	}
	for dy, row := range art[stride%2] {
		for dx, glyph := range []rune(row) {
			if glyph != ' ' {
				p.Put(x+dx, y+dy, p.ink(crt.Black), glyph)
			}
		}
	}
	p.Printf(x+saddle, y, p.silks(horse), "%d ", horse+1)
}
