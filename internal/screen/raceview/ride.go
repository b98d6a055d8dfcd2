package raceview

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/report/commentary"
)

// tacticKeys are letters, because digits would be taken for posts.
var tacticKeys = map[race.Tactic]crt.Key{
	race.TuckIn: 'I', race.Hold: 'H', race.SwingOut: 'O', race.TakeBack: 'B', race.Ask: 'A', race.ShutDoor: 'D',
}

// TacticKey returns the letter that stands for a tactic.
func TacticKey(t race.Tactic) crt.Key { return tacticKeys[t] }

// RideHelp returns a help text on the rider's alternatives and their keys.
func RideHelp() string {
	var text strings.Builder
	text.WriteString(help("ride") + "\n\n")
	for t := race.TuckIn; t <= race.ShutDoor; t++ {
		fmt.Fprintf(&text, "%v  %-14s %s\n", tacticKeys[t], t.Label(), t.Help())
	}
	return text.String()
}

// Chosen returns the tactic among the scene's Choices that k stands for.
func (sc Scene) Chosen(k crt.Key) (race.Tactic, bool) {
	for _, c := range sc.Choices {
		if tacticKeys[c.Tactic] == k.Upper() {
			return c.Tactic, true
		}
	}
	return race.Leave, false
}

// Show draws the scene on a console, and makes its Choices answer to clicks,
// both on the track and in the list.
func (sc Scene) Show(c *crt.Console) {
	flagPlaces := sc.draw(&c.Screen, c.Look())
	c.Hot(crt.Rows(0, FreeRow), 0)
	for i, choice := range sc.Choices {
		c.Hot(menuPlace(i), tacticKeys[choice.Tactic])
		if i < len(flagPlaces) {
			c.Hot(flagPlaces[i], tacticKeys[choice.Tactic])
		}
	}
}

// menuPlace returns the place of the ith choice in the list.
func menuPlace(i int) crt.Rect {
	const columns, w = 3, 26
	return crt.Area(1+i%columns*w, callRow+i/columns, w, 1)
}

// ride says whose ride it is, and how it stands. The moment must have a rider.
func (m moment) ride() (who, how string) {
	h := m.horses[m.rider]
	who = fmt.Sprintf("%s to ride #%d", cmp.Or(h.Owner, "The Marshall"), h.Post)
	return who, ": " + commentary.Standing(m.rider+1, race.Distance(h.behind), h.signs)
}

// drawMenu says whose ride it is and how it stands, and lists the choices.
func (sc Scene) drawMenu(s *crt.Screen, look crt.Look, m moment) {
	if m.rider >= 0 {
		h := m.horses[m.rider]
		who, how := m.ride()
		s.Line(sceneryRow, h.cloth(look), who+" "+abridge(h.Name, crt.Width-3-width(who+how))+how)
	}
	for i, c := range sc.Choices {
		r := menuPlace(i)
		x := s.Print(r.X, r.Y, flagColors, crt.Fit(flags[c.Tactic], keyWidth))
		x = s.Print(x+1, r.Y, crt.White, c.Tactic.Label())
		s.Print(x, r.Y, crt.LightCyan, commentary.Outcome(c))
	}
}
