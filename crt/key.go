package crt

import (
	"fmt"
	"unicode"
)

// A Key is a character that was typed, a named key, or another reason for a
// wait to end.
type Key rune

// Keys that have ASCII codes.
const (
	Backspace Key = '\b'
	Tab       Key = '\t'
	Enter     Key = '\r'
	Esc       Key = 0x1b
	Space     Key = ' '
)

// Keys that have none.
const (
	Up Key = unicode.MaxRune + 1 + iota
	Down
	Left
	Right
	Home
	End
	PgUp
	PgDn
	Insert
	Delete
	BackTab
	F1
	F2
	F3
	F4
	F5
	F6
	F7
	F8
	F9
	F10
	F11
	F12

	Click      // the left button, outside every hot spot
	RightClick // the right button
	WheelUp
	WheelDown
	Paste   // text was pasted; prompts take it, and nothing else need
	News    // something may have changed: look again, and redraw
	Timeout // the time given to WaitFor or WaitUntil has come
	Redraw  // from a Driver to its Console only: show every cell again
)

// Ctrl returns the key for Ctrl and a letter.
func Ctrl(letter rune) Key { return Key(letter & 0x1f) }

// Upper returns k with a letter in upper case.
func (k Key) Upper() Key { return Key(unicode.ToUpper(rune(k))) }

// Printable reports whether k is a character.
func (k Key) Printable() bool { return k < Up && unicode.IsGraphic(rune(k)) }

// Pressed reports whether k counts as "any key": a key, or a left click.
func (k Key) Pressed() bool { return k > 0 && k <= Click }

var keyNames = map[Key]string{
	Backspace: "Bksp", Tab: "Tab", Enter: "Enter", Esc: "Esc", Space: "Space",
	Up: "↑", Down: "↓", Left: "←", Right: "→", Home: "Home", End: "End",
	PgUp: "PgUp", PgDn: "PgDn", Insert: "Ins", Delete: "Del", BackTab: "Shift-Tab",
	Click: "Click", RightClick: "RightClick", WheelUp: "WheelUp", WheelDown: "WheelDown",
	Paste: "Paste", News: "News", Timeout: "Timeout", Redraw: "Redraw",
}

// String returns the key's name as menus show it: Enter, F1, ^P, x.
func (k Key) String() string {
	switch {
	case keyNames[k] != "":
		return keyNames[k]
	case k >= F1 && k <= F12:
		return fmt.Sprint("F", int(k-F1)+1)
	case k >= 0 && k < Space:
		return "^" + string(rune(k+'@'))
	}
	return string(rune(k))
}

// namedKeys is the inverse of Key.String, for names longer than a character
// and for the arrows, which a hint may also spell out.
var namedKeys = func() map[string]Key {
	keys := map[string]Key{"Up": Up, "Down": Down, "Left": Left, "Right": Right}
	for k := Key(1); k <= Space; k++ {
		keys[k.String()] = k
	}
	for k := Up; k <= F12; k++ {
		keys[k.String()] = k
	}
	return keys
}()

// keyNamed returns the key whose String is name, or 0.
func keyNamed(name string) Key {
	if k, ok := namedKeys[name]; ok || length(name) != 1 {
		return k
	}
	return Key([]rune(name)[0])
}

// An Event is what ended a wait.
type Event struct {
	Key  Key
	X, Y int    // where the mouse was, for its buttons and wheel
	Text string // what was pasted, folded to one line of CP437

	// Lines is Text with a newline where each of its lines ended, for a screen that takes a list.
	Lines string
}

// MaxPaste is the most of one paste that is read, in bytes.
const MaxPaste = 1024
