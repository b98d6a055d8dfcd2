package line

import (
	"slices"
	"time"
)

const (
	// Older samples are forgotten once the newer have been kept waiting this long in all.
	// So one hiccup changes nothing, and a line that has slowed is believed in about this time.
	proof = time.Second
	// resolution is the least time that a sample is taken to have needed.
	resolution = time.Millisecond
)

// A sample is a speed that the line has at least.
type sample struct {
	speed int           // in bytes a second
	wait  time.Duration // of its mark, behind the output
}

// A history is the latest samples.
type history struct {
	samples    [8]sample // the newest is last
	ofTerminal bool      // they were timed to the terminal, and not by keep-alives
	lastAnswer time.Time
}

// add notes the answer to a mark that waited so long behind the output.
func (h *history) add(m *mark, wait time.Duration, now time.Time) {
	if m.toTerminal && !h.ofTerminal { // keep-alives may have missed the slow part
		clear(h.samples[:])
	}
	h.ofTerminal = m.toTerminal
	if m.last > 0 {
		// The first is exact if the line was empty before the write, and the second if it was never empty.
		speed := max(rate(m.last, wait), rate(m.covers, now.Sub(h.lastAnswer)))
		copy(h.samples[:], h.samples[1:])
		h.samples[len(h.samples)-1] = sample{speed, wait}
	}
	h.lastAnswer = now
}

func rate(bytes int, d time.Duration) int { return int(float64(bytes) / max(d, resolution).Seconds()) }

// speed returns the best of the samples that still count, or 0 if there are none.
func (h *history) speed() int {
	best, waited := 0, time.Duration(0)
	for _, s := range slices.Backward(h.samples[:]) {
		best = max(best, s.speed)
		waited += s.wait
		if waited >= proof {
			break
		}
	}
	return best
}

// timeFor returns how long the line needs for so many bytes by the newest sample, or 0 if there is none.
func (h *history) timeFor(bytes int) time.Duration {
	speed := h.samples[len(h.samples)-1].speed
	if speed == 0 {
		return 0
	}
	return time.Duration(bytes) * time.Second / time.Duration(speed)
}
