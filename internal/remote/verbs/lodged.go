package verbs

import (
	"fmt"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/game/riding"
	"hhr/internal/screen/describe"
)

// Lodged lists the bets, claims and sealed bids that the user has lodged in a league.
func (u User) Lodged() ([]game.Lodged, error) { return lookOwn(u, game.Query.Lodged) }

// NextLodged returns the FromLodged of a slip that is written now.
func (u User) NextLodged() (int, error) { return lookOwn(u, game.Query.NextLodged) }

func describeLodged(l game.Lodged) string {
	return fmt.Sprintf("Lodged as number %d. %v. It holds %v.", l.No, l, l.Held)
}

// Finals lists the user's claim and bets that can no longer be withdrawn.
func (u User) Finals() ([]game.Final, error) { return lookOwn(u, game.Query.Finals) }

// Held is the money that the user's Lodged and Finals hold back.
func (u User) Held() (money.Cents, error) { return lookOwn(u, game.Query.Held) }

// A Shortlist is the horses of a league's sale that fit a race.
type Shortlist struct {
	game.Shortlist
	Better int // a race to buy for instead, or zero
}

// Shortlist returns a race's, with advice for the user.
func (u User) Shortlist(race int) (Shortlist, error) {
	return look(u, func(q game.Query) Shortlist {
		l := q.Shortlist(race)
		return Shortlist{l, describe.BetterRace(q, l)}
	})
}

// RaceToBuyFor suggests one of a league's races, or returns zero.
func (u User) RaceToBuyFor() (int, error) { return look(u, game.Query.RaceToBuyFor) }

// LodgeBid lodges the most that the user would pay for a Track horse. If the race is not zero, the horse is
// entered in it once bought. It gives Enter's Caution, and one about a sum that most likely has a zero too many.
func (u User) LodgeBid(horse engine.ID, most money.Cents, race int, sure bool) (string, error) {
	bid := game.LodgeBid{For: u.Tag(), Horse: horse, Max: most, Race: race}
	h, _, err := u.quoteFor(horse, bid)
	if err != nil {
		return "", err
	}
	caution := describe.BidCaution(u.Now().View, bid, h.Prospects)
	if caution != "" && !sure {
		return "", Caution(caution)
	}
	receipt, err := u.do(bid)
	if err != nil {
		return "", err
	}
	return describeLodged(receipt.Lodged) + describe.HasRun(h.Horse, h.Prospects), nil
}

// Withdraw takes back what the user has lodged under a number.
func (u User) Withdraw(no int) (string, error) {
	if _, err := u.do(game.Withdraw{For: u.Tag(), No: no}); err != nil {
		return "", err
	}
	return fmt.Sprintf("Number %d is withdrawn, and its money is free.", no), nil
}

// GiveOrders tells a horse's jockey how to ride when the user does not.
func (u User) GiveOrders(horse engine.ID, plan riding.Plan) (string, error) {
	if _, err := u.do(game.GiveOrders{Horse: horse, Plan: plan}); err != nil {
		return "", err
	}
	h, _ := u.Now().Register.Horse(horse)
	return fmt.Sprintf("The jockey of %s will %s.", h.Name, plan.Words()), nil
}
