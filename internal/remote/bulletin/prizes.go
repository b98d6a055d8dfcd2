package bulletin

import (
	"fmt"
	"slices"
	"strings"

	"hhr/internal/game"
	"hhr/internal/remote/shown"
	"hhr/internal/report"
	"hhr/internal/screen/leaders"
	"hhr/internal/text/english"
)

// tellPrizes keeps step with the room's prize-giving, if it has one, and gives whatever that leaves out.
func (r *Reader) tellPrizes(m *shown.Moment) {
	switch {
	case m.LastMeet == nil || m.LastMeet.Number == r.prizes:
		return
	case m.PrizesDue:
		r.tellScenes(m)
		return
	case m.HasPrizes():
		r.add(Prizes, "%s", strings.Join(r.describePrizes(m.LastMeet), "\n"))
	default:
		r.add(Prizes, "%s is over.", m.LastMeet.Title())
	}
	r.prizes, r.scenes = m.LastMeet.Number, nil
}

func (r *Reader) tellScenes(m *shown.Moment) {
	if m.Scene <= len(r.scenes) {
		return
	}
	script := leaders.Script(m.LastMeet)
	for _, words := range script[:min(m.Scene, len(script))] {
		if !slices.Contains(r.scenes, words) {
			r.scenes = append(r.scenes, words)
			r.add(Prizes, "%s", words)
		}
	}
}

func (r *Reader) describePrizes(meet *game.MeetSummary) []string {
	lines := []string{"THE PRIZES"}
	for _, award := range report.Awards(meet) {
		if !slices.Contains(r.scenes, award.Sentences()) {
			lines = append(lines, award.Sentences())
		}
	}
	lines = append(lines, report.Outcome(meet)+".")
	for i, p := range meet.Prizes.Placings {
		if i < placings || p.Tag == r.user.Tag() {
			lines = append(lines, fmt.Sprintf("%s %s, %s", english.Ordinal(p.Rank), p.Name, report.Score(meet, p)))
		}
	}
	return lines
}
