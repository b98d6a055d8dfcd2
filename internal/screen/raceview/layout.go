package raceview

import (
	"math"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/report/commentary"
)

const (
	laneRow  = railRow + 1 // the highest that a horse's number goes
	laneRows = callRow - laneRow - 2
	gateX    = 14
	leadX    = 78 // the column just ahead of the leader's nose
	finishX  = 72 // and the same at the wire

	// edgeWidth is the room at either side for horses that are out of the picture.
	edgeWidth = 3

	// bigField is the most horses that the close shot can hold.
	bigField = 10
)

// shot chooses the size of the horses. A big field is shown wide until the
// quarter pole, when the camera cuts to those who can still win.
func (sc Scene) shot(f race.Frame, look crt.Look) *shot {
	if sc.Lean || sc.Card.sketched(look) || len(f.Horses) > bigField && f.Moves-f.Move >= 4 {
		return wideShot
	}
	return closeShot
}

// sketched reports whether any horse is drawn in text, which has only one size.
func (c *Card) sketched(look crt.Look) bool {
	return look.ASCII || look.Mono && slices.ContainsFunc(c.Runners, Runner.owned)
}

// depth returns how many columns behind the leader a horse is still in the picture.
func (lens *shot) depth() float64 { return float64(leadX - lens.width + lens.clothX - edgeWidth - 1) }

// A slot is a horse's place in the close-up of one frame.
type slot struct {
	back float64 // columns behind the leader
	row  float64 // from laneRow
}

// layOut returns each post's slot. The horses keep their order, but one is set
// back if it would overlap another in its row, or hide one in the next.
func (sc Scene) layOut(f race.Frame, lens *shot) map[int]slot {
	slots, rows, scale := make(map[int]slot, len(f.Horses)), sc.spread(f, lens), sc.zoom(f, lens)
	var free [laneRows + 3]float64 // how far back each row is, with spares at the ends
	back, length := 0.0, float64(lens.length)
	for i, h := range f.Horses {
		row := rows.row(h.Lane)
		switch ideal := float64(h.Behind) * scale; {
		case i == 0, i == 1 && commentary.IsPhoto(f):
		case i == 1 && f.Move == f.Moves && row != rows.row(f.Horses[0].Lane):
			back = ideal // the winning margin is never stretched
		default:
			back = max(ideal, back+min(float64(h.Behind-f.Horses[i-1].Behind)*scale, 1), free[row+1])
		}
		if sc.Lean && f.Move < f.Moves {
			back = length / 2 * math.Round(2*back/length) // a horse that stays put is not sent again
		}
		slots[h.Post] = slot{back, float64(row)}
		free[row+1] = back + length
		for _, beside := range [...]int{row, row + 2} {
			free[beside] = max(free[beside], back+length/2)
		}
	}
	return slots
}

// zoom returns the columns to an inch. At full scale a length is as long as a
// horse. The scale shrinks, by up to a half, to hold the whole field, or the
// first three near the finish. A lean scene seldom zooms.
func (sc Scene) zoom(f race.Frame, lens *shot) float64 {
	full, held := float64(lens.length)/float64(race.Length), f.Horses
	if f.Moves-f.Move <= 1 || lens == closeShot && len(held) > bigField {
		held = held[:min(len(held), 3)]
	}
	switch {
	case len(held) == 0:
		return full
	case sc.Lean && f.Move < f.Moves:
		return full * 2 / 3
	}
	return min(max((lens.depth()-(leadX-finishX))/float64(held[len(held)-1].Behind+1), full/2), full)
}

// lanes gives each lane its row, from laneRow.
type lanes [race.MaxRunners]int

func (l *lanes) row(lane int) int { return l[min(max(lane, 0), len(l)-1)] }

// laneLayouts give the rows for each number of lanes, while there are enough.
// The inner lanes, where the racing is, get the most room.
var laneLayouts = [laneRows + 1][]int{
	3: {1, 4, 7},
	4: {1, 3, 5, 7},
	5: {0, 2, 4, 6, 7},
	6: {0, 2, 4, 5, 6, 7},
	7: {0, 2, 3, 4, 5, 6, 7},
	8: {0, 1, 2, 3, 4, 5, 6, 7},
}

// spread shares the rows among the lanes. Past the four that have room for
// whole horses, a lane with nobody in the picture gets none of its own.
func (sc Scene) spread(f race.Frame, lens *shot) *lanes {
	const roomy = 4
	used := [race.MaxRunners]bool{true, true, true, sc.Lean} // a lean scene seldom changes its rows
	use := func(lane int) { used[min(max(lane, 0), len(used)-1)] = true }
	scale := sc.zoom(f, lens)
	for _, h := range f.Horses {
		if float64(h.Behind)*scale <= lens.depth() || h.Post == sc.Focus && len(sc.Choices) > 0 {
			use(h.Lane)
		}
	}
	for _, c := range sc.Choices {
		use(c.Lane)
	}
	used[roomy-1] = slices.Contains(used[roomy-1:], true)
	var l lanes
	n := 0
	for lane := range l {
		if used[lane] {
			n++
		}
		l[lane] = n - 1
	}
	for lane, i := range l {
		if l[lane] = i * laneRows / n; n <= laneRows {
			l[lane] = laneLayouts[n][i]
		}
		l[lane] += closeShot.below - lens.below // shorter legs leave a row to spare
	}
	return &l
}
