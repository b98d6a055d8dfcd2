package calendar_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/game/calendar"
)

func calendarIn(zone string, posts ...string) calendar.Calendar {
	c := calendar.New()
	c.Zone = must.Get(calendar.ParseZone(zone))
	for _, p := range posts {
		c.Posts = append(c.Posts, must.Get(calendar.ParsePost(p)))
	}
	return c
}

func TestParsePost(t *testing.T) {
	for want, typed := range map[string][]string{
		"20:00":     {"20:00", " 20.00 ", "8pm", "8 PM", "8:00 pm", "daily 20:00", "every day at 8pm"},
		"00:00":     {"0:00", "12am", "midnight"},
		"09:05:30":  {"9:05:30"},
		"Sat 15:00": {"Sat 15:00", "saturday, 15:00", "Saturdays at 3 pm", "3pm on Sat.", "every SAT 3.00pm"},
		"Thu 12:00": {"thurs noon", "Thu 12pm"},
	} {
		for _, text := range typed {
			if p, err := calendar.ParsePost(text); err != nil || p.String() != want {
				t.Errorf("%q: got %v, %v, want %s", text, p, err, want)
			}
		}
	}
	for _, text := range []string{"", "Sat", "8", "24:00", "20:60", "13pm", "2 0:00", "Sa 15:00", "Sat Sun 15:00"} {
		if _, err := calendar.ParsePost(text); err == nil || !strings.Contains(err.Error(), "such as 20:00") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

// Each date's post comes once: at its time, or as much later as a clock change has skipped.
func TestEachDateHasOnePost(t *testing.T) {
	first, end := time.Date(2009, 1, 4, 0, 0, 0, 0, time.UTC), time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, zone := range []string{
		"America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Santiago", "Africa/Cairo", "Pacific/Apia",
	} {
		for _, post := range []string{"00:00", "00:30", "01:30", "02:15", "23:30", "Sun 02:00", "Sun 00:00"} {
			c, step := calendarIn(zone, post), 1
			clock, weekly := strings.CutPrefix(post, "Sun ")
			if weekly {
				step = 7
			}
			at := must.Get(time.ParseInLocation(time.DateOnly, "2009-01-04", c.Zone.In(first).Location())).Add(-1)
			for date := first; date.Before(end); date = date.AddDate(0, 0, step) {
				if zone == "Pacific/Apia" && date.Format(time.DateOnly) == "2011-12-30" { // which it never had
					continue
				}
				next := c.Next(at)
				late := reading(c.Zone.In(next)).Sub(must.Get(time.Parse(layout, date.Format("2006-01-02 ")+clock)))
				jump := reading(c.Zone.In(next)).Sub(reading(c.Zone.In(next.Add(-time.Hour)))) - time.Hour
				if late != 0 && late != jump || late < 0 || !c.Next(next.Add(-1)).Equal(next) {
					t.Fatalf("%s in %s: the post of %v is at %v", post, zone, date, c.Zone.In(next))
				}
				at = next
			}
		}
	}
}

const layout = "2006-01-02 15:04"

// reading returns what a clock shows, as if it were in UTC.
func reading(t time.Time) time.Time { return must.Get(time.Parse(layout, t.Format(layout))) }

func TestNextTakesTheEarliestOfSeveralPosts(t *testing.T) {
	c := calendarIn("Pacific/Apia", "Fri 20:00", "Mon 9:00", "Mon 9:00")
	at := time.Date(2011, 12, 27, 0, 0, 0, 0, time.UTC)
	for _, want := range []string{"Sat 31 Dec 20:00 +14", "Mon 2 Jan 09:00 +14", "Fri 6 Jan 20:00 +14"} {
		at = c.Next(at)
		if got := c.Zone.When(at); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestClosesLeavesHalfTheTimeForEntries(t *testing.T) {
	post := time.Date(2027, 1, 2, 15, 0, 0, 0, time.UTC)
	for until, want := range map[string]string{
		"168h": "48h", "96h": "48h", "23h10m": "11h", "7h1m": "3h30m", "3m1s": "1m30s", "3s": "1.5s",
	} {
		from := post.Add(-must.Get(time.ParseDuration(until)))
		if got := post.Sub(calendar.New().Closes(from, post)); got != must.Get(time.ParseDuration(want)) {
			t.Errorf("with %s to go, the entries close %v before, want %s", until, got, want)
		}
	}
}

func TestACalendarIsSavedWhole(t *testing.T) {
	for _, zone := range []string{"Europe/London", "utc", "local"} {
		var read calendar.Calendar
		c := calendarIn(zone, "Sat 15:00", "9:05:30")
		must.Do(t, json.Unmarshal(must.Get(json.Marshal(c)), &read))
		if !read.Equal(c) || read.Validate() != nil {
			t.Errorf("got %+v, want %+v", read, c)
		}
	}
	for _, zone := range []string{"", "Mars/Olympus"} {
		if _, err := calendar.ParseZone(zone); err == nil {
			t.Errorf("%q is taken for a zone", zone)
		}
	}
}
