package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"codeberg.org/go-pdf/fpdf"

	"hhr/internal/text/paper"
)

// drawPicture draws the bands that lines begin with as one image, from y down to
// the foot of the sheet at most, and returns how many those were.
func (c canvas) drawPicture(lines []paper.Line, y float64) int {
	var bands []*paper.Band
	height := 0.0
	for _, l := range lines {
		if l.Band == nil || l.Band.Density != lines[0].Band.Density || y+height >= c.size.Ht {
			break
		}
		bands = append(bands, l.Band)
		height += points(l.Height())
	}

	// Naming an image by its bands stores it once, however many copies are printed.
	var name []byte
	for _, b := range bands {
		name = fmt.Appendf(name, "%p", b)
	}
	options := fpdf.ImageOptions{ImageType: "png"}
	if c.GetImageInfo(string(name)) == nil {
		var file bytes.Buffer
		c.SetError(png.Encode(&file, dots(bands)))
		c.RegisterImageOptionsReader(string(name), options, &file)
	}
	c.ImageOptions(string(name), c.left, y, 8*inch, height, false, options, 0, "")
	return len(bands)
}

// dots returns bands as an image through which the paper shows.
func dots(bands []*paper.Band) image.Image {
	bounds := image.Rect(0, 0, bands[0].Density.Columns(), len(bands)*paper.BandRows)
	img := image.NewPaletted(bounds, color.Palette{color.NRGBA{0xff, 0xff, 0xff, 0}, ribbon})
	for i, b := range bands {
		for x, column := range b.Columns {
			for pin := range paper.BandRows {
				img.Pix[img.PixOffset(x, i*paper.BandRows+pin)] = column << pin >> 7
			}
		}
	}
	return img
}

// mostlyPictures reports whether pages would be better on plain paper.
func mostlyPictures(pages []paper.Page) bool {
	var drawn, all paper.Length
	for _, page := range pages {
		for _, l := range page {
			all += l.Height()
			if l.Band != nil {
				drawn += l.Height()
			}
		}
	}
	return 2*drawn > all
}
