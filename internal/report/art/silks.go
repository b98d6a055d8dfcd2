package art

import "hhr/internal/game"

// hatchings stand for the colours as in heraldry: red is upright, blue level, green
// falling, purple rising and yellow dotted. A light colour has its lines further apart.
var hatchings = [game.Colors]Ink{
	Black, Level(2), falling(3), Level(3).Over(falling(4)), // black, blue, green, cyan
	upright(2), rising(3), upright(3).Over(falling(4)), Pale, // red, magenta, brown, light grey
	Dark, Level(4), falling(5), Level(6).Over(falling(6)), // dark grey, light blue, light green, light cyan
	upright(4), rising(5), dotted, White, // light red, pink, yellow, white
}

func dotted(x, y int) bool { return y%3 == 0 && (x+y/3*4)%8 < 2 }

// inkOf returns the pattern that stands for a colour.
func inkOf(c game.Color) Ink { return hatchings[c%game.Colors] }

// plainSilks are for a horse that has no owner's colours.
var plainSilks = game.Silks{Body: game.ColorNamed("white"), Trim: game.ColorNamed("white")}

// The parts of a set of silks, seen from the front in a square of 64.
var (
	silksBody = polygon([]Point{
		{27, 19}, {32, 23}, {37, 19}, {46, 22}, {45, 40}, {44, 63}, {20, 63}, {19, 40}, {18, 22},
	}...)
	leftSleeve = polygon([]Point{{18, 22}, {11, 27}, {2, 54}, {10, 57}, {19, 37}}...)
	sleeves    = mirrored(leftSleeve.Move(-32, 0)).Move(32, 0)
	silksCap   = blob([]Point{{23, 13}, {23, 13}, {25, 4}, {32, 1}, {39, 4}, {41, 13}, {41, 13}}...)
	silksPeak  = blob([]Point{{22, 13}, {22, 13}, {42, 13}, {42, 13}, {32, 16}}...)
)

// DrawSilks draws an owner's jacket and cap in a square.
func DrawSilks(c *Canvas, s game.Silks, topLeft Point, side float64) {
	place := func(part Shape) Shape { return part.Scale(side/64, side/64).Move(topLeft.X, topLeft.Y) }
	colour, trim := inkOf(s.Body), inkOf(s.Trim)
	c.Outlined(place(sleeves), trim, 1)
	c.Outlined(place(silksBody), colour, 1)
	c.Outlined(place(silksCap), trim, 1)
	c.Fill(place(silksPeak), Black)
}
