package printing

import (
	"cmp"
	"context"

	"hhr/crt"
	"hhr/internal/printer/port"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

const queueRows = 10

// pickQueue offers the system's print queues. One that is not listed may be typed.
func (s *Service) pickQueue(c *crt.Console) (port.Dest, error) {
	byName := question{title: "PRINT QUEUE", text: "The name of the queue.", prefix: "cups:", check: usable}
	if s.system == "windows" {
		byName.prefix = "queue:"
	}
	queues, err := s.listQueues(c)
	switch {
	case err != nil:
		byName.text = english.Sentence(err) + " Type the name of one."
		return askDest(c, byName)
	case len(queues) == 0:
		byName.text = "This computer lists no print queues. " +
			"Add the printer in the system's own settings, or type the name of its queue."
		return askDest(c, byName)
	}

	defer c.Save()()
	var names []string
	for _, q := range queues {
		names = append(names, cp437.Fold(q.Name))
	}
	list := &crt.List{Attr: onBlue, Fetch: crt.Lines(append(names, "Another: type its name"))}
	draw := func() {
		in := c.Window(crt.Centered(72, queueRows+6), onBlue, "WHICH PRINT QUEUE?").Inset(1, 1)
		c.Keys(in.X, in.Y+queueRows+1, "Enter Choose", "Esc Back", "F1 Help")
		list.Area = crt.Area(in.X, in.Y, in.W, queueRows)
	}
	var chosen port.Dest
	err = widgets.Pick(c, list, draw, func(key crt.Key) (err error) {
		switch {
		case key == crt.Enter && list.At < len(queues):
			chosen = queues[list.At]
		case key == crt.Enter:
			chosen, err = askDest(c, byName)
		case key.Printable():
			c.Unread(crt.Event{Key: key}) // the first letter of a name
			chosen, err = askDest(c, byName)
		default:
			return nil
		}
		return cmp.Or(err, widgets.ErrDone)
	})
	return chosen, err
}

// listQueues asks the system for its queues, which may take some seconds.
func (s *Service) listQueues(c *crt.Console) ([]port.Dest, error) {
	defer c.Save()()
	in := c.Window(crt.Centered(34, 3), onBlue, "")
	c.Print(in.X, in.Y, onBlue, "Looking for print queues...")
	c.Flush()
	return s.queues(context.Background())
}
