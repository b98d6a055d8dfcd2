package baron

import (
	"fmt"
	"strings"

	"hhr/internal/text/english"
)

// Tell puts an event of the latest move into a sentence.
func (g *Game) Tell(e Event) string {
	who, other, place := g.Name(e.Who), g.Name(e.Other), g.Board.Squares[e.Square].Name
	dice := fmt.Sprintf("%d+%d", e.Dice[0], e.Dice[1])
	say := fmt.Sprintf
	switch e.Kind {
	case NewTurn:
		return say("Turn %d: %s.", e.N, who)
	case Dealt:
		return say("Each player is dealt %s.", english.Count(e.N, "deed"))
	case Rolled:
		return say("%s rolls %s to %s%s.", who, dice, place, salary(e.Amount))
	case Moved:
		return say("%s goes to %s%s.", who, place, salary(e.Amount))
	case ThirdDouble:
		return say("%s rolls %s, a third double.", who, dice)
	case Jailed:
		return say("%s is sent to jail.", who)
	case StillJailed:
		return say("%s rolls %s in jail: no double on try %d of %d.", who, dice, e.N, JailTries)
	case Escaped:
		return say("A double frees %s.", who)
	case UsedCard:
		return say("%s's card opens the jail.", who)
	case Drew:
		return say("%s draws: %s", who, g.Board.Decks[g.Board.Squares[e.Square].Kind-Chance].Cards[e.N].Text)
	case TooManyCards:
		return say("After %d cards in a row, %s stays put.", MaxDraws, who)
	case KeptCard:
		return say("%s keeps the card.", who)
	case Collected:
		return say("%s collects %v.", who, e.Amount)
	case WonPot:
		return say("%s scoops the pot of %v!", who, e.Amount)
	case Paid:
		return say("%s pays %s %v%s.", who, other, e.Amount, Reason(e.N).phrase())
	case Owes:
		return say("%s owes %s %v%s.", who, other, e.Amount, Reason(e.N).phrase())
	case ThrewForRent:
		return say("%s throws %s for the rent.", who, dice)
	case NoRent:
		return "No rent is due."
	case NoRentMortgaged:
		return say("No rent: %s is mortgaged.", place)
	case NoRentJailed:
		return say("No rent: %s is in jail.", other)
	case RodeFree:
		return say("%s takes a free ride, and has %d left here.", who, e.N)
	case RidesCancelled:
		return say("That cancels %s's %s on %s.", who, english.Count(e.N, "free ride"), place)
	case Bought:
		return say("%s buys %s for %v.", who, place, e.Amount)
	case Declined:
		return say("%s does not buy.", who)
	case AuctionOpened:
		if Goods(e.N) == OneLot {
			return say("%s is up for auction.", place)
		}
		return say("A %v is up for auction.", Goods(e.N))
	case BidMade:
		return say("%s bids %v.", who, e.Amount)
	case Passed:
		return say("%s passes.", who)
	case Sold:
		if Goods(e.N) == OneLot {
			return say("Sold! %s goes to %s for %v.", place, who, e.Amount)
		}
		return say("Sold to %s for %v: a %v on %s.", who, e.Amount, Goods(e.N), place)
	case Unsold:
		return "No sale."
	case Built:
		return say("%s builds on %s for %v: %s.", who, place, e.Amount, buildings(e.N))
	case Demolished:
		return say("%s sells %s down to %s for %v.", who, place, buildings(e.N), e.Amount)
	case Mortgaged:
		return say("%s mortgages %s for %v.", who, place, e.Amount)
	case Redeemed:
		return say("%s unmortgages %s for %v.", who, place, e.Amount)
	case Proposed:
		return say("%s offers %s %s for %s.", who, other, g.List(g.Offer.Give), g.List(g.Offer.Take))
	case Accepted:
		return say("%s shakes hands with %s.", who, other)
	case Rejected:
		return say("%s turns %s down.", who, other)
	case Bankrupt:
		return say("%s is bankrupt, and %s takes all.", who, other)
	case StartsAgain:
		return say("%s loses all to %s, but plays on.", who, other)
	case Retired:
		return say("%s retires from the game.", who)
	case Won:
		return say("%s wins, worth %v!", who, e.Amount)
	case AutoSet:
		if e.N == 0 {
			return say("%s is now played by hand.", who)
		}
		return say("%s is now played by the computer.", who)
	}
	return say("%s: %s.", Option(e.N).Info().Caption, Option(e.N).Show(int(e.Amount)))
}

// Show returns a value of the option as a player reads it.
func (o Option) Show(value int) string {
	if o.Info().Max == 1 {
		return english.YesNo(value != 0)
	}
	return fmt.Sprint(value)
}

// buildings names a value of Lot.Houses.
func buildings(houses int) string {
	switch houses {
	case 0:
		return "no houses"
	case Hotel:
		return "a hotel"
	}
	return english.Count(houses, "house")
}

// Items names each thing in a bundle.
func (g *Game) Items(b Bundle) []string {
	var items []string
	for square := range b.Lots.All() {
		name := g.Board.Squares[square].Name
		if g.Lots[square].Mortgaged {
			name += " (" + string(MortgageMark) + ")"
		}
		items = append(items, name)
	}
	for i, included := range b.Cards {
		if included {
			items = append(items, fmt.Sprintf("jail card %v", Action{Effect: JailCard, N: i}))
		}
	}
	if b.Rides > 0 {
		items = append(items, english.Count(b.Rides, "free ride")+" on "+g.Board.Squares[b.RideLot].Name)
	}
	if b.Cash > 0 {
		items = append(items, b.Cash.String())
	}
	return items
}

// List puts a bundle into words.
func (g *Game) List(b Bundle) string {
	if items := g.Items(b); len(items) > 0 {
		return strings.Join(items, " + ")
	}
	return "nothing"
}

func (r Reason) phrase() string {
	return [Reasons]string{
		ForRent: " in rent", ForTax: " in tax", ForFine: " to leave jail",
		ForRepairs: " for repairs", ForInterest: " in interest", ForBid: " for the bid",
	}[r]
}

func salary(amount Dollars) string {
	if amount == 0 {
		return ""
	}
	return " and collects " + amount.String()
}
