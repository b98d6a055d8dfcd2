package register

import (
	"cmp"
	"fmt"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/report/bloodstock"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// drawBreeding adds what the stud book knows to a horse's box, whose foot is on row y.
func drawBreeding(s *session.Session, h engine.Horse, y int) {
	t := s.View().Time
	r, ok := t.Racer(h.ID)
	if !ok {
		return
	}
	words := cmp.Or(english.Capital(bloodstock.Parents(t, r)), "Its sire and dam are unknown")
	if r.Breeder != "" {
		words += ". Bred by " + string(r.Breeder)
	}
	s.C.Print(2, y, widgets.Plain, " "+words+" ")

	points := office.Ask(s.Office, func(q game.Query) int { return q.Tiredness(h.ID) })
	if points > 0 {
		s.C.Print(ratingsX, 5, widgets.Bad, fmt.Sprintf("TIRED: runs %s lower", english.Count(points, "point")))
	} else if peak, growing := bloodstock.MayReach(t, h); growing {
		s.C.Printf(ratingsX, 5, widgets.Good, "Still growing, to about %d", peak)
	}
}

// pedigreeKey is on a horse's card where time passes.
const pedigreeKey crt.Key = 'P'

// withPedigree puts that key before a card's others.
func withPedigree(s *session.Session, keys ...string) []string {
	if s.View().Time == nil || s.Pedigree == nil {
		return keys
	}
	return append([]string{"P Pedigree"}, keys...)
}

func showPedigree(s *session.Session, id engine.ID) error {
	r, ok := s.View().Time.Racer(id)
	if !ok || s.Pedigree == nil {
		return nil
	}
	return crt.SkipEsc(s.Pedigree(s, r))
}
