package crt

import (
	"maps"
	"slices"
	"testing"
	"unicode/utf16"
	"unsafe"
)

// strokes returns a press and a release for each unit of text.
func strokes(text string) (records []inputRecord) {
	for _, unit := range utf16.Encode([]rune(text)) {
		records = append(records,
			inputRecord{kind: keyRecord, down: 1, repeats: 1, char: unit},
			inputRecord{kind: keyRecord, repeats: 1, char: unit})
	}
	return records
}

func TestConsoleRecords(t *testing.T) {
	const virtualShift, mouseRecord = 0x10, 0x02
	for _, tc := range []struct {
		name    string
		records []inputRecord
		want    string
		resized bool
	}{
		{"presses and releases", strokes("25\r"), "25\r", false},
		{"a doubled letter", strokes("ll"), "ll", false},
		{"a sequence", strokes("\x1b[A"), "\x1b[A", false},
		{"beyond ASCII", strokes("é🐎"), "é🐎", false},
		{"the release of the Enter that started the program", strokes("\r")[1:], "", false},
		{"half a pair", slices.Concat(strokes("🐎")[:2], strokes("a"), strokes("🐎")[2:]), "a", false},
		{"a held key", []inputRecord{{kind: keyRecord, down: 1, repeats: 3, char: ' '}}, "   ", false},
		{"no count", []inputRecord{{kind: keyRecord, down: 1, char: 'a'}}, "a", false},
		{"Shift alone", []inputRecord{{kind: keyRecord, down: 1, repeats: 1, virtualKey: virtualShift}}, "", false},
		{"Alt and 130", []inputRecord{{kind: keyRecord, repeats: 1, virtualKey: virtualAlt, char: 'é'}}, "é", false},
		{"not a key", []inputRecord{{kind: mouseRecord, down: 1, char: 'a'}}, "", false},
		{"a resize", append([]inputRecord{{kind: resizeRecord}}, strokes("a")...), "a", true},
	} {
		var together, singly recordDecoder
		text, resized := together.decode(tc.records)
		if string(text) != tc.want || resized != tc.resized {
			t.Errorf("%s: got %q and %t, want %q and %t", tc.name, text, resized, tc.want, tc.resized)
		}
		got := ""
		for one := range slices.Chunk(tc.records, 1) {
			text, _ := singly.decode(one)
			got += string(text)
		}
		if got != tc.want {
			t.Errorf("%s, a record at a time: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestKeysWithNoCharacterAreSpelt(t *testing.T) {
	var records []inputRecord
	for _, code := range slices.Sorted(maps.Keys(virtualKeys)) {
		records = append(records,
			inputRecord{kind: keyRecord, down: 1, repeats: 1, virtualKey: code},
			inputRecord{kind: keyRecord, repeats: 1, virtualKey: code})
	}
	text, _ := new(recordDecoder).decode(records)
	const want = "Esc PgUp PgDn End Home ← ↑ → ↓ Ins Del F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12"
	if got := parseOn("", string(text)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARecordIsLaidOutAsWindowsWritesIt(t *testing.T) {
	var r inputRecord
	got := []uintptr{
		unsafe.Offsetof(r.down), unsafe.Offsetof(r.repeats), unsafe.Offsetof(r.virtualKey), unsafe.Offsetof(r.char),
		unsafe.Sizeof(r),
	}
	if want := []uintptr{4, 8, 10, 14, 20}; !slices.Equal(got, want) {
		t.Errorf("the offsets and size are %v, want %v", got, want)
	}
}
