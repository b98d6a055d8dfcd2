package raceview

import (
	"cmp"
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
	"hhr/internal/text/english"
)

// tacticKeys are letters, because digits would be taken for posts.
var tacticKeys = map[race.Tactic]crt.Key{
	race.TuckIn: 'I', race.Hold: 'H', race.SwingOut: 'O', race.TakeBack: 'B', race.Ask: 'A', race.ShutDoor: 'D',
}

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

// drawMenu says whose ride it is and how it stands, and lists the choices.
func (sc Scene) drawMenu(s *crt.Screen, look crt.Look, m moment) {
	if m.rider >= 0 {
		h := m.horses[m.rider]
		who := fmt.Sprintf("%s to ride #%d", cmp.Or(h.Owner, "The Marshall"), h.Post)
		how := ": " + standingOf(h, m.rider+1)
		s.Line(sceneryRow, h.cloth(look), who+" "+abridge(h.Name, crt.Width-3-width(who+how))+how)
	}
	for i, c := range sc.Choices {
		r := menuPlace(i)
		x := s.Print(r.X, r.Y, flagColors, crt.Fit(flags[c.Tactic], keyWidth))
		x = s.Print(x+1, r.Y, crt.White, c.Tactic.Label())
		s.Print(x, r.Y, crt.LightCyan, outcome(c))
	}
}

// outcome finishes a tactic's label with where it should put the horse.
func outcome(c race.Choice) string {
	switch c.Tactic {
	case race.Hold:
		return " " + laneName(c.Lane)
	case race.TakeBack:
		return " " + notation.Lengths(-c.Gain)
	case race.Ask:
		return ": go now"
	case race.ShutDoor:
		return fmt.Sprint(" on #", c.Rival)
	}
	return " to " + laneName(c.Lane)
}

func laneName(lane int) string {
	if lane == 0 {
		return "the rail"
	}
	return fmt.Sprint("lane ", lane+1)
}

// standingOf says what the rider knows: the place, and how the horse feels.
func standingOf(h horse, n int) string {
	text := "in front"
	if n > 1 {
		text = english.Ordinal(n) + ", " + notation.Lengths(race.Distance(h.behind)) + " back"
	}
	for _, sign := range []struct {
		race.Signs
		text string
	}{
		{race.Boxed, "boxed in"}, {race.Blocked, "blocked"}, {race.Surging, "full of run"},
		{race.Tiring, "tiring"}, {race.Dueling, "in a duel"}, {race.Wide, "wide"},
	} {
		if h.signs.Has(sign.Signs) {
			return text + ", " + sign.text
		}
	}
	return text
}
