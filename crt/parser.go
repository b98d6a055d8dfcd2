package crt

import (
	"bytes"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"hhr/internal/text/cp437"
)

const (
	maxSequence = 32 // bytes of one escape sequence that are kept
	// escWait tells the Esc key from the start of a sequence.
	escWait = 40 * time.Millisecond
	// restWait is how long the rest of a sequence, or of a paste, may take.
	restWait = 2 * time.Second
)

// A parser turns a terminal's bytes into events, in bounded memory. The same
// bytes give the same events however they are split.
//
// It is our own because tcell's and ultraviolet's take Esc and a key that
// follows quickly for Alt and that key, which loses presses of Esc. Also,
// tcell's keeps a sequence of any length, and ultraviolet's a paste, so that a
// remote player could fill the server's memory.
type parser struct {
	emit    func(Event)
	cp437   bool   // bytes above 7F are CP437, not UTF-8
	seq     []byte // an unfinished escape sequence or character
	afterCR bool
	pasting bool
	paste   []byte
}

func (p *parser) feed(data []byte) {
	for _, b := range data {
		switch {
		case len(p.seq) == 0:
			p.begin(b)
		case p.seq[0] != byte(Esc):
			p.continueRune(b)
		default:
			p.continueSequence(b)
		}
	}
}

// timeout returns how long to wait for more before calling expire; 0 if
// nothing is unfinished.
func (p *parser) timeout() time.Duration {
	switch {
	case p.pasting, len(p.seq) > 2:
		return restWait
	case len(p.seq) > 0:
		return escWait
	}
	return 0
}

// expire stops waiting for the rest of a sequence or a paste.
func (p *parser) expire() {
	p.flush()
	p.endPaste()
}

// flush delivers the start of an unfinished sequence as keys. That also reads a
// Latin-1 keyboard, whose letters are not UTF-8.
func (p *parser) flush() {
	if len(p.seq) <= 2 {
		for _, b := range p.seq {
			p.key(Key(b))
		}
	}
	p.seq = p.seq[:0]
}

func (p *parser) begin(b byte) {
	afterCR := p.afterCR
	p.afterCR = b == '\r'
	switch {
	case afterCR && (b == '\n' || b == 0):
		// Some clients send two bytes for Enter.
	case b == '\n':
		p.key(Enter)
	case b == 0x7f:
		p.key(Backspace)
	case b >= utf8.RuneSelf && p.cp437:
		p.key(Key(cp437.Rune(b)))
	case b == byte(Esc), b >= utf8.RuneSelf:
		p.seq = append(p.seq, b)
	default:
		p.key(Key(b))
	}
}

func (p *parser) continueRune(b byte) {
	r, _ := utf8.DecodeRune(append(p.seq, b))
	switch {
	case !utf8.FullRune(append(p.seq, b)):
		p.seq = append(p.seq, b)
	case r == utf8.RuneError:
		p.flush()
		p.begin(b)
	default:
		p.seq = p.seq[:0]
		p.key(Key(r))
	}
}

func (p *parser) continueSequence(b byte) {
	const oldMouse = "\x1b[M" // three raw bytes follow
	n := len(p.seq)
	switch {
	case bytes.HasPrefix(p.seq, []byte(oldMouse)) && b >= ' ':
		p.seq = append(p.seq, b)
		if n+1 == len(oldMouse)+3 {
			p.mouse(int(p.seq[3])-' ', int(p.seq[4])-' ', int(b)-' ')
			p.seq = p.seq[:0]
		}
	case n == 1 && b != '[' && b != 'O', b < ' ', b > '~':
		p.flush()
		p.begin(b)
	case n == 1, b < '@', n == 2 && p.seq[1] == '[' && (b == '[' || b == 'M'):
		if n < maxSequence {
			p.seq = append(p.seq, b)
		}
	default:
		kind, args := p.seq[1], string(p.seq[2:])
		p.seq = p.seq[:0]
		if n < maxSequence {
			p.sequence(kind, args, b)
		}
	}
}

var (
	letterKeys = map[byte]Key{
		'A': Up, 'B': Down, 'C': Right, 'D': Left, 'H': Home, 'F': End, 'Z': BackTab,
		'P': F1, 'Q': F2, 'R': F3, 'S': F4, 'M': Enter,
		'K': End, 'V': PgUp, 'U': PgDn, '@': Insert, // as BBS terminals send them
	}
	numberKeys = map[string]Key{
		"1": Home, "2": Insert, "3": Delete, "4": End, "5": PgUp, "6": PgDn, "7": Home, "8": End,
		"11": F1, "12": F2, "13": F3, "14": F4, "15": F5, "17": F6, "18": F7, "19": F8,
		"20": F9, "21": F10, "23": F11, "24": F12,
	}
)

// sequence acts on ESC kind args final. It ignores Shift, Ctrl and Alt.
func (p *parser) sequence(kind byte, args string, final byte) {
	number, _, _ := strings.Cut(args, ";")
	switch {
	case final == '~' && number == "201":
		p.endPaste()
	case p.pasting:
	case final == '~' && number == "200":
		p.pasting = true
	case final == '~':
		p.key(numberKeys[number])
	case strings.HasPrefix(args, "<"):
		if f := strings.Split(args[1:], ";"); final == 'M' && len(f) == 3 {
			p.mouse(atoi(f[0]), atoi(f[1]), atoi(f[2]))
		}
	case args == "[" && final >= 'A' && final <= 'E': // the Linux console
		p.key(F1 + Key(final-'A'))
	case kind == 'O' && final >= 'j' && final <= 'y': // the numeric keypad
		p.key(Key(final - 'j' + '*'))
	default:
		p.key(letterKeys[final])
	}
}

// atoi returns -1 for anything but a small number.
func atoi(s string) int {
	n, err := strconv.ParseUint(s, 10, 16)
	if err != nil {
		return -1
	}
	return int(n)
}

var buttons = map[int]Key{0: Click, 2: RightClick, 64: WheelUp, 65: WheelDown}

func (p *parser) mouse(button, col, row int) {
	const modifiers = 4 | 8 | 16
	if k, ok := buttons[button&^modifiers]; ok && !p.pasting {
		p.emit(Event{Key: k, X: col - 1, Y: row - 1})
	}
}

func (p *parser) key(k Key) {
	switch {
	case k == 0:
	case !p.pasting:
		p.emit(Event{Key: k})
	case len(p.paste)+utf8.UTFMax <= MaxPaste:
		p.paste = utf8.AppendRune(p.paste, rune(k))
	}
}

// endPaste delivers a paste as one line, so that it can never press Enter.
func (p *parser) endPaste() {
	if text := strings.TrimSpace(cp437.Fold(string(p.paste))); text != "" {
		p.emit(Event{Key: Paste, Text: text})
	}
	p.pasting, p.paste = false, nil
}
