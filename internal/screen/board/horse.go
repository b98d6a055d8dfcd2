package board

import (
	"strings"

	"hhr/crt"
)

const (
	horseWidth = 7
	clothX     = 2 // where on a horse its number is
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
		"...c...",
		"..SS.HH",
		"HHHHHH.",
		".HHHH..",
		"H....H.",
		".......",
	},
	gathered: {
		"...c...",
		"..SS.HH",
		".HHHHH.",
		"HHHHH..",
		"..HH...",
		".......",
	},
	standing: {
		"..c..H.",
		"..S..HH",
		"HHHHHH.",
		".HHHH..",
		".H..H..",
		".H..H..",
	},
	walking: {
		"..c..H.",
		"..S..HH",
		"HHHHHH.",
		".HHHH..",
		".H..H..",
		"H....H.",
	},
}

// sketches are horses for a display without colour or without half blocks.
var sketches = [...][3]string{
	stretched: {`   o ,_`, `~(__)/"`, `/    \ `},
	gathered:  {`   o ,_`, `-(__)/"`, `  \/   `},
	standing:  {`  o  ,_`, `,(__)/"`, ` |  |  `},
	walking:   {`  o  ,_`, `,(__)/"`, ` /  \  `},
}

// silhouettes are horses in a single row, for sending down a wire.
var silhouettes = [...]string{stretched: "~█__█▀ ", gathered: "-█__█▀ ", standing: ",█__█▀ "}

var mirror = strings.NewReplacer("(", ")", ")", "(", "/", `\`, `\`, "/")

// coats are black, brown, grey and chestnut, as nearly as may be.
var coats = [...]crt.Attr{crt.Black, crt.DarkGray, crt.Black, crt.LightGray, crt.Black, crt.Red}

// coat returns a colour for the horse that goes with its name, and stands out
// from the ground and from its silks.
func (r Runner) coat(ground crt.Attr) crt.Attr {
	n := 0
	for _, b := range []byte(r.Name) {
		n += int(b)
	}
	for ; ; n++ {
		coat := coats[n%len(coats)]
		if coat != ground && coat != r.silks().Body && (ground != crt.Brown || coat != crt.Red) {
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
	case cam.look.ASCII, cam.lean:
		cam.sketch(x, y-1, legible(cam.Dirt), sketches[legs][:]...)
	default:
		p := palette{'H': r.coat(cam.Dirt), 'S': silks.Body, 'c': silks.Trim}
		horses[legs].draw(cam.Screen, cam.left(x, horseWidth), 2*(y-1), cam.mirrored, p)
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
	cam.sign(x+clothX, y, r.cloth(cam.look), r.number())
	if pointed {
		cam.sign(x+clothX-1, y-1, legible(cam.Dirt), "▼")
	}
}
