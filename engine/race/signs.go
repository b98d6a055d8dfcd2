package race

// Signs are the things that a spectator saw a horse do in the last move.
type Signs uint16

// The signs. A horse that is Asked and neither Surging nor Tiring has answered
// only moderately.
const (
	SlowStart  Signs = 1 << iota // left the gate badly
	Dueling                      // fought for the early lead
	Blocked                      // lost ground behind another horse
	Boxed                        // is Blocked, and has a horse on its outside too
	Wide                         // went round a turn well off the rail
	TakenBack                    // was restrained by its rider
	Asked                        // was asked for its run in this very move
	Driving                      // has been asked, now or earlier
	Surging                      // is Driving, and full of run
	Tiring                       // is Driving, and has nothing left
	ShutOff                      // moved across into a rival's path
	FoughtBack                   // led in the stretch, was caught, and answered so as to stay within a neck
	Eased                        // was so far in front that its rider let it slow down
)

// Has reports whether s has any of the given signs.
func (s Signs) Has(signs Signs) bool { return s&signs != 0 }

// What it takes for a spectator to notice.
const (
	slowBreak   = 200 * milli // lost at the gate
	heldUp      = 70 * milli  // lost behind a horse in one move
	wideLane    = 3
	fullOfRun   = 150 * milli // spent in one move
	legWeary    = 15 * milli  // overdrawn in one move
	easedDown   = 20 * milli  // given up in one move
	headAndHead = 3 * Length / 2
)

// markSigns notes what could be seen in the move just made, which the horses
// began in the given order.
func (r *Race) markSigns(began [MaxRunners]uint8) {
	move := r.move - 1
	left := r.moves - move
	for place := range r.horses {
		h := r.at(place)
		_, out := r.room(place)
		tactic, driving, blocked := h.rider.tactic(move), move > 0 && left <= h.askAt, move > 0 && h.lost > heldUp
		h.signs = SlowStart.only(move == 0 && h.lost > slowBreak && 2*place >= len(r.horses)) |
			Blocked.only(blocked) |
			Boxed.only(blocked && out == h.lane) |
			Wide.only(h.lane >= wideLane && r.laneCost[move] > 0) |
			TakenBack.only(tactic == TakeBack) |
			Asked.only(driving && !h.signs.Has(Driving)) |
			Driving.only(driving) |
			Surging.only(driving && h.spent > fullOfRun) |
			Tiring.only(driving && h.spent < -legWeary) |
			ShutOff.only(h.shutDoor(move)) |
			Eased.only(h.effort < -easedDown)
	}
	led := &r.horses[began[0]]
	led.signs |= FoughtBack.only(led.effort > 0 && r.behind(led) <= neck)
	if move > 1 { // Before that, the whole field is still in it.
		r.markDuel(began[:r.duelers])
	}
}

// markDuel marks those of the horses that forced the pace who are still head
// and head for the lead.
func (r *Race) markDuel(forced []uint8) {
	var duel []*horse
	for _, i := range forced {
		if h := &r.horses[i]; r.behind(h) <= headAndHead && !h.signs.Has(TakenBack) {
			duel = append(duel, h)
		}
	}
	for _, h := range duel {
		h.signs |= Dueling.only(len(duel) > 1)
	}
}

func (s Signs) only(seen bool) Signs {
	if seen {
		return s
	}
	return 0
}
