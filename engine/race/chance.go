package race

// A dice is a SplitMix64 generator. Every horse has its own, so that an order
// to one does not change the luck of another.
type dice uint64

func (d *dice) roll() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// bell draws from a bell curve around 0 with standard deviation sd: the sum of
// four even draws.
func (d *dice) bell(sd micros) micros {
	const mean, deviation = 2 * 0xffff, 37837
	z := d.roll()
	sum := int64(z&0xffff + z>>16&0xffff + z>>32&0xffff + z>>48)
	return micros((sum - mean) * int64(sd) / deviation)
}

// within draws evenly from -most to most.
func (d *dice) within(most micros) micros {
	return micros(int64(int32(d.roll())) * int64(most) >> 31)
}

// below draws evenly from 0 to n-1.
func (d *dice) below(n int) int { return int(d.roll() >> 32 * uint64(n) >> 32) }
