package verbs

import (
	"slices"

	"hhr/engine/money"
	"hhr/internal/game"
)

// Standings are a page of the players by worth, the richest first.
type Standings struct {
	Rows  []Standing
	Total int
	Own   Standing // the user's, on the page or not; its Rank is zero for a watcher
	Night bool     // they are a race night's leader board
}

// A Standing is one player's row. A guest who has gone home from a race night is Retired.
type Standing struct {
	game.Standing

	// These are for a race night.
	Was    int         // the rank before the last race; zero if they had none
	Change money.Cents // that the last race made
}

// Standings returns up to n rows, from an index on.
func (u User) Standings(from, n int) (Standings, error) {
	s, err := look(u, func(q game.Query) Standings {
		page, board := q.FullStandings(from, n), q.NightPlacings()
		own, _ := q.FullStanding(u.Tag())
		s := Standings{Total: page.Total, Own: withChange(own, board), Night: board != nil}
		for _, row := range page.Items {
			s.Rows = append(s.Rows, withChange(row, board))
		}
		return s
	})
	if err == nil && u.Now().PrizesDue {
		return Standings{}, ErrPrizesDue
	}
	return s, err
}

func withChange(row game.Standing, board []game.Placing) Standing {
	i := slices.IndexFunc(board, func(p game.Placing) bool { return p.Tag == row.Player.Tag })
	if i < 0 {
		return Standing{Standing: row}
	}
	return Standing{row, board[i].Was, board[i].Change}
}
