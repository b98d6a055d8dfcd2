package raceview

import (
	"cmp"
	"slices"

	"hhr/crt"
	"hhr/engine/race"
	"hhr/internal/report/commentary"
)

// A moment is the race at some time between two frames.
type moment struct {
	*horseSize
	known     []race.Frame // the frames that the picture has reached
	run       float64      // sixteenths that the leader has run
	toGo      float64
	clock     race.Time
	fractions []race.Time // at the quarter miles that have been passed
	horses    []horse     // the leader first
	rider     int         // the index in horses of the one that has choices, or -1
	photo     bool        // the finish is near, and too close to call
}

// A horse is a runner, and how it stands at a moment.
type horse struct {
	Runner
	behind float64 // inches behind the leader
	placement
	signs race.Signs
}

func (sc Scene) moment(look crt.Look) moment {
	n := len(sc.Frames)
	to, from, t := sc.Frames[n-1], sc.Frames[n-1], 1.0
	m := moment{horseSize: sc.horseSize(to, look), known: sc.Frames, photo: commentary.IsPhoto(to)}
	if sc.Lag > 0 && n > 1 {
		from, t = sc.Frames[n-2], max(1-sc.Lag, 0)
		if from.Move > 0 { // the order out of the gate shows at once
			m.known = sc.Frames[:n-1]
		}
		m.photo = m.photo && t > 0.5
	}
	laneT := min(2*t, 1) // lanes change first, so that no horse passes through another
	m.fractions = m.known[len(m.known)-1].Fractions
	m.run = mix(float64(from.Move), float64(to.Move), t)
	m.toGo = float64(to.Moves) - m.run
	m.clock = race.Time(mix(float64(from.Clock), float64(to.Clock), t))
	ends := sc.layOut(to, m.horseSize)
	starts := ends // the field comes out of the gate in its order
	if from.Move > 0 && from.Move != to.Move {
		starts = sc.layOut(from, m.horseSize)
	}
	m.horses = make([]horse, 0, len(to.Horses))
	for _, h := range to.Horses {
		was, _ := from.Horse(h.Post)
		start, end := starts[h.Post], ends[h.Post]
		m.horses = append(m.horses, horse{
			Runner: sc.Card.runner(h.Post), signs: was.Signs,
			behind:    mix(float64(was.Behind), float64(h.Behind), t),
			placement: placement{mix(start.back, end.back, t), mix(start.row, end.row, laneT)},
		})
	}
	slices.SortStableFunc(m.horses, func(a, b horse) int { return cmp.Compare(a.behind, b.behind) })
	for i := range slices.Backward(m.horses) {
		m.horses[i].behind -= m.horses[0].behind
	}
	if m.photo && m.horses[0].Post > m.horses[1].Post {
		m.horses[0], m.horses[1] = m.horses[1], m.horses[0]
	}
	m.rider = slices.IndexFunc(m.horses, func(h horse) bool { return h.Post == sc.Focus && len(sc.Choices) > 0 })
	return m
}
