package raceview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
	"hhr/internal/screen/widgets"
)

const (
	wideMap   = 33
	narrowMap = 27 // beside two columns of names
)

func (m moment) mapWidth() int {
	if m.twoColumns() {
		return narrowMap
	}
	return wideMap
}

func (sc Scene) drawMap(s *crt.Screen, look crt.Look, m moment) {
	o := newOval(sc.Card.Course, look, crt.Area(0, mapRow, wideMap, mapRows)).narrowed(m.mapWidth())
	o.draw(s, look)
	whole := race.Distance((m.run + m.toGo) * float64(race.Sixteenth))
	toGo := race.Distance(m.toGo * float64(race.Sixteenth))
	if o.Shape.Straightaway {
		o.label(s, -2, o.whereabouts(m, toGo))
		o.label(s, 2, m.countdown())
	} else {
		o.label(s, -1, o.whereabouts(m, toGo))
		o.drawCountdown(s, m.countdown())
		o.label(s, 1, sc.mapNote(m))
	}
	if m.run > 0 {
		sc.drawField(o, s, look, m, toGo, whole)
	} else {
		x, y := o.cell(toGo, whole, 0)
		s.Put(x, y, crt.Red.On(crt.White), '╫')
	}
}

// whereabouts says where the leader is.
func (o oval) whereabouts(m moment, toGo race.Distance) string {
	switch {
	case m.run == 0:
		return "AT THE POST"
	case m.photo:
		return "PHOTO FINISH"
	case m.toGo == 0:
		return "THE WIRE"
	case o.Shape.Straightaway:
		return "THE STRAIGHT"
	}
	return strings.ToUpper(o.Shape.Locate(toGo).Section.String())
}

// countdown says how far the leader has to go, to a tenth of a furlong. It leaves the
// last furlong to the sign by the wire, unless a rider's banner hides that.
func (m moment) countdown() string {
	if m.run == 0 || m.inLastFurlong() && m.rider < 0 {
		return ""
	}
	tenths := round(10 * m.toGo * float64(race.Sixteenth) / float64(race.Furlong))
	if tenths%10 == 0 {
		return notation.Furlongs(tenths/10) + " to go"
	}
	return fmt.Sprintf("%d.%d furlongs to go", tenths/10, tenths%10)
}

var withoutUnit = strings.NewReplacer(" furlongs", "", " furlong", "")

// drawCountdown writes it in the infield, shorter if need be, or else at the foot of the map.
func (o oval) drawCountdown(s *crt.Screen, text string) {
	if !o.label(s, 0, text) && !o.label(s, 0, withoutUnit.Replace(text)) {
		s.Print((o.area.W-width(text))/2, mapRow+mapRows-1, crt.LightGray, text)
	}
}

// mapNote names the meet, or gives the latest fraction while a rider's banner hides it.
func (sc Scene) mapNote(m moment) string {
	last := len(m.fractions) - 1
	if len(sc.Choices) > 0 && last >= 0 {
		return quarter(last) + " in " + m.fractions[last].String()
	}
	return cut(sc.Card.Meet, 16)
}

const dot = "•"

// drawField puts the field on the map. To scale it would fit in two cells, so it is strung out behind
// the leader, in order. Where there are posts of two digits, the Track's unplaced horses are dots.
// A lean map has only the leader and the players' horses.
func (sc Scene) drawField(o oval, s *crt.Screen, look crt.Look, m moment, toGo, whole race.Distance) {
	crowded := slices.ContainsFunc(m.horses, func(h horse) bool { return h.Post > 9 })
	var marks mapMarks
	for i, h := range m.horses {
		text, a := strconv.Itoa(h.Post), apart(h.listCloth(look), o.Dirt, look)
		notable := h.owned() || h.Post == sc.Focus
		switch {
		case sc.Lean && i > 0 && !notable:
			continue
		case crowded && i >= paidPlaces && !notable:
			text, a = dot, widgets.Legible(o.Dirt)
		}
		for end := toGo + 4*race.Furlong; toGo < end; toGo += 2 * race.Length {
			x, y := o.cell(toGo, whole, 0)
			x = min(max(x, 0), o.area.W-width(text))
			y = min(max(y, mapRow), mapRow+mapRows-1)
			if marks.claim(x, y, text) {
				s.Print(x, y, a, text)
				clearTrack(s, x-1, y)
				clearTrack(s, x+width(text), y)
				break
			}
		}
	}
}

// clearTrack blanks a cell of shading. In ASCII that is a full stop, and 5 beside 4 would read as 5.4.
func clearTrack(s *crt.Screen, x, y int) {
	if s.Cell(x, y).Rune() == trackShade {
		s.Put(x, y, crt.LightGray, ' ')
	}
}

// mapMarks holds the numbers and dots on the map, with a margin of one column at either side.
type mapMarks [mapRow + mapRows][wideMap + 2]rune

// claim puts text at x, y and reports true, unless it would cover a mark or join two numbers into one.
func (marks *mapMarks) claim(x, y int, text string) bool {
	w := width(text)
	cells := marks[y][x : x+w+2]
	covers := cells[1] != 0 || cells[w] != 0
	joins := text != dot && (unicode.IsDigit(cells[0]) || unicode.IsDigit(cells[w+1]))
	if covers || joins {
		return false
	}
	copy(cells[1:], []rune(text))
	return true
}
