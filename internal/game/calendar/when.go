package calendar

import (
	"fmt"
	"strings"
	"time"
)

// dateLayout is the one form of a date that is read, since it means the same in every country.
const dateLayout = time.DateOnly

// ParseWhen reads a date and a time, such as "2027-01-09 15:00", or a post time. A post time
// is the first that is still to come on the date of a race day, or after it.
func (z Zone) ParseWhen(text string, raceDay, now time.Time) (time.Time, error) {
	first, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	date, dateErr := time.Parse(dateLayout, first)
	clock, timed := parseClock(strings.ToLower(strings.ReplaceAll(rest, " ", "")))
	if dateErr == nil && timed {
		return z.at(date.Add(clock)).UTC(), nil
	}
	post, err := ParsePost(text)
	if err != nil {
		examples := "21:00, Sun 15:00 or " + z.Typed(raceDay)
		return time.Time{}, fmt.Errorf("%.40q is not a time: give one such as %s", text, examples)
	}
	year, month, day := z.In(raceDay).Date()
	after := z.at(time.Date(year, month, day, 0, 0, 0, 0, time.UTC)).Add(-time.Nanosecond)
	if now.After(after) {
		after = now
	}
	return Calendar{Posts: []Post{post}, Zone: z}.Next(after), nil
}

// Typed writes an instant as ParseWhen reads it: "2027-01-09 15:00".
func (z Zone) Typed(t time.Time) string {
	return z.In(t).Format(dateLayout) + " " + formatClock(z.In(t))
}
