// Package games lists the Clubhouse's games.
package games

import (
	"hhr/internal/clubhouse"
	baron "hhr/internal/clubhouse/baron/screen"
	cribbage "hhr/internal/clubhouse/cribbage/screen"
	punter "hhr/internal/clubhouse/punter/screen"
	stewards "hhr/internal/clubhouse/stewards/screen"
)

// All returns the games in the order of the menu. A game joins with one line here.
func All() []clubhouse.Game {
	return []clubhouse.Game{
		// The racing games.
		punter.Game{},
		stewards.Game{},

		// At the card table.
		cribbage.Game{},

		// On the board.
		baron.Game{},
	}
}
