package watcher

import (
	"fmt"
	"time"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/help"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/trend"
	"hhr/internal/text/english"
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
	defer w.Open(help.Watching)()
	h := &home{watcher: w, turnAt: w.C.Now().Add(pageTime)}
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
	case key == 'J':
		return ErrJoin
	case key == 'Q':
		return session.ErrQuit
	case key == crt.Space && h.mayGoBack():
		h.goBack()
	case key == crt.Space:
		h.turn()
	}
	// What is being read could give away a result that has come since.
	defer h.Until(errMovedOn, func(*game.View) bool { return h.suspense() != "" })()
	return h.For(readingTime, func() error { return h.reading().Run(h.Session, key) })
}

// mayGoBack reports whether a race or a prize-giving that was left with Esc is still going on.
func (h *home) mayGoBack() bool {
	v := h.View()
	return v.Phase == game.Running || v.Field == nil && h.prizesAwaited(v) && !h.finishing()
}

// goBack makes it due again.
func (h *home) goBack() {
	if h.View().Phase == game.Running {
		h.race = presence.Outcome{}
	} else {
		h.prizes = 0
	}
}

func (h *home) turn() {
	h.page++
	h.turnAt = h.C.Now().Add(pageTime)
}

// reading lists what a key can open just now, under the keys that a player has for it.
func (h *home) reading() (menu session.Menu) {
	v := h.View()
	if h.suspense() != "" {
		return nil
	}
	if v.Field != nil {
		menu.Add('F', "Form", register.Form, "")
	}
	if v.Night != nil {
		menu.Add('T', "Leaders", leaderBoard, "")
	} else {
		menu.Add('T', "Standings", standings, "")
	}
	menu.Add('V', "Results", racing.Results, "")
	menu.Add('Y', "Almanac", almanac.Show, "")
	return menu
}

func (h *home) draw() {
	if !h.C.Now().Before(h.turnAt) {
		h.turn()
	}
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
		h.C.WakeIn(h.turnAt.Sub(h.C.Now()))
	}
	pages[h.page%len(pages)]()
	h.C.Hot(crt.Rows(0, crt.Height), 0) // a page's own keys do nothing here
	h.Keys(keys...)
	h.drawBanner()
}

// drawBanner says at the right of the title what the track is waiting for, if the page does not.
func (h *home) drawBanner() {
	v, holdup, closes := h.View(), h.Office.Holdup(), h.EntriesClose()
	var words string
	switch {
	case holdup != nil:
		words = english.Sentence(holdup)
	case v.Paused && v.Mode.Unattended:
		words = "PAUSED UNTIL SOMEBODY PLAYS: J joins"
	case v.Paused:
		words = "THE TRACK IS PAUSED"
	case v.Phase == game.Entering && closes.After(h.C.Now()):
		words = fmt.Sprintf("RACE %d: BETTING OPENS IN %s", v.Race, h.Countdown(closes))
	default:
		return
	}
	h.Banner(" " + words + " ")
}

func leaderBoard(s *session.Session) error {
	for {
		key, err := leaders.Board(s, "Esc Back")
		if err != nil || key == crt.Esc || key == crt.Enter {
			return err
		}
	}
}

// standings is accounts.Standings without the keys that lead to a player's affairs.
func standings(s *session.Session) error {
	defer s.Open(help.Watching)()
	list := accounts.NewList(s)
	draw := func() { s.Begin("STANDINGS", "W Chart of worth", "/ Find", "Esc Back") }
	return s.Pick(&list.List, draw, func(key crt.Key) error {
		chosen, ok := list.Chosen()
		switch {
		case ok && key == '/':
			return accounts.Find(s, list)
		case ok && key == 'W':
			return trend.Worth(s, chosen.Player.Tag)
		}
		return nil
	})
}
