package game

import (
	"fmt"
	"strings"
)

// NightName is what a race night is called wherever another meet would have its number.
const NightName = "Race night"

// MeetName is what a plain meet is called.
func MeetName(meet int) string { return fmt.Sprint("Meet ", meet) }

// Title is NightName, or the meet's number.
func (m *MeetSummary) Title() string {
	if m.Night {
		return NightName
	}
	return MeetName(m.Number)
}

// IsNight reports whether a meet is a race night. That is known only of this meet and the last.
func (v *View) IsNight(meet int) bool {
	if meet == v.Meet {
		return v.Night != nil
	}
	return v.LastMeet != nil && v.LastMeet.Number == meet && v.LastMeet.Night
}

// MeetName is NightName, or the meet's number.
func (v *View) MeetName(meet int) string {
	if v.IsNight(meet) {
		return NightName
	}
	return MeetName(meet)
}

// Heading words a Reckoning's title for the screen. As it is saved, it has even a race night's number.
func (v *View) Heading(title string) string {
	for _, meet := range []int{v.Meet, v.Meet - 1} {
		rest, ok := strings.CutPrefix(title, MeetName(meet))
		if ok && strings.IndexAny(rest, ", ") == 0 {
			return v.MeetName(meet) + rest
		}
	}
	return title
}

// LastWasAtNight reports whether the last race was a race night's, even one that it ended.
func (v *View) LastWasAtNight() bool { return v.Last != nil && v.IsNight(v.Last.Meet) }
