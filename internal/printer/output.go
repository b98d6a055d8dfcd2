package printer

import (
	"bytes"
	"slices"
)

// Output is a rendered document.
type Output struct {
	Bytes []byte
	Pages int

	lineEnds []int  // the places where the job may be broken off
	pageEnds []int  // those that are just after a page
	eject    []byte // ends a page that was broken off
	reset    []byte // ends a job that was broken off
}

// Write adds p, after which the job may be broken off. It never fails.
func (o *Output) Write(p []byte) (int, error) {
	o.Bytes = append(o.Bytes, p...)
	o.lineEnds = append(o.lineEnds, len(o.Bytes))
	return len(p), nil
}

// line returns what is left of the line that the byte at offset is in.
func (o *Output) line(offset int) []byte {
	i, _ := slices.BinarySearch(o.lineEnds, offset+1)
	if i < len(o.lineEnds) {
		return o.Bytes[offset:o.lineEnds[i]]
	}
	return o.Bytes[offset:]
}

// page returns the number of the page that the byte at offset is on.
func (o *Output) page(offset int) int {
	i, _ := slices.BinarySearch(o.pageEnds, offset+1)
	return min(i+1, o.Pages)
}

// ending returns what leaves the printer reset after the first n bytes, which end a line.
func (o *Output) ending(n int) []byte {
	switch {
	case n == len(o.Bytes):
		return nil
	case bytes.HasSuffix(o.Bytes[:n], o.eject):
		return o.reset
	}
	return slices.Concat(o.eject, o.reset)
}
