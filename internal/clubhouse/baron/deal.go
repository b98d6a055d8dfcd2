package baron

import "cmp"

// A Bundle is what one side of a deal hands over.
type Bundle struct {
	Cash    Dollars
	Lots    Set
	Cards   [2]bool // JF and JFF
	Rides   int     // free rides on RideLot
	RideLot int
}

// A Deal is an offer from one player to another.
type Deal struct {
	From, To   Seat
	Give, Take Bundle // as From sees it
}

// Reversed returns the same deal as the other player sees it.
func (d Deal) Reversed() Deal { return Deal{From: d.To, To: d.From, Give: d.Take, Take: d.Give} }

// CheckDeal reports why a deal could not be carried out.
func (g *Game) CheckDeal(d Deal) error {
	switch {
	case !g.Playing(d.From) || !g.Playing(d.To) || d.From == d.To:
		return Refusal("A deal needs two players.")
	case d.Give == Bundle{} && d.Take == Bundle{}:
		return Refusal("There is nothing in that deal.")
	}
	if err := cmp.Or(g.checkBundle(d.From, d.To, d.Give), g.checkBundle(d.To, d.From, d.Take)); err != nil {
		return err
	}
	return cmp.Or(g.afford(d.From, g.Outlay(d)), g.afford(d.To, g.Outlay(d.Reversed())))
}

// Outlay is the cash that a deal costs its proposer, interest included.
func (g *Game) Outlay(d Deal) Dollars {
	return d.Give.Cash - d.Take.Cash + g.InterestOn(d.Take.Lots)
}

func (g *Game) checkBundle(from, to Seat, b Bundle) error {
	if b.Cash < 0 || b.Cash > MaxAmount {
		return refuse("A price runs from $0 to %v.", MaxAmount)
	}
	if b.Lots&^g.Owned(from) != 0 {
		return refuse("%s does not own that lot.", g.Name(from))
	}
	for square := range b.Lots.All() {
		if err := g.CanTransfer(from, square); err != nil {
			return err
		}
	}
	for i, wanted := range b.Cards {
		if wanted && g.JailCards[i] != from {
			return refuse("%s does not hold that card.", g.Name(from))
		}
	}
	switch {
	case b.Rides == 0 && b.RideLot == 0:
	case b.RideLot < 0 || !(g.Owned(from) &^ b.Lots).Has(b.RideLot):
		return Refusal("Free rides must be on a lot that their seller keeps.")
	case b.Rides < 1 || b.Rides > MaxRides-g.Lots[b.RideLot].Rides[to]:
		return refuse("A player can hold from 1 to %d free rides on a lot.", MaxRides)
	}
	return nil
}

func (g *Game) propose(s Seat, d Deal) error {
	if d.From != s {
		return Refusal("Nobody can make an offer in another's name.")
	}
	if err := g.CheckDeal(d); err != nil {
		return err
	}
	g.Offer = d
	g.emit(Event{Kind: Proposed, Who: s, Other: d.To})
	return nil
}

func (g *Game) accept() {
	d := g.Offer
	g.Offer = Deal{}
	g.emit(Event{Kind: Accepted, Who: d.To, Other: d.From})
	g.giveBundle(d)
	g.giveBundle(d.Reversed())
	for _, side := range []Deal{d, d.Reversed()} {
		if interest := g.InterestOn(side.Take.Lots); interest > 0 {
			g.settle(Debt{side.From, Bank, interest, ForInterest, StartSquare})
		}
	}
}

// giveBundle carries out the proposer's half of a deal.
func (g *Game) giveBundle(d Deal) {
	g.transfer(d.From, d.To, d.Give.Cash)
	g.transferLots(d.Give.Lots, d.To)
	for i, given := range d.Give.Cards {
		if given {
			g.JailCards[i] = d.To
		}
	}
	g.Lots[d.Give.RideLot].Rides[d.To] += d.Give.Rides

	// The price counts as spent on what it bought, in equal shares.
	bought := d.Take.Lots
	if d.Take.Rides > 0 {
		bought = bought.With(d.Take.RideLot)
	}
	for square := range bought.All() {
		g.Lots[square].Spent[d.From] += d.Give.Cash / Dollars(bought.Len())
	}
}

func (g *Game) reject() {
	d := g.Offer
	g.Offer = Deal{}
	g.Players[d.From].Refused[d.To] = g.Turns
	g.emit(Event{Kind: Rejected, Who: d.To, Other: d.From})
}
