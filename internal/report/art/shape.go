package art

import "math"

// A Point is a place in points, of which an inch has 72, from the top left.
type Point struct{ X, Y float64 }

// A Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// Right returns where the rectangle ends across the page.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns where the rectangle ends down the page.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center returns the middle of the rectangle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset returns the rectangle less a margin all round.
func (r Rect) Inset(by float64) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// sides returns the four strips of a margin inside the rectangle.
func (r Rect) sides(width float64) []Rect {
	return []Rect{
		{r.X, r.Y, r.W, width}, {r.X, r.Bottom() - width, r.W, width},
		{r.X, r.Y, width, r.H}, {r.Right() - width, r.Y, width, r.H},
	}
}

func (r Rect) overlaps(o Rect) bool {
	return r.X < o.Right() && o.X < r.Right() && r.Y < o.Bottom() && o.Y < r.Bottom()
}

// Shape returns the rectangle as a shape.
func (r Rect) Shape() Shape {
	return Shape{{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}}
}

// A Shape is an area with closed outlines. Those that run clockwise add to it, and the others make holes.
// Its methods return new shapes.
type Shape [][]Point

// Map returns the shape with every point moved.
func (s Shape) Map(move func(Point) Point) Shape {
	moved := make(Shape, len(s))
	for i, outline := range s {
		moved[i] = make([]Point, len(outline))
		for j, p := range outline {
			moved[i][j] = move(p)
		}
	}
	return moved
}

// Move returns the shape further right and further down.
func (s Shape) Move(right, down float64) Shape {
	return s.Map(func(p Point) Point { return Point{p.X + right, p.Y + down} })
}

// Scale returns the shape stretched from the origin. A negative factor mirrors it.
func (s Shape) Scale(across, down float64) Shape {
	return s.Map(func(p Point) Point { return Point{p.X * across, p.Y * down} })
}

// Turn returns the shape turned clockwise about the origin.
func (s Shape) Turn(degrees float64) Shape {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return s.Map(func(p Point) Point { return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos} })
}

// Bounds returns the least rectangle that holds the shape.
func (s Shape) Bounds() Rect {
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, outline := range s {
		for _, p := range outline {
			low = Point{min(low.X, p.X), min(low.Y, p.Y)}
			high = Point{max(high.X, p.X), max(high.Y, p.Y)}
		}
	}
	if low.X > high.X {
		return Rect{}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// area returns how much the shape covers, which is negative if it runs anticlockwise.
func (s Shape) area() float64 {
	twice := 0.0
	for _, outline := range s {
		for i, p := range outline {
			next := outline[(i+1)%len(outline)]
			twice += p.X*next.Y - next.X*p.Y
		}
	}
	return twice / 2
}
