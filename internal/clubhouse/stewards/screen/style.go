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
	{"Red", crt.Red, crt.White}, {"Yellow", crt.Yellow, crt.Black}, {"Blue", crt.Blue, crt.White},
	{"White", crt.White, crt.Black}, {"Pink", crt.LightMagenta, crt.Black}, {"Sky", crt.LightCyan, crt.Black},
	{"Purple", crt.Magenta, crt.White}, {"Lime", crt.LightGreen, crt.Black},
}

// silks are the colours in which a horse's number is shown.
func (s *session) silks(horse int) crt.Attr {
	if s.Look().Mono {
		return crt.Black.On(crt.White)
	}
	return jackets[horse].text.On(jackets[horse].cloth)
}

// onGrass puts a colour on green. Without colour, a dark one would reverse the
// whole cell, so all are made light.
func (s *session) onGrass(a crt.Attr) crt.Attr {
	if s.Look().Mono && a != crt.White && a != crt.Yellow {
		a = crt.LightGray
	}
	return a.On(crt.Green)
}

// clearToGrass draws the background of every page: grass, under a row of flags.
func (s *session) clearToGrass() {
	s.Clear(s.onGrass(crt.White))
	s.Fill(crt.Rows(0, 2), crt.White.On(crt.Blue), ' ')
	s.Fill(crt.Rows(23, 2), crt.White, ' ')
	for x := 1; x < crt.Width; x += 2 {
		cloth := []crt.Attr{crt.LightRed, crt.Yellow, crt.White, crt.LightMagenta, crt.LightCyan}[x/2%5]
		s.Put(x, 1, cloth.On(crt.Blue), '▼')
	}
}

// page starts a screen with a heading, a note at the right, and its help.
func (s *session) page(heading, note, helpText string) {
	s.clearToGrass()
	s.Print(1, 0, crt.Yellow.On(crt.Blue), heading)
	s.Right(crt.Width-1, 0, crt.White.On(crt.Blue), note)
	s.Help(heading, helpText)
}

func (s *session) raceNote() string { return fmt.Sprintf("RACE %d / %d", s.game.Race, s.game.Races) }

// panel draws a black box in a brown frame, and returns its inside.
func (s *session) panel(r crt.Rect, heading string) crt.Rect {
	inside := s.DoubleBox(r, crt.Brown, "")
	if heading != "" {
		s.Print(r.X+2, r.Y, crt.Yellow, " "+heading+" ")
	}
	return inside.Inset(1, 0)
}

// showKeys draws the strip, and warns if the game is not being saved.
func (s *session) showKeys(hints ...string) {
	s.Strip(hints...)
	if s.autosave.Failing() {
		s.Status("NOT SAVED")
	}
}

func (s *session) drawNumber(x, y, horse int) int {
	return s.Printf(x, y, s.silks(horse), " %d ", horse+1) + 1
}

// drawRow draws a horse's number and its row of a list: as a bar, if it is chosen.
func (s *session) drawRow(x, y, horse int, chosen bool, a crt.Attr, text string) {
	mark := ' '
	if chosen {
		mark, a = '►', crt.Black.On(crt.LightGray)
	}
	s.Put(x, y, crt.Yellow, mark)
	s.Print(s.drawNumber(x+1, y, horse), y, a, text)
}

func (s *session) ownerName(stable int) string {
	if owner := s.game.Owner(stable); owner != stewards.None {
		return s.game.Players[owner].Name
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
func (s *session) drawHorse(x, y, horse, stride int) {
	art := strides
	if s.Look().ASCII {
		art = plainStrides
	}
	for dy, row := range art[stride%2] {
		for dx, glyph := range []rune(row) {
			if glyph != ' ' {
				s.Put(x+dx, y+dy, s.onGrass(crt.Black), glyph)
			}
		}
	}
	s.Printf(x+saddle, y, s.silks(horse), "%d ", horse+1)
}
