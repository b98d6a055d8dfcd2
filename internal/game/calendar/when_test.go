package calendar_test

import (
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"
	"hhr/internal/game/calendar"
)

func TestParseWhen(t *testing.T) {
	zone := must.Get(calendar.ParseZone("America/New_York"))
	now := time.Date(2027, 3, 9, 12, 0, 0, 0, time.UTC)     // a Tuesday
	raceDay := time.Date(2027, 3, 14, 1, 0, 0, 0, time.UTC) // Saturday, at 20:00 there
	for typed, want := range map[string]string{
		"21:00":            "Sat 13 Mar 21:00 EST",
		"0:00":             "Sat 13 Mar 00:00 EST",
		"sun 3pm":          "Sun 14 Mar 15:00 EDT",
		"Wed 20:00":        "Wed 17 Mar 20:00 EDT",
		"2027-03-10 7 PM":  "Wed 10 Mar 19:00 EST",
		"2027-03-14 02:30": "Sun 14 Mar 03:30 EDT",
		"2027-02-30 15:00": "such as 21:00, Sun 15:00 or 2027-03-13 20:00",
		"2027-03-10":       "is not a time",
		"3/4 15:00":        "is not a time",
	} {
		at, err := zone.ParseWhen(typed, raceDay, now)
		if err != nil {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%s: %v", typed, err)
			}
			continue
		}
		if got := zone.When(at); got != want {
			t.Errorf("%s is %s, not %s", typed, got, want)
		}
		if again := must.Get(zone.ParseWhen(typed, at, now)); !again.Equal(at) {
			t.Errorf("%s, given twice, moves on to %s", typed, zone.When(again))
		}
	}
}
