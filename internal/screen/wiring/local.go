package wiring

import (
	"cmp"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/player"
	"hhr/internal/screen/printing"
	"hhr/internal/screen/session"
	"hhr/internal/screen/solo"
)

// A Local is the track's own computer.
type Local struct {
	*Track
	People    *presence.Tracker
	Printing  *printing.Service
	Clubhouse func(*crt.Console) error
}

// Show opens a track that is set up for playing alone at its player's home screen, and any
// other at the TRACK MENU. One that is listening needs the menu, which says how to join.
func (l Local) Show(c *crt.Console) error {
	s := l.newSession(c, l.Office.Client(game.Marshall))
	s.Printing, s.Chat = l.Printing, l.Admin
	if tag, alone := solo.Lone(s); alone && l.Admin == nil {
		if toMenu, err := l.showPlayer(c, tag); !toMenu {
			return err
		}
	}
	var extras session.Menu
	extras.Add('F', "Play alone", l.playAlone, "The computer runs the track, and its owners race against you.")
	extras.Add('J', "Rivals", solo.Rivals, "The computer's owners, the computer Marshall, and varied programs.")
	extras.Add('G', "Games: the Clubhouse", func(*session.Session) error { return l.Clubhouse(c) },
		"Four more games of the period.")
	return l.trackMenu(s, extras)
}

func (l Local) playAlone(s *session.Session) error {
	tag, err := solo.SetUp(s)
	if err != nil {
		return err
	}
	if toMenu, err := l.showPlayer(s.C, tag); !toMenu {
		return cmp.Or(err, session.ErrQuit)
	}
	return nil
}

// showPlayer shows a player's own screen, and reports whether they left it for the TRACK MENU.
func (l Local) showPlayer(c *crt.Console, tag engine.Tag) (toMenu bool, err error) {
	s := l.newSession(c, l.Office.Client(game.As(tag)))
	s.Printing = l.Printing
	visit, err := l.People.Enter(presence.Visitor{Tag: tag, Name: s.Player(tag).Name, Screen: true})
	if err != nil {
		err = s.Refuse(err)
		return err == nil, err
	}
	defer visit.Leave()
	leave := func(*session.Session) error {
		toMenu = true
		return session.ErrQuit
	}
	options := player.Options{Clubhouse: func(string) error { return l.Clubhouse(c) }}
	options.Extras.Add('X', "Track Menu", leave,
		"The Marshall's menu: rivals, printing and the rest. F there comes back.")
	err = player.Show(s, visit, options)
	return toMenu, err
}
