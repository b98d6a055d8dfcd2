package crt

import "strings"

// How sequences begin.
const (
	csi      = "\x1b["
	ss3      = "\x1bO"
	oldMouse = csi + "M" // three raw bytes follow
)

// isFinal reports whether b is the last byte of the sequence that begins with seq.
func isFinal(seq []byte, b byte) bool {
	switch {
	case string(seq) == csi && (b == '[' || b == 'M'): // the Linux console's F1 to F5; oldMouse
		return false
	case strings.HasPrefix(string(seq), ss3):
		return b != ';' && (b < '0' || b > '9')
	}
	return b >= '@' || b == '$' // against the standard, rxvt ends a shifted key with $
}

// The keys that terminals agree on, by a sequence's last byte or its first
// number. Shift, Ctrl and Alt are ignored.
var (
	letterKeys = map[byte]Key{
		'A': Up, 'B': Down, 'C': Right, 'D': Left, 'H': Home, 'F': End,
		'a': Up, 'b': Down, 'c': Right, 'd': Left, // rxvt, with Shift or Ctrl
		'P': F1, 'Q': F2, 'R': F3, 'S': F4,
		'E': 0, // the middle of the keypad
	}
	csiKeys = map[byte]Key{
		'Z': BackTab,
		'K': End, 'V': PgUp, 'U': PgDn, '@': Insert, 'L': Insert, // BBS and ANSI terminals
	}
	ss3Keys = map[byte]Key{
		'M': Enter, 'I': Tab,
		'T': F5, 'U': F6, 'V': F7, 'W': F8, 'X': F9, 'Y': F10, 'Z': F11, '[': F12, // PuTTY as a VT100+
	}
	numberKeys = map[string]Key{
		"1": Home, "2": Insert, "3": Delete, "4": End, "5": PgUp, "6": PgDn, "7": Home, "8": End,
		"11": F1, "12": F2, "13": F3, "14": F4, "15": F5, "17": F6, "18": F7, "19": F8,
		"20": F9, "21": F10, "23": F11, "24": F12,
	}
)

// csiKey returns the key that sends ESC [ args final, or 0.
func csiKey(args string, final byte) Key {
	number, _, _ := strings.Cut(args, ";")
	switch {
	case args == "[" && final >= 'A' && final <= 'E': // the Linux console
		return F1 + Key(final-'A')
	case args == "" && final == 'P': // st, whatever it is called; F1 begins so only with a modifier
		return Delete
	case number != "" && strings.IndexByte("~$^@", final) >= 0: // the last three are rxvt's Shift, Ctrl and both
		return numberKeys[number]
	case csiKeys[final] != 0:
		return csiKeys[final]
	}
	return letterKeys[final]
}

// ss3Key returns the key that sends ESC O and final, and whether any does.
func ss3Key(final byte) (k Key, known bool) {
	switch {
	case final >= 'j' && final <= 'y': // the keypad, in application mode
		return Key(final - 'j' + '*'), true
	case ss3Keys[final] != 0:
		return ss3Keys[final], true
	}
	k, known = letterKeys[final]
	return k, known
}

// A dialect holds the keys of one family of terminals whose bytes mean something else on the others.
type dialect map[string]Key

var (
	linuxDialect = dialect{"\x1b\t": BackTab}
	// SyncTERM's Backspace is 08.
	syncTermDialect = dialect{"\x7f": Delete, ss3 + "t": F5}
	// With its keypad numeric, st sends the commands that would edit a screen.
	stDialect = dialect{
		csi + "2K": Delete, csi + "M": Delete,
		csi + "4h": Insert, csi + "4l": Insert, csi + "2J": Home, csi + "J": End,
	}
	scoDialect = newSCODialect()
)

// newSCODialect returns the keys of SCO's console, which FreeBSD's had too.
func newSCODialect() dialect {
	// F1 to F12: alone, with Shift, with Ctrl, and with both.
	const functionKeys = "MNOPQRSTUVWX" + "YZabcdefghij" + "klmnopqrstuv" + "wxyz@[\\]^_`{"
	d := dialect{"\x7f": Delete, csi + "I": PgUp, csi + "G": PgDn}
	for i, final := range functionKeys {
		d[csi+string(final)] = F1 + Key(i%12)
	}
	d[csi+"Z"] = BackTab // as well as Shift-F2
	return d
}

// dialectOf maps a terminal's name to its dialect. Most have none.
func dialectOf(term string) dialect {
	term = strings.ToLower(term)
	family, _, _ := strings.Cut(term, "-")
	switch {
	case strings.HasPrefix(family, "linux"):
		return linuxDialect
	case family == "syncterm":
		return syncTermDialect
	case family == "st", family == "stterm":
		return stDialect
	case family == "scoansi", family == "cons25", term == "putty-sco":
		return scoDialect
	}
	return nil
}
