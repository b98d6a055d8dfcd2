package game

import (
	"fmt"
	"slices"

	"hhr/engine"
)

// Withdraw takes back something lodged, until its time has come.
type Withdraw struct {
	For engine.Tag
	No  int
}

func (c Withdraw) decide(t *turn) ([]Event, error) {
	if err := t.mayLodge(c.For); err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(t.lodged[c.For], func(l Lodged) bool { return l.No == c.No }) {
		return nil, t.notLodged(c.No)
	}
	return []Event{lodgedWithdrawn(c)}, nil
}

type lodgedWithdrawn struct {
	For engine.Tag `json:"for"`
	No  int        `json:"no"`
}

func (e lodgedWithdrawn) apply(s *State) error {
	s.dropLodgedOf(e.For, func(l Lodged) bool { return l.No == e.No })
	return nil
}

// freeHeldMoney lets go what players have lodged, the latest first, where some events have spent the
// money that it held. Only another's command can do that, such as a manager's entry for a syndicate.
func (t *turn) freeHeldMoney(spending []Event) (events []Event) {
	if t.lodgedCount == 0 {
		return nil
	}
	var news bulletin
	for _, tag := range spenders(spending) {
		if len(t.lodged[tag]) == 0 || t.players[tag].Chips {
			continue
		}
		short := -t.available(tag)
		for _, l := range slices.Backward(t.lodged[tag]) {
			if short <= 0 {
				break
			}
			short -= l.Held
			events = append(events, lodgedWithdrawn{tag, l.No})
			news.add(tag, Item{Topic: OfBill, Words: fmt.Sprintf("%v was let go, since a bill took its money.", l)})
		}
	}
	return append(events, t.tell(news)...)
}

// spenders lists those whom some events leave with less to spend, each once.
func spenders(events []Event) (tags []engine.Tag) {
	for _, e := range events {
		if claim, ok := e.(claimLodged); ok {
			tags = append(tags, claim.For)
		}
		for _, p := range Postings(e) {
			tags = append(tags, engine.Tag(p.From))
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}
