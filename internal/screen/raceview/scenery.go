package raceview

import (
	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/screen/widgets"
)

// A backdrop is what stands beyond the rail.
type backdrop int

const (
	trees backdrop = iota
	seated
	cheering
)

// backdrop returns trees, or in the home stretch the crowd, which is on its feet for the last furlong.
func (m moment) backdrop(course race.Course) backdrop {
	stretch := race.Distance(course.Finish) * race.Foot / race.Sixteenth
	switch {
	case m.inLastFurlong():
		return cheering
	case m.toGo < float64(stretch)+0.5:
		return seated
	}
	return trees
}

// The nearer that something is, the faster it goes by.
var (
	farSide   = cycle{20, 1}
	railPosts = cycle{12, 5}
	clods     = cycle{crt.Width, 1}
	arms      = cycle{2, 2}
)

// Each backdrop is as long as farSide. None has a glyph that CP437 cannot be sent, but for the faces.
var (
	treeLine   = []rune("  ▄▓▓▓▄    ,    .   ")
	plainTrees = []rune("  (YYY)    ,    .   ")
	faces      = []rune("☺☻ ☺☺☻☺ ☻☺☻ ☺☺ ☻☺☻☺ ")
	plainFaces = []rune("oo o ooo oo o oooo o")
	fans       = [2][]rune{[]rune(`\☺/ ☻/\☺/\☻  \☺/\☻/ `), []rune(`|☺| ☻||☺||☻  |☺||☻| `)}
	plainFans  = [2][]rune{[]rune(`\o/ o/\o/\o  \o/\o/ `), []rune(`|o| o||o||o  |o||o| `)}
)

// crowdColors holds a colour for each column of the crowd. Neighbours share one, which is less to send.
var crowdColors = [...]crt.Attr{
	crt.White, crt.White, crt.White, crt.Yellow, crt.Yellow, crt.Yellow,
	crt.LightRed, crt.LightRed, crt.LightRed, crt.LightCyan, crt.LightCyan, crt.LightCyan,
	crt.LightGreen, crt.LightGreen, crt.LightGreen, crt.LightGreen,
	crt.LightMagenta, crt.LightMagenta, crt.LightMagenta, crt.LightMagenta,
}

// drawGround draws the close-up without its horses. In a lean picture it stands still, and costs nothing to send.
func (cam camera) drawGround(tp tempo, behind backdrop) {
	if cam.lean {
		tp = tempo{}
	}
	cam.Fill(crt.Rows(railRow, callRow-railRow), crt.White.On(cam.Dirt), ' ')
	cam.drawBackdrop(tp, behind)
	cam.drawRail(tp.taken(railPosts))
	if !cam.lean && !cam.look.Mono {
		cam.drawClods(tp.taken(clods) % clods.steps)
	}
}

// drawRail draws the rail, when some columns of it have passed.
func (cam camera) drawRail(passed int) {
	rail := cam.Rail.On(cam.Dirt)
	if cam.Rail == cam.Dirt {
		rail = widgets.Legible(cam.Dirt)
	}
	for x := range crt.Width {
		glyph := '═'
		if (x+passed)%railPosts.steps == 0 {
			glyph = '╤'
		}
		cam.mark(x, railRow, rail, glyph)
	}
}

// drawClods scatters two to a row over the track.
func (cam camera) drawClods(passed int) {
	const rows = callRow - laneRow
	for i := range 2 * rows {
		scatter := 37*i*i + 11*i // any numbers that show no pattern
		x := (scatter + clods.steps - passed) % clods.steps
		cam.mark(x, laneRow+i%rows, crt.DarkGray.On(cam.Dirt), '·')
	}
}

func (cam camera) drawBackdrop(tp tempo, behind backdrop) {
	wave := tp.taken(arms) % 2
	glyphs := [...][]rune{trees: treeLine, seated: faces, cheering: fans[wave]}[behind]
	if cam.look.ASCII {
		glyphs = [...][]rune{trees: plainTrees, seated: plainFaces, cheering: plainFans[wave]}[behind]
	}
	passed := tp.taken(farSide)
	for x := range crt.Width {
		i := (x + passed) % farSide.steps
		a := crowdColors[i]
		switch {
		case behind == trees:
			a = cam.foliage()
		case cam.lean:
			a = crt.Yellow
		}
		cam.mark(x, sceneryRow, a, glyphs[i])
	}
}

func (cam camera) foliage() crt.Attr {
	switch {
	case cam.look.Mono:
		return crt.DarkGray
	case cam.Infield == crt.LightGreen:
		return crt.Green.On(cam.Infield)
	}
	return crt.LightGreen.On(cam.Infield)
}
