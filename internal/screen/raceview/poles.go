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

// poleX returns the column of the pole that is so many sixteenths from the wire.
func (m moment) poleX(pole, front int) int {
	return front + round((m.toGo-float64(pole))*float64(m.tempo.whole(poleGap)))
}

// drawPoles draws the pole just passed and the next one. A pole has its label only
// where all of it shows, clear of the caption, and never beside the sign that counts the yards.
func (cam camera) drawPoles(m moment, front int, caption crt.Rect) {
	for pole := int(math.Ceil(m.toGo)); pole >= max(int(m.toGo), 1); pole-- {
		x := m.poleX(pole, front)
		atGate := pole >= round(m.toGo+m.run)
		if atGate || x < 0 || x >= crt.Width {
			continue
		}
		cam.mark(x, railRow, cam.Rail.On(cam.Dirt), '╬')
		label := signOver(x, notation.Pole(pole))
		if label.x >= 0 && !overlap(label.area(), caption) && !m.inLastFurlong() {
			cam.label(label.x, label.y, cam.poleColors(pole), label.text)
		}
	}
}

// poleColors makes quarter poles red, eighths green and sixteenths black, as at the track.
func (cam camera) poleColors(pole int) crt.Attr {
	if cam.look.FewColors { // white may show as grey, on which only black can be read
		return crt.Black.On(crt.White)
	}
	return [...]crt.Attr{crt.Red, crt.Black, crt.Green, crt.Black}[pole%4].On(crt.White)
}

// drawWire draws the wire, under a sign that counts down the yards to it. Until the wire comes
// into the picture, the sign waits at the edge.
func (cam camera) drawWire(m moment, front int) {
	const yard, roundTo = 3 * race.Foot, 10
	x := m.poleX(0, front)
	cam.Fill(crt.Area(cam.left(x, 1), railRow, 1, callRow-railRow), widgets.Legible(cam.Dirt), '║')
	text := "FINISH"
	yards := roundTo * round(m.toGo*float64(race.Sixteenth/yard)/roundTo)
	if yards > 0 {
		text = fmt.Sprintf("%3d YARDS", yards)
	}
	label := signOver(x, text)
	cam.label(label.x, label.y, crt.White.On(crt.Red), label.text)
}

// signOver returns a sign beyond the rail, over column x or as near as the leading edge allows.
func signOver(x int, text string) sign {
	text = " " + text + " "
	return sign{min(x-width(text)/2, crt.Width-width(text)), sceneryRow, text}
}
