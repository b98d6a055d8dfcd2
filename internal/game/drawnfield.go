package game

import "hhr/engine"

// FieldOf returns the field of the race at hand, or of one that is Drawn. For any other race it returns nil.
func (q Query) FieldOf(race int) *Field {
	if race == q.s.meet.Race && q.s.field != nil {
		return q.View().Field
	}
	d, ok := q.Drawn(race)
	if !ok {
		return nil
	}
	return q.s.fieldBeforeBets(race, d)
}

// Ahead returns the view with one of a league's drawn races at hand, and no money in its pools,
// so that whatever shows the race at hand can show that one. It reports false once the race is off.
func (q Query) Ahead(race int) (*View, bool) {
	v := q.View()
	if !v.TakesLodging(race) {
		return nil, false
	}
	d, ok := q.Drawn(race)
	if race == v.Race && v.Field != nil {
		d, ok = q.RaceAtHand(), true
	}
	if !ok {
		return nil, false
	}
	v.Race, v.Phase, v.Field = race, Drawn, q.s.fieldBeforeBets(race, d)
	v.Field.BetsDown = true // as it is for every field of a league
	return v, true
}

// fieldBeforeBets returns a race as its board first shows it: with the line for odds, and no money.
func (s *State) fieldBeforeBets(race int, d DrawnRace) *Field {
	f := &Field{Form: d.Form, LineUp: true}
	for _, r := range d.Form.Runners {
		f.Posts = f.Posts.With(r.Post)
	}
	for _, r := range d.Runners {
		starter := Starter{Runner: r, Odds: r.Line}
		if r.Horse.Owner != engine.Track {
			starter.Partners = s.partners(r.Horse.Owner)
		}
		if p, err := s.agent(r.Horse.Owner); err == nil {
			starter.Rider = p.Player
		}
		f.Starters = append(f.Starters, starter)
	}
	if race == 1 && s.sellsDouble() {
		f.Double, f.SecondLeg = true, s.secondLegRunners()
	}
	return f
}
