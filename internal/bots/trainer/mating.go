package trainer

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
)

// HasMareToCover reports whether a player has a mare who could go to a sire, and his fee besides this meet's bills.
func HasMareToCover(q game.Query, tag engine.Tag) bool {
	y := newYard(q, tag)
	return slices.ContainsFunc(y.Time.Farm(tag), func(mare studbook.Record) bool {
		return y.Time.MayCover(mare) == nil && len(y.siresFor(mare, y.spare())) > 0
	})
}

// siresFor lists those that a mare could go to for some cash, the best first.
func (y *yard) siresFor(mare studbook.Record, cash money.Cents) []studbook.Record {
	return slices.DeleteFunc(y.Time.Sires(), func(sire studbook.Record) bool {
		return y.Time.FeeFor(sire, mare) > max(cash, 0) || y.Time.Book.Related(sire, mare)
	})
}

// forSires is the cash that is left after the cushion, and a year's keep for a foal.
func (y *yard) forSires() money.Cents { return y.cash - y.cushion() - game.SeasonMeets*game.KeepBill }

// canPayASire is for a filly or a mare who is still in training.
func (y *yard) canPayASire(h engine.Horse) bool {
	mare, _ := y.Time.Racer(h.ID)
	mare.Owner = y.tag
	return len(y.siresFor(mare, y.forSires())) > 0
}

// sireFor returns the best sire whose fee leaves most of the cash for racing, or else the least that can be paid for.
func (y *yard) sireFor(mare studbook.Record) (studbook.Record, bool) {
	const share = 25 // percent
	easy, possible := y.siresFor(mare, y.forSires().Percent(share)), y.siresFor(mare, y.forSires())
	switch {
	case len(easy) > 0:
		return easy[0], true
	case len(possible) > 0:
		return possible[len(possible)-1], true
	}
	return studbook.Record{}, false
}

func (y *yard) mateHint() Hint {
	for _, mare := range y.Time.Farm(y.tag) {
		if y.Time.MayCover(mare) != nil {
			continue
		}
		sire, ok := y.sireFor(mare)
		if !ok {
			continue
		}
		when := "this year"
		if y.place == game.SeasonMeets {
			when = "at this meet"
		}
		const format = "%s is not in foal. Send her to a sire %s, and the foal races in %d. Try %s."
		words := fmt.Sprintf(format, mare.Name, when, y.Time.Year()+1+game.RacingAge, sire.Name)
		return Hint{Kind: Mate, Mare: mare.No, Sire: sire.No, Words: words}
	}
	return Hint{}
}
