package stables

import (
	"hhr/internal/game"
	"hhr/internal/screen/session"
)

// Pages returns a function to draw each page that there is to see just now, for a screen that only looks on:
// the draft or the sale while one lasts, and then the next race's card and the stables.
func Pages(s *session.Session) []func() {
	o := &overview{Session: s}
	o.layOut()
	picker, drafting := o.stableWith(o.pick.Stable)
	n := s.View().Night
	switch {
	case n == nil:
		return nil
	case drafting:
		return []func(){func() { drawDraft(newDraftTurn(s, o.tonight, picker)) }}
	case n.Sharing == game.Selling:
		return []func(){func() { drawRing(s, nil) }}
	}
	pages := []func(){func() { drawCard(newCard(s)) }}
	for first := 0; first < len(o.stables); first += o.grid.perPage() {
		tag := o.stables[first].tag
		pages = append(pages, func() {
			o.shown = tag
			o.draw()
		})
	}
	return pages
}

func drawDraft(d *draftTurn) {
	d.draw()
	d.C.DrawList(&d.list)
}

func drawCard(k *card) {
	k.draw()
	k.C.DrawList(&k.list)
}
