package art

import (
	"math"
	"slices"
)

// DrawBorder draws a plait of some width inside a rectangle, with a horseshoe at each corner.
func DrawBorder(c *Canvas, r Rect, width float64) {
	c.Frame(r, 2, Black)
	c.Frame(r.Inset(width-1), 1, Black)
	c.Frame(r.Inset(width+2), 1, Black)
	across, down := plait(r.W-2*width, width-6), plait(r.H-2*width, width-6).Turn(90)
	corner := Rect{0, 0, width, width}.Shape()
	shoe := horseshoe.Scale(width*0.34, width*0.34).Move(width/2, width/2)
	for _, y := range []float64{r.Y, r.Bottom() - width} {
		c.Fill(across.Move(r.X+width, y+width/2), Black)
	}
	for _, x := range []float64{r.X, r.Right() - width} {
		c.Fill(down.Move(x+width/2, r.Y+width), Black)
		for _, y := range []float64{r.Y, r.Bottom() - width} {
			c.Fill(corner.Move(x, y), Black)
			c.Fill(shoe.Move(x, y), White)
		}
	}
}

// plait returns waves that cross one another, from the origin to the right.
func plait(length, width float64) Shape {
	const strands, stepsToAWave = 4, 16
	steps := stepsToAWave * int(math.Round(length/(2.2*width)))
	var s Shape
	for strand := range strands {
		wave := make([]Point, steps+1)
		for i := range wave {
			turns := float64(i)/stepsToAWave + float64(strand)/strands
			wave[i] = Point{length * float64(i) / float64(steps), (width/2 - 1) * math.Sin(2*math.Pi*turns)}
		}
		s = append(s, stroke(1.2, wave)...)
	}
	return s
}

// horseshoe is open at the top, and reaches about 1 from the origin.
var horseshoe = slices.Concat(
	stroke(0.46, arc(0.8, 35, 325)).Scale(0.9, 1.05),
	mirrored(Rect{0.28, -1, 0.6, 0.34}.Shape()),
)

// DrawScroll draws a title on an arched ribbon, across the top of a box and down to its lower corners.
func DrawScroll(c *Canvas, box Rect, title string) {
	height, half := box.H*0.56, box.W/2
	drop := height * 0.26
	rise := box.H - height - drop
	arch := func(s Shape) Shape {
		return s.Map(func(p Point) Point {
			return Point{box.Center().X + p.X, box.Y + p.Y + rise*p.X*p.X/(half*half)}
		})
	}
	end := half - height
	tails := mirrored(polygon(Point{end - 16, drop}, Point{half, drop}, Point{half - 14, drop + height/2},
		Point{half, drop + height}, Point{end - 16, drop + height}))
	folds := mirrored(polygon(Point{end - 16, height}, Point{end, height}, Point{end - 16, height + drop}))
	c.Outlined(arch(tails), Grey, 1.5)
	c.Fill(arch(folds), Black)

	// A straight side must be in short steps to bend.
	strip := func(end, width float64) Shape {
		middle := make([]Point, 33)
		for i := range middle {
			middle[i] = Point{end * (float64(i)/16 - 1), height / 2}
		}
		return arch(stroke(width, middle))
	}
	c.Fill(strip(end+2, height+4), Black)
	c.Fill(strip(end, height), White)
	c.Fill(arch(Slab.Centered(Rect{10 - end, height * 0.2, 2*end - 20, height * 0.6}, title)), Black)
}

// DrawLaurels draws two branches that curve up the sides of a box.
func DrawLaurels(c *Canvas, box Rect) {
	const pairs, foot, tip = 8, 145.0, 48.0
	radius := box.H * 0.6
	leaf := blob(Point{0, 0}, Point{0, 0}, Point{0.45, -0.17}, Point{1, 0}, Point{1, 0}, Point{0.45, 0.17})
	branch := stroke(max(radius/50, 1.5), arc(radius, tip, foot+6))
	grow := func(at, lean, length float64) {
		root := onCircle(radius, at)
		branch = append(branch, leaf.Scale(length, length).Turn(at+180+lean).Move(root.X, root.Y)...)
	}
	for i := range pairs {
		at, length := foot+(tip-foot)*float64(i)/pairs, radius*(0.34-0.01*float64(i))
		grow(at, 30, length)
		grow(at-5, -42, length*0.9)
	}
	grow(tip+2, -4, radius*0.27)
	bounds := branch.Bounds()
	branch = branch.Move(-bounds.Right(), -bounds.Y).Scale(box.H/bounds.H, box.H/bounds.H)
	c.Fill(branch.Move(box.Right(), box.Y), Black)
	c.Fill(branch.Scale(-1, 1).Move(box.X, box.Y), Black)
}
