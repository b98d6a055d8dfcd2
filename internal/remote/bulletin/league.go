package bulletin

import (
	"fmt"
	"strings"

	"hhr/internal/game"
	"hhr/internal/remote/shown"
	"hhr/internal/remote/verbs"
)

// A league is what a user has been told of one's calendar.
type league struct {
	days   int // that had been drawn
	notice string
}

// tellLeague is tellStatus for a league. It sets no alarm until a race's windows are open.
func (r *Reader) tellLeague(m *shown.Moment, status verbs.Status) {
	l, was := m.League, r.league
	about := fmt.Sprint(m.Meet, m.Race, status.Words, status.Next.When)
	asked, changed := r.status == "", about != r.status
	r.status, r.league = about, league{l.Days, l.Notice()}
	if l.Notice() != "" && (asked || l.Notice() != was.notice) {
		r.add(Status, "%s", l.Notice())
	}
	if m.Field == nil { // so a race that is put back gets its board again
		r.board = game.RaceID{}
	}
	open := m.Phase == game.Betting && m.Field.LineUp
	// The board is about to come, and the call says that they are off.
	passing := m.Field != nil && !open && !m.Paused && !status.Holdup
	words := status.Sentence(r.now())
	switch {
	case open && m.AtHand() != r.board:
		r.board, r.lastCall = m.AtHand(), r.now()
		r.add(Betting, "%s\n%s", r.drawBoard(m.View), words)
	case asked:
		r.lastCall = r.now()
		r.add(Status, "%s", r.withRunners(words))
	case l.Days > was.days && m.Field == nil:
		r.add(Draw, "%s", r.withRunners(words))
	case changed && !passing:
		r.lastCall = r.now()
		r.add(Status, "%s", words)
	}
	if open {
		r.tellLastCall(m.Field)
	}
}

// withRunners adds a line for each of the user's horses that has been drawn.
func (r *Reader) withRunners(words string) string {
	starts, _ := r.user.OwnStarts() // the status is of use without them
	lines := []string{words}
	for _, s := range starts {
		lines = append(lines, "Your horse "+s.String())
	}
	return strings.Join(lines, "\n")
}
