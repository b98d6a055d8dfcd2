package owner

import (
	"slices"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/breeding"
	"hhr/internal/game/studbook"
)

// A rival's ways at the yearling sale, in percentages.
const (
	reserveShare  = 70 // of the guide price, below which it does not sell
	yearlingShare = 30 // of its spare cash, the most that it bids
	lowestBid     = 85 // of the guide price
	bidSpread     = 30
)

// highHopes is the promise for which a rival keeps a yearling that it could do without.
const highHopes breeding.Score = 500

// consign puts up a yearling that the rival does not mean to race.
func (d *decider) consign() game.Command {
	sale := d.Time.Sale
	if !sale.Open || len(sale.Lots) >= game.MaxLots {
		return nil
	}
	for _, r := range d.stock(studbook.Young) {
		if _, listed := sale.OpenLot(r.No); !listed && r.Age(sale.Year) == 1 && !d.keepsYearling(r) {
			return game.Consign{Horse: r.No, Reserve: dollars(d.Time.Guide(r).Percent(reserveShare))}
		}
	}
	return nil
}

// keepsYearling reports whether the rival can afford to race a yearling,
// and has either no other of its own breeding or good hopes of this one.
func (d *decider) keepsYearling(r studbook.Record) bool {
	if d.Cash < d.reserve() {
		return false
	}
	return breeding.WithLooks(r.Promise, r.Looks) > highHopes || !slices.ContainsFunc(d.stable, d.isHope)
}

// bidForYearling bids, in about half of the years, for one that takes the rival's fancy.
func (d *decider) bidForYearling() (bid game.Command) {
	sale := d.Time.Sale
	if !sale.Open || d.BidForYearling || !d.hasPaddock() || d.random(ofYearling, -sale.Year, 2) == 0 {
		return nil
	}
	if l, ok := d.Time.Licence(d.tag); ok && len(d.stable) >= l.Grade.Terms().Stalls {
		return nil
	}
	var most money.Cents
	for _, lot := range sale.Lots {
		liking := lowestBid + d.random(ofYearling, int(lot.Horse), bidSpread+d.overbid)
		offer := dollars(lot.Guide.Percent(liking))
		affordable := offer <= (d.Cash - d.reserve()).Percent(yearlingShare)
		if affordable && offer > most && offer >= lot.Reserve && lot.Seller != d.tag {
			bid, most = game.YearlingBid{Horse: lot.Horse, For: d.tag, Max: offer}, offer
		}
	}
	return bid
}
