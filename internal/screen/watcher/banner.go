package watcher

import (
	"fmt"
	"time"

	"hhr/internal/game"
	"hhr/internal/text/english"
)

// soldTime is how long the banner tells of a sale.
const soldTime = 6 * time.Second

// drawBanner says at the right of the title what the page does not, such as what the track is waiting for.
func (w *watcher) drawBanner() {
	v, holdup, closes := w.View(), w.Office.Holdup(), w.EntriesClose()
	var words string
	switch {
	case holdup != nil:
		words = english.Sentence(holdup)
	case v.League != nil: // whose title says when the next race is
		return
	case deserted(v):
		words = "PAUSED UNTIL SOMEBODY PLAYS: J joins"
	case v.Paused:
		words = "THE TRACK IS PAUSED"
	case w.justSold(v):
		h, ok := v.Register.Horse(w.sale.Horse)
		if !ok { // it has retired already
			return
		}
		words = fmt.Sprintf("GONE! %s to %s for %v", h.Name, w.sale.Bidder, w.sale.Bid)
	case v.Phase == game.Entering && v.Auction == nil && closes.After(w.C.Now()):
		words = fmt.Sprintf("RACE %d: BETTING OPENS IN %s", v.Race, w.Countdown(closes))
	default:
		return
	}
	w.Banner(" " + words + " ")
}

// justSold reports whether an auction has just found a buyer, and has the screen woken when that is old news.
func (w *watcher) justSold(v *game.View) bool {
	if v.Gone != nil && *v.Gone != w.sale {
		w.sale, w.soldAt = *v.Gone, w.C.Now()
	}
	left := w.soldAt.Add(soldTime).Sub(w.C.Now())
	if left <= 0 || w.sale.Bidder == "" {
		return false
	}
	w.C.WakeIn(left)
	return true
}
