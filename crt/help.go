package crt

import "strings"

const helpWidth = 68

// Help sets what F1 and ? show, from now until the next Help or the end of the
// current Save. With no text, those keys reach the screen like any others.
func (c *Console) Help(title, text string) { c.helpTitle, c.helpText = title, text }

// MoreHelp adds a hint, such as "G Glossary", to every screen's help, until the
// end of the current Save. Its key closes the help and calls show. An empty
// hint takes the offer away.
func (c *Console) MoreHelp(hint string, show func(*Console) error) { c.moreHint, c.more = hint, show }

func (c *Console) showHelp() error {
	offer, aside, intercepting := c.offer, c.aside, c.interceptor
	c.offer, c.aside, c.interceptor.noText = nil, nil, true
	defer func() { c.offer, c.aside, c.interceptor = offer, aside, intercepting }()
	key, err := c.helpWindow()
	name, _, _ := strings.Cut(c.moreHint, " ")
	if err != nil || name == "" || key.Upper() != keyNamed(name).Upper() {
		return err
	}
	defer c.Save()()
	show := c.more
	c.MoreHelp("", nil)
	return show(c)
}

// wholeHelp returns the screen's help, and the keys for which its strip had no room.
func (c *Console) wholeHelp() string {
	if len(c.spareHints) == 0 {
		return c.helpText
	}
	return c.helpText + "\n\nMore keys: " + strings.Join(c.spareHints, ", ") + "."
}

// everywhere returns the last line of every help: the keys that no strip repeats.
func (c *Console) everywhere() string {
	if c.mute.key == 0 {
		return "On any screen, Ctrl-C quits."
	}
	return "On any screen, " + c.mute.key.String() + " turns the sound off and on, and Ctrl-C quits."
}

// helpWindow shows the help, and returns the key that closed it.
func (c *Console) helpWindow() (Key, error) {
	defer c.Save()()
	title, lines := c.helpTitle, Wrap(c.wholeHelp(), helpWidth)
	c.Help("", "")
	r := Centered(helpWidth+6, min(len(lines)+5, Height-2))
	inside := c.Window(r, Black.On(LightGray), title).Inset(1, 1)
	c.Center(inside.Y+inside.H, Blue.On(LightGray), c.everywhere())
	inside.H--
	var hints []string
	if len(lines) > inside.H {
		hints = []string{"PgDn More", "PgUp Previous"}
	}
	if c.moreHint != "" {
		hints = append(hints, c.moreHint)
	}
	c.footer(r, append(hints, "Esc Back")...)
	p := pager{area: inside, attr: Black.On(LightGray), lines: lines}
	for {
		p.draw(c)
		ev, err := c.Wait()
		if err != nil || !p.scroll(ev.Key) && ev.Key.Pressed() {
			return ev.Key, err
		}
	}
}
