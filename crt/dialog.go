package crt

const dialogWidth = 60

// Alert shows text in a pop-up until a key is pressed. If that key is a letter
// or a figure, and a prompt comes next, it begins the prompt's answer.
func (c *Console) Alert(title, text string) error {
	defer c.Save()()
	c.dialog(title, text, "Enter OK")
	key, err := c.Key()
	if key.Printable() && key != Space {
		c.typist.letter = Event{Key: key}
	}
	return err
}

// Dialog shows text in a pop-up with hints like those of Strip, such as
// "R Retry", and returns the key of the one chosen, or Esc. Once it has
// been sent text, a letter is an answer only with a pause on either side.
func (c *Console) Dialog(title, text string, hints ...string) (Key, error) {
	defer c.Save()()
	c.dialog(title, text, hints...)
	keys := make([]Key, len(c.spots))
	for i, s := range c.spots {
		keys[i] = s.key
	}
	for wary := false; ; {
		key, err := c.Key()
		if err != nil || key == Esc {
			return key, err
		}
		i := match(keys, key)
		switch {
		case i < 0:
			wary = c.noteStray(key) || wary
		case !wary || !c.typesOn():
			return keys[i], nil
		}
	}
}

// Confirm asks a question in a pop-up. Only Y is yes; N and Esc are no.
func (c *Console) Confirm(question string) (bool, error) {
	k, err := c.Dialog("", question, "Y Yes", "N No")
	return k == 'Y', err
}

func (c *Console) dialog(title, text string, hints ...string) {
	w := 0
	for _, hint := range hints {
		w += length(hint) + hintGap
	}
	w = max(w, length(title))
	lines := Wrap(text, dialogWidth)
	for _, line := range lines {
		w = max(w, length(line))
	}
	r := Centered(min(w+6, Width), min(len(lines)+4, Height-1))
	inside := c.Window(r, White.On(Blue), title)
	c.Paragraph(inside.Inset(1, 1), White.On(Blue), text)
	c.footer(r, hints...)
}

// YesNo asks a question on row y, and waits for Y or N. Enter gives the usual
// answer, which is shown in upper case, and Esc gives ErrEsc.
func (c *Console) YesNo(x, y int, question string, usual bool) (bool, error) {
	choices := " (y/N) "
	if usual {
		choices = " (Y/n) "
	}
	for {
		bg := c.background(x, y)
		mid := c.Print(x, y, White.readableOn(bg), question)
		end := c.Print(mid, y, Yellow.readableOn(bg), choices)
		c.Put(end, y, White.readableOn(bg), ' ')
		c.ShowCursor(end, y)
		ev, err := c.Wait()
		k := ev.Key.Upper()
		switch {
		case err != nil:
			return false, err
		case k == Esc:
			return false, ErrEsc
		case k == 'Y', k == Enter && usual, k == Click && ev.Y == y && ev.X == mid+2:
			c.Put(end, y, White.readableOn(bg), 'Y')
			return true, nil
		case k == 'N', k == Enter, k == Click && ev.Y == y && ev.X == mid+4:
			c.Put(end, y, White.readableOn(bg), 'N')
			return false, nil
		}
		c.noteStray(k)
	}
}
