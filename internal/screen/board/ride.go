package board

import (
	"fmt"
	"strings"

	"hhr/crt"
	"hhr/engine/race"
)

// tacticKeys are letters, because digits would be taken for posts.
var tacticKeys = map[race.Tactic]crt.Key{
	race.TuckIn: 'I', race.Hold: 'H', race.SwingOut: 'O', race.TakeBack: 'B', race.Ask: 'A', race.ShutDoor: 'D',
}

// RideHelp returns a help text on the rider's alternatives and their keys.
func RideHelp() string {
	var text strings.Builder
	text.WriteString("Each letter on the track shows where that choice should put your horse. " +
		"The rail is at the top. Enter leaves the choice to the simulation.\n\n")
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
	sc.Draw(&c.Screen, c.Look())
	c.Hot(crt.Rows(0, FreeRow), 0)
	if len(sc.Choices) == 0 {
		return
	}
	for i, r := range sc.menu() {
		c.Hot(r, tacticKeys[sc.Choices[i].Tactic])
	}
	for y := laneRow; y < callRow; y++ {
		for x := range crt.Width {
			if c.Cell(x, y).Rune() == '[' {
				c.Hot(crt.Area(x, y, flagWidth, 1), crt.Key(c.Cell(x+1, y).Rune()))
			}
		}
	}
}

const flagWidth = len("[A]")

var flagColors = crt.Black.On(crt.Yellow)

// drawChoices plants a flag where each choice should put the horse's nose.
func (sc Scene) drawChoices(cam camera, m moment, marks []mark) {
	i := m.find(sc.Focus)
	if i < 0 {
		return
	}
	lanes, taken := sc.spread(sc.Frames[len(sc.Frames)-1]), map[[2]int]bool{}
	take := func(x, y, w int) {
		for dx := 1 - flagWidth; dx < w; dx++ {
			taken[[2]int{x + dx, y}] = true
		}
	}
	for _, h := range marks {
		take(h.x+clothX, h.y, clothWidth)
	}
	for _, c := range sc.Choices {
		x, y, step := marks[i].x+horseWidth+round(float64(c.Gain)*perInch), laneRow+round(lanes.row(c.Lane)), 1
		if c.Tactic == race.TakeBack {
			x, step = marks[i].x-flagWidth, -1
		}
		for x = min(x, crt.Width-flagWidth); taken[[2]int{x, y}]; x += step {
			if x >= crt.Width-flagWidth {
				step = -1
			}
		}
		take(x, y, flagWidth)
		cam.sign(x, y, flagColors, "["+tacticKeys[c.Tactic].String()+"]")
	}
}

// menu returns the place of each choice in the list.
func (sc Scene) menu() []crt.Rect {
	const short = crt.Width / 6
	places, x := make([]crt.Rect, len(sc.Choices)), 1
	for i, c := range sc.Choices {
		w := flagWidth + 1 + width(c.Tactic.Label())
		if len(sc.Choices) > 5 {
			w = min(w, short-1)
		}
		places[i] = crt.Area(x, callRow+1, w, 1)
		x += w + min(7-len(sc.Choices), 3)
	}
	return places
}

// drawMenu says whose ride it is and how it stands, and lists the choices.
func (sc Scene) drawMenu(s *crt.Screen, look crt.Look, m moment) {
	if i := m.find(sc.Focus); i >= 0 {
		h := m.horses[i]
		x := s.Print(1, callRow, crt.Yellow, strings.TrimSpace(h.Owner+" to ride")+" ")
		x = s.Print(h.Badge(s, look, x, callRow), callRow, crt.White, " "+h.Name+": ")
		s.Print(x, callRow, crt.LightCyan, standingOf(h, i+1, look))
	}
	for i, r := range sc.menu() {
		t := sc.Choices[i].Tactic
		x := s.Print(r.X, r.Y, flagColors, "["+tacticKeys[t].String()+"]")
		label := t.Label()
		if width(label) > r.W-flagWidth-1 {
			label = strings.ToUpper(t.String()[:1]) + t.String()[1:]
		}
		s.Print(x+1, r.Y, crt.White, label)
	}
}

// standingOf says what the rider knows: the place, and how the horse feels.
func standingOf(h figure, n int, look crt.Look) string {
	text := "in front"
	if n > 1 {
		text = place(n) + ", " + margin(race.Distance(h.behind), look) + " back"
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
