package game

import "hhr/engine"

// TiredHorses returns the Tiredness of each of an owner's horses. It is nil where time does not pass.
func (q Query) TiredHorses(owner engine.Tag) map[engine.ID]int {
	if q.s.time == nil {
		return nil
	}
	tired := map[engine.ID]int{}
	for _, h := range q.s.stable(owner) {
		tired[h.ID] = q.Tiredness(h.ID)
	}
	return tired
}
