package art

import (
	"slices"

	"hhr/internal/game"
)

// hatchings stand for the colours as in heraldry: red is upright, blue level, green
// falling, purple rising and yellow dotted. A light colour has its lines further apart.
var hatchings = [game.Colors]Ink{
	Black, Level(2), Falling(3), Level(3).Over(Falling(4)), // black, blue, green, cyan
	Upright(2), Rising(3), Upright(3).Over(Falling(4)), Pale, // red, magenta, brown, light grey
	Dark, Level(4), Falling(5), Level(6).Over(Falling(6)), // dark grey, light blue, light green, light cyan
	Upright(4), Rising(5), dotted, White, // light red, pink, yellow, white
}

func dotted(x, y int) bool { return y%3 == 0 && (x+y/3*4)%8 < 2 }

// InkOf returns the pattern that stands for a colour.
func InkOf(c game.Color) Ink { return hatchings[c%game.Colors] }

// The parts of a set of silks, seen from the front in a square of 64.
var (
	silksBody = Polygon([]Point{
		{27, 19}, {32, 23}, {37, 19}, {46, 22}, {45, 40}, {44, 63}, {20, 63}, {19, 40}, {18, 22},
	}...)
	leftSleeve = Polygon([]Point{{18, 22}, {11, 27}, {2, 54}, {10, 57}, {19, 37}}...)
	sleeves    = slices.Concat(leftSleeve, Polygon(leftSleeve.Scale(-1, 1).Move(64, 0)[0]...))
	silksCap   = Blob([]Point{{23, 13}, {23, 13}, {25, 4}, {32, 1}, {39, 4}, {41, 13}, {41, 13}}...)
	silksPeak  = Blob([]Point{{22, 13}, {22, 13}, {42, 13}, {42, 13}, {32, 16}}...)
)

// DrawSilks draws an owner's jacket and cap in a square.
func DrawSilks(c *Canvas, s game.Silks, topLeft Point, side float64) {
	place := func(part Shape) Shape { return part.Scale(side/64, side/64).Move(topLeft.X, topLeft.Y) }
	colour, trim := InkOf(s.Body), InkOf(s.Trim)
	c.Outlined(place(sleeves), trim, 1)
	c.Outlined(place(silksBody), colour, 1)
	c.Outlined(place(silksCap), trim, 1)
	c.Fill(place(silksPeak), Black)
}
