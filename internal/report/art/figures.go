package art

import (
	"math"
	"slices"
)

// polygon returns the area within some corners, whichever way round they are given.
func polygon(corners ...Point) Shape {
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

// blob returns the area within a smooth curve through some points. A point given twice is a corner.
func blob(through ...Point) Shape {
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
	return polygon(outline...)
}

// catmullRom returns the value at t, from 0 to 1, on a curve from b to c that comes from a and goes on to d.
func catmullRom(a, b, c, d, t float64) float64 {
	return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
}

// A joint is a point on a line, and half the line's width there.
type joint struct{ X, Y, Radius float64 }

// taper returns a line with round ends, whose width changes from joint to joint.
func taper(joints ...joint) Shape {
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

// line returns a line of one width, with round ends. One that is under a point wide prints broken.
func line(width float64, through ...Point) Shape {
	joints := make([]joint, len(through))
	for i, p := range through {
		joints[i] = joint{p.X, p.Y, width / 2}
	}
	return taper(joints...)
}

// partWay returns the point that is a share of the way from a to b.
func partWay(a, b Point, share float64) Point {
	return Point{a.X + share*(b.X-a.X), a.Y + share*(b.Y-a.Y)}
}

// stroke is a quicker [line] for a gentle curve: it has one outline, and square ends.
func stroke(width float64, curve []Point) Shape {
	outline := make([]Point, 2*len(curve))
	for i, p := range curve {
		from, to := curve[max(i-1, 0)], curve[min(i+1, len(curve)-1)]
		reach := width / 2 / math.Hypot(to.X-from.X, to.Y-from.Y)
		x, y := (to.Y-from.Y)*reach, (from.X-to.X)*reach
		outline[i], outline[len(outline)-1-i] = Point{p.X + x, p.Y + y}, Point{p.X - x, p.Y - y}
	}
	return polygon(outline...)
}

// onCircle returns the point of a circle round the origin that is so many degrees clockwise from its top.
func onCircle(radius, degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{radius * sin, -radius * cos}
}

// arc returns points along a circle round the origin, between two angles of [onCircle].
func arc(radius, from, to float64) []Point {
	points := make([]Point, 25)
	for i := range points {
		points[i] = onCircle(radius, from+(to-from)*float64(i)/float64(len(points)-1))
	}
	return points
}

// mirrored returns a shape with its reflection in the upright through the origin.
func mirrored(s Shape) Shape {
	other := s.Scale(-1, 1)
	for _, outline := range other {
		slices.Reverse(outline) // or it would make a hole where the two overlap
	}
	return slices.Concat(s, other)
}
