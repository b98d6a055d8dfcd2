package breeding

// A curve is straight lines through some points, whose x rises. It is level beyond its ends.
type curve []point

type point struct{ x, y int }

func (c curve) at(x int) int {
	if x <= c[0].x {
		return c[0].y
	}
	for i, hi := range c[1:] {
		if x <= hi.x {
			lo := c[i]
			return lo.y + (hi.y-lo.y)*(x-lo.x)/(hi.x-lo.x)
		}
	}
	return c[len(c)-1].y
}

// inverse is for a curve whose y never falls.
func (c curve) inverse() curve {
	flipped := make(curve, len(c))
	for i, p := range c {
		flipped[i] = point{p.y, p.x}
	}
	return flipped
}
