package crt

import "strings"

// stringStarts are the bytes that begin a control string, after ESC.
const stringStarts = "]P_^X"

// SetLines hands the terminal to a program that writes plain lines to the connection, or takes it back.
// Meanwhile Read gives every key, Ctrl-C too, in a window of any size, and loses none that are typed ahead.
//
// Call it only while no screen is waiting. A console that then goes on needs [Console.Repaint].
func (s *Stream) SetLines(on bool) error {
	s.keys.setLines(on)
	if s.rationed != nil {
		s.rationed = &rationed{Ration: s.rationed.Ration} // nothing is owed any more
	}
	s.out = s.newEncoder()
	return s.leave()
}

// setLines says whether the keys are for a program that reads lines.
func (k *keyboard) setLines(on bool) {
	k.change(func() {
		k.release()
		k.parser.lines = on
	})
}

// awaitRoom holds back input that is read as lines while the queue is full, since it may be a long script.
func (k *keyboard) awaitRoom() {
	k.mu.Lock()
	defer k.mu.Unlock()
	for k.parser.lines && k.err == nil && len(k.queue) >= maxAhead {
		k.room.Wait()
	}
}

// swallows reports whether the unfinished sequence is to be dropped, should it be no key's.
func (p *parser) swallows() bool { return p.lines && len(p.seq) > 0 && p.seq[0] == byte(Esc) }

// inString reports whether the sequence is a control string, such as a terminal's report of its title.
func (p *parser) inString() bool {
	return p.lines && len(p.seq) > 1 && strings.IndexByte(stringStarts, p.seq[1]) >= 0
}

// continueString drops a control string, which ends with BEL, or with ESC and a backslash.
func (p *parser) continueString(b byte) {
	if b >= ' ' {
		return
	}
	p.seq = p.seq[:0]
	if b != '\a' {
		p.begin(b)
	}
}
