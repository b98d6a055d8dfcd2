package raceview

import "hhr/crt"

// A cel is a clear sheet of pixels over the close-up, on which the horses are
// painted before any goes on the screen. It has a margin of one all round.
type cel [celRows + 2][crt.Width + 2]pixel

const celRows = 2 * (callRow - sceneryRow)

// A pixel is one more than its colour, so that the zero pixel is clear.
type pixel uint8

func (p pixel) color() crt.Attr { return crt.Attr(p - 1) }

// stamp paints b with its top left pixel at x, py. Whatever would touch it in
// the same colour is rubbed out first, so that two horses never run together.
func (c *cel) stamp(b bitmap, x, py int, p palette) {
	for _, rubbing := range [...]bool{true, false} {
		for dy, row := range b {
			for dx := range len(row) {
				col, line := x+dx+1, py+dy-2*sceneryRow+1
				if row[dx] == '.' || col < 1 || col > crt.Width || line < 1 || line > celRows {
					continue
				}
				if color, ok := p.color(row[dx]); ok && rubbing {
					c.rubAround(col, line, pixel(color+1))
				} else if ok {
					c[line][col] = pixel(color + 1)
				}
			}
		}
	}
}

func (c *cel) rubAround(col, line int, like pixel) {
	for _, near := range [...]*pixel{&c[line][col-1], &c[line][col+1], &c[line-1][col], &c[line+1][col]} {
		if *near == like {
			*near = 0
		}
	}
}

// expose lays the cel over the screen. A lean or mono picture keeps the ground
// as the background of every cell, which takes far fewer bytes to send.
func (cam camera) expose(c *cel) {
	for row := range celRows / 2 {
		for x := range crt.Width {
			top, bottom := c[2*row+1][x+1], c[2*row+2][x+1]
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
