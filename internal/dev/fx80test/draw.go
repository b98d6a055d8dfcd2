package fx80test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// DPI is how many pixels of a sheet's image make an inch.
const DPI = 144

const (
	leftMargin  = Inch / 4   // from the paper's edge to the first column, and from the last to the other edge
	strikeShift = Inch / 216 // how far down a double strike falls
	boldShift   = Inch / 120 // how far to the right an emphasized letter is struck again
	underlineAt = 8 * Inch / 72
)

// inkDensity is the share of the light that one strike of the ribbon takes away.
const inkDensity = 0.9

var edgeGray = color.Gray{Y: 0xa0}

// Draw returns an image of each sheet, from one perforation to the next, as far as the last that has ink on it.
func (p *Printer) Draw() ([]*image.Gray, error) {
	face, err := newTypeface()
	if err != nil {
		return nil, err
	}
	paper := fanfold{width: p.margin() + 2*leftMargin, length: p.sheetLength()}
	for _, l := range p.letters {
		paper.letter(l, face.glyph(l.r, int(math.Ceil(pixels(l.width)))))
	}
	for d := range p.Dots() {
		paper.dot(d, p.DotPitch())
	}
	return paper.sheets, nil
}

func pixels(l Length) float64 { return float64(l) * DPI / float64(Inch) }

func nearest(l Length) int { return int(math.Round(pixels(l))) }

// pixelAt returns where a place of the head is on the unbroken paper.
func pixelAt(x, y Length) image.Point { return image.Pt(nearest(leftMargin+x), nearest(topMargin+y)) }

// A fanfold is unbroken paper, which has as many sheets as its ink needs.
type fanfold struct {
	width, length Length // of a sheet
	sheets        []*image.Gray
}

// sheet returns the sheet that holds row y of the unbroken paper, and the row at which it starts.
func (f *fanfold) sheet(y int) (sheet *image.Gray, top int) {
	size := image.Rect(0, 0, nearest(f.width), nearest(f.length))
	n := y / size.Dy()
	for len(f.sheets) <= n {
		blank := image.NewGray(size)
		draw.Draw(blank, size, image.NewUniform(edgeGray), image.Point{}, draw.Src)
		draw.Draw(blank, size.Inset(1), image.White, image.Point{}, draw.Src)
		f.sheets = append(f.sheets, blank)
	}
	return f.sheets[n], n * size.Dy()
}

// darken inks a share of a pixel, from 0 to 1.
func (f *fanfold) darken(x, y int, share float64) {
	if share <= 0 {
		return
	}
	sheet, top := f.sheet(y)
	was := float64(sheet.GrayAt(x, y-top).Y)
	sheet.SetGray(x, y-top, color.Gray{Y: uint8(was * (1 - inkDensity*min(share, 1)))})
}

// dot draws a round dot, a little wider than the distance between rows, as ink spreads.
func (f *fanfold) dot(d Dot, pitch Length) {
	radius := 0.56 * pixels(pitch)
	cx, cy := pixels(leftMargin+d.X)+radius, pixels(topMargin+d.Y)+radius
	for y := int(cy - radius - 1); y <= int(cy+radius); y++ {
		for x := int(cx - radius - 1); x <= int(cx+radius); x++ {
			f.darken(x, y, radius+0.5-math.Hypot(float64(x)+0.5-cx, float64(y)+0.5-cy))
		}
	}
}

// letter emphasizes and double-strikes as the printer does, by striking again a little way off.
func (f *fanfold) letter(l letter, glyph *image.Alpha) {
	corner := pixelAt(l.x, l.y)
	f.stamp(glyph, corner)
	if l.bold {
		f.stamp(glyph, corner.Add(image.Pt(nearest(boldShift), 0)))
	}
	if l.strike {
		f.stamp(glyph, corner.Add(image.Pt(0, nearest(strikeShift))))
	}
	if l.underline {
		for x := l.x; x < l.x+l.width; x += Inch / 120 {
			f.dot(Dot{x, l.y + underlineAt}, Inch/72)
		}
	}
}

func (f *fanfold) stamp(glyph *image.Alpha, at image.Point) {
	for y := glyph.Rect.Min.Y; y < glyph.Rect.Max.Y; y++ {
		for x := glyph.Rect.Min.X; x < glyph.Rect.Max.X; x++ {
			f.darken(at.X+x, at.Y+y, float64(glyph.AlphaAt(x, y).A)/0xff)
		}
	}
}
