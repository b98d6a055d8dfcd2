package office

import (
	"sync"

	"hhr/internal/game"
)

// zonedViews keeps one copy of a view for each time zone, since screens tell by its address whether it has changed.
type zonedViews struct {
	mu     sync.Mutex
	of     *game.View
	byZone map[string]*game.View
}

// get is v.For(by), but returns the same copy until it is given another view.
func (z *zonedViews) get(v *game.View, by game.Actor) *game.View {
	zone, chosen := v.OwnZone(by)
	if !chosen {
		return v
	}
	z.mu.Lock()
	defer z.mu.Unlock()
	if z.of != v {
		z.of, z.byZone = v, map[string]*game.View{}
	}
	name := zone.String()
	if z.byZone[name] == nil {
		z.byZone[name] = v.For(by)
	}
	return z.byZone[name]
}
