package races

import (
	"errors"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/screen/desk"
	"hhr/internal/screen/marshall"
	"hhr/internal/screen/player"
	"hhr/internal/screen/solo"
)

// soloItems are the TRACK MENU's ways to play against the computer.
func (t *track) soloItems() []marshall.Item {
	return []marshall.Item{
		{Key: 'F', Label: "Play alone", Note: "The computer runs the track, and its owners race against you.", Run: func(d *desk.Desk) error {
			tag, err := solo.SetUp(d)
			if err != nil {
				return err
			}
			return t.home(d.C, tag)
		}},
		{Key: 'J', Label: "Rivals", Note: "The computer's owners, the computer Marshall, and varied programs.", Run: solo.Rivals},
	}
}

// begin opens a track that is set up for playing alone at its player's home screen, and any other
// at the TRACK MENU. One that is listening needs the menu, which shows the way in.
func (t *track) begin(d *desk.Desk, menus marshall.Options) error {
	if tag, alone := solo.Lone(d); alone && t.server == nil {
		if err := t.home(d.C, tag); errors.Is(err, marshall.ErrQuit) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return marshall.Run(d, menus)
}

// home shows a player's own screen on this machine. It returns
// marshall.ErrQuit if they quit, and nil if they ask for the TRACK MENU.
func (t *track) home(c *crt.Console, tag engine.Tag) error {
	d := t.desk(c, game.As(tag))
	me, _ := d.Owner(tag)
	seat, err := t.hall.Enter(presence.Visitor{Tag: tag, Name: me.Player.Name, Screen: true})
	if err != nil {
		return d.Refuse(err)
	}
	defer seat.Leave()

	toMenu := false
	err = player.Show(d, seat, player.Options{
		Clubhouse: func(string) error { return t.clubhouse().Menu(c, localGuest(c, t.shop)) },
		Extras: []marshall.Item{{Key: 'X', Label: "Track Menu", Note: "The Marshall's menu: rivals, printing and the rest. F there comes back.", Run: func(*desk.Desk) error {
			toMenu = true
			return marshall.ErrQuit
		}}},
	})
	if err != nil || toMenu {
		return err
	}
	return marshall.ErrQuit
}
