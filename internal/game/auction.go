package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/money"
)

// MaxRequests is how many horses may be waiting for their auction.
const MaxRequests = 100

// gone is the call that ends an auction.
const gone = 3

// An Auction is the sale of a Track horse.
type Auction struct {
	Horse   engine.ID     `json:"horse"`
	Minimum money.Cents   `json:"minimum"`
	Bidder  engine.Tag    `json:"bidder,omitzero"` // empty until there is a bid
	Bid     money.Cents   `json:"bid,omitzero"`
	Calls   int           `json:"calls,omitzero"` // of "going" since the last bid; the third is "gone"
	Every   time.Duration `json:"every,omitzero"` // between calls; zero if the Marshall makes them
	Since   time.Time     `json:"since"`

	// These are zero unless the ring has been given a time to close.
	Limit Countdown   `json:"limit,omitzero"`
	Raise money.Cents `json:"raise,omitzero"` // by which the next bid must beat this one, if over a dollar
}

// Least is the lowest bid that would be taken.
func (a Auction) Least() money.Cents {
	if a.Bidder == "" {
		return a.Minimum
	}
	return a.Bid + max(a.Raise, money.Dollar)
}

// A Request is a player's wish to have a horse put up for auction.
type Request struct {
	Horse engine.ID  `json:"horse"`
	By    engine.Tag `json:"by"`
}

// marketSet is the auctions as they stand. Views share its parts, so they are replaced, never changed.
type marketSet struct {
	Auction  *Auction  `json:"auction,omitempty"`
	Requests []Request `json:"requests,omitempty"`
	Gone     *Auction  `json:"gone,omitempty"` // the last auction, as it ended
}

func (m marketSet) apply(s *State) error {
	s.market = m
	return nil
}

func (m marketSet) with(a Auction) marketSet {
	m.Auction = &a
	return m
}

func (m marketSet) without(id engine.ID) marketSet {
	m.Requests = slices.DeleteFunc(slices.Clone(m.Requests), func(r Request) bool { return r.Horse == id })
	return m
}

func (s *State) forSale(id engine.ID) (engine.Horse, error) {
	h, err := s.horse(id)
	err = firstError(s.atNight(errLent), err, tracksOwn(h))
	if race, ok := s.meet.entered[id]; err == nil && ok {
		err = fmt.Errorf("%s is entered in race %d for the Track, and must be scratched before it is sold",
			h.Name, race)
	}
	if err == nil && !s.time.Offers(id) {
		err = fmt.Errorf("%s is not for sale at this meet", h.Name)
	}
	return h, firstError(err, s.free(h))
}

func tracksOwn(h engine.Horse) error {
	if h.Owner != engine.Track {
		return fmt.Errorf("%s belongs to %s, and only the Track's horses go to auction", h.Name, h.Owner)
	}
	return nil
}

// RequestAuction asks the Marshall to put a horse up. A player has one request at a time.
type RequestAuction struct {
	Horse engine.ID
	For   engine.Tag
}

func (c RequestAuction) decide(t *turn) ([]Event, error) {
	h, err := t.forSale(c.Horse)
	if err := firstError(t.actForPlayer(c.For), t.inLeague(errSealed), err, t.mayBuy(c.For, h)); err != nil {
		return nil, err
	}
	m := t.market
	m.Requests = slices.DeleteFunc(slices.Clone(m.Requests), func(r Request) bool { return r.By == c.For })
	if len(m.Requests) >= MaxRequests {
		return nil, fmt.Errorf("%d horses are waiting for the ring already", MaxRequests)
	}
	m.Requests = append(m.Requests, Request{c.Horse, c.For})
	return []Event{m}, nil
}

// DropRequest turns down the requests for a horse, such as one that can no longer be sold.
type DropRequest struct{ Horse engine.ID }

func (c DropRequest) decide(t *turn) ([]Event, error) {
	return []Event{t.market.without(c.Horse)}, t.marshallOnly()
}

// OpenAuction puts a Track horse up for sale.
type OpenAuction struct {
	Horse   engine.ID
	Minimum money.Cents   // zero for what the Track asks
	Every   time.Duration // if not zero, the clock makes the calls, this far apart
}

