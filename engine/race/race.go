package race

import "slices"

// A Race is one running. It is not safe for use by several goroutines at once.
type Race struct {
	moves     int // in the whole race
	move      int // made so far
	keepLanes bool
	duelers   int                   // how many fought for the lead in the last move
	laneCost  [MaxSixteenths]micros // of each lane off the rail, by move
	clock     [MaxSixteenths + 1]micros

	horses []horse           // by post
	order  [MaxRunners]uint8 // indexes of horses, the leader first
}

// A horse is a runner's state during a race.
type horse struct {
	time micros // at the last pole
	lane int32  // 0 is the rail

	dice   dice
	desire micros // gained every move
	keen   micros // gained in each early move, out of its energy
	energy micros
	askAt  int // the moves left when it is asked for its run

	// In the move being made, or else the last:
	due    micros // when it reaches the next pole
	lost   micros // at the gate, or behind another horse
	spent  micros // energy, in its drive
	effort micros // gained in answer to a rival in the stretch, or given up when eased
	signs  Signs

	rider   rider
	post    int
	eager   micros                // its keenness on an average day
	stamina micros                // its energy on an average day
	pace    [MaxSixteenths]micros // for each move, on ability alone
}

// New puts the runners in the gate. The seed decides all the race's chance, so
// it must be kept from the players.
func New(setup Setup, seed uint64) (*Race, error) {
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	n := setup.Sixteenths
	r := &Race{moves: n, keepLanes: setup.KeepLanes, horses: make([]horse, len(setup.Runners))}
	for k := chute; k < n && !r.keepLanes; k++ {
		r.laneCost[k] = setup.Course.laneCost(Distance(n-k) * Sixteenth)
	}
	// The gate is loaded from the rail without gaps.
	byPost := func(a, b Runner) int { return a.Post - b.Post }
	for stall, runner := range slices.SortedFunc(slices.Values(setup.Runners), byPost) {
		h := &r.horses[stall]
		h.post = runner.Post
		h.rate(runner, n)
	}
	r.match()
	r.load(seed)
	return r, nil
}

// load returns the horses to the gate with fresh chance.
func (r *Race) load(seed uint64) {
	d := dice(seed)
	r.move = 0
	for i := range r.horses {
		h := &r.horses[i]
		h.time, h.lane, h.effort = 0, int32(i), 0
		h.draw(d.roll(), r.moves)
		r.order[i] = uint8(i)
	}
}

// Done reports whether the winner has reached the wire.
func (r *Race) Done() bool { return r.move == r.moves }

// Move moves every horse a sixteenth of a mile. The simulation rides those
// without an order, and those whose order is not among their [Race.Choices].
// Once the race is done, Move does nothing.
func (r *Race) Move(orders []Order) {
	if r.Done() {
		return
	}
	r.give(orders)
	r.advance()
	r.markStops()
}

// advance makes a move, and notes what could be seen of it.
func (r *Race) advance() {
	before := r.order
	r.step()
	r.markSigns(before)
}

// at returns the horse in the given place, counted from 0.
func (r *Race) at(place int) *horse { return &r.horses[r.order[place]] }

// placeOf returns the place, from 0, of the horse with the given post.
func (r *Race) placeOf(post int) (int, bool) {
	for place := range r.horses {
		if r.at(place).post == post {
			return place, true
		}
	}
	return 0, false
}

// Trials runs the race n times with nobody riding, each time with fresh desire
// and energy, and returns the first three posts of each running (0 where the
// field is smaller). None of them is the race that [New] makes of the same seed.
func Trials(setup Setup, seed uint64, n int) ([][3]uint8, error) {
	r, err := New(setup, seed)
	if err != nil {
		return nil, err
	}
	finishes := make([][3]uint8, max(n, 0))
	d := dice(^seed)
	for i := range finishes {
		r.load(d.roll())
		for !r.Done() {
			r.step()
		}
		for place := range min(3, len(r.horses)) {
			finishes[i][place] = uint8(r.at(place).post)
		}
	}
	return finishes, nil
}
