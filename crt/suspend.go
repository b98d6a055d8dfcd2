package crt

import "fmt"

// Suspend does what Ctrl-Z does: it gives the terminal back to the shell, and
// returns when the program is continued. It reports false, at once, on a
// display that has no shell to go back to.
func (c *Console) Suspend() bool {
	t, local := c.driver.(*terminal)
	if !local || t.noSuspend || !hasJobControl {
		return false
	}
	if err := t.suspend(); err != nil && c.err == nil {
		c.err = fmt.Errorf("%w: %w", ErrHangup, err)
	}
	return true
}

// Repaint sends every cell again, for a display that has been garbled.
func (c *Console) Repaint() {
	if t, local := c.driver.(*terminal); local {
		t.repaint()
	}
	c.stale = true
}
