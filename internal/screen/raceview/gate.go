package raceview

import (
	"strconv"
	"strings"

	"hhr/crt"
	"hhr/internal/screen/widgets"
)

// drawStalls shows the loaded gate from the front.
func (cam camera) drawStalls(field []horse, course string) {
	const numberRow, horseRow, doorRow = railRow, railRow + 2, railRow + 7
	stall := min((crt.Width-1)/max(len(field), 1), 8) &^ 1
	all := stall * len(field)
	left, steel := (crt.Width-all)/2, widgets.Legible(cam.Dirt)
	cam.Fill(crt.Area(cam.left(left, all+1), sceneryRow, all+1, 1), crt.White.On(crt.Red), ' ')
	cam.Center(sceneryRow, crt.White.On(crt.Red), cut(strings.ToUpper(course), all))
	var pixels layer
	for i, h := range field {
		middle, a := left+i*stall+stall/2, apart(h.listCloth(cam.look), cam.Dirt, cam.look)
		label := func(y int, text string) {
			cam.Fill(crt.Area(cam.left(middle-stall/2+1, stall-1), y, stall-1, 1), a, ' ')
			cam.label(middle-width(text)/2, y, a, text)
		}
		label(numberRow, strconv.Itoa(h.Post))
		if h.owned() {
			label(numberRow+1, cut(h.Owner, stall-1))
		}
		coat := cam.coat(h.coat == paleCoat)
		if cam.look.ASCII || cam.look.Mono {
			cam.sketch(stallSketch, middle-2, horseRow, coat)
			pixels.draw(stallSketch.filled(), middle-2, 2*horseRow, solid(coat), h.Post)
		} else {
			pixels.draw(inStall, middle-2, 2*horseRow, cam.palette(h.Runner, coat), h.Post)
		}
		cam.Fill(crt.Area(cam.left(middle-stall/2, stall), doorRow, stall, 2), steel, '╫')
		cam.label(middle-1, doorRow+2, coat.On(cam.Dirt), "▌ ▐")
	}
	cam.drawLayer(&pixels)
	for i := range len(field) + 1 {
		cam.Fill(crt.Area(cam.left(left+i*stall, 1), numberRow, 1, callRow-numberRow), steel, '║')
	}
}

// gateWidth is that of the gate from the side.
const gateWidth = 14

// drawGate shows the gate from the side, when it has been left some columns behind.
func (cam camera) drawGate(left int) {
	steel := widgets.Legible(cam.Dirt)
	for y := railRow; y < callRow; y++ {
		cam.label(-left, y, steel, "╫"+strings.Repeat("─", gateWidth-2)+"╫")
	}
	cam.label(-left, sceneryRow, crt.White.On(crt.Red), "  S T A R T   ")
}
