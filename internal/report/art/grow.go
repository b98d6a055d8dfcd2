package art

import "math"

// Grown returns the shape larger by some distance all round, with round corners.
func (s Shape) Grown(by float64) Shape {
	by = math.Copysign(by, s.area()) // a mirrored shape runs the other way
	grown := make(Shape, len(s))
	for i, outline := range s {
		grown[i] = offset(outline, by)
	}
	return grown
}

// offset returns the line that runs at some distance to the left of a closed outline.
func offset(outline []Point, by float64) []Point {
	var corners, normals []Point // each side's start, and the way out from it
	for i, p := range outline {
		next := outline[(i+1)%len(outline)]
		dx, dy := next.X-p.X, next.Y-p.Y
		length := math.Sqrt(dx*dx + dy*dy)
		if length > 1e-6 {
			corners, normals = append(corners, p), append(normals, Point{dy / length, -dx / length})
		}
	}
	line := make([]Point, 0, 2*len(corners))
	for i, p := range corners {
		out := func(n Point, share float64) Point { return Point{p.X + n.X*by*share, p.Y + n.Y*by*share} }
		from, to := normals[(i+len(normals)-1)%len(normals)], normals[i]
		sin, cos := from.X*to.Y-from.Y*to.X, from.X*to.X+from.Y*to.Y
		switch {
		case sin*by < 0: // an inside corner: going through it leaves no hole where the sides cross
			line = append(line, out(from, 1), p, out(to, 1))
		case cos > 0.8: // a slight bend
			line = append(line, out(Point{from.X + to.X, from.Y + to.Y}, 1/(1+cos)))
		default:
			const steps = 4
			sin, cos = math.Sincos(math.Atan2(sin, cos) / steps)
			for range steps + 1 {
				line = append(line, out(from, 1))
				from = Point{from.X*cos - from.Y*sin, from.X*sin + from.Y*cos}
			}
		}
	}
	return line
}
