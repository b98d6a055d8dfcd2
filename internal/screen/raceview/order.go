package raceview

import (
	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
)

const (
	orderRows = mapRows

	// The room for a name and a tag, with one column of horses and with two.
	longName, shortName = 30, 20
)

// twoColumns reports whether the running order needs them.
func (m moment) twoColumns() bool { return len(m.horses) > orderRows }

// drawOrder lists the running order beside the map. A player's horse is a bar of its owner's
// colour. Names come first: two columns leave out the odds, and the second the margins too.
func (sc Scene) drawOrder(s *crt.Screen, look crt.Look, m moment) {
	const numberWidth = len("16 ")
	const secondX = crt.Width - numberWidth - shortName
	left, right, nameWidth := m.mapWidth()+1, crt.Width-1, longName
	if m.twoColumns() {
		right, nameWidth = secondX-1, shortName
		// Without colour, a margin would run into the number beside it.
		s.Fill(crt.Area(right, mapRow, 1, orderRows), crt.DarkGray, '│')
	}
	for i, h := range m.horses[:min(len(m.horses), 2*orderRows)] {
		x, y, a := left, mapRow+i%orderRows, h.lineColors(look, crt.LightGray)
		if i < orderRows {
			s.Fill(crt.Area(left, y, right-left, 1), a, ' ')
			s.Right(right, y, a, m.gap(i))
		} else {
			x = secondX
		}
		if h.Post == sc.Focus {
			s.Put(x-1, y, crt.Yellow, '►')
		}
		x = s.Print(x, y, h.listCloth(look), h.number())
		x = s.Print(x, y, a, " "+h.nameAndOwner(nameWidth))
		if !m.twoColumns() {
			s.Right(x+len(" 100-1"), y, a, h.Odds)
		}
	}
}

// gap writes how far the ith horse is behind the leader.
func (m moment) gap(i int) string {
	switch {
	case m.photo && i < 2:
		return "?"
	case i == 0 || m.run == 0:
		return ""
	}
	return notation.Margin(race.Distance(m.horses[i].behind))
}
