// Package commentary is the race caller. It turns the frames of a race into remarks
// on what can be seen in them.
//
// The call is made in two steps. The script has up to two lines for each move, chosen from the frames
// up to the end of that move, so everyone hears the same one. Each line carries its claim on
// the running order. [Race.Caption] then holds the claims against the picture: a line comes up
// only when the picture has shown it to be true, and goes as soon as the picture contradicts it.
package commentary

import (
	"cmp"
	"slices"

	"hhr/engine/race"
	"hhr/engine/tote"
)

// A Horse is what the caller knows of a runner.
type Horse struct {
	Name  string
	Odds  tote.Odds // 0 if there are none
	Price string    // the odds as the board shows them
	Owner string    // a tag, or blank for the Track's own

	// The printed form, which is 0 where there is none.
	Start, Stretch int // ratings
	LastPlace      int // in its latest race
}

// A Race is what the caller knows before the off.
type Race struct {
	Course race.Course
	Horses map[int]Horse // by post
	// Seed and Number choose the words. The races of a meet, with one Seed and
	// successive Numbers, go through the phrases in turn.
	Seed   uint64
	Number int
}

// IsPhoto reports whether f is the finish, and too close to call.
func IsPhoto(f race.Frame) bool {
	return f.Move == f.Moves && len(f.Horses) > 1 && f.Horses[1].Behind <= race.Length/4
}

// Undecided returns the frame, but if it goes to the photograph, with the first two level and in order of post.
func Undecided(f race.Frame) race.Frame {
	if !IsPhoto(f) {
		return f
	}
	f.Horses = slices.Clone(f.Horses)
	f.Horses[1].Behind = 0
	slices.SortFunc(f.Horses[:2], func(a, b race.Position) int { return cmp.Compare(a.Post, b.Post) })
	f.Horses[0].Place, f.Horses[1].Place = 1, 2
	return f
}

// best returns the post that alone has the highest score, or 0. A score of 0 is none.
func (r Race) best(score func(Horse) int) (post int) {
	var highest int
	for p, h := range r.Horses {
		switch n := score(h); {
		case n == 0:
		case highest == 0 || n > highest:
			post, highest = p, n
		case n == highest:
			post = 0
		}
	}
	return post
}

// standouts are the posts that the card picks out. Each is 0 if there is a tie.
type standouts struct{ favourite, outsider, starter, finisher int }

func (r Race) standouts() standouts {
	return standouts{
		favourite: r.best(func(h Horse) int { return -int(h.Odds) }),
		outsider:  r.best(func(h Horse) int { return int(h.Odds) }),
		starter:   r.best(func(h Horse) int { return h.Start }),
		finisher:  r.best(func(h Horse) int { return h.Stretch }),
	}
}
