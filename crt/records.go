package crt

import (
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

// typed reports whether the record types its character. A key's release names
// the character again, and is ignored. The exception is a code entered with Alt
// and the keypad, which comes only with the release of Alt.
func (r inputRecord) typed() bool {
	return r.kind == keyRecord && r.char != 0 && (r.down != 0 || r.virtualKey == virtualAlt)
}

// A recordDecoder turns a Windows console's records into the bytes that a
// terminal would send. The console itself spells arrows and clicks as sequences.
type recordDecoder struct {
	high rune // the first half of a surrogate pair, or 0
}

// decode returns what the records type, and whether the window changed size.
func (d *recordDecoder) decode(records []inputRecord) (text []byte, resized bool) {
	for _, record := range records {
		resized = resized || record.kind == resizeRecord
		if !record.typed() {
			continue
		}
		r, whole := d.join(rune(record.char))
		if !whole {
			continue
		}
		for range max(record.repeats, 1) {
			text = utf8.AppendRune(text, r)
		}
	}
	return text, resized
}

// join returns the character that a unit of UTF-16 completes, if it completes one.
func (d *recordDecoder) join(unit rune) (r rune, whole bool) {
	high := d.high
	d.high = 0
	if !utf16.IsSurrogate(unit) {
		return unit, true
	}
	r = utf16.DecodeRune(high, unit)
	if r == utf8.RuneError {
		d.high = unit
		return 0, false
	}
	return r, true
}
