package printer

import (
	"math"

	"hhr/internal/text/paper"
)

// typedTestPicture takes the room that is kept for testPicture, so that the page ends at the same line with either.
var typedTestPicture = []string{
	`┌───────┬───────┬───────┬───────┬───────┐`,
	`│  ( )  │███████│ │ │ │ │ / / / │ : . : │`,
	`│       │███████│ │ │ │ │/ / / /│ . : . │`,
	`└───────┴───────┴───────┴───────┴───────┘`,
}

// The measures of the test picture, in dots.
const (
	boxWidth  = 48
	boxHeight = 5*paper.BandRows - 4 // clear of the type below
	boxMargin = 18
)

// testFills say which dots are inked in each box.
var testFills = []func(x, y int) bool{
	ring,
	func(int, int) bool { return true }, // it shows a gap between bands, and a lost top bit
	func(x, _ int) bool { return x%6 < 2 },
	func(x, y int) bool { return (x+y)%8 < 2 }, // it shows a band that is out of step
	controlCodes,
}

// testPicture returns a row of ruled boxes, each with one of testFills.
func testPicture() *paper.Picture {
	p := paper.NewPicture(paper.Coarse, boxHeight)
	for box, fill := range testFills {
		for y := range boxHeight {
			for x := range boxWidth + 1 {
				ruled := x%boxWidth == 0 || y%(boxHeight-1) == 0
				p.Set(boxMargin+box*boxWidth+x, y, ruled || fill(x, y))
			}
		}
	}
	return p
}

func ring(x, y int) bool {
	const dotWidth = 72 / float64(paper.Coarse) // in rows
	radius := math.Hypot(float64(x-boxWidth/2)*dotWidth, float64(y)-(boxHeight-1)/2.0)
	return 13 < radius && radius < 16
}

// controlCodes makes each column the byte of its own number, so that the box has
// all that a link may change or drop: NUL, LF, CR, XON, XOFF, Ctrl-Z and ESC.
func controlCodes(x, y int) bool {
	code := byte((x - 1) % ' ')
	return code&(0x80>>(y%paper.BandRows)) != 0
}
