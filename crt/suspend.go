package crt

import (
	"cmp"
	"errors"
	"fmt"
)

// Suspend does what Ctrl-Z does: it gives the terminal back to the shell, and
// returns when the program is continued. It reports false, at once, on a
// display that has no shell to go back to.
func (c *Console) Suspend() bool {
	t, local := c.driver.(*terminal)
	if !local || t.noSuspend {
		return false
	}
	c.err = cmp.Or(c.err, t.suspend())
	return true
}

// suspend gives the terminal back to the shell until the process is continued.
func (t *terminal) suspend() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.noSuspend || t.screen == nil {
		return nil
	}
	err := t.screen.Suspend()
	if err == nil {
		defer t.repaint()
		err = errors.Join(stopProcess(), t.screen.Resume())
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrHangup, err)
	}
	return nil
}
