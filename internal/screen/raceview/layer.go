package raceview

import (
	"hhr/crt"
	"hhr/internal/screen/widgets"
)

// A layer holds the pixels of the horses in the close-up, which are all drawn
// before any goes on the screen. It has a margin of one pixel all round.
type layer [layerRows + 2][crt.Width + 2]pixel

const layerRows = 2 * (callRow - railRow)

// A pixel is a part of a horse. The zero pixel is clear.
type pixel struct{ post, color uint8 }

// index returns the place in a layer of the pixel at x, py, and whether it has one.
func index(x, py int) (col, line int, ok bool) {
	col, line = x+1, py-2*railRow+1
	return col, line, col >= 1 && col <= crt.Width && line >= 1 && line <= layerRows
}

// draw paints a post's bitmap with its top left pixel at x, py. Whatever of
// another horse would touch it is cleared, so that two never run together.
func (l *layer) draw(b bitmap, x, py int, p palette, post int) {
	for dy, row := range b {
		for dx := range len(row) {
			color, painted := p.color(row[dx])
			col, line, inside := index(x+dx, py+dy)
			if painted && inside {
				l.clearBeside(col, line, post)
				l[line][col] = pixel{uint8(post), uint8(color)}
			}
		}
	}
}

// clearRound clears the other horses from beside some cells of a post's.
func (l *layer) clearRound(cells crt.Rect, post int) {
	for py := 2 * cells.Y; py < 2*(cells.Y+cells.H); py++ {
		for x := cells.X; x < cells.X+cells.W; x++ {
			col, line, inside := index(x, py)
			if inside {
				l.clearBeside(col, line, post)
			}
		}
	}
}

func (l *layer) clearBeside(col, line, post int) {
	for y := line - 1; y <= line+1; y++ {
		for x := col - 1; x <= col+1; x++ {
			if int(l[y][x].post) != post {
				l[y][x] = pixel{}
			}
		}
	}
}

// drawLayer puts l on the screen.
func (cam camera) drawLayer(l *layer) {
	for row := range layerRows / 2 {
		for x := range crt.Width {
			top, bottom := l[2*row+1][x+1], l[2*row+2][x+1]
			if top.post != 0 || bottom.post != 0 {
				cam.drawPixels(cam.left(x, 1), railRow+row, top, bottom)
			}
		}
	}
}

// drawPixels draws one cell of a layer. Where it can, it keeps the ground as the background,
// which takes far fewer bytes to send, and is the only way to a bright colour on some terminals.
func (cam camera) drawPixels(x, y int, top, bottom pixel) {
	upper, lower := crt.Attr(top.color), crt.Attr(bottom.color)
	switch {
	case cam.look.ASCII && top == bottom:
		cam.Put(x, y, widgets.Legible(upper), ' ')
	case cam.look.ASCII: // it has no half cells
	case top.post == 0:
		cam.Put(x, y, lower.On(cam.Dirt), '▄')
	case bottom.post == 0:
		cam.Put(x, y, upper.On(cam.Dirt), '▀')
	case upper == lower:
		cam.Put(x, y, upper.On(cam.Dirt), '█')
	default:
		putHalves(cam.Screen, x, y, upper, lower)
	}
}
