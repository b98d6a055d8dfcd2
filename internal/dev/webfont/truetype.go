package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/bits"
	"slices"
	"unicode/utf16"
)

// Measures, in the font's units.
const (
	dotWidth  = 64
	dotHeight = 2 * dotWidth
	em        = rows * dotHeight
	top       = ascent * dotHeight
	bottom    = top - em
)

// words writes 16-bit numbers, of which nearly all of a font is made. A longer field is given as several.
func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func zeros(words int) []byte { return make([]byte, 2*words) }

// tables returns a TrueType font's tables, by name. The fields are in the order of the OpenType specification.
func tables(glyphs []glyph) map[string][]byte {
	missing := glyph{rows: glyphs[0].rows}
	var outlines, offsets, metrics []byte
	var widest, mostBlocks int
	for _, g := range slices.Concat([]glyph{missing}, glyphs) {
		blocks := g.blocks()
		offsets = append(offsets, words(len(outlines)/2)...)
		outlines = append(outlines, outline(blocks)...)
		metrics = append(metrics, words(g.width()*dotWidth, bounds(blocks).Min.X*dotWidth)...)
		widest, mostBlocks = max(widest, g.width()*dotWidth), max(mostBlocks, len(blocks))
	}
	count, first, last := len(glyphs)+1, int(glyphs[0].char), int(glyphs[len(glyphs)-1].char)
	return map[string][]byte{
		"OS/2": slices.Concat(words(1, columns*dotWidth, 400, 5), zeros(25), []byte("NONE"),
			words(0x40, first, last, top, bottom, 0, top, -bottom, 0, 1, 0, 0)),
		"cmap": characterMap(glyphs),
		"glyf": outlines,
		"head": slices.Concat(words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em), zeros(8),
			words(0, bottom, widest, top, 0, rows, 2, 0, 0)),
		"hhea": slices.Concat(words(1, 0, top, bottom, 0, widest, 0, 0, widest, 1), zeros(7), words(count)),
		"hmtx": metrics,
		"loca": append(offsets, words(len(outlines)/2)...),
		"maxp": slices.Concat(words(1, 0, count, 4*mostBlocks, mostBlocks, 0, 0, 2), zeros(8)),
		"name": names("CGA", "Regular", "CGA", "CGA", "Version 1.0", "CGA"),
		"post": slices.Concat(words(3, 0, 0, 0, bottom, dotWidth), zeros(10)),
	}
}

func bounds(blocks []image.Rectangle) (all image.Rectangle) {
	for _, b := range blocks {
		all = all.Union(b)
	}
	return all
}

// outline writes each block as a contour of four corners, clockwise.
func outline(blocks []image.Rectangle) []byte {
	if len(blocks) == 0 {
		return nil
	}
	const onCurve = 1
	box := bounds(blocks)
	head := words(len(blocks), box.Min.X*dotWidth, box.Min.Y*dotHeight, box.Max.X*dotWidth, box.Max.Y*dotHeight)
	var xs, ys []byte
	var pen image.Point
	for i, b := range blocks {
		head = append(head, words(4*i+3)...)
		for _, corner := range []image.Point{b.Min, {b.Min.X, b.Max.Y}, b.Max, {b.Max.X, b.Min.Y}} {
			xs = append(xs, words((corner.X-pen.X)*dotWidth)...)
			ys = append(ys, words((corner.Y-pen.Y)*dotHeight)...)
			pen = corner
		}
	}
	return slices.Concat(head, words(0), bytes.Repeat([]byte{onCurve}, 4*len(blocks)), xs, ys)
}

// characterMap writes a table of format 4, with a segment for each run of characters.
func characterMap(glyphs []glyph) []byte {
	var starts, ends, deltas []int
	for i, g := range glyphs {
		char := int(g.char)
		if i > 0 && g.char == glyphs[i-1].char+1 {
			ends[len(ends)-1] = char
			continue
		}
		starts, ends, deltas = append(starts, char), append(ends, char), append(deltas, i+1-char)
	}
	starts, ends, deltas = append(starts, 0xffff), append(ends, 0xffff), append(deltas, 1)
	n := len(starts)
	steps := bits.Len(uint(n)) - 1 // of a binary search
	return slices.Concat(words(0, 1, 3, 1, 0, 12), words(4, 16+8*n, 0, 2*n, 2<<steps, steps, 2*n-2<<steps),
		words(ends...), words(0), words(starts...), words(deltas...), zeros(n))
}

// names writes the font's names, from number 1 on, in American English.
func names(list ...string) []byte {
	table := words(0, len(list), 6+12*len(list))
	var text []byte
	for i, name := range list {
		units := utf16.Encode([]rune(name))
		table = append(table, words(3, 1, 0x409, i+1, 2*len(units), len(text))...)
		for _, u := range units {
			text = binary.BigEndian.AppendUint16(text, u)
		}
	}
	return append(table, text...)
}
