package entries

import (
	"cmp"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/describe"
	"hhr/internal/screen/market"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/english"
)

// startingRace is where the bar starts on a league's program. One with no horse to enter is led to a good purchase.
func startingRace(s *session.Session, v *game.View) int {
	var toBuyFor int
	if s.PlaysLeague() {
		owned := s.Owned()
		toBuyFor = office.Ask(s.Office, func(q game.Query) int {
			if slices.ContainsFunc(owned, func(h engine.Horse) bool { return q.Prospects(h.ID).CanEnter() }) {
				return 0
			}
			return q.RaceToBuyFor()
		})
	}
	return cmp.Or(toBuyFor, v.FirstOpen(), v.Race)
}

// bidFor lodges a sealed bid for one of the Track's horses that fit a race.
func bidFor(s *session.Session, title string, race int) error {
	list := office.Ask(s.Office, func(q game.Query) game.Shortlist { return q.Shortlist(race) })
	better := office.Ask(s.Office, func(q game.Query) int { return describe.BetterRace(q, list) })
	h, err := register.ChooseToBuy(s, title, list, better)
	if err != nil {
		return err
	}
	return market.SealedBid(s, h, race)
}

// programTitle does not call a league's meet today's, since it lasts for days.
func programTitle(v *game.View) string {
	if v.League != nil {
		return "THE MEET'S PROGRAM"
	}
	return "TODAY'S PROGRAM"
}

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
