package raceview

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
	"hhr/internal/screen/widgets"
)

var withoutUnit = strings.NewReplacer(" furlongs", "", " furlong", "")

func (sc Scene) drawMap(s *crt.Screen, look crt.Look, m moment) {
	o := newOval(sc.Card.Course, look, crt.Area(0, mapRow, mapWidth, mapRows))
	o.draw(s, look)
	whole := race.Distance((m.run + m.toGo) * float64(race.Sixteenth))
	front := race.Distance(m.toGo * float64(race.Sixteenth))
	where, left := o.leaderWords(m, front)
	if o.Shape.Straightaway {
		o.label(s, -2, where)
		o.label(s, 2, left)
	} else {
		o.label(s, -1, where)
		if !o.label(s, 0, left) && !o.label(s, 0, withoutUnit.Replace(left)) {
			s.Print((mapWidth-width(left))/2, mapRow+mapRows-1, crt.LightGray, left)
		}
		note := cut(sc.Card.Meet, 16)
		if last := len(m.fractions) - 1; len(sc.Choices) > 0 && last >= 0 { // the rider's banner hides them
			note = quarter(last) + " in " + m.fractions[last].String()
		}
		o.label(s, 1, note)
	}
	if m.run > 0 {
		sc.drawField(o, s, look, m, front, whole)
	} else {
		x, y := o.cell(front, whole, 0)
		s.Put(x, y, crt.Red.On(crt.White), '╫')
	}
}

// drawField puts the field on the map. To scale it would fit in two cells, so
// it is strung out behind the leader, in order. Where there are posts of two
// digits, a gap separates the numbers, and the Track's horses behind the first three
// are dots. A lean map has only the leader and the players' horses.
func (sc Scene) drawField(o oval, s *crt.Screen, look crt.Look, m moment, toGo, whole race.Distance) {
	spaced := slices.ContainsFunc(m.horses, func(h horse) bool { return h.Post > 9 })
	var taken [mapRow + mapRows][mapWidth + 2]rune // with a margin at either side
	for i, h := range m.horses {
		text, a := strconv.Itoa(h.Post), apart(h.listCloth(look), o.Dirt, look)
		switch notable := h.owned() || h.Post == sc.Focus; {
		case sc.Lean && i > 0 && !notable:
			continue
		case spaced && i > 2 && !notable:
			text, a = "•", widgets.Legible(o.Dirt)
		}
		w, numbered := width(text), text != "•"
		for end := toGo + 4*race.Furlong; toGo < end; toGo += 2 * race.Length {
			x, y := o.cell(toGo, whole, 0)
			x, y = min(max(x, 0), mapWidth-w), min(max(y, mapRow), len(taken)-1)
			cells := taken[y][x : x+w+2]
			besideNumber := unicode.IsDigit(cells[0]) || unicode.IsDigit(cells[w+1])
			if cells[1] != 0 || cells[w] != 0 || spaced && numbered && besideNumber {
				continue
			}
			copy(cells[1:], []rune(text))
			s.Print(x, y, a, text)
			break
		}
	}
}

// leaderWords says where the leader is, and how far it has to go.
func (o oval) leaderWords(m moment, toGo race.Distance) (where, left string) {
	switch {
	case m.run == 0:
		return "AT THE POST", ""
	case m.photo:
		return "PHOTO FINISH", ""
	case m.toGo == 0:
		return "THE WIRE", ""
	}
	left = notation.Sixteenths(int(math.Ceil(m.toGo))) + " to go"
	if o.Shape.Straightaway {
		return "THE STRAIGHT", left
	}
	return strings.ToUpper(o.Shape.Locate(toGo).Section.String()), left
}
