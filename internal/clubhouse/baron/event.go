package baron

// EventKind says what happened.
type EventKind uint8

// The kinds of event. [Game.Tell] shows which fields each one uses.
const (
	NewTurn EventKind = iota
	Dealt
	Rolled
	Moved
	ThirdDouble
	Jailed
	StillJailed
	Escaped
	UsedCard
	Drew
	TooManyCards
	KeptCard
	Collected
	WonPot
	Paid
	Owes
	ThrewForRent
	NoRent
	NoRentMortgaged
	NoRentJailed
	RodeFree
	RidesCancelled
	Bought
	Declined
	AuctionOpened
	BidMade
	Passed
	Sold
	Unsold
	Built
	Demolished
	Mortgaged
	Redeemed
	Proposed
	Accepted
	Rejected
	Bankrupt
	StartsAgain
	Retired
	Won
	AutoSet
	OptionSet
)

// An Event is one thing that a move brought about.
type Event struct {
	Kind       EventKind
	Who, Other Seat
	Square     int
	Amount     Dollars
	N          int // steps for Rolled and Moved
	Dice       [2]int
}
