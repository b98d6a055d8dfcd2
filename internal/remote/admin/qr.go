package admin

import (
	"strings"

	"rsc.io/qr"

	"hhr/crt"
)

// quietZone is the light margin that a scanner needs, in modules.
const quietZone = 4

// A Code is a QR code with its quiet zone, as rows of half blocks. The ink is what is dark.
type Code [][]rune

// NewCode returns the smallest code that holds a link.
func NewCode(link string) (Code, error) {
	modules, err := qr.Encode(link, qr.L)
	if err != nil {
		return nil, err
	}
	blocks := map[[2]bool]rune{{false, false}: ' ', {true, false}: '▀', {false, true}: '▄', {true, true}: '█'}
	end := modules.Size + quietZone
	// The side is odd. The spare half row goes on top, where it parts the code from what is above.
	dark := func(x, y int) bool { return y < -quietZone || modules.Black(x, y) }
	var code Code
	for y := -quietZone - 1; y < end; y += 2 {
		var row []rune
		for x := -quietZone; x < end; x++ {
			row = append(row, blocks[[2]bool{dark(x, y), dark(x, y+1)}])
		}
		code = append(code, row)
	}
	return code, nil
}

// draw puts the code's top left corner at x, y.
func (code Code) draw(c *crt.Console, x, y int) {
	for dy, row := range code {
		for dx, block := range row {
			if block == '█' { // a background leaves no seams between the rows, as a font's block may
				c.Put(x+dx, y+dy, crt.LightGray, ' ')
			} else {
				c.Put(x+dx, y+dy, crt.Black.On(crt.White), block)
			}
		}
	}
}

// Text returns the code for a terminal that takes UTF-8, in black on white or, without colour, in reverse video.
func (code Code) Text(colour bool) string {
	ink := "\x1b[7m"
	if colour {
		ink = "\x1b[30;47;107m" // one that has no bright white keeps the plain one
	}
	var text strings.Builder
	for _, row := range code {
		text.WriteString(ink + string(row) + "\x1b[m\n")
	}
	return text.String()
}
