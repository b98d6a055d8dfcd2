package crt

// Aside lets any of the keys open p over whatever is on show, from now until
// the next Aside or the end of the current Save. With no keys it takes the
// offer away. A character is left to a field, and to a menu that lists it.
//
// Once open, p has its whole row and takes every key until Enter or Esc, while
// the screens beneath go on, and come and go. Its Check is handed the answer.
func (c *Console) Aside(p Prompt, keys ...Key) {
	p.Rows = 1
	c.offer = &asideOffer{p, keys}
}

type asideOffer struct {
	prompt Prompt
	keys   []Key
}

// openAside opens the prompt on offer if key is one of its keys, and reports whether it did.
func (c *Console) openAside(key Key) bool {
	if c.offer == nil || match(c.offer.keys, key) < 0 {
		return false
	}
	c.aside = newField(c.offer.prompt)
	return true
}

// editAside hands an event to the prompt that is open.
func (c *Console) editAside(ev Event) {
	switch {
	case ev.Key != Enter && ev.Key != Esc:
		c.aside.edit(ev)
	case ev.Key == Esc || c.aside.accept():
		c.aside = nil
		c.refresh()
	default:
		c.Bell()
	}
}

// showScrollback shows the open prompt's Scrollback, over which no aside can be opened.
func (c *Console) showScrollback() error {
	offer, aside := c.offer, c.aside
	c.offer, c.aside = nil, nil
	defer func() { c.offer, c.aside = offer, aside }()
	return aside.Scrollback()
}

// drawAside draws the open prompt, and returns the function that takes it off again.
func (c *Console) drawAside() (undo func()) {
	row := Rows(c.aside.Y, 1).clip()
	undoRow, undoNote := c.keep(row), c.keep(c.aside.Note.clip())
	undoStrip := c.keep(Rows(stripRow, 1))
	cursor := c.cursor
	c.Fill(Rows(stripRow, 1), LightGray, ' ')
	x := c.stripHint(1, "Enter Accept")
	c.stripHint(x+1, "Esc Cancel")
	c.Fill(row, LightGray, ' ')
	c.aside.under = nil
	c.aside.draw(c)
	if c.aside.Scrollback != nil && len(c.aside.text) == 0 { // and not on the strip, which 24 rows would hide
		box := c.aside.box
		c.Right(box.X+box.W-1, box.Y, LightGray.On(Blue), "PgUp Earlier lines")
	}
	return func() {
		undoNote()
		undoRow()
		undoStrip()
		c.cursor = cursor
	}
}
