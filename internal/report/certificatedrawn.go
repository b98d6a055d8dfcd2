package report

import (
	"math"

	"hhr/internal/report/art"
	"hhr/internal/text/paper"
)

// The heights of a drawn certificate, in rows. The tallest takes an FX-80 two minutes.
const (
	tallestCertificate = 576
	leastUpright       = 440
	tallestWide        = 296
	leastWide          = 264
)

// addDrawn adds the certificate as the largest picture that a page holds, or in type if it holds none.
func (c certificate) addDrawn(d *paper.Doc, pageRows int) {
	if pageRows < leastWide {
		c.addTyped(d)
		return
	}
	rows, draw := min(pageRows, tallestCertificate), c.drawUpright
	if rows < leastUpright {
		rows, draw = min(rows, tallestWide), c.drawWide
	}
	canvas := art.NewCanvas(paper.Fine, rows)
	draw(canvas)
	d.Keep(canvas.Picture().Lines()...)
}

// drawUpright puts the horse above the words, in the room that they leave.
func (c certificate) drawUpright(canvas *art.Canvas) {
	const border, scroll, foot = 24, 56, 74
	art.DrawBorder(canvas, canvas.Bounds(), border)
	inside := canvas.Bounds().Inset(border + 14)
	art.DrawScroll(canvas, art.Rect{X: inside.X + 8, Y: inside.Y, W: inside.W - 16, H: scroll}, certificateTitle)

	words := c.wording(inside.H / 420)
	room := inside.H - scroll - foot - words.height()
	height := min(room-16, inside.W/3)
	width, gap := height*2.6, (room-height)/4
	wreath := art.Rect{X: inside.Center().X - width/2, Y: inside.Y + scroll + gap, W: width, H: height}
	words.draw(canvas, art.Point{X: inside.Center().X, Y: wreath.Bottom() + 2*gap}, inside.W-12)
	art.DrawLaurels(canvas, wreath)
	c.drawHorse(canvas, art.Point{X: wreath.Center().X, Y: wreath.Bottom() - 6}, (height-4)/art.HorseHeight)

	c.drawPrize(canvas, art.Point{X: inside.Center().X, Y: inside.Bottom() + 4}, foot)
	c.drawFoot(canvas, inside, 200)
}

// drawWide puts the horse and the prize on either side of the words.
func (c certificate) drawWide(canvas *art.Canvas) {
	const border, scroll, horse, prize = 16, 42, 130, 84
	art.DrawBorder(canvas, canvas.Bounds(), border)
	inside := canvas.Bounds().Inset(border + 10)
	art.DrawScroll(canvas, art.Rect{X: inside.X + 60, Y: inside.Y, W: inside.W - 120, H: scroll}, certificateTitle)

	words, middle := c.wording(0.9), inside.Center().Y
	width := inside.W - horse - prize - 10
	words.draw(canvas, art.Point{X: inside.X + horse + 10 + width/2, Y: middle - words.height()/2 + 4}, width)
	c.drawHorse(canvas, art.Point{X: inside.X + horse/2, Y: middle + horse*art.HorseHeight/2}, horse)
	c.drawPrize(canvas, art.Point{X: inside.Right() - prize/2, Y: middle + prize/2}, prize)
	c.drawFoot(canvas, inside, 210)
}

// drawHorse draws the horse above the middle of a strip of ground.
func (c certificate) drawHorse(canvas *art.Canvas, ground art.Point, length float64) {
	horse := art.Horse{Silks: c.silks, Number: max(c.post, 1)}
	horse.Draw(canvas, art.Point{X: ground.X + length/2, Y: ground.Y - 2}, length)
	canvas.Fill(art.Oval(art.Point{X: ground.X, Y: ground.Y + 2}, length*0.42, 2+length/80), art.Grey)
}

// drawPrize draws a rosette for a race, and a cup for a meet.
func (c certificate) drawPrize(canvas *art.Canvas, foot art.Point, height float64) {
	if c.post == 0 {
		art.DrawCup(canvas, foot, height)
		return
	}
	radius := height / 3
	art.DrawRosette(canvas, art.Point{X: foot.X, Y: foot.Y - 2*radius}, radius)
}

// drawFoot puts the place and the day in one lower corner of a box, and a line to sign on in the other.
func (c certificate) drawFoot(canvas *art.Canvas, box art.Rect, width float64) {
	line := box.Bottom() - 15
	for _, side := range []struct {
		x            float64
		above, below string
	}{{box.X, c.where, c.when}, {box.Right() - width, "", certificateSigner}} {
		canvas.Fill(art.Italic.Centered(art.Rect{X: side.x, Y: line - 15, W: width, H: 10}, side.above), art.Black)
		canvas.Fill(art.Rect{X: side.x, Y: line, W: width, H: 1}.Shape(), art.Black)
		canvas.Fill(art.Sans.Centered(art.Rect{X: side.x, Y: line + 5, W: width, H: 8}, side.below), art.Black)
	}
}

// A wording is lines of lettering, to be centred one below another.
type wording []lettering

type lettering struct {
	font   art.Font
	height float64 // of its capitals
	text   string
}

// wording returns the body of the certificate, at some multiple of its usual size.
func (c certificate) wording(scale float64) wording {
	w := wording{{art.Italic, 10, certificateLeadIn}}
	if c.owner == "" {
		w = append(w, lettering{art.Sans, 40, c.name})
	} else {
		w = append(w, lettering{art.Sans, 28, c.name}, lettering{art.Italic, 16, "owned by " + c.owner})
	}
	if len(c.members) > 0 {
		w = append(w, lettering{art.Sans, 8, c.memberList(70)})
	}
	w = append(w, lettering{art.Sans, 12, c.feat}, lettering{art.Italic, 9, c.detail})
	for i := range w {
		w[i].height = math.Round(w[i].height * scale)
	}
	return w
}

// depth is the room that the line takes, with its accents and its tails.
func (l lettering) depth() float64 { return math.Round(l.height*1.5 + 2) }

func (w wording) height() (sum float64) {
	for _, l := range w {
		sum += l.depth()
	}
	return sum
}

func (w wording) draw(canvas *art.Canvas, top art.Point, width float64) {
	for _, l := range w {
		capitals := art.Rect{X: top.X - width/2, Y: top.Y + l.height/4, W: width, H: l.height}
		canvas.Fill(l.font.Centered(capitals, l.text), art.Black)
		top.Y += l.depth()
	}
}
