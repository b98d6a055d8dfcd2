package fx80test

import (
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A typeface is Go Mono, stretched to any pitch. It stands in for the letters in the printer's ROM.
type typeface struct {
	face   font.Face
	glyphs map[glyphKey]*image.Alpha
}

type glyphKey struct {
	r     rune
	width int
}

func newTypeface() (*typeface, error) {
	parsed, err := opentype.Parse(gomono.TTF)
	if err != nil {
		return nil, err
	}
	// Letters are drawn large and then reduced, since a face cannot be stretched.
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: 100, DPI: 72})
	if err != nil {
		return nil, err
	}
	return &typeface{face, map[glyphKey]*image.Alpha{}}, nil
}

// glyph returns r in a cell of the given width and a line's height, so that ruled lines meet.
// The top of a capital, where the first pin strikes, is at y = 0.
func (t *typeface) glyph(r rune, width int) *image.Alpha {
	key := glyphKey{r, width}
	if glyph, ok := t.glyphs[key]; ok {
		return glyph
	}
	metrics := t.face.Metrics()
	advance, _ := t.face.GlyphAdvance('M') // every letter has the same
	large := image.NewAlpha(image.Rect(0, -metrics.Ascent.Floor(), advance.Floor(), metrics.Descent.Floor()))
	pen := font.Drawer{Dst: large, Src: image.Opaque, Face: t.face, Dot: fixed.P(0, 0)}
	pen.DrawString(string(r))

	height := nearest(lineHeight)
	above := (metrics.Ascent - metrics.CapHeight).Round() * height / large.Rect.Dy()
	glyph := image.NewAlpha(image.Rect(0, -above, width, height-above))
	draw.CatmullRom.Scale(glyph, glyph.Rect, large, large.Rect, draw.Src, nil)
	t.glyphs[key] = glyph
	return glyph
}
