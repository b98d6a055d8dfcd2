package crt

import "time"

const (
	flashes   = 3
	flashBeat = 180 * time.Millisecond
)

// Flash draws text and flashes it for about a second, on any terminal, and
// leaves it on show. A key cuts that short, and is kept for the next wait.
func (c *Console) Flash(x, y int, a Attr, text string) error {
	defer c.Print(x, y, a, text)
	dark := LightGray.On(c.ground(x, y))
	for beat := range 2 * flashes {
		for end := c.Now().Add(flashBeat); ; {
			if beat%2 == 0 {
				c.Print(x, y, a, text)
			} else {
				c.Fill(Rect{x, y, length(text), 1}, dark, ' ')
			}
			ev, err := c.WaitUntil(end)
			if err != nil {
				return err
			}
			if ev.Key == Timeout {
				break
			}
			if ev.Key != News {
				c.Unread(ev)
				return nil
			}
		}
	}
	return nil
}
