package verbs

import "hhr/internal/game"

// Drawn returns the field of a race night's race whose turn has not come, with the line that it will have.
// For any other race it returns nil.
func (u User) Drawn(race int) ([]game.Runner, error) {
	return look(u, func(q game.Query) []game.Runner {
		drawn, _ := q.Drawn(race)
		return drawn.Runners
	})
}
