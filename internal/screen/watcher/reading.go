package watcher

import (
	"hhr/crt"
	"hhr/internal/screen/accounts"
	"hhr/internal/screen/almanac"
	"hhr/internal/screen/leaders"
	"hhr/internal/screen/racing"
	"hhr/internal/screen/register"
	"hhr/internal/screen/session"
	"hhr/internal/screen/trend"
)

// reading lists what a key can open just now, under the keys that a player has for it.
func (w *watcher) reading() (menu session.Menu) {
	v := w.View()
	if w.suspense() != "" {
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
	defer s.Open(topic(s))()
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
