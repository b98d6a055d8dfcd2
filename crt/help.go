package crt

const helpWidth = 68

// Help sets what F1 and ? show, from now until the next Help or the end of the
// current Save. With no text, those keys reach the screen like any others.
func (c *Console) Help(title, text string) { c.helpTitle, c.helpText = title, text }

func (c *Console) showHelp() error {
	defer c.Save()()
	title, lines := c.helpTitle, Wrap(c.helpText, helpWidth)
	c.Help("", "")
	r := Centered(helpWidth+6, min(len(lines)+4, Height-3))
	inside := c.Window(r, Black.On(LightGray), title).Inset(1, 1)
	if len(lines) <= inside.H {
		c.footer(r, "Esc Back")
	} else {
		c.footer(r, "PgDn More", "PgUp Previous", "Esc Back")
	}
	p := pager{area: inside, attr: Black.On(LightGray), lines: lines}
	for {
		p.draw(c)
		ev, err := c.Wait()
		if err != nil || !p.scroll(ev.Key) && ev.Key.Pressed() {
			return err
		}
	}
}
