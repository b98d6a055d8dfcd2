package picture

import (
	"runtime"
	"sync/atomic"
)

// perCore is how many full pictures a second are drawn for each of the first two processors.
const perCore = 500

// A Budget is the full pictures that a server draws each second, which leaves most of its
// time to the Marshall's screen and the office. It is shared equally among the screens that are
// signed in, since a race calls them all at once. It is safe for concurrent use.
type Budget struct {
	pictures float64
	screens  atomic.Int32
}

// NewBudget returns a budget of so many pictures a second. With 0 it suits this computer.
func NewBudget(pictures int) *Budget {
	if pictures == 0 {
		pictures = perCore * min(runtime.GOMAXPROCS(0), 2)
	}
	return &Budget{pictures: float64(pictures)}
}

// Enter counts a screen, until leave is called.
func (b *Budget) Enter() (leave func()) {
	b.screens.Add(1)
	return func() { b.screens.Add(-1) }
}

// Share returns the pictures a second that one screen may have.
func (b *Budget) Share() float64 { return b.pictures / float64(max(b.screens.Load(), 1)) }

// Crowded reports whether there are so many screens that all are lean, whatever their lines.
func (b *Budget) Crowded() bool { return b.Share() < levels[1].pictures }
