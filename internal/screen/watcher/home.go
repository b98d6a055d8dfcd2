package watcher

import (
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
)

const (
	pageTime    = 12 * time.Second
	readingTime = 5 * time.Minute // after which a screen that was opened with a key gives way
)

// A home is the screen between the set pieces, whose pages turn by themselves.
type home struct {
	*watcher
	page   int
	turnAt time.Time
}

// home shows the pages, and whatever a key asks for, until the race day moves on.
func (w *watcher) home() error {
	defer w.Open(topic(w.Session))()
	h := &home{watcher: w}
	h.show(0)
	defer w.C.Live(h.draw)()
	for {
		ev, err := w.C.Wait()
		if err != nil {
			return err
		}
		if !ev.Key.Pressed() {
			continue
		}
		if err := crt.SkipEsc(h.act(ev.Key.Upper())); err != nil {
			return err
		}
		h.draw()
	}
}

func (h *home) act(key crt.Key) error {
	switch {
	case key == crt.Space && h.mayGoBack():
		h.goBack()
	case key == crt.Space:
		h.turn()
	}
	// What is being read could give away a result that has come since.
	defer h.Until(session.ErrMovedOn, func(*game.View) bool { return h.suspense() != "" })()
	return h.For(readingTime, func() error { return h.reading().Run(h.Session, key) })
}

// mayGoBack reports whether a race or a prize-giving that was left with Esc is still going on.
func (h *home) mayGoBack() bool {
	v := h.View()
	return running(v) || v.Field == nil && h.prizesAwaited(v) && !h.finishing()
}

// goBack makes it due again.
func (h *home) goBack() {
	if h.View().Phase == game.Running {
		h.race = presence.Outcome{}
	} else {
		h.prizes = 0
	}
}

func (h *home) turn() { h.show(h.page + 1) }

// show puts a page on, until its time is up.
func (h *home) show(page int) {
	stay := pageTime
	if h.resting() {
		stay = readingTime
	}
	h.page, h.turnAt = page, h.C.Now().Add(stay)
}

// turnIfDue goes to the next page when its time has come. A resting screen goes back to the first, and stays there.
func (h *home) turnIfDue() {
	switch {
	case h.C.Now().Before(h.turnAt):
	case h.resting():
		h.page = 0
	default:
		h.turn()
	}
}

func topic(s *session.Session) help.Topic {
	return help.Watching.OrIf(s.View().League != nil, help.WatchingLeague)
}

func (h *home) draw() {
	h.turnIfDue()
	keys := []string{"J Join", "Q Leave"}
	if h.mayGoBack() {
		keys = append(keys, "Space Watch")
	}
	for _, item := range h.reading() {
		keys = append(keys, fmt.Sprint(item.Key, " ", item.Label))
	}
	pages := h.pages()
	if len(pages) > 1 {
		keys = append(keys, "Space Next")
	}
	if len(pages) > 1 && (!h.resting() || h.page > 0) {
		h.C.WakeIn(h.turnAt.Sub(h.C.Now()))
	}
	pages[h.page%len(pages)]()
	h.C.Hot(crt.Rows(0, crt.Height), 0) // a page's own keys do nothing here
	h.Keys(keys...)
	h.drawBanner()
}
