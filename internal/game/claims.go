package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/money"
)

// slipsWait is how long a result waits for the Marshall's next claiming slip.
const slipsWait = 10 * time.Minute

// claimAt returns a runner's own price in a claim, if that is over the claiming price, and otherwise zero.
// The Track's is what it asks.
func (s *State) claimAt(c engine.Conditions, h engine.Horse) money.Cents {
	price := s.time.Asking(h)
	if h.Owner != engine.Track {
		price = s.time.OwnersClaimPrice(c, h)
	}
	if c.Claiming == 0 || price <= c.Claiming {
		return 0
	}
	return price
}

// OwnersClaimPrice is what a claim would cost on a horse that an owner ran, or zero if the race is no claimer.
// The owner risks only the horse's value, and is paid for its growth to come. The Time may be nil.
func (t *Time) OwnersClaimPrice(c engine.Conditions, h engine.Horse) money.Cents {
	if c.Claiming == 0 {
		return 0
	}
	growth := t.FairPrice(h) - h.Value()
	return max(min(c.Claiming, h.Value())+growth, c.Claiming)
}

// ClaimPrice is what a claim on the runner costs in a race on the given terms. It is fixed at the draw
// and saved, so a field drawn by the first release, which had one price for all, keeps that price.
func (r Runner) ClaimPrice(c engine.Conditions) money.Cents { return max(c.Claiming, r.ClaimAt) }

// heldForClaim is the cash that backs a player's claim, if they have lodged one.
func (s *State) heldForClaim(tag engine.Tag) money.Cents {
	if s.field == nil {
		return 0
	}
	post := s.field.Claims[tag]
	if !s.field.posts().Has(post) {
		return 0
	}
	return s.field.Runners[post-1].ClaimPrice(s.meet.current().Conditions)
}

// Claim lodges a secret claim on a runner, until the off.
// After the finish, the Marshall may still key in paper slips.
type Claim struct {
	For   engine.Tag
	Post  int
	Horse engine.ID // if not zero, the horse meant, so that a late claim never lands on the next race
}

func (c Claim) decide(t *turn) ([]Event, error) {
	phases := []Phase{Drawn, Betting}
	if t.by == Marshall {
		phases = append(phases, Slips)
	}
	if err := firstError(t.actForPlayer(c.For), t.during(phases...)); err != nil {
		return nil, err
	}
	if _, err := c.check(t, t.meet.current().Conditions, t.field, t.field.Claims[c.For] != 0); err != nil {
		return nil, err
	}
	events := []Event{claimLodged{c.For, c.Post}}
	if t.field.Phase == Slips {
		events = append(events, slipsAwaited{Since: t.now})
	}
	return events, nil
}

// check returns the runner that is claimed, or why it cannot be by one who has or has not claimed in that race.
func (c Claim) check(t *turn, terms engine.Conditions, f *field, claimed bool) (Runner, error) {
	r, err := f.runner(c.Post)
	price := r.ClaimPrice(terms)

	// The whole room may read a refusal, so none names the claimant, the horse or its price.
	switch {
	case price == 0:
		return r, errors.New("this is not a claiming race")
	case err != nil:
		return r, errors.New("no horse runs from that post")
	case c.Horse != 0 && c.Horse != r.Horse.ID:
		return r, errors.New("another horse runs from that post now")
	case slices.Contains(t.partners(r.Horse.Owner), c.For):
		return r, errors.New("nobody may claim a horse that they own or share")
	case claimed:
		return r, errors.New("a player may lodge only one claim a race")
	case t.cover(c.For, price) != nil:
		return r, errors.New("the claimant does not have the price to spare")
	case t.Mode.Open && r.Horse.Owner != engine.Track && price > t.time.FairPrice(r.Horse)+maxOpenStake:
		return r, errors.New("on an open track, a player's horse cannot be claimed for far more than its value")
	}
	return r, t.mayBuy(c.For, r.Horse)
}

type claimLodged struct {
	For  engine.Tag `json:"for"`
	Post int        `json:"post"`
}

func (e claimLodged) apply(s *State) error {
	if err := s.during(Drawn, Betting, Slips); err != nil {
		return err
	}
	if s.field.Claims == nil {
		s.field.Claims = map[engine.Tag]int{}
	}
	s.field.Claims[e.For] = e.Post
	return nil
}

// takesSlips reports whether the result must wait for paper claiming slips.
func (s *State) takesSlips() bool {
	return s.meet.current().Claiming > 0 && len(s.active) > 0 && !s.automatic()
}

// MakeOfficial says that there are no more claiming slips, and so settles the race.
type MakeOfficial struct{}

func (MakeOfficial) decide(t *turn) ([]Event, error) {
	return []Event{slipsAwaited{Since: t.now, Done: true}}, firstError(t.marshallOnly(), t.during(Slips))
}

type slipsAwaited struct {
	Since time.Time `json:"since"`
	Done  bool      `json:"done,omitzero"`
}

func (e slipsAwaited) apply(s *State) error {
	if err := s.during(Running, Slips); err != nil {
		return err
	}
	s.field.Phase, s.field.Run.Asked = Slips, e.Since
	if e.Done {
		s.field.Phase = weighedIn
	}
	return nil
}

// claimant draws lots for the horse at a post. It returns nothing if nobody claimed it.
func (t *turn) claimant(post int) engine.Tag {
	tags := slices.Sorted(maps.Keys(t.field.Claims))
	tags = slices.DeleteFunc(tags, func(tag engine.Tag) bool { return t.field.Claims[tag] != post })
	if len(tags) == 0 {
		return ""
	}
	return tags[t.chance(fmt.Sprint("claim ", post)).IntN(len(tags))]
}

// limitRise returns the class with which a horse claimed from the Track leaves the race: its value is at
// most 5% above its price. A cash-in pays 95%, so not even a claimant who knew the finish would gain by one.
func limitRise(before, after engine.Horse, price money.Cents) engine.Class {
	most := max(price, before.Value()).Percent(105)
	perClass := engine.Horse{Class: 1}.Value()
	return engine.Class(min(after.Value(), most) / perClass)
}

// claim bills the sale of a horse to its claimant. The horse is as it went to the post.
func (b *bill) claim(h engine.Horse, claimant engine.Tag, price money.Cents) {
	// It goes through Stakes so that a syndicate's odd cents are split only once.
	b.pay(claimant.Account(), money.Stakes, price, money.Sales, "Claimed "+h.Name)
	b.pay(money.Stakes, money.Track, engine.Commission(price), money.Sales, "Commission on "+h.Name)
	b.pay(money.Stakes, h.Owner.Account(), price-engine.Commission(price), money.Sales, h.Name+" claimed, less 5%")
	if h.Owner == engine.Track {
		b.stock -= h.Value()
	}
}
