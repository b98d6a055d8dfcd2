package game

import (
	"fmt"
	"strconv"
	"strings"
)

// NightName is what a race night is called wherever another meet would have its number.
const NightName = "Race night"

// MeetName is what a plain meet is called.
func MeetName(meet int) string { return fmt.Sprint("Meet ", meet) }

// YearlyMeetName is what a meet is called in a career, which counts them year by year: "1990 Meet 1".
func YearlyMeetName(meet int) string {
	_, place := SeasonOf(meet)
	return fmt.Sprint(YearOf(meet), " ", MeetName(place))
}

// ShortMeet is a meet's number for a narrow column. Counted year by year, it is as "90/1".
func ShortMeet(meet int, yearly bool) string {
	if !yearly {
		return strconv.Itoa(meet)
	}
	_, place := SeasonOf(meet)
	return fmt.Sprintf("%02d/%d", YearOf(meet)%100, place)
}

// SeasonName is a season's number, or its year where time passes.
func SeasonName(season int, timed bool) string {
	if timed {
		return strconv.Itoa(YearOf(season * SeasonMeets))
	}
	return strconv.Itoa(season)
}

// SeasonName is what a season is called at this track.
func (v *View) SeasonName(season int) string { return SeasonName(season, v.Time != nil) }

// Yearly reports whether the track counts its meets year by year. Only a career's does: remote players
// ask for a meet by its number.
func (v *View) Yearly() bool { return v.Career() != nil }

// Title is NightName, or the meet's name.
func (m *MeetSummary) Title() string {
	switch {
	case m.Night:
		return NightName
	case m.Yearly:
		return YearlyMeetName(m.Number)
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

// MeetName is NightName, or the meet's name.
func (v *View) MeetName(meet int) string {
	switch {
	case v.IsNight(meet):
		return NightName
	case v.Yearly():
		return YearlyMeetName(meet)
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
