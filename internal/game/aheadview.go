package game

// Ahead returns the view with one of a league's drawn races at hand, and no money in its pools,
// so that whatever shows the race at hand can show that one. It reports false once the race is off.
func (q Query) Ahead(race int) (*View, bool) {
	v := q.View()
	if !v.TakesLodging(race) {
		return nil, false
	}
	drawn, ok := q.Drawn(race)
	if race == v.Race && v.Field != nil {
		drawn, ok = q.RaceAtHand(), true
	}
	if !ok {
		return nil, false
	}
	f := &Field{Form: drawn.Form, LineUp: true, BetsDown: true, Double: race == 1 && q.s.sellsDouble()}
	for _, r := range drawn.Runners {
		f.Starters = append(f.Starters, Starter{Runner: r, Odds: r.Line})
	}
	for _, r := range drawn.Form.Runners {
		f.Posts = f.Posts.With(r.Post)
	}
	if f.Double {
		second, _ := q.Drawn(2)
		f.SecondLeg = second.Runners
	}
	v.Race, v.Phase, v.Field = race, Drawn, f
	return v, true
}
