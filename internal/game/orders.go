package game

import (
	"errors"
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/race"
	"hhr/internal/game/riding"
)

// GiveOrders tells a horse's jockey how to ride it in a league, whenever its owner makes no choice.
// The orders are secret, and stand until they are changed or the horse is sold.
type GiveOrders struct {
	Horse engine.ID
	Plan  riding.Plan
}

func (c GiveOrders) decide(t *turn) ([]Event, error) {
	h, err := t.horse(c.Horse)
	if err := firstError(t.leagueOnly(), err); err != nil {
		return nil, err
	}
	if !t.Query(t.by).ridesFor(h.Owner) {
		return nil, fmt.Errorf("%s is not yours to give orders for", h.Name)
	}
	return []Event{ordersSet(c)}, checkPlan(c.Plan)
}

func checkPlan(p riding.Plan) error {
	if p != riding.NoPlan && !slices.Contains(riding.Plans, p) {
		return errors.New("a jockey's orders are lead, wait, rail or wide")
	}
	return nil
}

type ordersSet struct {
	Horse engine.ID   `json:"horse"`
	Plan  riding.Plan `json:"plan,omitzero"`
}

func (e ordersSet) apply(s *State) error {
	s.orders[e.Horse] = e.Plan
	if e.Plan == riding.NoPlan {
		delete(s.orders, e.Horse)
	}
	return checkPlan(e.Plan)
}

// ridesFor reports whether the viewer is an owner, or its manager.
func (q Query) ridesFor(owner engine.Tag) bool {
	p, err := q.s.agent(owner)
	return err == nil && q.by == As(p.Tag)
}

// Orders returns the orders for a horse of the viewer's. Nobody may ask about another's.
func (q Query) Orders(horse engine.ID) riding.Plan {
	h, _ := q.s.Horses.Horse(horse)
	if !q.ridesFor(h.Owner) {
		return riding.NoPlan
	}
	return q.s.orders[horse]
}

// jockeysChoices returns what the jockeys with orders do in the next move, where no rider has chosen.
func (s *State) jockeysChoices(r *race.Race) (orders []race.Order) {
	for post := range s.field.owned().Posts() {
		plan := s.orders[s.field.Runners[post-1].Horse.ID]
		chosen := slices.ContainsFunc(s.field.Run.Pending, func(o race.Order) bool { return o.Post == post })
		if plan == riding.NoPlan || chosen {
			continue
		}
		tactic := plan.Ride(r.Frame(), post, r.Choices(post))
		if tactic != race.Leave {
			orders = append(orders, race.Order{Post: post, Tactic: tactic})
		}
	}
	return orders
}
