package fx80test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
)

// bandDots is how many dots high a band is: one for each bit of a column's byte.
const bandDots = 8

// A bitImage is the columns of one ESC K or ESC L. Those on one line make a band.
type bitImage struct {
	x, y, step Length
	columns    []byte
}

func (b bitImage) right() Length { return b.x + Length(len(b.columns))*b.step }

// A picture is bands one below another. Type, an empty line of type or a form feed ends it.
type picture struct {
	begun   bool
	hasBand bool // a band has been printed since the paper last moved
	gap     bool // the paper has moved by something other than a band's height
}

// Blanks counts columns that took time to send and printed nothing.
type Blanks struct {
	AtEnds  int // after the last dot of a band, in all; a space there counts as the columns that it passes
	Longest int // the most that were sent between two dots of a band, or before its first
}

// A Dot is where a pin struck in a bit image.
type Dot struct {
	X Length // from the left margin
	Y Length // from where the head was when the paper was loaded
}

// DotPitch returns the distance between the rows of a bit image.
func (p *Printer) DotPitch() Length { return 3 * p.feedStep() }

func (p *Printer) bandHeight() Length { return bandDots * p.DotPitch() }

// bitImage reads the ESC K or ESC L at the head of job, whose columns are step apart, and returns its length.
func (p *Printer) bitImage(job []byte, step Length) (int, error) {
	const header = 4
	if len(job) < header {
		return 0, errors.New("a band is cut short in its count")
	}
	count, data := int(binary.LittleEndian.Uint16(job[2:])), job[header:]
	if len(data) < count {
		return 0, fmt.Errorf("a band is cut short: it has %d of its %d columns", len(data), count)
	}
	b := bitImage{p.line.x, p.y, step, bytes.Clone(data[:count])}
	if b.right() > p.margin() {
		return 0, errors.New("a band passes the margin")
	}
	p.line.images = append(p.line.images, b)
	p.line.x = b.right()
	return header + count, nil
}

// printBand prints the bit images of a line, if it has any.
func (p *Printer) printBand(l line) error {
	if len(l.images) == 0 {
		return nil
	}
	p.images = append(p.images, l.images...)
	p.Sheets = extend(p.Sheets, p.SheetsFed())
	p.Blanks.count(l)
	switch {
	case l.oddSpaces:
		return errors.New("spaces skip within a band while underline, double width or another pitch is on")
	case p.picture.hasBand:
		return errors.New("a band overlaps another on its line")
	case p.picture.gap:
		return errors.New("there is a gap between two bands of a picture")
	}
	p.picture = picture{begun: true, hasBand: true}
	return p.checkPlace("a band", p.bandHeight())
}

// feedPicture follows the picture, if there is one, through a line feed.
func (p *Printer) feedPicture(by Length) error {
	was := p.picture
	switch {
	case was.hasBand && by < p.bandHeight():
		return errors.New("a band overlaps what follows it")
	case p.hasType() || !was.hasBand && by == lineHeight:
		p.picture = picture{}
	case was.begun:
		p.picture = picture{begun: true, gap: was.gap || by != p.bandHeight()}
	}
	return nil
}

func (b *Blanks) count(l line) {
	var run int
	var inkEnd Length
	for _, image := range l.images {
		for i, column := range image.columns {
			if column == 0 {
				run++
				continue
			}
			b.Longest = max(b.Longest, run)
			run, inkEnd = 0, image.x+Length(i+1)*image.step
		}
	}
	b.AtEnds += int((l.x - inkEnd) / l.images[len(l.images)-1].step)
}

// HasBitImages reports whether any bit image has been printed, even a blank one.
func (p *Printer) HasBitImages() bool { return len(p.images) > 0 }

// Dots yields the dots of every bit image: band by band, from left to right, and down each column.
func (p *Printer) Dots() iter.Seq[Dot] {
	return func(yield func(Dot) bool) {
		for _, b := range p.images {
			for i, column := range b.columns {
				for pin := range Length(bandDots) {
					if column&(0x80>>pin) != 0 && !yield(Dot{b.x + Length(i)*b.step, b.y + pin*p.DotPitch()}) {
						return
					}
				}
			}
		}
	}
}
