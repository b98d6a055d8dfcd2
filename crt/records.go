package crt

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// An inputRecord is a Windows console's INPUT_RECORD, with the fields that it has for a key.
type inputRecord struct {
	kind       uint16
	_          uint16
	down       int32
	repeats    uint16
	virtualKey uint16
	_          uint16 // the scan code
	char       uint16 // UTF-16; 0 for a key such as Shift
	_          uint32 // the state of Shift, Ctrl and Alt
}

// Windows's KEY_EVENT, WINDOW_BUFFER_SIZE_EVENT and VK_MENU.
const (
	keyRecord    = 0x01
	resizeRecord = 0x04
	virtualAlt   = 0x12
)

// virtualKeys spells the keys that have no character, by their virtual-key
// codes. Windows does that itself when asked to, but Wine does not.
var virtualKeys = map[uint16]string{
	0x1b: "\x1b",
	0x21: csi + "5~", 0x22: csi + "6~", 0x23: csi + "F", 0x24: csi + "H", // PgUp, PgDn, End, Home
	0x25: csi + "D", 0x26: csi + "A", 0x27: csi + "C", 0x28: csi + "B", // the arrows
	0x2d: csi + "2~", 0x2e: csi + "3~", // Insert, Delete
	0x70: csi + "11~", 0x71: csi + "12~", 0x72: csi + "13~", 0x73: csi + "14~", // F1 to F12
	0x74: csi + "15~", 0x75: csi + "17~", 0x76: csi + "18~", 0x77: csi + "19~",
	0x78: csi + "20~", 0x79: csi + "21~", 0x7a: csi + "23~", 0x7b: csi + "24~",
}

// typed reports whether the record types anything. A key's release names its
// character again, and is ignored. The exception is a code entered with Alt and
// the keypad, which comes only with the release of Alt.
func (r inputRecord) typed() bool {
	return r.kind == keyRecord && (r.down != 0 || r.virtualKey == virtualAlt)
}

// A recordDecoder turns a Windows console's records into the bytes that a terminal would send.
type recordDecoder struct {
	high rune // the first half of a surrogate pair, or 0
}

// decode returns what the records type, and whether the window changed size.
func (d *recordDecoder) decode(records []inputRecord) (text []byte, resized bool) {
	for _, r := range records {
		switch {
		case r.kind == resizeRecord:
			resized = true
		case r.typed():
			text = append(text, strings.Repeat(d.spell(r), max(int(r.repeats), 1))...)
		}
	}
	return text, resized
}

// spell returns what one press sends. That is nothing for half a surrogate pair.
func (d *recordDecoder) spell(r inputRecord) string {
	if r.char == 0 {
		return virtualKeys[r.virtualKey]
	}
	unit, high := rune(r.char), d.high
	d.high = 0
	if !utf16.IsSurrogate(unit) {
		return string(unit)
	}
	whole := utf16.DecodeRune(high, unit)
	if whole == utf8.RuneError {
		d.high = unit
		return ""
	}
	return string(whole)
}
