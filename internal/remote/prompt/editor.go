package prompt

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/text/cp437"
)

const (
	// MaxLine is the most characters in a line that is typed. It has room for a whole letter, and its command.
	MaxLine = game.MaxLetter + 50

	maxHistory = 20
)

// An editor holds the line that is being typed. It is changed only at its end.
type editor struct {
	text    string // folded
	tooLong bool   // the latest characters were lost

	history []string // the latest last
	back    int      // how many lines back in it text came from
	draft   string   // what had been typed before going back
}

// edit acts on a key that does not end the line, and reports whether there was room for it.
func (e *editor) edit(ev crt.Event) (fits bool) {
	switch ev.Key {
	case crt.Backspace, crt.Delete:
		_, size := utf8.DecodeLastRuneInString(e.text)
		e.set(e.text[:len(e.text)-size])
	case crt.Ctrl('U'):
		e.set("")
	case crt.Ctrl('W'):
		e.set(e.text[:strings.LastIndex(strings.TrimRight(e.text, " "), " ")+1])
	case crt.Up:
		e.recall(e.back + 1)
	case crt.Down:
		e.recall(e.back - 1)
	case crt.Paste:
		return e.add(ev.Text)
	case crt.Tab:
		return e.add(" ")
	default:
		return !ev.Key.Printable() || e.add(string(rune(ev.Key)))
	}
	return true
}

func (e *editor) set(text string) { e.text, e.tooLong = text, false }

func (e *editor) add(more string) (fits bool) {
	text := cp437.Fold(e.text + more) // all of it, for an accent may follow its letter
	if utf8.RuneCountInString(text) > MaxLine {
		e.tooLong = true
		return false
	}
	e.text = text
	return true
}

func (e *editor) recall(back int) {
	if back < 0 || back > len(e.history) {
		return
	}
	if e.back == 0 {
		e.draft = e.text
	}
	e.back = back
	if back == 0 {
		e.set(e.draft)
	} else {
		e.set(e.history[len(e.history)-back])
	}
}

// take returns the line, and begins another.
func (e *editor) take() (line string, whole bool) {
	line, whole = e.text, !e.tooLong
	e.set("")
	e.back, e.draft = 0, ""
	return line, whole
}

// remember makes a line the first that Up brings back.
func (e *editor) remember(line string) {
	e.history = append(slices.DeleteFunc(e.history, func(old string) bool { return old == line }), line)
	e.history = e.history[max(len(e.history)-maxHistory, 0):]
}
