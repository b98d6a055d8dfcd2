package art

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"hhr/internal/game"
)

// A horse is designed facing right, in a box of this size, with the ground at its foot.
const horseLength, horseHeight = 200.0, 130.0

// HorseHeight is the height of a horse and rider, as a share of the horse's length from tail to nose.
const HorseHeight = horseHeight / horseLength

// A Horse is a racehorse at the gallop, and its rider.
type Horse struct {
	Coat   Ink        // Black if nil
	Silks  game.Silks // white, if left out
	Number int        // on the saddle cloth, unless it is 0
	Stride int        // any number: each in turn has the legs another way
}

// Draw draws the horse with the tip of its nose straight above a point on the ground.
// It is so many points long, and faces left if that is negative.
func (h Horse) Draw(c *Canvas, underNose Point, length float64) {
	across := length / horseLength
	down := math.Abs(across)
	place := func(s Shape) Shape {
		return s.Move(-horseLength, -horseHeight).Scale(across, down).Move(underNose.X, underNose.Y)
	}
	pen := max(down, 1)
	legs := strides[uint(h.Stride)%uint(len(strides))]
	far := place(slices.Concat(legs.farFore, legs.farHind, farEar))
	near := place(slices.Concat(body, nearEar, legs.nearFore, legs.nearHind))
	hair := place(slices.Concat(tail, mane))

	// A white rim keeps the horse apart from whatever is behind it.
	c.Fill(slices.Concat(far, near, hair, place(jacket), place(breeches), place(hat)).Grown(2*pen), White)
	c.Fill(far, Black)
	if h.Coat == nil {
		c.Fill(near, Black)
		c.Fill(place(tack), White)
	} else {
		c.Outlined(near, h.Coat, coatOutline(length))
		c.Fill(place(tack), Black)
	}
	c.Fill(hair, Black)
	c.Outlined(place(cloth), White, pen)
	if h.Number != 0 {
		c.Fill(Sans.Centered(place(numberBox.Shape()).Bounds(), strconv.Itoa(h.Number)), Black)
	}
	h.drawRider(c, place, pen)
}

// coatOutline returns the width of the line that is drawn round a horse of some length, outside it.
func coatOutline(length float64) float64 { return max(0.8*math.Abs(length)/horseLength, 1) }

func (h Horse) drawRider(c *Canvas, place func(Shape) Shape, pen float64) {
	silks := cmp.Or(h.Silks, plainSilks)
	colour, trim := inkOf(silks.Body), inkOf(silks.Trim)
	c.Fill(place(boot).Grown(pen), White)
	c.Outlined(place(breeches), White, pen)
	c.Fill(place(boot), Black)
	c.Outlined(place(face), White, pen)
	c.Outlined(place(jacket), colour, pen)
	c.Outlined(place(hat), trim, pen)
	c.Outlined(place(sleeve), trim, pen)
}
