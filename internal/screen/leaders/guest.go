package leaders

import (
	"fmt"
	"slices"
	"strings"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
	"hhr/internal/text/cp437"
)

// Guest asks for one of a race night's guests who is still here. Esc gives crt.ErrEsc.
func Guest(s *session.Session, title string) (engine.Tag, error) {
	defer s.C.Save()()
	guests := office.Ask(s.Office, game.Query.Leaderboard)
	guests = slices.DeleteFunc(guests, func(c game.Contender) bool { return c.Left != 0 })
	slices.SortStableFunc(guests, func(a, b game.Contender) int { return byName(a.Placing, b.Placing) })
	list := &crt.List{Empty: "Nobody is here."}
	list.Fetch = widgets.Rows(func() []game.Contender { return guests }, func(c game.Contender) crt.Row {
		return crt.Row{Text: fmt.Sprintf("%s %-5s %14v", crt.Fit(c.Name, game.MaxPlayerName), c.Tag, c.Worth)}
	})
	const width, mostRows = 52, 16
	frame := crt.Centered(max(width, len(title)+6), min(max(len(guests), 1), mostRows)+2)
	draw := func() {
		list.Area = s.C.Window(frame, widgets.Bright.On(crt.Blue), title)
		s.Keys("Enter Choose", "A-Z Find by initial", "Esc Cancel")
	}
	err := widgets.Pick(s.C, list, draw, func(key crt.Key) error {
		if key == crt.Enter {
			return widgets.ErrDone
		}
		list.At = nextWithInitial(guests, list.At, key)
		return nil
	})
	if err != nil {
		return "", err
	}
	return guests[list.At].Tag, nil
}

// nextWithInitial returns the next guest, going round, whose name begins with a key. With none it returns at.
func nextWithInitial(guests []game.Contender, at int, key crt.Key) int {
	for i := range guests {
		next := (at + 1 + i) % len(guests)
		if key.Printable() && strings.HasPrefix(sortingName(guests[next].Name), sortingName(string(key))) {
			return next
		}
	}
	return at
}

func sortingName(name string) string { return strings.ToUpper(cp437.ASCII(name)) }

func byName(a, b game.Placing) int { return strings.Compare(sortingName(a.Name), sortingName(b.Name)) }
