package crt

import "time"

// Why text is being dropped, and the pause in the typing that ends that.
var (
	screenChanged = dropReason{"The screen changed as you typed.", 2 * time.Second}
	notAnAnswer   = dropReason{"There is a question to answer.", time.Second}
)

// readingTime is how long the reason stays on show after the dropping, unless a key is pressed.
const readingTime = 3 * time.Second

type dropReason struct {
	words string
	pause time.Duration
}

// A typist is what a console knows of the person at its keyboard. Someone who
// types without looking up goes on after the prompt has gone, and the rest of
// the text must not be taken for commands.
type typist struct {
	last    Key
	lastAt  time.Time
	inText  bool // the last key was typed at the cursor, or led to a prompt
	waited  bool // the screen has been shown since, so what ends it is not that key's doing
	strayAt time.Time
	letter  Event // closed an alert, and belongs to the next wait if that is a prompt's

	reason    dropReason
	dropUntil time.Time
	told      bool // the reason is on show
}

// dropText has text dropped until the typist pauses, counting from a time.
func (c *Console) dropText(why dropReason, from time.Time) {
	c.typist.reason, c.typist.dropUntil, c.typist.told = why, from.Add(why.pause), false
}

// dropAndTell is dropText from now, for a typist who has lost some already.
func (c *Console) dropAndTell(why dropReason) {
	c.dropText(why, c.Now())
	c.tellTypist()
}

func (c *Console) tellTypist() {
	if !c.typist.told {
		c.typist.told = true
		c.Bell()
	}
}

func (c *Console) dropping() bool { return c.Now().Before(c.typist.dropUntil) }

// telling returns how much longer the reason is to be shown.
func (c *Console) telling() time.Duration {
	if !c.typist.told {
		return 0
	}
	return c.typist.dropUntil.Add(readingTime).Sub(c.Now())
}

// interruptTypist is called when a guard or a deadline ends a wait.
func (c *Console) interruptTypist() {
	if c.typist.inText && c.typist.waited && !c.dropping() {
		c.dropText(screenChanged, c.typist.lastAt)
	}
}

// noteStray is called for a key that does not answer a question. One is a slip
// of the finger. Two together are text that was meant for something else.
func (c *Console) noteStray(key Key) (wasText bool) {
	if !key.Printable() {
		return false
	}
	wasText = c.Now().Sub(c.typist.strayAt) < notAnAnswer.pause
	if wasText {
		c.dropAndTell(notAnAnswer)
	}
	c.typist.strayAt = c.Now()
	return wasText
}

// typesOn reports whether more text follows a key that would answer a question, and has it dropped.
// It reports true as well if the wait fails, for the next one to say why.
func (c *Console) typesOn() bool {
	switch next, err := c.Pause(notAnAnswer.pause); {
	case err != nil:
		return true
	case next.Printable():
		c.dropAndTell(notAnAnswer)
		return true
	case next != Timeout:
		c.Unread(Event{Key: next})
	}
	return false
}

// drops notes a key, and reports whether it is text that has lost its prompt.
// A key that is no part of a line shows that the typist is looking, and ends the dropping.
func (c *Console) drops(key Key) bool {
	t, dropping := &c.typist, c.dropping()
	again := key == t.last
	t.last, t.lastAt, t.waited = key, c.Now(), false
	partOfLine := isText(key) || key == Space || key == Enter || key == Backspace
	if !dropping || !partOfLine {
		onlyDismisses := key == Esc && (dropping || c.telling() > 0)
		t.dropUntil, t.told = time.Time{}, false
		return onlyDismisses
	}
	if isText(key) && !again { // one key pressed over and over is impatience, not text
		t.dropUntil = t.lastAt.Add(t.reason.pause)
	}
	c.tellTypist()
	return true
}

// isText reports whether key could begin a line of text.
func isText(key Key) bool { return key.Printable() && key != Space || key == Paste }

// drawDropping says why text is being dropped, and returns the function that takes that off again.
func (c *Console) drawDropping() (undo func()) {
	row := Rows(Height-2, 1)
	undo = c.keep(row)
	c.Fill(row, White, ' ')
	x := c.Print(0, row.Y, White.On(Red), " NOT TAKEN ")
	when, change := "now", c.telling()
	if c.dropping() {
		when, change = "after a pause", change-readingTime
	}
	c.Printf(x+1, row.Y, Yellow, "%s Keys count again %s.", c.typist.reason.words, when)
	c.WakeIn(change)
	return undo
}
