package watcher

import (
	"fmt"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/betting"
	"hhr/internal/screen/entries"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/market"
	"hhr/internal/screen/poster"
	"hhr/internal/screen/stables"
	"hhr/internal/screen/widgets"
)

// pages returns a function to draw each page that there is to see just now. There is at least one.
func (w *watcher) pages() []func() {
	v, suspense := w.View(), w.suspense()
	switch {
	case suspense != "":
		return []func(){func() { w.drawSuspense(suspense) }}
	case v.Field != nil:
		return []func(){w.drawTote}
	case v.League != nil:
		return w.leaguePages(v)
	case v.Night != nil:
		return w.nightPages(v)
	case v.Auction != nil:
		return []func(){func() { market.DrawAuction(w.Session) }}
	case v.Players == 0:
		return []func(){w.drawProgram}
	}
	return []func(){w.drawStandings, w.drawProgram}
}

// nightPages leave out the leader board until a race has been run.
func (w *watcher) nightPages(v *game.View) []func() {
	pages := stables.Pages(w.Session)
	if len(pages) == 0 || v.Race > 1 && v.Night.Sharing == game.Shared {
		return append(leaders.BoardPages(w.Session), pages...)
	}
	return pages
}

// suspense names what the room is in the middle of, during which any other page could give its end away.
func (w *watcher) suspense() string {
	v := w.View()
	switch {
	case v.Phase == game.Running || w.finishing():
		return "They're off!"
	case v.Phase == game.Slips:
		return "Hold tickets"
	case v.Field == nil && w.prizesAwaited(v):
		return "Who has won?"
	}
	return ""
}

func (w *watcher) drawSuspense(headline string) {
	w.BeginWithNote(w.View().Course.Name, "")
	poster.Write(w.C, crt.Rows(6, 6), widgets.Head, headline)
	words := "The result comes here as soon as the Marshall's screen has shown it."
	if w.View().League != nil {
		words = "The result comes here as soon as the race is over."
	}
	if deserted(w.View()) {
		words = "The last player has left, and the race goes on when one comes."
	}
	w.C.Center(14, widgets.Bright, words)
}

func (w *watcher) drawProgram() { entries.DrawProgram(w.Session) }

func (w *watcher) drawStandings() {
	w.Begin("STANDINGS")
	w.C.DrawList(&accounts.NewList(w.Session).List)
}

func (w *watcher) drawTote() {
	v := w.View()
	w.C.Clear(widgets.Plain)
	betting.DrawBoard(w.Session)
	if v.Field == nil {
		return
	}
	w.C.Center(betting.PromptRow, widgets.Note, w.toteNews(v))
	lot := v.Auction
	if lot != nil {
		w.C.Center(betting.NoteRow, widgets.Head, ringNews(v, lot))
	}
}

func (w *watcher) toteNews(v *game.View) string {
	switch {
	case v.Phase == game.Drawn:
		return "The posts are drawn. The windows open in a moment."
	case v.Paused:
		return "The betting goes on when the track does."
	case w.ScratchWait() != "":
		return "Owners may still scratch."
	case !v.Field.OffAt.IsZero():
		return "The windows close in " + w.Countdown(v.Field.OffAt) + "."
	}
	return "The windows are open."
}

// ringNews tells of an auction that goes on during the betting.
func ringNews(v *game.View, lot *game.Auction) string {
	h, _ := v.Register.Horse(lot.Horse)
	if lot.Bidder == "" {
		return fmt.Sprintf("In the ring: %s, from %v", h.Name, lot.Minimum)
	}
	return fmt.Sprintf("In the ring: %s, at %v to %s", h.Name, lot.Bid, lot.Bidder)
}
