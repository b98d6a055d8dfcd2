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
	move      move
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
	to := commentary.Undecided(sc.Frames[n-1])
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
	m.move = move{m.horseSize, from, to, routes}
	m.horses = m.move.at(t, nil)
	for i, h := range m.horses {
		m.horses[i].Runner = sc.Card.runner(h.Post)
	}
	m.rider = slices.IndexFunc(m.horses, func(h horse) bool { return h.Post == sc.Focus && len(sc.Choices) > 0 })
	return m
}

func (m moment) inLastFurlong() bool { return m.toGo < lastFurlong }

// A move is the way of the horses from one frame to the next.
type move struct {
	size     *horseSize
	from, to race.Frame
	routes   []route
}

// at returns the horses at time t, the leader first, in the room of buffer. Their runners have only a Post.
func (mv move) at(t float64, buffer []horse) []horse {
	horses := slices.Grow(buffer[:0], len(mv.routes))
	for i, h := range mv.to.Horses {
		was, _ := mv.from.Horse(h.Post)
		r := &mv.routes[i]
		horses = append(horses, horse{
			Runner: Runner{Post: h.Post}, signs: was.Signs,
			behind:    mix(float64(was.Behind), float64(h.Behind), t),
			placement: placement{r.back(t, mv.size), r.row(t)},
		})
	}
	mv.size.part(horses)
	rank(horses)
	return horses
}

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
