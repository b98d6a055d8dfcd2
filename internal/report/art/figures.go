package art

import (
	"math"
	"slices"
)

// Polygon returns the area within some corners, whichever way round they are given.
func Polygon(corners ...Point) Shape {
	corners = slices.Clone(corners)
	if (Shape{corners}).area() < 0 {
		slices.Reverse(corners)
	}
	return Shape{corners}
}

// Oval returns an ellipse with the given radii.
func Oval(center Point, across, down float64) Shape {
	outline := make([]Point, 6+int(6*math.Sqrt(max(across, down, 0))))
	for i := range outline {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(outline)))
		outline[i] = Point{center.X + across*cos, center.Y + down*sin}
	}
	return Shape{outline}
}

// Blob returns the area within a smooth curve through some points. A point given twice is a corner.
func Blob(through ...Point) Shape {
	const steps = 6
	at := func(i int) Point { return through[i%len(through)] }
	var outline []Point
	for i := range through {
		a, b, c, d := at(i), at(i+1), at(i+2), at(i+3)
		if b == c {
			continue
		}
		for step := range steps {
			t := float64(step) / steps
			outline = append(outline, Point{catmullRom(a.X, b.X, c.X, d.X, t), catmullRom(a.Y, b.Y, c.Y, d.Y, t)})
		}
	}
	return Polygon(outline...)
}

// catmullRom returns the value at t, from 0 to 1, on a curve from b to c that comes from a and goes on to d.
func catmullRom(a, b, c, d, t float64) float64 {
	return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
}

// A Joint is a point on a line, and half the line's width there.
type Joint struct{ X, Y, Radius float64 }

// Taper returns a line with round ends, whose width changes from joint to joint.
func Taper(joints ...Joint) Shape {
	var s Shape
	for i, b := range joints {
		s = append(s, Oval(Point{b.X, b.Y}, b.Radius, b.Radius)...)
		if i == 0 {
			continue
		}
		a := joints[i-1]
		sin, cos := math.Sincos(math.Atan2(b.Y-a.Y, b.X-a.X))
		s = append(s, []Point{
			{a.X + a.Radius*sin, a.Y - a.Radius*cos}, {b.X + b.Radius*sin, b.Y - b.Radius*cos},
			{b.X - b.Radius*sin, b.Y + b.Radius*cos}, {a.X - a.Radius*sin, a.Y + a.Radius*cos},
		})
	}
	return s
}

// Line returns a line of one width, with round ends. One that is under a point wide prints broken.
func Line(width float64, through ...Point) Shape {
	joints := make([]Joint, len(through))
	for i, p := range through {
		joints[i] = Joint{p.X, p.Y, width / 2}
	}
	return Taper(joints...)
}

// partWay returns the point that is a share of the way from a to b.
func partWay(a, b Point, share float64) Point {
	return Point{a.X + share*(b.X-a.X), a.Y + share*(b.Y-a.Y)}
}
