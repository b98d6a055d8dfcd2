package owner

import (
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// leagueBusiness is what there is to think about in a league while no race is at hand.
func (d *decider) leagueBusiness() []func() game.Command {
	return []func() game.Command{d.withdrawOffer, d.enter, d.cull, d.lodgeBid, d.farm}
}

// lodgeBid bids for the horse that should make most, in one of the day's races for which it has no bid yet.
func (d *decider) lodgeBid() (bid game.Command) {
	var most money.Cents
	for race := d.Race; race <= d.League.Last; race++ {
		if !d.isPosted(race) || slices.ContainsFunc(d.Lodged, func(l game.Lodged) bool { return l.Race == race }) {
			continue
		}
		list := slices.DeleteFunc(d.prospects(race), func(p prospect) bool { return d.hasBidFor(p.ID) })
		if len(list) == 0 {
			continue
		}
		// A bid that loses gets no second try, so the rivals do not all go for the best.
		among := min(len(list), 1+d.Players/2, engine.RoundField)
		pick := d.random(ofSealedBid, d.Meet*engine.MaxRaces+race, among)
		if list[pick].gain > most {
			most = list[pick].gain
			bid = game.LodgeBid{For: d.tag, Horse: list[pick].ID, Max: d.sealedMax(list[pick], race), Race: race}
		}
	}
	return bid
}

func (d *decider) hasBidFor(id engine.ID) bool {
	return slices.ContainsFunc(d.Lodged, func(l game.Lodged) bool { return l.Kind == game.LodgedBid && l.Horse == id })
}

// sealedShare is the percentage of a horse's gain that a rival adds to a sealed bid.
// It is small, so that a person who wants a horse can have it.
const sealedShare = 15

func (d *decider) sealedMax(p prospect, race int) money.Cents {
	excess := p.Value().Percent(d.random(ofPrice, int(p.ID)+d.today(), d.overbid+1))
	return min(d.Time.Asking(*p.Horse)+p.gain.Percent(sealedShare)+excess, d.budget(race)).Floor(money.Dollar)
}

// withdrawOffer takes back a price that it has named, once a race has made that a bad one.
func (d *decider) withdrawOffer() game.Command {
	for _, o := range d.Standing {
		if d.gainBy(o.Deal) < -engine.Commission(o.Deal.Sales[0].Price) {
			return game.Answer{Offer: o.No, For: d.tag}
		}
	}
	return nil
}
