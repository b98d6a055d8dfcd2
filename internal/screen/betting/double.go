package betting

import (
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/screen/racecard"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// withDouble adds the horses' names to the words for a sale, if it is of a Daily Double on a drawn field.
func withDouble(s *session.Session, t game.Ticket, sale string) string {
	names, ok := chart.DoubleSold(s.View(), t)
	if !ok {
		return sale
	}
	return sale + " " + names
}

// hasLegs reports whether the Daily Double is on sale on a drawn field.
func hasLegs(v *game.View) bool { return v.Field != nil && len(v.Field.SecondLeg) > 0 }

// drawBoard draws the tote board, with both races in place of its runners while a Daily Double is being typed.
func (s *slip) drawBoard() {
	const top = 2
	if s.booking != nil {
		s.booking.Draw()
	} else {
		DrawBoard(s.Session)
	}
	v := s.View()
	if s.double && hasLegs(v) {
		s.C.Fill(crt.Rows(top, NewsRow-1-top), widgets.Plain, ' ')
		racecard.Legs(v).Draw(&s.C.Screen, s.C.Look(), top)
	}
}

// showLegs notes whether the slip is a Daily Double so far, and draws the board again if that changes it.
func (s *slip) showLegs(double bool) {
	if double != s.double && hasLegs(s.View()) {
		s.double = double
		s.drawBoard()
	}
}

// beginsDouble reports whether a slip on one line, which may be unfinished, is for a Daily Double.
func (s *slip) beginsDouble(typed string) bool {
	words := strings.Fields(typed)
	if !strings.Contains(typed, " ") || len(words) == 0 { // the first word may yet become a tag
		return false
	}
	first := engine.Tag(strings.ToUpper(words[0]))
	if s.Player(first).Tag == first { // which may be DD
		words = words[1:]
	}
	for _, word := range words {
		kind, err := tote.ParseType(word)
		if err == nil {
			return kind == tote.DailyDouble
		}
	}
	return false
}
