package calendar

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// A Post is a time of day at which a race day starts: on every day, or on one day of the week.
type Post struct {
	weekly bool
	day    time.Weekday
	clock  time.Duration // past midnight
}

// ParsePost reads a post time, such as "20:00", "Sat 15:00" or "Saturdays at 3 pm".
func ParsePost(text string) (Post, error) {
	var p Post
	var rest []string
	for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(text, ",", " "))) {
		day, isDay := parseWeekday(word)
		switch {
		case isDay && !p.weekly:
			p.day, p.weekly = day, true
		case !slices.Contains([]string{"at", "on", "every", "day", "daily"}, word):
			rest = append(rest, word)
		}
	}
	clock, ok := parseClock(strings.Join(rest, " "))
	if !ok {
		return Post{}, fmt.Errorf(`%.40q is not a post time: give one such as 20:00, or "Sat 15:00"`, text)
	}
	p.clock = clock
	return p, nil
}

// parseWeekday takes a day's name or its plural, or three letters or more of that.
func parseWeekday(word string) (time.Weekday, bool) {
	word = strings.TrimSuffix(word, ".")
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(word) >= 3 && strings.HasPrefix(strings.ToLower(day.String())+"s", word) {
			return day, true
		}
	}
	return 0, false
}

func parseClock(text string) (time.Duration, bool) {
	plain := strings.NewReplacer("noon", "12:00", "midnight", "0:00", ".", ":", " am", "am", " pm", "pm").Replace(text)
	for _, layout := range []string{"15:04", "15:04:05", "3pm", "3:04pm"} {
		if t, err := time.Parse(layout, plain); err == nil {
			return t.Sub(t.Truncate(24 * time.Hour)), true
		}
	}
	return 0, false
}

func (p Post) fallsOn(day time.Weekday) bool { return !p.weekly || p.day == day }

// String writes the post time as ParsePost reads it.
func (p Post) String() string {
	clock := formatClock(time.Time{}.Add(p.clock))
	if p.weekly {
		return p.day.String()[:3] + " " + clock
	}
	return clock
}

func formatClock(t time.Time) string {
	if t.Second() != 0 {
		return t.Format("15:04:05")
	}
	return t.Format("15:04")
}

// MarshalText is String.
func (p Post) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText is ParsePost.
func (p *Post) UnmarshalText(text []byte) (err error) {
	*p, err = ParsePost(string(text))
	return err
}
