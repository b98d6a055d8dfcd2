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
)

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
}

// OfferStatus says what has come of an offer.
type OfferStatus string

// An offer that is still Waiting when it lapses is dropped.
const (
	Waiting  OfferStatus = "waiting"
	Struck   OfferStatus = "agreed"
	Declined OfferStatus = "declined"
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
	switch {
	case len(o.Agreed) == 0:
		return nil, errors.New("only a party to a deal can propose it")
	case len(o.Awaits()) == 0:
		return deal.events, nil
	case own >= maxOffersEach || len(t.offers) >= maxOffers:
		return nil, fmt.Errorf("there are too many offers: the limit is %d each in five minutes", maxOffersEach)
	}
	return []Event{offerSet{o}}, nil
}

// Answer accepts or declines an offer for one of its parties.
// A party who has agreed may still decline, which withdraws it.
type Answer struct {
	Offer int
	For   engine.Tag
	Yes   bool
}

func (c Answer) decide(t *turn) ([]Event, error) {
	i := t.offerIndex(c.Offer)
	if i < 0 || t.offers[i].Status != Waiting || !slices.Contains(t.offers[i].Parties, c.For) {
		return nil, errors.New("that offer is no longer open")
	}
	if err := t.actFor(c.For); err != nil {
		return nil, err
	}
	o := t.offers[i]
	if !c.Yes {
		o.Status = Declined
		return []Event{offerSet{o}}, nil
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
	return append(deal.events, offerSet{o}), nil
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
