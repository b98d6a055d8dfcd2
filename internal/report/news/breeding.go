package news

import (
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/game/studbook"
	"hhr/internal/report/bloodstock"
)

// homeBred returns the parents of a horse that ran for its breeder, or nothing.
// It goes by the name, since the horse may have retired and lost its ID#.
func homeBred(t *game.Time, h engine.Horse) string {
	if t == nil || h.Owner == engine.Track {
		return ""
	}
	found := t.Book.Select(func(r studbook.Record) bool { return r.Name == h.Name && r.Breeder == h.Owner })
	if len(found) == 0 {
		return ""
	}
	return bloodstock.Parents(t, found[0])
}
