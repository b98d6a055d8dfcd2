// Package pdf draws pages of type and pictures on green-bar tractor paper, as a PDF whose
// text can be selected and searched.
package pdf

import (
	"fmt"
	"image/color"
	"io"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"

	"hhr/internal/text/paper"
)

// Measures, in points.
const (
	inch     = 72.0
	line     = inch / 6
	strip    = inch / 2 // the tear-off edge with the holes
	margin   = inch / 4
	top      = 3 * line
	fontSize = 11.0
	advance  = 0.6 * fontSize // the width of a character of Go Mono
	font     = "mono"
)

var ribbon = color.NRGBA{0x22, 0x22, 0x38, 0xff} // blue-black

// Options describe the paper.
type Options struct {
	Title        string
	FormLines    int // the length of a sheet, at six lines an inch
	WideCarriage bool
	Banner       bool // the pages run on over the perforations
}

// Write writes pages, which must be six lines shorter than the form unless they are a banner.
func Write(w io.Writer, pages []paper.Page, opt Options) error {
	size := fpdf.SizeType{Wd: 9.5 * inch, Ht: float64(opt.FormLines) * line}
	if opt.WideCarriage {
		size.Wd = 14.875 * inch
	}
	left := strip + margin
	plain := mostlyPictures(pages)
	if plain { // with its edges torn off, it fits an office printer
		size.Wd -= 2 * strip
		left = margin
	}
	file := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: size})
	c := canvas{Fpdf: file, size: size, left: left, allPica: opt.WideCarriage, plain: plain}
	c.SetTitle(opt.Title, true)
	c.SetCreator("Handicap Horse Racing", false)
	c.SetAutoPageBreak(false, 0)
	c.AddUTF8FontFromBytes(font, "", gomono.TTF)
	c.AddUTF8FontFromBytes(font, "B", gomonobold.TTF)
	c.SetTextColor(int(ribbon.R), int(ribbon.G), int(ribbon.B))
	for _, page := range pages {
		if !opt.Banner {
			c.drawSheet(page, top)
			continue
		}
		for sheet := range page.Sheets(opt.FormLines) {
			c.drawSheet(page, -float64(sheet)*size.Ht)
		}
	}
	return c.Output(w)
}

type canvas struct {
	*fpdf.Fpdf
	size    fpdf.SizeType
	left    float64 // where lines begin
	allPica bool
	plain   bool // the paper has no bars and no holes
}

func points(l paper.Length) float64 { return float64(l) * inch / float64(paper.Inch) }

// drawSheet adds a sheet with those lines that fall on it, when the first is at y.
func (c canvas) drawSheet(lines []paper.Line, y float64) {
	c.AddPage()
	if !c.plain {
		c.drawPaper()
	}
	c.SetLineWidth(0.5)
	c.SetDrawColor(int(ribbon.R), int(ribbon.G), int(ribbon.B))
	for len(lines) > 0 && y < c.size.Ht {
		n := 1
		height := points(lines[0].Height())
		switch {
		case y+height <= 0:
		case lines[0].Band != nil:
			n = c.drawPicture(lines, y)
		default:
			c.drawLine(lines[0], y)
		}
		lines = lines[n:]
		y += float64(n) * height
	}
}

// drawPaper draws the bars, the perforations and the tractor holes.
func (c canvas) drawPaper() {
	const bar = 3 * line
	c.SetFillColor(0xdf, 0xf1, 0xdc)
	for y := top; y+bar <= c.size.Ht-line; y += 2 * bar {
		c.Rect(strip+inch/8, y, c.size.Wd-2*strip-inch/4, bar, "F")
	}
	c.SetDrawColor(0xb8, 0xb8, 0xb8)
	c.SetLineWidth(0.4)
	c.SetDashPattern([]float64{2, 2}, 0)
	c.Line(strip, 0, strip, c.size.Ht)
	c.Line(c.size.Wd-strip, 0, c.size.Wd-strip, c.size.Ht)

	// A dotted line with round caps is a row of holes, in a twentieth of the bytes.
	c.SetDrawColor(0xc4, 0xc4, 0xc8)
	c.SetLineWidth(inch * 5 / 32)
	c.SetLineCapStyle("round")
	c.SetDashPattern([]float64{0.01, inch/2 - 0.01}, 0)
	c.Line(strip/2, inch/4, strip/2, c.size.Ht)
	c.Line(c.size.Wd-strip/2, inch/4, c.size.Wd-strip/2, c.size.Ht)

	c.SetLineCapStyle("butt")
	c.SetDashPattern(nil, 0)
}

// drawLine draws a line of type with its top at y. Like a print head, it
// changes the width of the letters with the pitch, but never their height.
func (c canvas) drawLine(l paper.Line, y float64) {
	const baseline = 0.76 * line
	if c.allPica {
		l.Pitch = paper.Pica
	}
	column := 8 * inch / float64(l.Pitch.Columns())
	x := c.left
	for _, span := range l.Spans {
		width := column * float64(span.Width())
		if span.Style&paper.Underline != 0 {
			c.Line(x, y+line-1, x+width, y+line-1)
		}
		if strings.TrimSpace(span.Text) != "" {
			weight, stretch := "", 100*column/advance
			if span.Style&paper.Bold != 0 {
				weight = "B"
			}
			if span.Style&paper.Wide != 0 {
				stretch *= 2
			}
			c.SetFont(font, weight, fontSize)
			c.RawWriteStr(fmt.Sprintf("%.2f Tz", stretch))
			c.Text(x, y+baseline, span.Text)
		}
		x += width
	}
}
