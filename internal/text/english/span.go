package english

import "time"

// Span writes a length of time in its one or two largest units: "2 days 3 hours", "4 minutes", "40 seconds".
// It rounds up, so that a countdown never ends before its time.
func Span(d time.Duration) string {
	const day = 24 * time.Hour
	up := func(unit time.Duration) time.Duration { return (max(d, 0) + unit - 1).Truncate(unit) }
	switch {
	case up(time.Minute) >= day:
		return twoUnits(up(time.Hour), day, "day", time.Hour, "hour")
	case up(time.Minute) >= time.Hour:
		return twoUnits(up(time.Minute), time.Hour, "hour", time.Minute, "minute")
	case d > time.Minute:
		return Count(int(up(time.Minute)/time.Minute), "minute")
	}
	return Count(int(up(time.Second)/time.Second), "second")
}

// SpanLasts returns for how long the Span of a countdown stays as it is, so that a screen can sleep until then.
func SpanLasts(left time.Duration) time.Duration {
	unit := time.Second
	switch {
	case left <= 0: // it will never change, as while a track is paused
		return time.Minute
	case left > 24*time.Hour:
		unit = time.Hour
	case left > time.Minute:
		unit = time.Minute
	}
	return (left-1)%unit + 1
}

func twoUnits(d, large time.Duration, largeName string, small time.Duration, smallName string) string {
	words := Count(int(d/large), largeName)
	if d%large == 0 {
		return words
	}
	return words + " " + Count(int(d%large/small), smallName)
}
