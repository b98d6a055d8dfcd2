package raceview

import (
	"math"
	"strconv"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/screen/widgets"
)

// An oval is a course laid out in pixels, as seen from above the grandstand.
type oval struct {
	Course
	area     crt.Rect
	x, y     float64 // the centre
	straight float64 // half of one
	radius   float64 // to the middle of the track
	width    float64 // of the track, far more than to scale
}

func newOval(c Course, look crt.Look, area crt.Rect) oval {
	o := oval{Course: c.colors(look), area: area, width: 2 * math.Floor(1+float64(area.H)/12)}
	o.Shape = c.shape()
	o.x, o.y = float64(2*area.X+area.W)/2, float64(2*area.Y+area.H)
	w, h := float64(area.W)-o.width, float64(2*area.H)-o.width
	if o.Shape.Straightaway {
		o.straight = w / 2
		return o
	}
	straight, radius := float64(o.Shape.Straight), float64(o.Shape.Turn()/race.Foot)/math.Pi
	scale := min(w/(straight+2*radius), h/(2*radius))
	// The straights fall on whole rows, so that numbers can run along them.
	row := math.Floor((o.y + radius*scale) / 2)
	o.radius = min(max(2*row+1-o.y, 2*o.width), h/2)
	o.straight = max(min(straight*scale/2, w/2-o.radius), 0)
	return o
}

// narrowed returns the oval with its straights shortened to fit in w columns. Its turns stay as large.
func (o oval) narrowed(w int) oval {
	o.x -= float64(o.area.W-w) / 2
	o.area.W = w
	o.straight = min(o.straight, (float64(w)-o.width)/2-o.radius)
	return o
}

// at returns the pixel that is toGo before the wire, and out from the middle of
// the track. A straightaway is as long as the race, which is given.
func (o oval) at(toGo, whole race.Distance, out float64) (x, y float64) {
	spot := o.Shape.Locate(toGo)
	t, r := float64(spot.Into)/float64(spot.Of), o.radius+out
	switch {
	case o.Shape.Straightaway:
		x, y = o.straight*(1-2*float64(toGo)/float64(max(whole, 1))), r
	case spot.Section.IsTurn():
		x, y = o.straight+r*math.Sin(t*math.Pi), r*math.Cos(t*math.Pi)
	default:
		x, y = o.straight*(2*t-1), r
	}
	if spot.Section >= race.Backstretch {
		x, y = -x, -y
	}
	if o.Shape.Clockwise {
		x = -x
	}
	return o.x + x, o.y + y
}

// cell returns the cell that holds the pixel that at returns.
func (o oval) cell(toGo, whole race.Distance, out float64) (x, y int) {
	px, py := o.at(toGo, whole, out)
	const nudge = 1e-6 // keeps a point on a cell's edge from depending on rounding
	return int(px + nudge), int(py/2 + nudge)
}

// offset returns how far a point is outside the middle of the track.
func (o oval) offset(x, y float64) float64 {
	dx, dy := max(math.Abs(x-o.x)-o.straight, 0), y-o.y
	return math.Sqrt(float64(dx*dx)+float64(dy*dy)) - o.radius
}

func (o oval) draw(s *crt.Screen, look crt.Look) {
	for y := o.area.Y; y < o.area.Y+o.area.H; y++ {
		for x := o.area.X; x < o.area.X+o.area.W; x++ {
			if look.Mono || look.ASCII {
				o.drawCell(s, look, x, y)
				continue
			}
			px, py := float64(x)+0.5, float64(2*y)+0.5
			putHalves(s, x, y, o.color(o.offset(px, py)), o.color(o.offset(px, py+1)))
		}
	}
	x, y := o.cell(0, 1, 0)
	s.Put(x, y, widgets.Legible(o.Dirt), '║')
}

// color returns the colour of the ground at an offset.
func (o oval) color(offset float64) crt.Attr {
	half := o.width / 2
	switch {
	case o.Shape.Straightaway && offset > half:
		return o.Infield
	case offset > half+0.2:
		return crt.Black
	case offset >= -half:
		return o.Dirt
	case offset >= -half-1:
		return o.Rail
	}
	return o.Infield
}

// trackShade is the track on a display without colour.
const trackShade = '░'

// drawCell draws the ground for a display that cannot use half blocks.
func (o oval) drawCell(s *crt.Screen, look crt.Look, x, y int) {
	offset := o.offset(float64(x)+0.5, float64(2*y+1))
	onTrack := math.Abs(offset) <= o.width/2+0.1
	switch {
	case onTrack && look.Mono:
		s.Put(x, y, crt.LightGray, trackShade)
	case onTrack:
		s.Put(x, y, crt.White.On(o.Dirt), ' ')
	case offset < 0:
		s.Put(x, y, crt.White.On(o.Infield), ' ')
	}
}

// label writes text in the infield, dy rows from its middle, and reports
// whether there was room.
func (o oval) label(s *crt.Screen, dy int, text string) bool {
	x, y := round(o.x-float64(width(text))/2), int(o.y/2)+dy
	for _, py := range []float64{0.5, 1.5} {
		if o.offset(float64(x), float64(2*y)+py) > -o.width/2-1 && !o.Shape.Straightaway {
			return false
		}
	}
	s.Print(x, y, widgets.Legible(o.Infield), text)
	return true
}

// Draw draws the course to scale in area, with its name, its direction, the
// wire, and the start of a race at each number of furlongs that is given.
func (c Course) Draw(s *crt.Screen, look crt.Look, area crt.Rect, furlongs ...int) {
	o := newOval(c, look, area)
	s.Fill(area, crt.LightGray, ' ')
	o.draw(s, look)
	o.label(s, 0, c.Name)
	arrow := '←'
	if o.Shape.Clockwise {
		arrow = '→'
	}
	s.Put(int(o.x), int((o.y-o.radius)/2), widgets.Legible(o.Dirt), arrow)
	for _, f := range furlongs {
		d := race.Distance(f) * race.Furlong
		x, y := o.cell(d, race.MaxSixteenths*race.Sixteenth, 0)
		s.Print(x, y, crt.Black.On(crt.White), strconv.Itoa(f))
	}
}
