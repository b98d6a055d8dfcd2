package english

import (
	"strings"
	"time"
)

const day = 24 * time.Hour

// Span writes the time that is left in its one or two largest units: "2 days 3 hours", "4 minutes", "40 seconds".
// It rounds down, so that a deadline is never later in words than in fact. Only a second that has begun counts whole.
func Span(left time.Duration) string { return Duration(spanned(left)) }

// SpanLasts returns for how long the Span of a countdown stays as it is, so that a screen can sleep until then.
func SpanLasts(left time.Duration) time.Duration {
	if left <= 0 { // it will never change, as while a track is paused
		return time.Minute
	}
	return left - spanned(left) + time.Second
}

// spanned returns as much of the time that is left as Span tells.
func spanned(left time.Duration) time.Duration {
	left = (max(left, 0) + time.Second - 1).Truncate(time.Second)
	switch {
	case left >= day:
		return left.Truncate(time.Hour)
	case left >= time.Minute:
		return left.Truncate(time.Minute)
	}
	return left
}

// Duration writes a length of time to the second, as for a setting: "1 minute 30 seconds".
func Duration(d time.Duration) string {
	units := []struct {
		length time.Duration
		name   string
	}{{day, "day"}, {time.Hour, "hour"}, {time.Minute, "minute"}, {time.Second, "second"}}
	var parts []string
	for _, unit := range units {
		if d >= unit.length {
			parts = append(parts, Count(int(d/unit.length), unit.name))
			d %= unit.length
		}
	}
	if len(parts) == 0 {
		return Count(0, "second")
	}
	return strings.Join(parts, " ")
}
