package epson

import (
	"bytes"
	"encoding/binary"

	"hhr/internal/text/paper"
)

// Each is followed by a count of columns in two bytes, the low one first, and a byte a column.
var bitImage = map[paper.Density]string{paper.Coarse: "\x1bK", paper.Fine: "\x1bL"}

// band prints the inked parts of a band. It passes over the rest with pica spaces, as an
// FX-80 has no command that moves the head to a place.
func (w *Writer) band(b *paper.Band) {
	w.setModes(modes{bands: true})
	space := make([]byte, b.Density.Columns()/paper.Pica.Columns())
	columns := bytes.TrimRight(b.Columns, "\x00")
	for len(columns) > 0 {
		n := bytes.Index(columns, space)
		switch {
		case n == 0:
			w.put(" ")
			columns = columns[len(space):]
			continue
		case n < 0:
			n = len(columns)
		}
		w.put(bitImage[b.Density])
		w.buf = binary.LittleEndian.AppendUint16(w.buf, uint16(n))
		w.buf = append(w.buf, columns[:n]...)
		columns = columns[n:]
	}
}
