package baron

// A Stream is a source of chance (SplitMix64) whose whole state is one number,
// and so can be compared, copied and saved with the game.
type Stream uint64

func (s *Stream) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (s *Stream) Below(n int) int { return int(s.next() % uint64(n)) }

// Throw returns a throw of two dice.
func (s *Stream) Throw() [2]int { return [2]int{1 + s.Below(6), 1 + s.Below(6)} }

func (s *Stream) shuffle(n int, swap func(i, j int)) {
	for i := n - 1; i > 0; i-- {
		swap(i, s.Below(i+1))
	}
}
