package crt

import "time"

const (
	flashes    = 3
	flashPhase = 180 * time.Millisecond // the time that it is on, or off
)

// Flash draws text and flashes it for about a second, on any terminal, and
// leaves it on show. A key cuts that short, and is kept for the next wait.
func (c *Console) Flash(x, y int, a Attr, text string) error {
	defer c.Print(x, y, a, text)
	dark := LightGray.On(c.background(x, y))
	end := c.Now().Add(flashPhase)
	for phase := 0; phase < 2*flashes; {
		if phase%2 == 0 {
			c.Print(x, y, a, text)
		} else {
			c.Fill(Rect{x, y, length(text), 1}, dark, ' ')
		}
		switch ev, err := c.WaitUntil(end); {
		case err != nil:
			return err
		case ev.Key == Timeout:
			phase++
			end = c.Now().Add(flashPhase)
		case ev.Key != News:
			c.Unread(ev)
			return nil
		}
	}
	return nil
}
