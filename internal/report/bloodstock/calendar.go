package bloodstock

import (
	"fmt"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// Rearing is the keep of a foal from its birth until it comes into training.
const Rearing = game.KeepBill * money.Cents(game.RacingAge*game.SeasonMeets+1-game.FoalingMeet)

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

// Prime says where a horse in training is in its life, if it matures as most do: "still coming on".
func Prime(t *game.Time, r studbook.Record) string {
	const class, nearPeak = 1000, 1100
	age, years := t.ExactAge(r), r.Age(t.Year())
	peak, later := breeding.LikelyPeak(class, age), breeding.LikelyPeak(class, age+1)
	switch {
	case years == game.RacingAge:
		return "new to training"
	case years >= game.LastRacingAge:
		return "in a last season"
	case peak <= nearPeak:
		return "about at the peak"
	case later < peak:
		return "still coming on"
	}
	return "fading"
}
