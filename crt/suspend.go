package crt

import (
	"errors"
	"fmt"
)

// errAway is for what cannot wait until the terminal is the program's again.
var errAway = errors.New("the program is in the background; bring it back with fg")

// Suspend does what Ctrl-Z does: it gives the terminal back to the shell, and
// returns when the program is continued. It reports false, at once, on a
// display that has no shell to go back to.
func (c *Console) Suspend() bool {
	t, local := c.driver.(*terminal)
	if !local || t.noSuspend {
		return false
	}
	t.suspend()
	return true
}

// suspend gives the terminal to the shell, and stops the job until it is
// continued. It is followJob that takes the terminal again.
func (t *terminal) suspend() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.leave()
	t.hangUpOn(stopJob())
}

// leave puts the terminal as the shell had it. The caller holds t.mu.
func (t *terminal) leave() {
	if t.screen != nil && !t.away {
		t.away = true
		t.hangUpOn(t.screen.Suspend())
	}
}

// hangUpOn ends the console, unless err is nil.
func (t *terminal) hangUpOn(err error) {
	if err != nil {
		t.keys.stop(fmt.Errorf("%w: %w", ErrHangup, err))
	}
}
