package owner

import (
	"hhr/engine"
	"hhr/internal/game"
)

// An Analysis is one view, with the sums on it that
// every rival would do alike. Only one goroutine may use it.
type Analysis struct {
	*game.View
	stables  map[engine.Tag][]*engine.Horse
	busy     map[engine.ID]int // the race that a horse is in, or has run, at this meet
	outlooks []*outlook        // by race, made when wanted
	onOffer  []*engine.Horse   // see offered
}

// Analyze starts the analysis of a view.
func Analyze(v *game.View) *Analysis {
	a := &Analysis{
		View: v, outlooks: make([]*outlook, len(v.Card)),
		stables: map[engine.Tag][]*engine.Horse{}, busy: map[engine.ID]int{},
	}
	for i := range v.Register {
		if h := &v.Register[i]; h.Owner != engine.Track {
			a.stables[h.Owner] = append(a.stables[h.Owner], h)
		}
	}
	for _, r := range v.Results {
		for i := range r.Finishers {
			a.busy[r.Finishers[i].Horse.ID] = r.Race
		}
	}
	for i, r := range v.Card {
		for _, e := range r.Entries {
			a.busy[e.Horse] = i + 1
		}
	}
	if v.Field != nil {
		for post := range v.Field.Posts.Posts() {
			a.busy[v.Field.Starters[post-1].Horse.ID] = v.Race
		}
	}
	return a
}

// offered lists the horses that the Track would sell now.
func (a *Analysis) offered() []*engine.Horse {
	if a.onOffer != nil {
		return a.onOffer
	}
	for i := range a.Register {
		h := &a.Register[i]
		if a.isForSale(h) {
			a.onOffer = append(a.onOffer, h)
		}
	}
	return a.onOffer
}

func (a *Analysis) isForSale(h *engine.Horse) bool {
	return h.Owner == engine.Track && a.Time.Offers(h.ID) && a.busy[h.ID] == 0
}

// isOpen reports whether a race still takes entries, and has a place for one more.
func (a *Analysis) isOpen(race int) bool {
	return a.TakesEntries(race) && len(a.Card[race-1].Entries) < engine.MaxField
}

// isPosted reports whether a race may be entered without keeping a human Marshall from changing it.
// An entry fixes a race's terms, so it waits until the race is announced, or is next in a meet under way.
func (a *Analysis) isPosted(race int) bool {
	return a.Card[race-1].Announced || race == a.Race && race > 1
}
