package session

import (
	"errors"
	"maps"
	"slices"

	"hhr/crt"
	"hhr/internal/report"
	"hhr/internal/screen/widgets"
)

// A Screen is anything that can be shown to a session.
type Screen func(*Session) error

// Bound makes a Screen of a function that has its session already.
func Bound(show func() error) Screen {
	return func(*Session) error { return show() }
}

// ShowReport returns a Screen that shows the whole of a report.
func ShowReport(name string) Screen {
	return func(s *Session) error { return s.Report(name, report.Options{}) }
}

// ErrQuit is what an Item returns to leave the menu that it is on.
var ErrQuit = errors.New("quit")

// Quit is the Screen that returns ErrQuit, unless the user stays for a print job that is unfinished.
func Quit(s *Session) error { return Leave(s, ErrQuit) }

// Leave is Quit with another error, which says where the user is going.
func Leave(s *Session, to error) error {
	if s.Printing != nil {
		if may, err := s.Printing.MayQuit(s.C); !may {
			return err
		}
	}
	return to
}

// An Item is one choice on a menu, with what it does.
type Item struct {
	Key   crt.Key
	Label string
	Run   Screen
	Note  string // shown while the bar is on the item
}

// A Menu is a list of choices.
type Menu []Item

// Add appends a choice.
func (m *Menu) Add(key crt.Key, label string, run Screen, note string) {
	*m = append(*m, Item{key, label, run, note})
}

// Heading appends a line that cannot be chosen.
func (m *Menu) Heading(label string) { *m = append(*m, Item{Label: label}) }

// Items returns the menu as crt draws it.
func (m Menu) Items() []crt.Item {
	items := make([]crt.Item, len(m))
	for i, item := range m {
		items[i] = crt.Item{Key: item.Key, Label: item.Label, Note: item.Note}
	}
	return items
}

// Run runs the choice that has a key, if there is one.
func (m Menu) Run(s *Session, key crt.Key) error {
	for _, item := range m {
		if item.Key == key {
			return item.Run(s)
		}
	}
	return nil
}

// Popup shows the menu in a pop-up, and runs the one choice that is made.
func (m Menu) Popup(s *Session, title string) error {
	key, err := widgets.Popup(s.C, title, m.Items())
	if err != nil {
		return err
	}
	return m.Run(s, key)
}

// MainMenu hands act each choice from a menu, and Esc too, until it returns an error other than crt.ErrEsc.
// Between choices it asks what to do about any print job that has stopped.
func (s *Session) MainMenu(menu *crt.Menu, draw func(), act func(crt.Key) error) error {
	for {
		if s.Printing != nil {
			if err := s.Printing.HandleFaults(s.C); err != nil {
				return err
			}
		}
		draw()
		key, err := s.C.Select(menu)
		if err == nil {
			err = crt.SkipEsc(act(key))
		}
		if err != nil {
			return err
		}
	}
}

// ErrMovedOn ends whatever screen is on show, because the race day has moved on.
var ErrMovedOn = errors.New("the race day has moved on")

// FollowRaceDay runs next again and again, until it returns ErrQuit, or an error other than crt.ErrEsc and ErrMovedOn.
func (s *Session) FollowRaceDay(next func() error) error {
	for {
		err := crt.SkipEsc(next())
		switch {
		case errors.Is(err, ErrQuit):
			return nil
		case errors.Is(err, ErrMovedOn):
			s.C.Drain() // what was typed ahead was meant for another screen
		case err != nil:
			return err
		}
	}
}

// Actions are what some keys do on a screen that has no menu.
type Actions map[crt.Key]func() error

// Offer runs the action of each key that is pressed, until Esc or one of the keys that leave.
func (s *Session) Offer(actions Actions, leave ...crt.Key) error {
	keys := slices.Concat(leave, slices.Collect(maps.Keys(actions)))
	for {
		key, err := s.C.Choose(keys...)
		if actions[key] == nil {
			return err
		}
		if err := actions[key](); err != nil {
			return err
		}
	}
}
