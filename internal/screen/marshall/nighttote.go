package marshall

import (
	"errors"

	"hhr/crt"
	"hhr/internal/game"
	"hhr/internal/screen/betting"
)

// menuWords say what the letters of a race night's Pari-Mutual menu do.
var menuWords = map[crt.Key]string{
	'E': "Undo a bet", 'F': "Form", 'K': "Talk", 'L': "Last call", 'M': "Menu",
	'O': "Own up", 'R': "Race", 'S': "Scratch", 'T': "Tickets", 'X': "Who is here",
}

// outdates reports whether some news must go, lest it pass for the answer to what a key begins.
func outdates(key crt.Key, news betting.News) bool {
	aboutIt := news.Refused != "" && (key == crt.Up || key == crt.Esc)
	return key != crt.News && !aboutIt
}

// nightKey is pariMutualKey for a race night, when a letter of the menu may begin a guest's name.
func (m *marshall) nightKey(ev crt.Event, news betting.News) (betting.News, error) {
	key := ev.Key.Upper()
	clicked := ev.Y > 0
	switch {
	case clicked || key == crt.Space || !m.isMenuKey(key):
		return m.pariMutualKey(ev, news)
	case key == 'C': // a night has no claims
		m.C.Unread(ev)
		return betting.TakeBet(m.Session, "")
	}
	sale, err := betting.TakeBetOr(m.Session, betting.MenuLetter{Key: key, Does: menuWords[key]})
	if errors.Is(err, betting.ErrMenuLetter) {
		m.drawBettingMenu(news)
		return m.pariMutualKey(ev, news)
	}
	return sale, err
}

// toppedUp returns the guests of a race night whom the Track topped up for this race.
func (m *marshall) toppedUp() (guests []game.Player) {
	if m.View().Night == nil {
		return nil
	}
	for _, due := range m.reckoning().OfPlayers().Dues {
		if due.TopUp() > 0 {
			guests = append(guests, m.Player(due.Tag))
		}
	}
	return guests
}
