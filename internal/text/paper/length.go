package paper

// A Length is a distance down the paper, in the largest unit that measures both lines and bands.
type Length int

// The lengths that paper is fed by.
const (
	Inch           Length = 90
	LineHeight            = Inch / 6
	BandHeight            = Inch * BandRows / 72 // on 9 pins, and in a PDF
	TallBandHeight        = Inch * BandRows / 60 // on 24 pins
)

// Height returns how far the line feeds the paper of a 9-pin printer.
func (l Line) Height() Length {
	if l.Band != nil {
		return BandHeight
	}
	return LineHeight
}

// room returns how much of a page some lines need on any printer.
func room(lines ...Line) Length {
	var sum Length
	for _, l := range lines {
		if l.Band != nil {
			sum += TallBandHeight
		} else {
			sum += LineHeight
		}
	}
	return sum
}

// Sheets returns how many sheets of so many lines a 9-pin printer feeds for a banner,
// with the form feed at its end.
func (p Page) Sheets(formLines int) int {
	var fed Length
	for _, l := range p {
		fed += l.Height()
	}
	return int(fed/(Length(formLines)*LineHeight)) + 1
}
