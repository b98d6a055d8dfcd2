package crt

import "time"

// Listen makes each value sent on news end a wait with a News event, until
// stop is called. The channel should have one slot, and its sender should
// neither wait nor close it.
func (c *Console) Listen(news <-chan struct{}) (stop func()) {
	before := c.news
	c.news = news
	return func() { c.news = before }
}

// Live calls draw now, and again on all news, until stop is called:
// defer c.Live(draw)(). A waiting widget then draws itself on top. Only the
// latest Live function runs, and Save suspends it.
func (c *Console) Live(draw func()) (stop func()) {
	before := c.live
	c.live = draw
	c.refresh()
	return func() { c.live = before }
}

// Guard calls check before every wait and on all news, until stop is called.
// If it returns an error, so does the wait, and whatever widget was waiting.
// Guards apply in inner screens too, the oldest first.
func (c *Console) Guard(check func() error) (stop func()) {
	n := len(c.guards)
	c.guards = append(c.guards, check)
	return func() { c.guards = c.guards[:min(n, len(c.guards))] }
}

// Deadline makes every wait fail with ErrDeadline from t on, until stop is
// called. An earlier deadline that is already set still holds.
func (c *Console) Deadline(t time.Time) (stop func()) {
	before := c.deadline
	c.deadline = earlier(before, t)
	return func() { c.deadline = before }
}

// WakeIn brings news once, after d at the latest. A Live function that shows
// a countdown calls it each time it draws.
func (c *Console) WakeIn(d time.Duration) { c.wake = earlier(c.wake, c.Now().Add(d)) }

func (c *Console) refresh() {
	if c.live != nil {
		c.live()
	}
}

// check returns the error, if any, with which every wait must fail.
func (c *Console) check() error {
	if c.err != nil {
		return c.err
	}
	for _, guard := range c.guards {
		if err := guard(); err != nil {
			return err
		}
	}
	if !c.deadline.IsZero() && !c.Now().Before(c.deadline) {
		return ErrDeadline
	}
	return nil
}
