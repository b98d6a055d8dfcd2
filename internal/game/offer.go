package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/engine"
)

// Limits on offers, which count until they lapse, answered or not.
const (
	OfferLife     = 5 * time.Minute
	maxOffersEach = 10
	maxOffers     = 5_000

	LeagueOfferLife     = 7 * 24 * time.Hour
	maxLeagueOffersEach = 40
)

func (s *State) offerLife() time.Duration {
	if s.league != nil {
		return LeagueOfferLife
	}
	return OfferLife
}

// An Offer is a deal that was put to the other parties.
type Offer struct {
	No      int          `json:"no"`
	By      Actor        `json:"by"`
	Deal    Deal         `json:"deal"`
	Words   string       `json:"words"`
	Parties []engine.Tag `json:"parties"`
	Agreed  []engine.Tag `json:"agreed,omitempty"`
	Status  OfferStatus  `json:"status"`
	Made    time.Time    `json:"made"`
	Why     string       `json:"why,omitzero"` // it is Void
}

// OfferStatus says what has come of an offer.
type OfferStatus string

// An offer that is still Waiting when it lapses is dropped.
const (
	Waiting  OfferStatus = "waiting"
	Struck   OfferStatus = "agreed"
	Declined OfferStatus = "declined"
	Void     OfferStatus = "void" // in a league: it can never go through
)

// Awaits lists the players who have yet to answer.
func (o Offer) Awaits() []engine.Tag {
	if o.Status != Waiting {
		return nil
	}
	agreed := func(tag engine.Tag) bool { return slices.Contains(o.Agreed, tag) }
	return slices.DeleteFunc(slices.Clone(o.Parties), agreed)
}

// Propose strikes a deal at once if the actor can speak for every party,
// as the Marshall can for people. Otherwise it puts an Offer to the rest.
type Propose struct{ Deal Deal }

func (c Propose) decide(t *turn) ([]Event, error) {
	deal, err := t.terms(c.Deal)
	if err != nil {
		return nil, err
	}
	slices.Sort(deal.parties)
	o := Offer{
		No: t.lastOffer + 1, By: t.by, Deal: c.Deal.clone(), Words: deal.words,
		Parties: slices.Compact(deal.parties), Status: Waiting, Made: t.now,
	}
	for _, tag := range o.Parties {
		if t.actFor(tag) == nil {
			o.Agreed = append(o.Agreed, tag)
		}
	}
	// The others' means are not looked into yet, or an offer could probe for a claim.
	gains := net(payments(deal.events))
	for _, tag := range o.Agreed {
		if err := t.cover(tag, -gains[tag.Account()]); err != nil {
			return nil, err
		}
	}
	own := 0
	for _, other := range t.offers {
		if other.By == t.by {
			own++
		}
	}
	most, within := maxOffersEach, "five minutes"
	if t.league != nil {
		most, within = maxLeagueOffersEach, "a week"
	}
	switch {
	case len(o.Agreed) == 0:
		return nil, errors.New("only a party to a deal can propose it")
	case len(o.Awaits()) == 0:
		return append(deal.events, t.tellOfGift(c.Deal.Gift, o.Words)...), nil
	case own >= most || len(t.offers) >= maxOffers:
		return nil, fmt.Errorf("there are too many offers: the limit is %d each in %s", most, within)
	}
	return append([]Event{offerSet{o}}, t.tellOfOffer(o, "Offer %d was put to you: %s.")...), nil
}

func (t *turn) tellOfGift(g *Gift, words string) []Event {
	if g == nil {
		return nil
	}
	return t.tell(bulletin{{[]engine.Tag{g.To}, Item{Topic: OfSale, Words: words + "."}}})
}

// tellOfOffer tells a league's other parties, in a format that takes the offer's number and words.
// Elsewhere an offer is made and answered within minutes, by people who are there.
func (t *turn) tellOfOffer(o Offer, format string) []Event {
	if t.league == nil {
		return nil
	}
	others := slices.DeleteFunc(slices.Clone(o.Parties), func(tag engine.Tag) bool { return As(tag) == t.by })
	return t.tell(bulletin{{others, Item{Topic: OfSale, Words: fmt.Sprintf(format, o.No, o.Words)}}})
}

func (t *turn) lapseOldestOffer() ([]Event, error) {
	o := t.offers[0]
	events := []Event{offersLapsed{o.No}}
	if o.Status == Waiting {
		events = append(events, t.tellOfOffer(o, "Offer %d has lapsed: %s.")...)
	}
	return events, nil
}

// Answer accepts or declines an offer for one of its parties.
// A party who has agreed may still decline, which withdraws it.
type Answer struct {
	Offer int
	For   engine.Tag
	Yes   bool
}

var errOfferClosed = errors.New("that offer is no longer open")

func (c Answer) decide(t *turn) ([]Event, error) {
	i := t.offerIndex(c.Offer)
	if i < 0 || !slices.Contains(t.offers[i].Parties, c.For) {
		return nil, errOfferClosed
	}
	o := t.offers[i]
	switch {
	case o.Status == Void && t.actFor(c.For) == nil:
		return nil, fmt.Errorf("that offer is void, since %s", o.Why)
	case o.Status != Waiting:
		return nil, errOfferClosed
	}
	if err := t.actFor(c.For); err != nil {
		return nil, err
	}
	if !c.Yes {
		o.Status = Declined
		return append([]Event{offerSet{o}}, t.tellOfOffer(o, "Offer %d was declined: %s.")...), nil
	}
	if !slices.Contains(o.Agreed, c.For) {
		o.Agreed = append(slices.Clip(o.Agreed), c.For)
	}
	if len(o.Awaits()) > 0 {
		return []Event{offerSet{o}}, nil
	}
	deal, err := t.terms(o.Deal)
	if err != nil {
		return nil, err
	}
	if deal.words != o.Words {
		return nil, errors.New("what was offered has changed, so it must be offered again")
	}
	for _, tag := range deal.parties {
		if !slices.Contains(o.Agreed, tag) {
			return nil, fmt.Errorf("the deal now needs %s to agree, so it must be offered again", tag)
		}
	}
	o.Status = Struck
	return slices.Concat(deal.events, []Event{offerSet{o}}, t.tellOfOffer(o, "Offer %d was agreed: %s.")), nil
}

func (s *State) offerIndex(no int) int {
	return slices.IndexFunc(s.offers, func(o Offer) bool { return o.No == no })
}

type offerSet struct {
	Offer Offer `json:"offer"`
}

func (e offerSet) apply(s *State) error {
	if i := s.offerIndex(e.Offer.No); i >= 0 {
		s.offers[i] = e.Offer
	} else {
		s.offers = append(s.offers, e.Offer)
	}
	s.lastOffer = max(s.lastOffer, e.Offer.No)
	s.offerChanges++
	return nil
}

type offersLapsed struct {
	Through int `json:"through"`
}

func (e offersLapsed) apply(s *State) error {
	s.offers = slices.DeleteFunc(s.offers, func(o Offer) bool { return o.No <= e.Through })
	s.offerChanges++
	return nil
}