func (c OpenAuction) decide(t *turn) ([]Event, error) {
	if t.market.Auction != nil {
		return nil, errors.New("an auction is going on already")
	}
	h, err := t.forSale(c.Horse)
	err = firstError(t.inLeague(errSealed), err)
	if c.Minimum == 0 {
		c.Minimum = t.time.Asking(h)
	}
	if err := firstError(t.marshallOnly(), err, checkDollars("the minimum bid", c.Minimum, money.Dollar)); err != nil {
		return nil, err
	}
	if c.Every < 0 || c.Every > time.Minute {
		return nil, errors.New("calls are at most a minute apart")
	}
	a := Auction{Horse: h.ID, Minimum: c.Minimum, Every: c.Every, Since: t.now}
	return []Event{t.market.without(h.ID).with(a)}, nil
}

// Bid bids for a player or a syndicate. It is backed by their cash, and cannot be withdrawn.
type Bid struct {
	Horse  engine.ID // so that a late bid never lands on the next lot
	For    engine.Tag
	Amount money.Cents
}

func (c Bid) decide(t *turn) ([]Event, error) {
	if t.market.Auction == nil || t.market.Auction.Horse != c.Horse {
		return nil, errors.New("that horse is not up for auction")
	}
	a := *t.market.Auction
	_, err := t.agent(c.For)
	if err := firstError(err, t.actFor(c.For), checkDollars("a bid", c.Amount, money.Dollar)); err != nil {
		return nil, err
	}
	if t.meet.Night != nil {
		c.For, err = t.saleBidder(c.For)
		if err != nil {
			return nil, err
		}
	}
	h, _ := t.Horses.Horse(a.Horse)
	if err := t.mayBuy(c.For, h); err != nil {
		return nil, err
	}
	if c.Amount < a.Least() {
		return nil, fmt.Errorf("the bid must be at least %v", a.Least())
	}
	b := t.bill()
	b.pay(c.For.Account(), money.Track, c.Amount, money.Sales, "")
	for _, e := range b.entries {
		tag := engine.Tag(e.From)
		if t.cover(tag, e.Amount-t.backing(tag)) != nil {
			return nil, fmt.Errorf("%s does not have %v to spare", tag, e.Amount)
		}
	}
	a.Bidder, a.Bid, a.Calls, a.Since = c.For, c.Amount, 0, t.now
	a.Raise = t.raiseOver(c.Amount)
	return []Event{t.market.with(a)}, nil
}

// backing is a player's part of the high bid.
func (s *State) backing(tag engine.Tag) money.Cents {
	a := s.market.Auction
	if a == nil {
		return 0
	}
	if y, ok := s.syndicates[a.Bidder]; ok {
		return y.part(tag, a.Bid)
	}
	if a.Bidder == tag {
		return a.Bid
	}
	return 0
}

func (s *State) notBidding(owner engine.Tag) error {
	if a := s.market.Auction; a != nil && a.Bidder == owner {
		return fmt.Errorf("%s has the high bid in the auction", owner)
	}
	return nil
}

// Gavel makes the next call: going, going, gone.
type Gavel struct{}

func (Gavel) decide(t *turn) ([]Event, error) {
	if t.market.Auction == nil {
		return nil, errors.New("there is no auction")
	}
	return t.call(t.market.Auction.Calls + 1), t.marshallOnly()
}

// call brings the auction to its nth call.
func (t *turn) call(n int) []Event {
	a := *t.market.Auction
	a.Calls, a.Since = n, t.now
	return []Event{t.market.with(a)}
}

// PassLot ends an auction at once, if nobody has bid.
type PassLot struct{}

func (PassLot) decide(t *turn) ([]Event, error) {
	if a := t.market.Auction; a == nil || a.Bidder != "" {
		return nil, errors.New("only a horse with no bid can be passed")
	}
	return t.call(gone), t.marshallOnly()
}

func (t *turn) endAuction() []Event {
	a := *t.market.Auction
	events := []Event{marketSet{Requests: t.market.Requests, Gone: &a}}
	h, ok := t.Horses.Horse(a.Horse)
	if a.Bidder == "" || !ok {
		return events
	}
	b := t.bill()
	b.pay(a.Bidder.Account(), money.Track, a.Bid, money.Sales, "Bought "+h.Name)
	if t.meet.Night != nil {
		events = append(events, t.addToLastRace(a.Bid))
	} else {
		b.stock -= h.Value()
	}
	events = append(events, handedOver{h.ID, a.Bidder, a.Bid, t.date})
	return append(events, b.events()...)
}
