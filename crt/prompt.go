package crt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/internal/text/cp437"
)

// A Prompt asks for a line of text. It keeps the background that it finds.
type Prompt struct {
	X, Y    int
	Label   string
	Limit   int    // the most characters; 0 means 40
	Width   int    // of the field, which scrolls; 0 fits Limit, or the row
	Text    string // already typed, for editing; typing first replaces it
	Default string // the answer if none is typed, shown faintly meanwhile
	Upper   bool   // letters become capitals
	Secret  bool   // stars are shown, and spaces at the ends are kept
	// Check, if set, may refuse an answer. Its error shows as a note.
	Check func(answer string) error
	// Hint, if set, returns a note about what has been typed so far, and the
	// text, if any, that Tab would complete it to.
	Hint func(typed string) (note, completion string)
	// Note is where notes go. The zero value is the rest of the row below, or
	// of the row above for a prompt on the last of the 24.
	Note Rect
	// Until lists keys, such as Up or F2, that end the prompt without a Check.
	// Ask returns the text so far, and the key is kept for the next wait.
	Until []Key
}

// Ask shows p and returns the answer, folded to CP437 and without spaces at
// its ends. Esc gives ErrEsc. The arrows, Home, End, Del, Backspace, Ctrl-U
// and Ctrl-W edit, and ? asks for help while the field is empty.
func (c *Console) Ask(p Prompt) (string, error) {
	f := newField(p)
	defer f.finish(c)
	for {
		f.draw(c)
		ev, err := c.wait(time.Time{}, len(f.text) > 0 || p.Secret)
		switch {
		case err != nil:
			return "", err
		case slices.Contains(p.Until, ev.Key):
			c.Unread(ev)
			return f.answer(), nil
		case ev.Key == Esc:
			return "", ErrEsc
		case ev.Key == Enter:
			if f.accept() {
				return f.answer(), nil
			}
			c.Bell()
		default:
			f.edit(ev)
		}
	}
}

// A field is a prompt being answered.
type field struct {
	Prompt
	box     Rect
	text    []rune
	at      int    // the cursor's place in text
	left    int    // the first rune on show
	fresh   bool   // the next character replaces the text
	spilled bool   // the last thing typed did not fit
	problem string // why the last key was refused
	under   []Cell // what the note covers
	over    []Cell // the note as it was drawn
}

func newField(p Prompt) *field {
	p.Limit = cmp.Or(max(p.Limit, 0), 40)
	x := p.X
	if p.Label != "" {
		x += length(p.Label) + 1
	}
	if p.Note == (Rect{}) {
		p.Note = Rect{p.X, p.Y + 1, Width - p.X, 1}
		if p.Y >= Height-2 {
			p.Note.Y = p.Y - 1
		}
	}
	text := []rune(cp437.Fold(p.Text))
	text = text[:min(len(text), p.Limit)]
	w := max(min(cmp.Or(p.Width, p.Limit+1), Width-x), 2)
	return &field{Prompt: p, box: Rect{x, p.Y, w, 1}, text: text, at: len(text), fresh: true}
}

func (f *field) answer() string {
	if f.Secret {
		return string(f.text)
	}
	return cmp.Or(strings.TrimSpace(string(f.text)), f.Default)
}

func (f *field) accept() bool {
	if f.spilled {
		// A quick typist must see that $1,000,000 has become $1,000.
		f.spilled, f.problem = false, "Not all of that fitted. Press Enter again to take what did."
		return false
	}
	if f.Check == nil {
		return true
	}
	err := f.Check(f.answer())
	if err != nil {
		f.problem, f.fresh = err.Error(), true
	}
	return err == nil
}

func (f *field) edit(ev Event) {
	switch k := ev.Key; {
	case k.Printable():
		f.insert(string(rune(k)))
		return
	case k == Paste:
		f.insert(ev.Text)
		return
	case k == Left:
		f.at = max(f.at-1, 0)
	case k == Right:
		f.at = min(f.at+1, len(f.text))
	case k == Home, k == Ctrl('A'):
		f.at = 0
	case k == End, k == Ctrl('E'):
		f.at = len(f.text)
	case k == Click && f.box.Contains(ev.X, ev.Y):
		f.at = min(f.left+ev.X-f.box.X, len(f.text))
	case k == Backspace:
		f.cut(max(f.at-1, 0), f.at)
	case k == Delete:
		f.cut(f.at, min(f.at+1, len(f.text)))
	case k == Ctrl('U'):
		f.cut(0, len(f.text))
	case k == Ctrl('K'):
		f.cut(f.at, len(f.text))
	case k == Ctrl('W'):
		before := strings.TrimRight(string(f.text[:f.at]), " ")
		f.cut(length(before[:strings.LastIndexByte(before, ' ')+1]), f.at)
	case k == Tab && f.Hint != nil:
		if _, whole := f.Hint(string(f.text)); whole != "" {
			f.fresh = true
			f.insert(whole)
			return
		}
	default:
		return
	}
	f.fresh, f.spilled, f.problem = false, false, ""
}

func (f *field) cut(from, to int) { f.text, f.at = slices.Delete(f.text, from, to), from }

// insert adds all of text at the cursor, or none of it.
func (f *field) insert(text string) {
	if f.Upper {
		text = strings.ToUpper(text)
	}
	runes, kept := []rune(cp437.Fold(text)), len(f.text)
	if f.fresh {
		kept = 0
	}
	if kept+len(runes) > f.Limit {
		f.spilled, f.problem = true, fmt.Sprintf("That is too long: the limit is %d.", f.Limit)
		return
	}
	if f.fresh {
		f.cut(0, len(f.text))
	}
	f.text = slices.Insert(f.text, f.at, runes...)
	f.at += len(runes)
	f.fresh, f.spilled, f.problem = false, false, ""
}
