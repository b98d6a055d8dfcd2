package art

import "slices"

// DrawRosette draws a first prize's rosette, with tails that hang to twice its radius below its center.
func DrawRosette(c *Canvas, center Point, radius float64) {
	const pleats = 18
	place := func(s Shape) Shape { return s.Scale(radius, radius).Move(center.X, center.Y) }
	disc := func(share float64) Shape { return Oval(center, radius*share, radius*share) }
	ribbon := polygon(Point{-0.3, 0}, Point{0.3, 0}, Point{0.3, 2}, Point{0, 1.7}, Point{-0.3, 2})
	c.Outlined(place(ribbon.Turn(19)), Dark, 1)
	c.Outlined(place(ribbon.Turn(-19)), Dark, 1)

	var frill, creases Shape
	for i := range pleats {
		degrees := 360 * float64(i) / pleats
		frill = append(frill, Oval(onCircle(0.84, degrees), 0.16, 0.16)...)
		crease := polygon(onCircle(0.6, degrees+3), onCircle(0.9, degrees), onCircle(0.6, degrees-3))
		creases = append(creases, crease...)
	}
	c.Fill(disc(1.05), White)
	c.Fill(slices.Concat(place(frill), disc(0.86)), Black)
	c.Fill(place(creases), White)
	c.Fill(disc(0.62), Black)
	c.Fill(disc(0.55), White)
	c.Fill(Sans.Centered(place(Rect{-0.43, -0.24, 0.86, 0.46}.Shape()).Bounds(), "1st"), Black)
}

// The parts of a cup that stands on the origin, and is 100 high.
var (
	cupBowl = blob([]Point{
		{-28, -94}, {-28, -94}, {28, -94}, {28, -94}, {25, -68}, {15, -51}, {0, -45}, {-15, -51}, {-25, -68},
	}...)
	cupShade = blob([]Point{
		{14, -94}, {14, -94}, {28, -94}, {28, -94}, {25, -68}, {15, -51}, {0, -45}, {0, -45}, {11, -64},
	}...)
	cupHandles = mirrored(taper([]joint{
		{27, -85, 1.6}, {34, -91, 2}, {41, -90, 2.2}, {44, -83, 2.2}, {41, -73, 2}, {32, -65, 1.8}, {21, -60, 1.5},
	}...))
	cupFoot = slices.Concat(
		mirrored(polygon([]Point{{0, -46}, {6, -46}, {3, -40}, {3, -28}, {7, -22}, {17, -18}, {17, -16}, {0, -16}}...)),
		Oval(Point{0, -36}, 7, 3), Rect{-23, -14, 46, 11}.Shape(), Rect{-28, -4, 56, 4}.Shape(),
	)
	cupRim   = line(4, Point{-30, -97}, Point{30, -97})
	cupPlate = Rect{-13, -11, 26, 6}.Shape()
)

// DrawCup draws a cup of some height that stands on a point.
func DrawCup(c *Canvas, foot Point, height float64) {
	place := func(s Shape) Shape { return s.Scale(height/100, height/100).Move(foot.X, foot.Y) }
	c.Fill(place(slices.Concat(cupHandles, cupFoot, cupRim)), Black)
	c.Outlined(place(cupBowl), White, 1.5)
	c.Fill(place(cupShade), Grey)
	c.Fill(place(cupPlate), White)
	c.Fill(place(horseshoe.Scale(10, 10).Move(-2, -74)), Black)
}
