// Package register has the screens of the Horse Register: a list that sorts
// and searches, and the card of each horse.
package register

import (
	"hhr/crt"
	"hhr/engine"
	"hhr/internal/screen/help"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
)

// Browse pages, sorts and searches some horses, and shows any one's card.
func Browse(s *session.Session, title string, horses engine.Register) error {
	l := newList(s, title, horses, "Enter Its card")
	return l.run(horseActions{crt.Enter: l.showCard})
}

// BrowseToBid is Browse for a league's player, whose A hands the chosen horse to bid.
func BrowseToBid(s *session.Session, title string, horses engine.Register, bid func(engine.Horse) error) error {
	l := newList(s, title, horses, "Enter Its card", "A Bid for it")
	l.help.Text += "\n\n" + help.SealedBid.Text
	return l.run(horseActions{crt.Enter: l.showCard, 'A': bid})
}

// Choose is Browse that returns the horse chosen, or crt.ErrEsc.
func Choose(s *session.Session, title string, horses engine.Register) (engine.Horse, error) {
	return newList(s, title, horses, chooseKeys...).choose()
}

var chooseKeys = []string{"Enter Choose", "1 Its card"}

func (l *horseList) choose() (chosen engine.Horse, err error) {
	choose := func(h engine.Horse) error {
		chosen = h
		return widgets.ErrDone
	}
	err = l.run(horseActions{crt.Enter: choose, '1': l.showCard})
	if err == nil && chosen.ID == 0 {
		err = crt.ErrEsc
	}
	return chosen, err
}

// Edit browses the whole Register for one who may change it. Enter hands the chosen
// horse to edit, and A the zero Horse. The bar then goes to the horse whose ID# edit returns.
func Edit(s *session.Session, title, about string, edit func(engine.Horse) (engine.ID, error)) error {
	l := newList(s, title, s.View().Register, "Enter Change", "A Add")
	l.help.Text = about + "\n\n" + l.help.Text
	change := func(h engine.Horse) error {
		id, err := edit(h)
		if err != nil || id == 0 {
			return err
		}
		l.horses = s.View().Register
		if !l.moveTo(id) {
			l.search = ""
			l.moveTo(id)
		}
		return nil
	}
	l.add = func() error { return change(engine.Horse{}) }
	return l.run(horseActions{crt.Enter: change})
}
