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
	dialect dialect
	cp437   bool   // bytes above 7F are CP437, not UTF-8
	cterm   bool   // the terminal has said that it is SyncTERM
	lines   bool   // Esc is no key, so whatever it begins is a sequence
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

// flush ends a sequence that is no key's. What a person may have typed is
// delivered: Esc and [, or Esc, O and more, or a Latin-1 letter, which is not UTF-8.
func (p *parser) flush() {
	typed := len(p.seq) <= 2 || bytes.HasPrefix(p.seq, []byte(ss3))
	if typed && !p.swallows() {
		for _, b := range p.seq {
			p.key(Key(b))
		}
	}
	p.seq = p.seq[:0]
}

// endsDialectKey delivers the key that b completes in the terminal's dialect, if there is one.
func (p *parser) endsDialectKey(b byte) bool {
	k, ok := p.dialect[string(append(p.seq, b))]
	if ok {
		p.seq = p.seq[:0]
		p.namedKey(k)
	}
	return ok
}

func (p *parser) begin(b byte) {
	afterCR := p.afterCR
	p.afterCR = b == '\r'
	switch {
	case afterCR && (b == '\n' || b == 0):
		// Some clients send two bytes for Enter.
	case b == '\n':
		p.key(Enter)
	case p.endsDialectKey(b):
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
	n := len(p.seq)
	switch {
	case p.inString():
		p.continueString(b)
	case p.endsDialectKey(b):
	case p.lines && n == 1 && strings.IndexByte(stringStarts, b) >= 0:
		p.seq = append(p.seq, b)
	case p.lines && n == 1 && b != '[' && b != 'O' && b >= ' ':
		p.seq = p.seq[:0]
	case bytes.HasPrefix(p.seq, []byte(oldMouse)) && b >= ' ':
		p.seq = append(p.seq, b)
		if n+1 == len(oldMouse)+3 {
			p.mouse(int(p.seq[3])-' ', int(p.seq[4])-' ', int(b)-' ')
			p.seq = p.seq[:0]
		}
	case n == 1 && b != '[' && b != 'O', b < ' ', b > '~':
		p.flush()
		p.begin(b)
	case n == 1, !isFinal(p.seq, b):
		if n < maxSequence {
			p.seq = append(p.seq, b)
		}
	case n == maxSequence:
		p.seq = p.seq[:0]
	case bytes.HasPrefix(p.seq, []byte(ss3)):
		p.endSS3(b)
	default:
		p.endCSI(b)
	}
}

// endSS3 acts on ESC O and its final byte. If no key sends them, a person typed them.
func (p *parser) endSS3(final byte) {
	k, known := ss3Key(final)
	if !known && !p.lines {
		p.flush()
		p.begin(final)
		return
	}
	p.seq = p.seq[:0]
	p.namedKey(k)
}

// endCSI acts on ESC [, its arguments and its final byte.
func (p *parser) endCSI(final byte) {
	args := string(p.seq[len(csi):])
	p.seq = p.seq[:0]
	switch {
	case final == '~' && args == "200":
		p.pasting = true
	case final == '~' && args == "201":
		p.endPaste()
	case final == 'c' && args != "": // the answer to askIdentity
		p.cterm = strings.HasPrefix(args, ctermIdentity)
	case strings.HasPrefix(args, "<"):
		f := strings.Split(args[1:], ";")
		if final == 'M' && len(f) == 3 {
			p.mouse(atoi(f[0]), atoi(f[1]), atoi(f[2]))
		}
	default:
		p.namedKey(csiKey(args, final))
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

// namedKey delivers the key that a sequence stands for, which is no part of a paste.
func (p *parser) namedKey(k Key) {
	if !p.pasting {
		p.key(k)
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
		lines := strings.Split(string(p.paste), string(Enter))
		for i, line := range lines {
			lines[i] = cp437.Fold(line)
		}
		p.emit(Event{Key: Paste, Text: text, Lines: strings.Join(lines, "\n")})
	}
	p.pasting, p.paste = false, nil
}
