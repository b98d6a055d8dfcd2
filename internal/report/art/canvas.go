// Package art draws the pictures that are printed: shapes, letters, horses and silks, in black dots.
//
// Everything is measured in points, whatever the density of the dots. A [Shape] is made, moved into
// place, and filled on a [Canvas] with an [Ink], which covers what was there.
package art

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"hhr/internal/text/paper"
)

// Width is that of every canvas: the eight inches of the carriage.
const Width = 8 * 72

// A Canvas is a picture that is being drawn.
type Canvas struct {
	picture  *paper.Picture
	scale    float64 // dots to a point, across
	sideways bool    // shapes are turned to run down the paper
	raster   vector.Rasterizer
	cover    []uint8
}

// NewCanvas returns a blank canvas of so many rows, which are a point apart.
func NewCanvas(density paper.Density, rows int) *Canvas {
	return &Canvas{picture: paper.NewPicture(density, rows), scale: float64(density) / 72}
}

// Picture returns what has been drawn.
func (c *Canvas) Picture() *paper.Picture { return c.picture }

// Bounds returns the whole canvas, which is a whole number of bands high.
func (c *Canvas) Bounds() Rect { return Rect{0, 0, Width, float64(c.picture.Rows())} }

// Fill paints the dots that a shape covers by half or more.
func (c *Canvas) Fill(s Shape, ink Ink) {
	if c.sideways {
		s = s.Map(func(p Point) Point { return Point{Width - p.Y, p.X} })
	}
	box := c.dotsUnder(s.Bounds())
	if box.Empty() {
		return
	}
	cover := c.coverOf(s, box)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := cover[(y-box.Min.Y)*box.Dx():][:box.Dx()]
		for i, share := range row {
			if share >= 0x80 {
				x := box.Min.X + i
				c.picture.Set(x, y, ink(x, y))
			}
		}
	}
}

// Outlined fills a shape, inside a black line of some width that is drawn round it.
func (c *Canvas) Outlined(s Shape, ink Ink, width float64) {
	c.Fill(s.Grown(width), Black)
	c.Fill(s, ink)
}

// dotsUnder returns the dots of the canvas that a rectangle touches.
func (c *Canvas) dotsUnder(r Rect) image.Rectangle {
	dots := func(r Rect) image.Rectangle {
		return image.Rect(int(math.Floor(r.X*c.scale)), int(math.Floor(r.Y)),
			int(math.Ceil(r.Right()*c.scale)), int(math.Ceil(r.Bottom())))
	}
	return dots(r).Intersect(dots(c.Bounds()))
}

// coverOf returns how much of each dot in a box a shape covers, row by row.
func (c *Canvas) coverOf(s Shape, box image.Rectangle) []uint8 {
	place := func(p Point) (x, y float32) {
		return float32(p.X*c.scale - float64(box.Min.X)), float32(p.Y - float64(box.Min.Y))
	}
	c.raster.Reset(box.Dx(), box.Dy())
	c.raster.DrawOp = draw.Src
	for _, outline := range s {
		for i, p := range outline {
			if i == 0 {
				c.raster.MoveTo(place(p))
			} else {
				c.raster.LineTo(place(p))
			}
		}
		c.raster.ClosePath()
	}
	dots := box.Dx() * box.Dy()
	if len(c.cover) < dots {
		c.cover = make([]uint8, dots)
	}
	mask := &image.Alpha{Pix: c.cover, Stride: box.Dx(), Rect: c.raster.Bounds()}
	c.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return c.cover
}

// Frame paints a margin of some width inside a rectangle, and leaves the middle alone.
func (c *Canvas) Frame(r Rect, width float64, ink Ink) {
	for _, side := range r.sides(width) {
		c.Fill(side.Shape(), ink)
	}
}
