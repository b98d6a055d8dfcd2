package verbs

import "hhr/internal/game"

// Drawn returns the field of a night's or a league's race whose turn has not come, with the line that it will have.
// For any other race it returns nil.
func (u User) Drawn(race int) ([]game.Runner, error) {
	return look(u, func(q game.Query) []game.Runner {
		drawn, _ := q.Drawn(race)
		return drawn.Runners
	})
}

// Field returns the field of the race at hand, or of a later one that is drawn, with its line for odds.
// For any other race it returns nil.
func (u User) Field(race int) (*game.Field, error) {
	v := u.Now().View
	if race == v.Race && v.Field != nil {
		return v.Field, nil
	}
	return look(u, func(q game.Query) *game.Field { return q.FieldOf(race) })
}
