package baron

// Goods says what is being auctioned.
type Goods uint8

// The goods.
const (
	Nothing Goods = iota
	OneLot
	OneHouse
	OneHotel
)

func (g Goods) String() string { return [...]string{"nothing", "lot", "house", "hotel"}[g] }

// An Auction goes from player to player until all but the leader have passed.
type Auction struct {
	Goods  Goods
	Square int // the lot; for a building, where the leader would put it
	High   Dollars
	Leader Seat // Bank before the first bid
	Turn   Seat
	Passed [MaxPlayers]bool
}

// MinBid returns the least that the next bid can be. A building, to go on the
// given square, never sells below its list price.
func (g *Game) MinBid(square int) Dollars {
	if g.Auction.Goods == OneLot {
		return g.Auction.High + 1
	}
	return max(g.Auction.High+1, g.Board.HouseCost(square))
}

// MaxBid returns the most that a player may bid: all that they could raise.
func (g *Game) MaxBid(s Seat) Dollars { return min(g.Liquidity(s), MaxAmount) }

func (g *Game) auctionBuilding(caller Seat, goods Goods) error {
	for s := range g.Seats() {
		if g.Sites(s, goods) != 0 {
			g.openAuction(goods, 0, caller)
			return nil
		}
	}
	return refuse("Nobody can build a %v just now.", goods)
}

// auctionEstate puts up a bankrupt's next lot, once nothing else is pending.
func (g *Game) auctionEstate() {
	for g.Estate != 0 && g.Phase() <= Ending {
		square := g.Estate.First()
		g.Estate &^= Only(square)
		g.openAuction(OneLot, square, g.after(g.Turn))
	}
}

func (g *Game) openAuction(goods Goods, square int, first Seat) {
	g.Auction = Auction{Goods: goods, Square: square, Leader: Bank}
	g.emit(Event{Kind: AuctionOpened, Who: Bank, Square: square, N: int(goods)})
	g.findBidder(first)
}

// findBidder gives the turn to the first player from a seat on who is able to
// bid, and closes the auction if there is none.
func (g *Game) findBidder(s Seat) {
	a := &g.Auction
	for range g.Count {
		if s != a.Leader && !a.Passed[s] {
			if g.canOutbid(s) {
				a.Turn = s
				return
			}
			a.Passed[s] = true
		}
		s = g.after(s)
	}
	g.closeAuction()
}

func (g *Game) canOutbid(s Seat) bool {
	switch {
	case !g.Playing(s):
		return false
	case g.Auction.Goods == OneLot:
		return g.MaxBid(s) > g.Auction.High
	}
	return g.Sites(s, g.Auction.Goods).Where(func(square int) bool { return g.MaxBid(s) >= g.MinBid(square) }) != 0
}

// raiseBid makes a player the high bidder.
func (g *Game) raiseBid(s Seat, amount Dollars, square int) error {
	a := &g.Auction
	switch {
	case !g.Playing(s):
		return errNotPlaying
	case a.Goods == OneLot:
		square = a.Square
	case !g.Sites(s, a.Goods).Has(square):
		return refuse("%s cannot put a %v there.", g.Name(s), a.Goods)
	}
	switch {
	case amount < g.MinBid(square):
		return refuse("The bid must be at least %v.", g.MinBid(square))
	case amount > g.MaxBid(s):
		return refuse("%s can raise no more than %v.", g.Name(s), g.MaxBid(s))
	}
	a.Leader, a.High, a.Square = s, amount, square
	return nil
}

func (g *Game) bid(s Seat, amount Dollars, square int) error {
	if err := g.raiseBid(s, amount, square); err != nil {
		return err
	}
	g.emit(Event{Kind: BidMade, Who: s, Amount: amount})
	g.findBidder(g.after(s))
	return nil
}

func (g *Game) pass(s Seat) {
	g.Auction.Passed[s] = true
	g.emit(Event{Kind: Passed, Who: s})
	g.findBidder(g.after(s))
}

func (g *Game) award(s Seat, amount Dollars, square int) error {
	if s != Bank {
		if err := g.raiseBid(s, amount, square); err != nil {
			return err
		}
	}
	g.closeAuction()
	return nil
}

func (g *Game) closeAuction() {
	a := g.Auction
	g.Auction = Auction{}
	switch {
	case a.Leader == Bank:
		g.emit(Event{Kind: Unsold, Who: Bank})
		return
	case a.Goods == OneLot:
		g.Lots[a.Square].Owner = a.Leader
	default:
		g.SetHouses(a.Square, g.Lots[a.Square].Houses+1)
	}
	g.emit(Event{Kind: Sold, Who: a.Leader, Square: a.Square, Amount: a.High, N: int(a.Goods)})
	if g.Players[a.Leader].Cash >= a.High {
		g.spend(a.Leader, a.High, a.Square)
		return
	}
	g.charge(Debt{a.Leader, Bank, a.High, ForBid, a.Square})
}
