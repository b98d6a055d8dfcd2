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
	tempo     tempo
	known     []race.Frame // the frames that the picture has reached
	run       float64      // sixteenths that the leader has run
	toGo      float64
	clock     race.Time
	fractions []race.Time // at the quarter miles that have been passed
	horses    []horse     // the leader first
	depth     int         // the columns that they filled at the start of the move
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

// photoFrom is the time in the last move from which a photo finish is called one.
const photoFrom = 0.9

func (sc Scene) moment(look crt.Look) moment {
	n := len(sc.Frames)
	to := undecided(sc.Frames[n-1])
	from, t := to, 1.0
	m := moment{horseSize: sc.horseSize(to.Moves-to.Move, look), known: sc.Frames}
	if sc.Lag > 0 && n > 1 {
		from, t = sc.Frames[n-2], max(1-sc.Lag, 0)
		if from.Move > 0 { // the order out of the gate shows at once
			m.known = sc.Frames[:n-1]
		}
	}
	m.tempo = sc.tempo(t)
	m.photo = commentary.IsPhoto(to) && t > photoFrom
	m.fractions = m.known[len(m.known)-1].Fractions
	m.run = mix(float64(from.Move), float64(to.Move), t)
	m.toGo = float64(to.Moves) - m.run
	m.clock = race.Time(mix(float64(from.Clock), float64(to.Clock), t))
	start, end := sc.layOutMove(to, look)
	for _, p := range start {
		m.depth = max(m.depth, p.back+m.width)
	}
	routes := m.plan(to, start, end, !sc.Lean) // a horse that stays put is not sent again
	m.horses = make([]horse, len(to.Horses))
	for i, h := range to.Horses {
		was, _ := from.Horse(h.Post)
		r := &routes[i]
		m.horses[i] = horse{
			Runner: sc.Card.runner(h.Post), signs: was.Signs,
			behind:    mix(float64(was.Behind), float64(h.Behind), t),
			placement: placement{r.back(t, m.horseSize), r.row(t)},
		}
	}
	m.part(m.horses)
	rank(m.horses)
	m.rider = slices.IndexFunc(m.horses, func(h horse) bool { return h.Post == sc.Focus && len(sc.Choices) > 0 })
	return m
}

func (m moment) inLastFurlong() bool { return m.toGo < lastFurlong }

// rank sorts horses into the order that the close-up shows, which is the true one at
// a frame, and shares out the gaps to match. So the list never disagrees with the picture.
func rank(horses []horse) {
	gaps := make([]float64, len(horses))
	for i, h := range horses {
		gaps[i] = h.behind
	}
	slices.Sort(gaps)
	slices.SortStableFunc(horses, func(a, b horse) int {
		return cmp.Or(cmp.Compare(a.back, b.back), cmp.Compare(a.behind, b.behind))
	})
	for i := range horses {
		horses[i].behind = gaps[i] - gaps[0]
	}
}

// undecided returns the frame, but if it goes to the photograph, with the first two level and in order of post.
func undecided(f race.Frame) race.Frame {
	if !commentary.IsPhoto(f) {
		return f
	}
	f.Horses = slices.Clone(f.Horses)
	f.Horses[1].Behind = 0
	slices.SortFunc(f.Horses[:2], func(a, b race.Position) int { return cmp.Compare(a.Post, b.Post) })
	return f
}
