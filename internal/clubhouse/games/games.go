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
		punter.Game,
		stewards.Game,
		cribbage.Game,
		baron.Game,
	}
}
