package crt

import (
	"bytes"
	"errors"
	"slices"
)

// The VT102's printer controller mode, on and off.
const (
	printerOn  = "\x1b[5i"
	printerOff = "\x1b[4i"
)

// A rawWriter is a driver that can send bytes to its terminal as they are.
type rawWriter interface {
	write([]byte) error
	repaint()
}

// Passthrough sends data through the terminal to a printer attached to it.
// A terminal without one may show the data, so the screen is then drawn anew.
func (c *Console) Passthrough(data []byte) error {
	w, ok := c.driver.(rawWriter)
	switch {
	case c.err != nil:
		return c.err
	case !ok:
		return errors.New("this console cannot have a printer attached")
	case bytes.Contains(data, []byte(printerOff)), bytes.Contains(data, []byte("\x9b4i")):
		return errors.New("the print-out holds the code that turns the terminal's printer off")
	}
	defer w.repaint()
	return w.write(slices.Concat([]byte(printerOn), data, []byte(printerOff)))
}
