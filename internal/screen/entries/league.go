package entries

import (
	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// drawCalendar says on the foot of the entrants' box when a league's race closes or is off.
func drawCalendar(s *session.Session, v *game.View, race int) {
	l := v.League
	var words string
	switch {
	case l == nil, race < v.Race, race == v.Race && v.Phase == game.Running:
		return
	case race > l.Last:
		words = "For a later race day. Entries are open."
	case l.Day.Drawn:
		words = "Drawn. Post time is " + s.WhenAndIn(l, l.OffAt(race)) + "."
	default:
		words = "Entries close " + s.WhenAndIn(l, l.Day.Closes) + "."
	}
	s.C.Print(2, entrantsBox.Y+entrantsBox.H-1, widgets.Head, " "+words+" ")
}

// drawBids names the horses that a league's player has bid for, to run in a race.
func drawBids(s *session.Session, v *game.View, race int) {
	if len(describe.Terms(v.Card[race-1].Conditions)) > crt.Width-4 { // and so need the row
		return
	}
	var names []string
	for _, l := range office.Ask(s.Office, game.Query.Lodged) {
		if l.Kind == game.LodgedBid && l.Race == race {
			names = append(names, l.Name)
		}
	}
	if len(names) > 0 {
		words := "You have bid for " + english.List(names) + ", to run in it."
		s.C.Print(2, entrantsBox.Y+2, widgets.Good, crt.Fit(words, crt.Width-4))
	}
}
