package art

import (
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"hhr/internal/text/cp437"
)

// A Font is one of the Go fonts, which have every glyph of code page 437.
type Font struct{ load func() *sfnt.Font }

// The fonts. Thinner ones break up into dots.
var (
	Sans   = newFont(gobold.TTF)
	Italic = newFont(gobolditalic.TTF)
	Slab   = newFont(gomonobold.TTF) // with serifs, and every letter of one width
)

func newFont(ttf []byte) Font {
	return Font{sync.OnceValue(func() *sfnt.Font { return built(sfnt.Parse(ttf)) })}
}

// built is for reading the fonts that are built in, which cannot fail unless the program is wrong.
func built[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Glyphs are read at this size, and scaled.
const (
	em        = 2048
	capHeight = 1480
)

// Text returns one line of text with capitals so many points high, of which 7 is the least that reads well.
// It starts at the origin, which is on its baseline.
func (f Font) Text(height float64, text string) Shape {
	steps := 2 + int(math.Sqrt(height)/3)
	var s Shape
	x := 0.0
	for _, r := range cp437.Fold(text) {
		glyph, advance := f.glyph(r, steps)
		switch r {
		case ' ': // dots spread, and would close the gap
			advance *= 1.25
		case '0': // the font's own has a slash, and in dots looks like an 8
			letter, wider := f.glyph('O', steps)
			glyph = letter.Scale(advance/wider, 1)
		}
		s = append(s, glyph.Move(x, 0)...)
		x += advance
	}
	return s.Scale(height/capHeight, height/capHeight)
}

// glyph returns a character, with each curve as some straight steps, and how far on the next one starts.
func (f Font) glyph(r rune, steps int) (s Shape, advance float64) {
	var buf sfnt.Buffer
	face := f.load()
	index := built(face.GlyphIndex(&buf, r))
	s = flatten(built(face.LoadGlyph(&buf, index, em, nil)), steps)
	return s, float64(built(face.GlyphAdvance(&buf, index, em, font.HintingNone)))
}

// Centered returns a line of text in the middle of a box, with capitals as high as the box.
// One that is too long is first made narrower, and then lower as well.
func (f Font) Centered(box Rect, text string) Shape {
	const narrowest = 0.65
	s := f.Text(box.H, text)
	bounds := s.Bounds()
	across := 1.0
	if bounds.W > box.W {
		across = box.W / bounds.W
	}
	down := min(across/narrowest, 1)
	baseline := math.Round(box.Center().Y + box.H*down/2) // on a row of dots, or the feet are ragged
	return s.Move(-bounds.Center().X, 0).Scale(across, down).Move(box.Center().X, baseline)
}

// flatten reads TrueType outlines, whose curves are all quadratic.
func flatten(segments sfnt.Segments, steps int) Shape {
	point := func(p fixed.Point26_6) Point { return Point{float64(p.X), float64(p.Y)} }
	var s Shape
	for _, segment := range segments {
		if segment.Op == sfnt.SegmentOpMoveTo {
			s = append(s, nil)
		}
		outline := &s[len(s)-1]
		if segment.Op != sfnt.SegmentOpQuadTo {
			*outline = append(*outline, point(segment.Args[0]))
			continue
		}
		from, control, to := (*outline)[len(*outline)-1], point(segment.Args[0]), point(segment.Args[1])
		for step := 1; step <= steps; step++ {
			t := float64(step) / float64(steps)
			*outline = append(*outline, partWay(partWay(from, control, t), partWay(control, to, t), t))
		}
	}
	return s
}
