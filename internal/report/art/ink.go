package art

// An Ink says which dots of an area are black. A pin's dot is a little wider than the rows are
// apart, so on paper a pattern comes out darker than it does in the PDF.
type Ink func(x, y int) bool

// The plain inks. White rubs out.
var (
	Black Ink = func(int, int) bool { return true }
	White Ink = func(int, int) bool { return false }
)

// The greys, which are an eighth, a quarter and a half black.
var (
	Pale Ink = func(x, y int) bool { return y%2 == 0 && (x+y)%4 == 0 }
	Grey Ink = func(x, y int) bool { return (x+2*y)%4 == 0 }
	Dark Ink = func(x, y int) bool { return (x+y)%2 == 0 }
)

// Level returns level lines, so many rows apart.
func Level(gap int) Ink { return func(_, y int) bool { return y%gap == 0 } }

// upright returns upright lines, as far apart on a fine canvas as [Level]'s.
func upright(gap int) Ink { return func(x, _ int) bool { return x%(2*gap-1) == 0 } }

// rising returns lines that rise to the right.
func rising(gap int) Ink { return func(x, y int) bool { return (x/2+y)%gap == 0 } }

// falling returns lines that fall to the right.
func falling(gap int) Ink { return func(x, y int) bool { return (x/2-y)%gap == 0 } }

// Over returns the dots of two inks together.
func (ink Ink) Over(other Ink) Ink { return func(x, y int) bool { return ink(x, y) || other(x, y) } }
