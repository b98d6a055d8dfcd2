package bloodstock

import (
	"fmt"

	"hhr/engine/money"
	"hhr/internal/game"
)

// Rearing is the keep of a foal from its birth until it comes into training.
const Rearing = game.KeepBill * money.Cents(game.RacingAge*game.SeasonMeets+1-game.FoalingMeet)

// KeepUntil returns the keep of one horse on a farm, from now until a later year begins.
func KeepUntil(t *game.Time, year int) money.Cents {
	meets := (year-game.FirstYear)*game.SeasonMeets + 1 - t.Meet
	return game.KeepBill * money.Cents(meets)
}

// Date is for a title: "1990  MEET 3 of 10".
func Date(t *game.Time) string {
	_, place := game.SeasonOf(t.Meet)
	return fmt.Sprintf("%d  MEET %d of %d", t.Year(), place, game.SeasonMeets)
}

// NextSale returns the year of the next yearling sale, which may be open already.
func NextSale(t *game.Time) int {
	_, place := game.SeasonOf(t.Meet)
	if t.Sale.Open || place < game.SaleMeet {
		return t.Year()
	}
	return t.Year() + 1
}
