package remote

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"hhr/internal/game"
	"hhr/internal/remote/auth"
	"hhr/internal/text/cp437"
	"hhr/internal/text/english"
)

// farewell returns the lines that tell a player who leaves how they stand, and when and how to come back.
// It is empty if they have been retired, or the track has stopped.
func (s *session) farewell(grant *auth.Grant) string {
	tag := grant.Visit.Tag
	var owner game.Owner
	rank := 0
	err := grant.Client.Look(func(q game.Query) {
		owner, _ = q.Owner(tag)
		rank = q.Rank(tag)
	})
	if err != nil || rank == 0 {
		return ""
	}
	standing := fmt.Sprintf("%s, you leave %s in the standings, with %v", tag, english.Ordinal(rank), owner.Cash)
	horses := len(owner.Stable)
	if horses > 0 {
		standing += " and " + english.Count(horses, "horse")
	}
	m := s.server.auth.Shown.Now()
	if m.Finishing || m.PrizesDue { // their place would give the outcome away
		standing = fmt.Sprintf("%s, you leave before the outcome is known", tag)
	}
	way := "give the same ssh command: your key lets you in"
	if grant.Key == "" || grant.KeyIsNew() {
		way = fmt.Sprintf("put %s@ before the address in your ssh command", tag)
	}
	lines := slices.Concat([]string{cp437.ASCII(standing)}, comingUp(grant.Client.View(), s.server.auth.Office.Now()))
	lines = append(lines, "To come back, "+way)
	return strings.Join(lines, ".\r\n") + ".\r\n"
}

// comingUp says by when a league's player should be back. On any other track it says nothing.
func comingUp(v *game.View, now time.Time) []string {
	l := v.League
	switch {
	case l == nil:
		return nil
	case v.Paused:
		return []string{"The track is paused, and no race runs until the Marshall resumes it"}
	}
	next := "The next race is " + l.WhenAndIn(l.NextPost, now)
	if l.Day.Drawn {
		return []string{next}
	}
	return []string{"Entries close " + l.WhenAndIn(l.Day.Closes, now), next}
}
