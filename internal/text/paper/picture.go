package paper

import "slices"

// Density is how many dots of a picture there are to an inch across.
type Density int

// The densities that every Epson has. Fine takes twice the bytes and the time.
const (
	Coarse Density = 60
	Fine   Density = 120
)

// Columns returns how many dots fit across an eight-inch carriage.
func (d Density) Columns() int { return 8 * int(d) }

// BandRows is how many rows of dots the head prints in one pass.
const BandRows = 8

// The room that type takes on a page, in rows of a picture.
const (
	LineRows   = int(BandRows * LineHeight / TallBandHeight)
	HeaderRows = headerLines * LineRows // which a page with a masthead has to spare
)

// A Band is one pass of the head over a picture.
type Band struct {
	Density Density
	Columns []byte // from the left margin, with the top dot as 128
}

// A Picture is black dots on paper, as wide as the carriage. Its rows are a
// point apart on a 9-pin printer and in a PDF, and a fifth more on 24 pins.
type Picture struct{ bands []Band }

// NewPicture returns a blank picture of at least so many rows.
func NewPicture(density Density, rows int) *Picture {
	p := &Picture{bands: make([]Band, (rows+BandRows-1)/BandRows)}
	for i := range p.bands {
		p.bands[i] = Band{density, make([]byte, density.Columns())}
	}
	return p
}

// Rows returns the height of the picture.
func (p *Picture) Rows() int { return len(p.bands) * BandRows }

// Set inks or clears a dot, unless it is outside the picture.
func (p *Picture) Set(x, y int, inked bool) {
	column, pin := p.dot(x, y)
	switch {
	case column == nil:
	case inked:
		*column |= pin
	default:
		*column &^= pin
	}
}

// At reports whether a dot is inked.
func (p *Picture) At(x, y int) bool {
	column, pin := p.dot(x, y)
	return column != nil && *column&pin != 0
}

func (p *Picture) dot(x, y int) (column *byte, pin byte) {
	if y < 0 || y >= p.Rows() {
		return nil, 0
	}
	columns := p.bands[y/BandRows].Columns
	if x < 0 || x >= len(columns) {
		return nil, 0
	}
	return &columns[x], 0x80 >> (y % BandRows)
}

// Lines returns the picture as a line for each band, for [Doc.Keep].
func (p *Picture) Lines() []Line {
	lines := make([]Line, len(p.bands))
	for i := range p.bands {
		lines[i].Band = &p.bands[i]
	}
	return lines
}

// Illustrate adds a part that has two forms. The typed one, which may be nil, is added at once.
// The drawn one takes its place in [Doc.Drawn], and is called only then, so it must rely on
// nothing that changes. It is told how many rows of dots a page holds.
func (d *Doc) Illustrate(drawn func(d *Doc, pageRows int), typed func(d *Doc)) {
	at := len(d.blocks)
	d.blocks = append(d.blocks, block{kind: illustration, draw: drawn})
	if typed != nil {
		typed(d)
	}
	d.blocks[at].standIns = len(d.blocks) - at - 1
}

// Masthead adds a picture that heads the first page, in place of its title and number.
func (d *Doc) Masthead(p *Picture) {
	d.hasMasthead = true
	d.Keep(p.Lines()...)
}

// HasPictures reports whether [Doc.Drawn] has anything to draw.
func (d *Doc) HasPictures() bool {
	return slices.ContainsFunc(d.blocks, func(b block) bool { return b.kind == illustration })
}

// Drawn returns the document with its pictures in place of the type that stands in for them,
// for pages of so many lines.
func (d *Doc) Drawn(length int) *Doc {
	if d.hasHeader() {
		length -= headerLines
	}
	pageRows := int(Length(length)*LineHeight/TallBandHeight) * BandRows
	drawn := *d
	drawn.blocks = make([]block, 0, len(d.blocks))
	for i := 0; i < len(d.blocks); i++ {
		b := d.blocks[i]
		if b.kind != illustration {
			drawn.blocks = append(drawn.blocks, b)
			continue
		}
		drawn.pitch = Pica
		b.draw(&drawn, pageRows)
		i += b.standIns
	}
	return &drawn
}
