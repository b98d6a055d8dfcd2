package board

import (
	"strings"

	"hhr/crt"
)

const (
	horseWidth = 10
	clothWidth = 3
	clothX     = 3 // where on a horse its number is
)

// A stride is the position of a horse's legs.
type stride int

const (
	stretched stride = iota
	gathered
	standing
	walking
)

// horses are three rows tall, with the number in the middle one. H is the
// horse, S the jockey's silks and c the cap.
var horses = [...]bitmap{
	stretched: {
		".....c.H..",
		"...SS..HHH",
		"HHHHHHHH.H",
		"..HHHHHH..",
		".HH....HH.",
		"HH......H.",
	},
	gathered: {
		".....c.H..",
		"...SS..HHH",
		".HHHHHHH.H",
		"H.HHHHHH..",
		"..HH...H..",
		"...H..HH..",
	},
	standing: {
		"....c..H..",
		"....S..HHH",
		".HHHHHHH.H",
		"H.HHHHHH..",
		"..H....H..",
		"..H....H..",
	},
	walking: {
		"....c..H..",
		"....S..HHH",
		".HHHHHHH.H",
		"H.HHHHHH..",
		"..H....H..",
		".H......H.",
	},
}

// sketches are horses for a display without colour or without half blocks.
var sketches = [...][3]string{
	stretched: {`    _o ,^.`, `~~(___)/  `, ` _/    \_ `},
	gathered:  {`    _o ,^.`, `-~(___)/  `, `   \ /    `},
	standing:  {`    o  ,^.`, ` ,(___)/  `, `  |   |   `},
	walking:   {`    o  ,^.`, ` ,(___)/  `, `  /   \   `},
}

var mirror = strings.NewReplacer("(", ")", ")", "(", "/", `\`, `\`, "/")

// coats are given out by post, so that neighbours seldom match.
var coats = [...]crt.Attr{crt.LightGray, crt.Black, crt.DarkGray, crt.Black, crt.LightGray, crt.Black, crt.White}

// coat returns a colour for the horse that stands out from the ground and from
// its silks.
func (r Runner) coat(ground crt.Attr) crt.Attr {
	for n := uint(r.Post); ; n++ {
		if coat := coats[n%uint(len(coats))]; coat != ground && coat != r.silks().Body {
			return coat
		}
	}
}

// jacket returns the runner's silks as they can be seen against the ground.
func (r Runner) jacket(ground crt.Attr) Silks {
	s := r.silks()
	if s.Body == ground {
		s.Body = s.Trim
	}
	if s.Trim == ground {
		s.Trim = s.Body
	}
	return s
}

// drawHorse draws a horse with its tail in column x and its body in row y.
func (cam camera) drawHorse(r Runner, x, y int, legs stride) {
	silks := r.jacket(cam.Dirt)
	switch {
	case cam.look.Mono:
		cam.sketch(x, y-1, crt.White, sketches[legs][:]...)
	case cam.look.ASCII:
		cam.sketch(x, y-1, legible(cam.Dirt), sketches[legs][:]...)
	case cam.lean:
		cam.silhouette(horses[legs], x, y-1, cam.ink())
	default:
		p := palette{'H': r.coat(cam.Dirt), 'S': silks.Body, 'c': silks.Trim}
		horses[legs].draw(cam.Screen, cam.left(x, horseWidth), 2*(y-1), cam.mirrored, p)
	}
}

// ink returns the one colour of all the horses in a lean picture.
func (cam camera) ink() crt.Attr {
	if cam.Dirt == crt.Black || cam.Dirt == crt.Blue || cam.Dirt == crt.DarkGray {
		return crt.White
	}
	return crt.Black
}

// silhouette draws a bitmap in one colour, on whole cells. Without changes of
// background it takes far fewer bytes to send.
func (cam camera) silhouette(b bitmap, x, y int, color crt.Attr) {
	for py := 0; py < len(b); py += 2 {
		for dx := range len(b[py]) {
			at, a := cam.left(x+dx, 1), color.On(cam.Dirt)
			switch top, bottom := b[py][dx] != '.', b[py+1][dx] != '.'; {
			case top && bottom:
				cam.Put(at, y+py/2, a, '█')
			case top:
				cam.Put(at, y+py/2, a, '▀')
			case bottom:
				cam.Put(at, y+py/2, a, '▄')
			}
		}
	}
}

// sketch draws rows of text in which spaces are clear.
func (cam camera) sketch(x, y int, a crt.Attr, rows ...string) {
	for dy, row := range rows {
		if cam.mirrored {
			row = mirror.Replace(row)
		}
		for dx, glyph := range []rune(row) {
			if glyph != ' ' {
				cam.Put(cam.left(x+dx, 1), y+dy, a, glyph)
			}
		}
	}
}

// drawCloth draws the number on a horse that drawHorse has drawn, and an arrow
// over it if it is to be pointed out.
func (cam camera) drawCloth(r Runner, x, y int, pointed bool) {
	if !cam.look.Mono {
		r.Silks = r.jacket(cam.Dirt)
	}
	cam.sign(x+clothX, y, r.cloth(cam.look), crt.Fit(r.number(), clothWidth))
	if pointed {
		cam.sign(x+clothX-1, y-1, legible(cam.Dirt), "▼")
	}
}
