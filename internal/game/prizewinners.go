package game

import (
	"cmp"
	"slices"
)

// HasPrizes reports whether the last meet gave any.
func (v *View) HasPrizes() bool { return v.LastMeet != nil && len(v.LastMeet.Prizes.Placings) > 0 }

// Winners returns those who share the first place.
func (p Prizes) Winners() []Placing {
	return slices.DeleteFunc(slices.Clone(p.Placings), func(each Placing) bool { return each.Rank != 1 })
}

// SpoonHolders returns all who stayed and are level in the last place, ending with the WoodenSpoon.
func (p Prizes) SpoonHolders() (holders []Placing) {
	for _, each := range p.Placings {
		if each.Rank == p.WoodenSpoon.Rank && each.Left == 0 && each.Tag != p.WoodenSpoon.Tag {
			holders = append(holders, each)
		}
	}
	return append(holders, p.WoodenSpoon)
}

// BestOwner names the owner of a race's best-placed horse that is not the Track's. There must be one.
func (q Query) BestOwner(r Result) string {
	owner := r.Finishers[r.BestOwned()-1].Horse.Owner
	return cmp.Or(r.Highlights.Team.Name, q.OwnerName(owner), string(owner))
}
