package raceview

import (
	"slices"

	"hhr/crt"
	"hhr/engine/race"
)

const (
	laneRow = railRow + 1 // the highest that a horse's number goes

	// smallField is the most horses that are drawn large before the last furlong.
	smallField = 6

	// lastFurlong is the number of moves in it.
	lastFurlong = 2
)

// horseSize chooses the size of the horses for the move after which toGo are left.
func (sc Scene) horseSize(toGo int, look crt.Look) *horseSize {
	switch {
	case sc.Card.sketched(look):
		return sketchSize
	case sc.Lean, len(sc.Frames[0].Horses) > smallField && toGo >= lastFurlong:
		return small
	}
	return large
}

// A placement is where a horse goes in the close-up.
type placement struct {
	back int // columns behind the leader
	row  int
}

// A layout places a frame's horses, in their order, so that none covers another.
type layout []placed

type placed struct {
	post, lane int
	placement
}

// find returns the placement of a post, and whether it has one.
func (l layout) find(post int) (placement, bool) {
	i := slices.IndexFunc(l, func(p placed) bool { return p.post == post })
	if i < 0 {
		return placement{row: laneRow + 1}, false
	}
	return l[i].placement, true
}

// layOutMove returns the layouts at the start and the end of the move to the last frame. Each
// follows from the one before, so that a horse keeps its row, and has room for the next move's horses.
func (sc Scene) layOutMove(last race.Frame, look crt.Look) (start, end layout) {
	for i, f := range sc.Frames {
		if i == len(sc.Frames)-1 {
			f = last
		}
		size := sc.horseSize(f.Moves-f.Move-1, look)
		start = end
		if f.Move == 1 { // the field comes out of the gate in its order, and close together
			start = size.layOut(f, 0, nil)
		}
		if sc.Lean && f.Move < f.Moves {
			end = size.layOut(coarse(f), size.fullScale()/2, start)
		} else {
			end = size.fit(f, start)
		}
	}
	if start == nil {
		return end, end
	}
	return start, end
}

// coarse returns the frame with its gaps rounded up, so that in a lean picture fewer horses move.
// Two lengths fill the room of one horse there, so horses that change places leave the same shapes.
func coarse(f race.Frame) race.Frame {
	f.Horses = slices.Clone(f.Horses)
	for i, h := range f.Horses {
		step := 2 * race.Length
		if h.Behind <= race.Length {
			step = race.Length
		}
		f.Horses[i].Behind = (h.Behind + step - 1) / step * step
	}
	return f
}

// fullScale returns the columns to an inch at which a length is as long as a horse.
func (size *horseSize) fullScale() float64 { return float64(size.length()) / float64(race.Length) }

// fit lays out a frame at the largest scale that holds the whole field, or in the last furlong the first
// seven, five and then three. The least is a third of full scale.
func (size *horseSize) fit(f race.Frame, before layout) layout {
	held, room := len(f.Horses), leadX-size.length()-edgeWidth
	toGo := f.Moves - f.Move
	if toGo <= lastFurlong {
		held = min(held, paidPlaces+2*toGo)
		room -= leadX - finishX
	}
	if held == 0 {
		return nil
	}
	last, full := held-1, size.fullScale()
	least := full / 3
	scale := float64(room) / float64(f.Horses[last].Behind+1)
	scale = min(max(scale, least), full)
	for {
		l := size.layOut(f, scale, before)
		if l[last].back <= room || scale == least {
			return l
		}
		scale = max(scale*3/4, least)
	}
}
