package board

import (
	"math"

	"hhr/engine/race"
)

const (
	laneRow  = railRow + 1 // where the horse on the rail has its body
	laneRows = callRow - laneRow - 1
	gateX    = 24
	leadX    = 75 // the column just ahead of the leader's nose
	finishX  = 68 // and the same at the wire

	// perInch is the close-up's full scale, at which a length is as long as a
	// horse less its tail. To hold more of the field it shrinks to leastScale.
	perInch    = float64(horseWidth-1) / float64(race.Length)
	leastScale = perInch * 2 / 3
)

// A slot is a horse's place in the close-up of one frame.
type slot struct {
	back float64 // columns behind the leader
	row  float64 // from the rail
}

// layOut returns each post's slot. The horses keep their order, and one that
// would overlap another in its row is set back, with all those behind it.
func (sc Scene) layOut(f race.Frame) map[int]slot {
	slots, lanes, scale := map[int]slot{}, sc.spread(f), sc.zoom(f)
	var free [laneRows]float64 // how far back each row is clear
	var back float64
	for i, h := range f.Horses {
		row := lanes.row(h.Lane)
		if i > 0 && f.Move > 0 && (i > 1 || !IsPhoto(f)) {
			back = max(back+float64(float64(h.Behind-f.Horses[i-1].Behind)*scale), free[int(row)])
		}
		if sc.Lean {
			back = 2 * math.Ceil(back/2) // a horse that stays put is not sent again
		}
		slots[h.Post], free[int(row)] = slot{back, row}, back+horseWidth-1
	}
	return slots
}

// zoom returns the columns to an inch: full scale for the finish, and before
// that for as long as it shows the whole field. A lean scene seldom zooms.
func (sc Scene) zoom(f race.Frame) float64 {
	if len(f.Horses) == 0 || f.Moves-f.Move <= 1 {
		return perInch
	}
	if !sc.Lean && float64(f.Horses[len(f.Horses)-1].Behind)*perInch <= leadX-horseWidth {
		return perInch
	}
	return leastScale
}

// A spread is the widest lane in use, which decides how lanes share the rows.
type spread int

func (sc Scene) spread(f race.Frame) spread {
	widest := 3
	if sc.Lean {
		widest = 4 // it then seldom changes, which would move every horse
	}
	for _, h := range f.Horses {
		widest = max(widest, h.Lane)
	}
	for _, c := range sc.Choices {
		widest = max(widest, c.Lane)
	}
	return spread(min(widest, race.MaxRunners-1))
}

// row returns a lane's row. While there are rows to spare, the inner lanes,
// where the racing is, get the most.
func (widest spread) row(lane int) float64 {
	lane = min(max(lane, 0), int(widest))
	spare := laneRows - 1 - int(widest)
	if spare < 0 {
		return float64(lane * laneRows / int(widest+1))
	}
	return float64(lane + min(lane, spare) + min(lane, max(spare-int(widest), 0)))
}
