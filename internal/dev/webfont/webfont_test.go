package main

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"io"
	"slices"
	"testing"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"hhr/internal/dev/must"
	"hhr/internal/remote/web/page"
	"hhr/internal/text/cp437"
)

// unpack turns WOFF into TrueType.
func unpack(file []byte) []byte {
	long := func(data []byte) int { return int(binary.BigEndian.Uint32(data)) }
	count := int(binary.BigEndian.Uint16(file[12:]))
	head, body := words(1, 0, count, 0, 0, 0), []byte{}
	for entry := range slices.Chunk(file[woffHeader:][:count*woffEntry], woffEntry) {
		table := file[long(entry[4:]):][:long(entry[8:])]
		if len(table) < long(entry[12:]) {
			table = must.Get(io.ReadAll(must.Get(zlib.NewReader(bytes.NewReader(table)))))
		}
		head = slices.Concat(head, entry[:4], entry[16:], longs(plainHeader+count*plainEntry+len(body), len(table)))
		body = append(body, pad(table)...)
	}
	return append(head, body...)
}

func served() []byte { return unpack(page.Static()["static/cga.woff"]) }

// They are compared unpacked, since another release of Go may compress them differently.
func TestThePageHasTheFontThatThisMakes(t *testing.T) {
	if !bytes.Equal(served(), unpack(woff(tables(parseSheet(sheet))))) {
		t.Error("cga.woff is out of date: the comment in main.go says how to make it")
	}
}

func TestAFontReaderDrawsEveryDot(t *testing.T) {
	options := &opentype.FaceOptions{Size: 2 * rows, DPI: 72}
	face := must.Get(opentype.NewFace(must.Get(opentype.Parse(served())), options))
	for _, g := range parseSheet(sheet) {
		picture := image.NewAlpha(image.Rect(0, 0, g.width(), 2*rows))
		pen := font.Drawer{Dst: picture, Src: image.Opaque, Face: face, Dot: fixed.P(0, 2*ascent)}
		pen.DrawString(string(g.char))
		for y, row := range g.rows {
			for x, dot := range row {
				if lit := picture.AlphaAt(x, 2*y).A > 127; lit != (dot == '#') {
					t.Fatalf("%c is wrong in column %d of row %d", g.char, x, y)
				}
			}
		}
	}
}

func TestEveryLetterOfThePCIsThere(t *testing.T) {
	glyphs := parseSheet(sheet)
	for code := range 256 {
		char := cp437.Rune(byte(code))
		wanted := unicode.IsLetter(char) || char < unicode.MaxASCII
		if wanted && !slices.ContainsFunc(glyphs, func(g glyph) bool { return g.char == char }) {
			t.Errorf("there is no %c", char)
		}
	}
}
