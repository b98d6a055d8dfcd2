// Package picture chooses how good a picture of a race each remote screen gets,
// from the speed of its line, the size of the crowd, and its player's wishes.
package picture

import (
	"math"
	"strings"
	"time"

	"hhr/internal/screen/raceview"
)

// A Mode is what a player has asked for.
type Mode string

// The modes. Full overrules what is known of the line, but not the Budget.
const (
	Automatic Mode = "automatic"
	Full      Mode = "full"
	Simple    Mode = "simple"
)

// ModeNamed returns the mode with a name, in either case, or else Automatic and false.
func ModeNamed(name string) (Mode, bool) {
	mode := Mode(strings.ToLower(name))
	switch mode {
	case Automatic, "auto":
		return Automatic, true
	case Full, Simple:
		return mode, true
	}
	return Automatic, false
}

// A level is a quality, and what it takes each second.
type level struct {
	quality  *raceview.Quality
	bytes    float64 // for sixteen horses in 256 colours; pictures further apart differ more
	pictures float64 // full ones, drawn for this screen alone
}

// levels go from the worst to the best, which is the console's.
var levels = []level{
	{&raceview.LeanQuality, 0, 0},
	{&raceview.Quality{Interval: time.Second / 3}, 9_000, 3},
	{&raceview.Quality{Interval: time.Second / 6}, 20_000, 6},
	{&raceview.Quality{Interval: time.Second / 12}, 36_000, 12},
	{&raceview.Quality{}, 56_000, 25},
}

// A picture gets worse at once, but better only with room to spare, and after a calm.
const (
	headroom = 1.25
	minCalm  = 4 * time.Second
	maxCalm  = 2 * time.Minute
)

// A Chooser keeps the quality of one screen. The zero Chooser is ready, and begins lean.
type Chooser struct {
	level int
	rise  time.Time     // the level may not go up before then
	calm  time.Duration // after the last fall to lean; it doubles with each
}

// Choose returns the quality for a line of so many bytes a second, and a share of the Budget.
func (c *Chooser) Choose(now time.Time, mode Mode, speed int, share float64) raceview.Quality {
	bytes := float64(speed)
	switch mode {
	case Simple:
		return raceview.LeanQuality
	case Full:
		bytes = math.Inf(1)
	}
	carried := best(bytes, share)
	if carried < c.level {
		c.fall(now, carried)
	} else if !now.Before(c.rise) {
		c.level = max(c.level, best(bytes/headroom, share/headroom))
	}
	return *levels[c.level].quality
}

// lanesBelow is the speed, in bytes a second, that the lean picture needs if none of it is to be skipped.
const lanesBelow = 1440

// NeedsLanes reports whether a line that is paced at so many bytes a second is too slow for the lean picture.
func NeedsLanes(speed int) bool { return speed < lanesBelow }

// ChoosePaced is Choose for a line that is never sent more than speed. There Full could only tear the picture.
func (c *Chooser) ChoosePaced(now time.Time, mode Mode, speed int, share float64) raceview.Quality {
	if NeedsLanes(speed) {
		return raceview.LanesQuality(speed)
	}
	if mode == Full {
		mode = Automatic
	}
	return c.Choose(now, mode, speed, share)
}

// fall lowers the level. A fall to lean changes how the horses look, so a line
// that keeps failing is tried less and less often.
func (c *Chooser) fall(now time.Time, to int) {
	c.level = to
	if to > 0 {
		c.rise = now.Add(minCalm)
		return
	}
	if now.Sub(c.rise) > maxCalm { // the last trouble is long past
		c.calm = 0
	}
	c.calm = min(max(2*c.calm, minCalm), maxCalm)
	c.rise = now.Add(c.calm)
}

// best returns the highest level that needs no more bytes and pictures than these.
func best(bytes, pictures float64) int {
	i := len(levels) - 1
	for levels[i].bytes > bytes || levels[i].pictures > pictures {
		i--
	}
	return i
}
