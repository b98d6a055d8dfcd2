package crt

import (
	"slices"
	"time"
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
	// AllowAside lets a character open the [Console.Aside] while the field is empty.
	AllowAside bool
	// Rows above 1 make the field a box, in which the text wraps and typing adds to Text.
	// A Secret, a prompt with a Default, and a [Console.Aside] always have one row.
	Rows int
	// Scrollback, if set, is a screen of earlier lines that PgUp or Up opens from a [Console.Aside].
	// What has been typed is kept meanwhile. [Console.Ask] ignores it.
	Scrollback func() error
}

// Ask shows p and returns the answer, folded to CP437 and without spaces at
// its ends. Esc gives ErrEsc. The arrows, Home, End, Del, Backspace, Ctrl-U
// and Ctrl-W edit, and ? asks for help while the field is empty.
//
// If a guard or a deadline ends it in the middle of a line, the rest of what is
// being typed is dropped, and the user is told.
func (c *Console) Ask(p Prompt) (string, error) {
	f := newField(p)
	defer f.finish(c)
	if c.typist.letter.Key != 0 {
		f.edit(c.typist.letter)
	}
	for {
		f.draw(c)
		c.typist.inText = true // even before its first letter
		ev, err := c.wait(time.Time{}, f)
		switch {
		case err != nil:
			if f.halfTyped() && c.err == nil {
				c.dropAndTell(screenChanged)
			}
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
