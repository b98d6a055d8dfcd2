package raceview

import "hhr/crt"

// The scenery repeats, and scrolls by a whole number of repeats in a move. So it
// moves in an animated picture, and costs nothing to send in a lean one.
const (
	trees     = "  ♣    ♠♣   ,     ♣   .  ♣♣♠    ,   ♣   "
	treeSpeed = 40
	railPosts = 12
	railSpeed = 6 * railPosts
	dirtSpeed = crt.Width
)

var crowdColors = [...]crt.Attr{
	crt.White, crt.Yellow, crt.LightRed, crt.LightCyan, crt.LightGray, crt.LightMagenta, crt.LightGreen,
}

// drawGround draws the close-up without its horses, run sixteenths into the
// race. Near the wire the trees give way to people.
func (cam camera) drawGround(run float64, crowd bool) {
	cam.Fill(crt.Rows(railRow, callRow-railRow), crt.White.On(cam.Dirt), ' ')
	backdrop, rail := []rune(trees), cam.Rail.On(cam.Dirt)
	if cam.Rail == cam.Dirt {
		rail = legible(cam.Dirt)
	}
	for x := range crt.Width {
		at, far := cam.left(x, 1), (x+round(run*treeSpeed))%len(backdrop)
		a, glyph := cam.foliage(), backdrop[far]
		if crowd {
			a, glyph = cam.spectator(far)
		} else if cam.look.ASCII && glyph > '~' {
			glyph = 'Y'
		}
		cam.Put(at, sceneryRow, a, glyph)
		glyph = '═'
		if (x+round(run*railSpeed))%railPosts == 0 {
			glyph = '╤'
		}
		cam.Put(at, railRow, rail, glyph)
	}
	if cam.lean || cam.look.Mono || cam.look.ASCII {
		return
	}
	clod := crt.DarkGray.On(cam.Dirt)
	for i := range 2 * laneRows {
		x := (i*i*37 + i*11 + crt.Width - round(run*dirtSpeed)%crt.Width) % crt.Width
		cam.Put(cam.left(x, 1), laneRow+i%(callRow-laneRow), clod, '·')
	}
}

func (cam camera) foliage() crt.Attr {
	switch {
	case cam.look.Mono:
		return crt.LightGray
	case cam.Infield == crt.LightGreen:
		return crt.Green.On(cam.Infield)
	}
	return crt.LightGreen.On(cam.Infield)
}

// spectator returns the nth person along the rail.
func (cam camera) spectator(n int) (crt.Attr, rune) {
	glyph := []rune("☺☻ ☺☺☻☺ ☻☺☻")[n%11]
	if cam.look.ASCII || cam.lean {
		glyph = rune(`o \o/ oo o/ `[n%12])
	}
	if cam.lean {
		return crt.Yellow, glyph
	}
	return crowdColors[n*n%13%len(crowdColors)], glyph
}
