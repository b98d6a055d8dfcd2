package meettest

import (
	"hhr/internal/dev/must"
	"hhr/internal/game/calendar"
)

// Calendar returns a league's calendar in UTC, with so many races a day, at post times such as "Mon 20:00".
func Calendar(races int, posts ...string) calendar.Calendar {
	c := calendar.New()
	c.Zone, c.Races = calendar.Zone{}, races
	for _, post := range posts {
		c.Posts = append(c.Posts, must.Get(calendar.ParsePost(post)))
	}
	return c
}
