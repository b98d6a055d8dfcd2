package describe

import (
	"fmt"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
)

// AtRisk marks, in a list, a horse that could be claimed for less than it is worth.
const AtRisk = "AT RISK"

// EntryDoubts says why an entry may be a mistake: a supplement, or a claim for less than the horse is worth.
// It is empty if there is neither. Each sentence has a blank before it.
func EntryDoubts(v *game.View, race int, h engine.Horse, p game.Prospects) (doubts string) {
	if race < 1 || race > len(v.Card) || race > len(p.Options) {
		return ""
	}
	supplement := p.Options[race-1].Entry.Supplement
	if supplement == 0 && !game.AtRisk(v.Card[race-1].Conditions, h) {
		return ""
	}
	if supplement > 0 {
		doubts = fmt.Sprintf(" It is below the race's class, so the fees include a supplement of %v.", supplement)
	}
	return doubts + EntryRisks(v, race, h)
}

// BidCaution is what to ask about before a sealed bid is lodged. It is empty if there is no need.
func BidCaution(v *game.View, bid game.LodgeBid, p game.Prospects) string {
	h, _ := v.Register.Horse(bid.Horse)
	var cautions []string
	if bid.Max >= SlipFactor*v.Time.Asking(h) {
		const format = "Up to %v for %s, which is worth %v? You could pay it all, if another bids nearly as much."
		cautions = append(cautions, fmt.Sprintf(format, bid.Max, h.Name, h.Value()))
	}
	doubts := EntryDoubts(v, bid.Race, h, p)
	if doubts != "" {
		cautions = append(cautions, fmt.Sprintf("Buy %s to run in race %d.%s", h.Name, bid.Race, doubts))
		cautions = append(cautions, noScratch(v, bid.Race))
	}
	return strings.Join(cautions, " ")
}

func noScratch(v *game.View, race int) string {
	if v.League != nil && race <= v.League.Last {
		return "The race is drawn as the bids are opened, so it cannot be scratched."
	}
	return "It cannot be scratched once the race is drawn."
}

// ClaimingRace warns a buyer of one, above a list in which horses are marked AtRisk. For any other race it is empty.
func ClaimingRace(l game.Shortlist) string {
	if l.Terms.Claiming == 0 {
		return ""
	}
	format := "Race %d is a CLAIMING RACE: unless your horse wins, anyone may take it for %v. " +
		"Those worth more are marked %s."
	if l.HasDearerClaims() {
		format = "Race %d is a CLAIMING RACE: a loser may be taken for %v, or more if growing. " +
			"Those %s would go too cheaply."
	}
	return fmt.Sprintf(format, l.Race, l.Terms.Claiming, AtRisk)
}

// Advice names the horse that is suggested, or says why none is.
func Advice(l game.Shortlist) string {
	affordable := func(h engine.Horse) bool { return l.Price(h) <= l.Means }
	switch {
	case len(l.Horses) == 0:
		return ""
	case l.Pick.ID != 0 && l.Terms.Claiming > 0:
		return fmt.Sprintf("%s, at %v, is safe.", l.Pick.Name, l.Price(l.Pick))
	case l.Pick.ID != 0:
		return fmt.Sprintf("%s, at %v, is within your means, and nobody can claim it.", l.Pick.Name, l.Price(l.Pick))
	case slices.ContainsFunc(l.Horses, affordable):
		return "None is safe."
	}
	return "You cannot afford any of them."
}

// BetterRace points from a claiming race, or one with nothing to suggest, to the game.Query.RaceToBuyFor.
// It returns zero if there is no need.
func BetterRace(q game.Query, l game.Shortlist) int {
	if l.Pick.ID != 0 && l.Terms.Claiming == 0 {
		return 0
	}
	race := q.RaceToBuyFor()
	if race == l.Race {
		return 0
	}
	return race
}

// DealNotes says what the viewer should know of the horses in a deal: that one has run, or that its entry goes with it.
// Each sentence has a blank before it.
func DealNotes(q game.Query, d game.Deal) (notes string) {
	v := q.View()
	for _, sale := range d.Sales {
		h, ok := v.Register.Horse(sale.Horse)
		if !ok {
			return " A horse in it has retired, so it cannot go through."
		}
		p := q.Prospects(h.ID)
		onlySells := q.ActsFor(sale.Seller) && !q.ActsFor(sale.Buyer)
		switch {
		case p.Ran != 0 && !onlySells:
			notes += HasRun(h, p)
		case p.Entered != 0 && !v.TakesEntries(p.Entered):
			const drawn = " %s is drawn in race %d, and cannot change hands until it has run."
			notes += fmt.Sprintf(drawn, h.Name, p.Entered)
		case p.Entered != 0:
			notes += entryGoes(v, p.Entered, h)
		}
	}
	return notes
}

// HasRun tells a buyer, after a blank, that a horse is done for this meet. It is empty if that is not so.
func HasRun(h engine.Horse, p game.Prospects) string {
	if p.Ran == 0 {
		return ""
	}
	return fmt.Sprintf(" %s ran in race %d, and cannot run again at this meet.", h.Name, p.Ran)
}

func entryGoes(v *game.View, race int, h engine.Horse) string {
	r := v.Card[race-1]
	var fees money.Cents
	for _, e := range r.Entries {
		if e.Horse == h.ID {
			fees = e.Cost()
		}
	}
	const entered = " %s is entered in race %d. The entry goes with it, and so do its fees of %v."
	words := fmt.Sprintf(entered, h.Name, race, fees)
	if game.AtRisk(r.Conditions, h) {
		words += claimRisk(v.Time, r.Conditions, h)
	}
	return words
}

func claimRisk(t *game.Time, c engine.Conditions, h engine.Horse) string {
	words := fmt.Sprintf(" It is a claiming race: unless it wins, anyone may take it for %v. It is worth %v",
		t.OwnersClaimPrice(c, h), h.Value())
	fair := t.FairPrice(h)
	if fair > h.Value() {
		words += fmt.Sprintf(", or %v with its growth to come", fair)
	}
	return words + "."
}

// OfferState says, after a blank, why an offer is void, or the DealNotes of one that is waiting.
func OfferState(q game.Query, o game.Offer) string {
	switch o.Status {
	case game.Void:
		return " It cannot go through, since " + o.Why + "."
	case game.Waiting:
		return DealNotes(q, o.Deal)
	}
	return ""
}
