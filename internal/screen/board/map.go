package board

import (
	"math"
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/engine/race"
)

// mapLeaders returns how many horses have their numbers on the map. At its scale a
// whole field would fit in two cells, so they are strung out in order.
func (sc Scene) mapLeaders() int {
	if sc.Lean {
		return 2
	}
	return 4
}

var shortFurlongs = strings.NewReplacer(" furlongs", "f", " furlong", "f")

func (sc Scene) drawMap(s *crt.Screen, look crt.Look, m moment) {
	o := newOval(sc.Card.Course, look, crt.Area(0, mapRow, mapWidth, mapRows))
	o.draw(s, look)
	whole := race.Distance((m.run + m.toGo) * float64(race.Sixteenth))
	front := race.Distance(m.toGo * float64(race.Sixteenth))
	where, left := o.whereabouts(m, front)
	if o.Shape.Straightaway {
		o.label(s, -2, where)
		o.label(s, 2, spell(left, look))
	} else {
		o.label(s, 0, where)
		left = spell(left, look)
		if !o.label(s, 1, left) && !o.label(s, 1, shortFurlongs.Replace(left)) {
			s.Print((mapWidth-width(left))/2, mapRow+mapRows-1, crt.LightGray, left)
		}
		o.label(s, -1, cut(sc.Card.Meet, 16))
	}
	var taken crt.Screen
	for i, h := range m.horses {
		if i < sc.mapLeaders() || h.Post == sc.Focus {
			o.pin(s, &taken, look, h.Runner, front+race.Distance(h.behind), whole)
		}
	}
}

// pin puts a runner's number at toGo, or as little behind it as there is room.
func (o oval) pin(s, taken *crt.Screen, look crt.Look, r Runner, toGo, whole race.Distance) {
	text := strconv.Itoa(r.Post)
	if !look.Mono {
		r.Silks = r.jacket(o.Dirt)
	}
	for back := race.Distance(0); back < 4*race.Furlong; back += 2 * race.Length {
		x, y := o.cell(toGo+back, whole, 0)
		x = min(max(x, 0), mapWidth-len(text))
		if taken.Cell(x, y) != (crt.Cell{}) || taken.Cell(x+len(text)-1, y) != (crt.Cell{}) {
			continue
		}
		taken.Fill(crt.Area(x-1, y, len(text)+2, 1), crt.White, '#') // or 1 and 6 would read as 16
		s.Print(x, y, r.cloth(look), text)
		return
	}
}

// whereabouts says where the leader is, and how far it has to go.
func (o oval) whereabouts(m moment, toGo race.Distance) (where, left string) {
	switch {
	case m.run == 0:
		return "AT THE POST", ""
	case m.photo:
		return "PHOTO FINISH", ""
	case m.toGo == 0:
		return "THE WIRE", ""
	}
	left = Distance(int(math.Ceil(m.toGo))) + " to go"
	if o.Shape.Straightaway {
		return "THE STRAIGHT", left
	}
	return strings.ToUpper(o.Shape.Locate(toGo).Section.String()), left
}
