package raceview

import "hhr/crt"

// A layer holds the pixels of the horses in the close-up, which are all drawn
// before any goes on the screen. It has a margin of one pixel all round.
type layer [layerRows + 2][crt.Width + 2]pixel

const layerRows = 2 * (callRow - sceneryRow)

// A pixel is one more than its colour, so that the zero pixel is clear.
type pixel uint8

func (p pixel) color() crt.Attr { return crt.Attr(p - 1) }

// draw paints b with its top left pixel at x, py. A first pass clears whatever
// would touch it in the same colour, so that two horses never run together.
func (l *layer) draw(b bitmap, x, py int, p palette) {
	for _, clearing := range [...]bool{true, false} {
		for dy, row := range b {
			for dx := range len(row) {
				col, line := x+dx+1, py+dy-2*sceneryRow+1
				if row[dx] == '.' || col < 1 || col > crt.Width || line < 1 || line > layerRows {
					continue
				}
				if color, ok := p.color(row[dx]); ok && clearing {
					l.clearAround(col, line, pixel(color+1))
				} else if ok {
					l[line][col] = pixel(color + 1)
				}
			}
		}
	}
}

func (l *layer) clearAround(col, line int, like pixel) {
	for _, near := range [...]*pixel{&l[line][col-1], &l[line][col+1], &l[line-1][col], &l[line+1][col]} {
		if *near == like {
			*near = 0
		}
	}
}

// drawLayer puts l on the screen. A lean or mono picture keeps the ground
// as the background of every cell, which takes far fewer bytes to send.
func (cam camera) drawLayer(l *layer) {
	for row := range layerRows / 2 {
		for x := range crt.Width {
			top, bottom := l[2*row+1][x+1], l[2*row+2][x+1]
			if top == 0 && bottom == 0 {
				continue
			}
			at, y := cam.left(x, 1), sceneryRow+row
			switch ground := cam.Cell(at, y).Attr().Bg(); {
			case top == 0:
				cam.Put(at, y, bottom.color().On(ground), '▄')
			case bottom == 0:
				cam.Put(at, y, top.color().On(ground), '▀')
			case cam.lean || cam.look.Mono:
				cam.Put(at, y, bottom.color().On(ground), '█')
			default:
				putHalves(cam.Screen, at, y, top.color(), bottom.color())
			}
		}
	}
}
