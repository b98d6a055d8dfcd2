package raceview

import (
	"fmt"
	"math"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/game/notation"
	"hhr/internal/screen/widgets"
)

// poleGap is the way from one pole to the next. They go by more slowly than the rail, so that they can be read.
var poleGap = cycle{crt.Width, 0.4}

// drawPoles draws the pole just passed and the next one, or the wire.
func (cam camera) drawPoles(m moment, front int) {
	for pole := int(math.Ceil(m.toGo)); pole >= int(m.toGo); pole-- {
		x := front + round((m.toGo-float64(pole))*float64(m.tempo.whole(poleGap)))
		switch {
		case pole == 0:
			cam.drawWire(x, m.toGo)
		case float64(pole) < m.toGo+m.run-0.5: // the gate takes the place of the first pole
			// Quarter poles are red, eighths green and sixteenths black, as at the track.
			color := [...]crt.Attr{crt.Red, crt.Black, crt.Green, crt.Black}[pole&3]
			text := " " + notation.Pole(pole) + " "
			at := x - width(text)/2
			if x < crt.Width {
				at = min(at, crt.Width-width(text))
			}
			cam.label(at, sceneryRow, color.On(crt.White), text)
			cam.mark(x, railRow, cam.Rail.On(cam.Dirt), '╬')
		}
	}
}

// drawWire draws the wire in column x. Until that is in the picture, a sign counts down the yards to it.
func (cam camera) drawWire(x int, toGo float64) {
	const yard, roundTo = 3 * race.Foot, 10
	colors := crt.White.On(crt.Red)
	if x >= crt.Width {
		yards := roundTo * int(math.Ceil(toGo*float64(race.Sixteenth/yard)/roundTo))
		text := fmt.Sprintf(" %3d YARDS ", yards)
		cam.label(crt.Width-width(text), sceneryRow, colors, text)
		return
	}
	const text = " FINISH "
	cam.Fill(crt.Area(cam.left(x, 1), railRow, 1, callRow-railRow), widgets.Legible(cam.Dirt), '║')
	cam.label(min(x-width(text)/2, crt.Width-width(text)), sceneryRow, colors, text)
}
