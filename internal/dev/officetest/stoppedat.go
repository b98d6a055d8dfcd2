package officetest

import "time"

// StoppedAt is an office's clock that never moves.
type StoppedAt time.Time

// Now returns the time at which it stopped.
func (s StoppedAt) Now() time.Time { return time.Time(s) }

// After rings only for a time that has come.
func (s StoppedAt) After(d time.Duration) <-chan time.Time {
	alarm := make(chan time.Time, 1)
	if d <= 0 {
		alarm <- s.Now()
	}
	return alarm
}
