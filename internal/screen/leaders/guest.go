package leaders

import (
	"fmt"
	"slices"

	"hhr/crt"
	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/office"
	"hhr/internal/screen/session"
	"hhr/internal/screen/widgets"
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
		list.At = widgets.NextWithInitial(guests, list.At, key, func(c game.Contender) string { return c.Name })
		return nil
	})
	if err != nil {
		return "", err
	}
	return guests[list.At].Tag, nil
}

func byName(a, b game.Placing) int { return widgets.CompareNames(a.Name, b.Name) }
