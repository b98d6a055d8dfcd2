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

// LodgeBid lodges the most that the user would pay for a Track horse. If the race is not zero,
// the horse is entered in it once bought.
func (u User) LodgeBid(horse engine.ID, most money.Cents, race int) (string, error) {
	receipt, err := u.do(game.LodgeBid{For: u.Tag(), Horse: horse, Max: most, Race: race})
	if err != nil {
		return "", err
	}
	return describeLodged(receipt.Lodged), nil
}

// DoubtBid returns a Caution about a sealed bid that most likely has a zero too many, or why it would be refused.
func (u User) DoubtBid(horse engine.ID, most money.Cents, race int) error {
	if _, err := u.quote(game.LodgeBid{For: u.Tag(), Horse: horse, Max: most, Race: race}); err != nil {
		return err
	}
	h, _ := u.Now().Register.Horse(horse)
	if most < describe.SlipFactor*h.Value() {
		return nil
	}
	const doubt = "Up to %v for %s, which is worth %v? You could pay it all, if another bids nearly as much."
	return Caution(fmt.Sprintf(doubt, most, h.Name, h.Value()))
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
