package page

import (
	"time"

	"hhr/internal/game"
	"hhr/internal/remote/verbs"
)

// postTime is the line on each of a league's pages that says when the next race is.
type postTime struct {
	Paused     bool
	What, When string
	Clock      clock

	// For the script, which knows the phone's own time zone.
	Unix   int64
	Offset int // of the league's, in seconds east
}

// nextPost returns nil unless the track is a league.
func nextPost(track *game.View, now time.Time) *postTime {
	l := track.League
	if l == nil {
		return nil
	}
	p := &postTime{Paused: track.Paused, What: "Next race", When: l.Zone.When(l.NextPost), Unix: l.NextPost.Unix()}
	_, p.Offset = l.Zone.In(l.NextPost).Zone()
	p.Clock = clockAt(verbs.Countdown{What: "in", At: l.NextPost}, track, now)
	if l.NextRace != 0 {
		p.What = "Race " + itoa(l.NextRace)
	}
	return p
}
