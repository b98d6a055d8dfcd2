package owner

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/breeding"
	"hhr/internal/game/licence"
	"hhr/internal/game/studbook"
)

const (
	// paddocksPerMare allows for her yearling, her foal, and the one on its way.
	paddocksPerMare = 4
	maxMares        = 3

	// betterMare is the merit by which a mare must beat another to take her place.
	betterMare breeding.Score = 150

	// The most of its worth that a rival spends on a stud fee, as a percentage.
	greatShare = 55
	feeShare   = 8 // a middling sire's foal does less for it than the money would on the track

	// worthPerMare is what a rival wants to be worth for each mare that it takes out of training.
	worthPerMare = 100_000 * money.Dollar
)

// farm returns the next thing to do on the rival's farm.
func (d *decider) farm() game.Command {
	if d.Time == nil {
		return nil
	}
	for _, r := range d.Time.Farm(d.tag) {
		command := d.tend(r)
		if command != nil {
			return command
		}
	}
	return cmp.Or(d.retireMare(), d.consign(), d.bidForYearling())
}

// tend returns what is to be done with one horse on the farm.
func (d *decider) tend(r studbook.Record) game.Command {
	switch {
	case r.Unnamed:
		return game.NameFoal{Horse: r.No, Name: r.Name}
	case r.Stage == studbook.Young, r.InFoal.Due != 0:
		return nil
	case !d.Time.CanBreed(r), d.isSpareMare(r):
		return game.CashInStock{Horse: r.No}
	case r.Stage == studbook.Broodmare && d.Time.MayCover(r) == nil:
		return d.mate(r)
	}
	return nil
}

// stock lists the horses on the rival's farm that are at some stage, the least merit first.
func (d *decider) stock(stage studbook.Stage) []studbook.Record {
	other := func(r studbook.Record) bool { return r.Stage != stage }
	stock := slices.DeleteFunc(slices.Clone(d.Time.Farm(d.tag)), other)
	slices.SortStableFunc(stock, func(a, b studbook.Record) int { return cmp.Compare(a.Merit, b.Merit) })
	return stock
}

func (d *decider) maresWanted() int {
	return min((d.Time.FarmLimit(d.tag)+1)/paddocksPerMare, maxMares)
}

func (d *decider) isShortOfMares() bool {
	return len(d.stock(studbook.Broodmare)) < min(d.maresWanted(), int(d.worth()/worthPerMare))
}

func (d *decider) isSpareMare(r studbook.Record) bool {
	mares := d.stock(studbook.Broodmare)
	return len(mares) > d.maresWanted() && mares[0].No == r.No
}

func (d *decider) hasPaddock() bool { return d.Time.FarmSize(d.tag) < d.Time.FarmLimit(d.tag) }

// mate sends a mare to the best sire for her. If it cannot spare his fee it waits, since the
// foal would come no sooner, and as the season ends it takes the best that it can pay for.
func (d *decider) mate(mare studbook.Record) game.Command {
	spare := max(d.Cash-d.reserve(), 0)
	sire, fee := d.bestSire(mare, money.Max)
	if fee > spare && d.endsSeason() {
		sire, fee = d.bestSire(mare, spare)
	}
	if sire == 0 || fee > spare {
		return nil
	}
	return game.Mate{Mare: mare.No, Sire: sire}
}

// bestSire returns the sire whose foal should be worth most over a fee within the limit, or zero.
func (d *decider) bestSire(mare studbook.Record, limit money.Cents) (best studbook.No, bestFee money.Cents) {
	// A foal is worth more to one who needs a home-bred than the sale would pay.
	prize := 100
	if l, ok := d.Time.Licence(d.tag); ok && !l.Met() {
		prize += 100 * int(l.Grade-licence.First)
	}
	var most money.Cents
	for _, sire := range d.Time.Sires() {
		fee := d.Time.Fee(sire)
		if sire.Owner == d.tag {
			fee = 0
		}
		liking := prize * (90 + d.random(ofSire, int(sire.No)+d.Time.Year(), 21)) / 100
		gain := d.Time.Scale.Yearling(d.Time.Promise(sire, mare)).Percent(liking) - fee
		if gain > most && fee <= min(limit, d.feeLimit(sire)) && !d.Time.Book.Related(sire, mare) {
			best, bestFee, most = sire.No, fee, gain
		}
	}
	return best, bestFee
}

func (d *decider) feeLimit(sire studbook.Record) money.Cents {
	if sire.Great {
		return d.worth().Percent(greatShare)
	}
	return d.worth().Percent(feeShare)
}

// retireMare sends a mare who could still race to the farm, if it is short of one, or she is fading and better
// than one there. It waits until her season is over, since her foal would come no sooner.
func (d *decider) retireMare() game.Command {
	if !d.endsSeason() || len(d.stable) < 2 {
		return nil
	}
	short := d.isShortOfMares()
	mares := slices.DeleteFunc(d.dispensable(d.idle()), func(h *engine.Horse) bool {
		stage, _ := d.Time.StageFor(*h)
		return stage != studbook.Broodmare || !d.wantsOnFarm(h) || !short && d.Time.Age(h.ID) < fadingAge
	})
	h, _ := d.poorest(mares)
	switch {
	case h == nil:
	case d.hasPaddock():
		return game.RetireHorse{Horse: h.ID}
	case !short:
		return game.CashInStock{Horse: d.stock(studbook.Broodmare)[0].No}
	}
	return nil
}

// letGo takes a horse out of training: to the farm if it is wanted there, and otherwise for cash.
func (d *decider) letGo(h *engine.Horse) game.Command {
	if d.Time != nil && d.Cash >= d.reserve() && d.hasPaddock() && d.wantsOnFarm(h) {
		return game.RetireHorse{Horse: h.ID}
	}
	return game.CashIn{Horse: h.ID}
}

func (d *decider) wantsOnFarm(h *engine.Horse) bool {
	stage, err := d.Time.StageFor(*h)
	if err != nil {
		return false
	}
	have := d.stock(stage)
	if stage == studbook.Stallion { // he must leave the mares their paddocks
		return len(have) == 0 && d.Time.FarmLimit(d.tag) > paddocksPerMare*d.maresWanted()
	}
	r, _ := d.Time.Racer(h.ID)
	return d.isShortOfMares() || len(have) > 0 && d.Time.AsRetired(r, *h, stage).Merit > have[0].Merit+betterMare
}
