package calendar

import (
	"fmt"
	"strings"
	"time"
)

// A Post is a time of day at which a race day starts: on every day, or on one day of the week.
type Post struct {
	weekly bool
	day    time.Weekday
	clock  time.Duration // past midnight
}

// ParsePost reads a post time, such as "20:00" or "Sat 15:00".
func ParsePost(text string) (Post, error) {
	var p Post
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 2 {
		p.day, p.weekly = parseWeekday(words[0])
	}
	if p.weekly {
		words = words[1:]
	}
	clock, ok := parseClock(strings.Join(words, ""))
	if !ok {
		return Post{}, fmt.Errorf(`%.40q is not a post time: give one such as 20:00, or "Sat 15:00"`, text)
	}
	p.clock = clock
	return p, nil
}

// parseWeekday takes a day's name, or three letters or more of it.
func parseWeekday(word string) (time.Weekday, bool) {
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(word) >= 3 && strings.HasPrefix(strings.ToLower(day.String()), word) {
			return day, true
		}
	}
	return 0, false
}

func parseClock(word string) (time.Duration, bool) {
	for _, layout := range []string{"15:04", "15:04:05", "3pm", "3:04pm"} {
		if t, err := time.Parse(layout, word); err == nil {
			return t.Sub(t.Truncate(24 * time.Hour)).Truncate(time.Second), true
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
