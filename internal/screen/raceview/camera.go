package raceview

import "hhr/crt"

// A camera looks across the track from the grandstand. It works as if horses
// ran from left to right, and mirrors the picture on a clockwise course.
type camera struct {
	*crt.Screen
	Course
	*horseSize
	look     crt.Look
	lean     bool
	outlines bool // see Card.outlines
	mirrored bool
}

func (c *Card) camera(s *crt.Screen, look crt.Look, size *horseSize, lean bool) camera {
	return camera{
		Screen: s, Course: c.Course.colors(look), horseSize: size, look: look, lean: lean,
		outlines: c.outlines(look), mirrored: c.Course.Shape.Clockwise,
	}
}

// left returns the screen column of something w wide at x.
func (cam camera) left(x, w int) int {
	if cam.mirrored {
		return crt.Width - x - w
	}
	return x
}

// label draws text, which reads from left to right even if the picture is mirrored.
func (cam camera) label(x, y int, a crt.Attr, text string) {
	cam.Print(cam.left(x, width(text)), y, a, text)
}

// mark draws one glyph of a picture, turned round if the picture is mirrored.
func (cam camera) mark(x, y int, a crt.Attr, glyph rune) {
	if cam.mirrored {
		glyph = mirrorImage(glyph)
	}
	cam.Put(cam.left(x, 1), y, a, glyph)
}

func mirrorImage(glyph rune) rune {
	for _, pair := range [...][2]rune{{'(', ')'}, {'/', '\\'}} {
		switch glyph {
		case pair[0]:
			return pair[1]
		case pair[1]:
			return pair[0]
		}
	}
	return glyph
}

// A sign is text at a place in the camera's picture.
type sign struct {
	x, y int
	text string
}

func (s sign) area() crt.Rect { return crt.Area(s.x, s.y, width(s.text), 1) }

func overlap(a, b crt.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}
