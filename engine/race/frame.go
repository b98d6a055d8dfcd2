package race

// A Position is where a horse stands in a [Frame].
type Position struct {
	Post     int      `json:"post"`
	Place    int      `json:"place"`            // 1 for the leader
	Lane     int      `json:"lane"`             // 0 is the rail
	Distance Distance `json:"dist"`             // of its nose from the gate, along the rail
	Behind   Distance `json:"behind,omitempty"` // the leader
	Signs    Signs    `json:"signs,omitempty"`
}

// A Frame is the race as a spectator sees it between two moves. To animate
// from one frame to the next without horses touching, change lanes first.
type Frame struct {
	Move      int        `json:"move"`  // made so far, and the sixteenths that the leader has run
	Moves     int        `json:"moves"` // in the whole race
	Clock     Time       `json:"clock"`
	Fractions []Time     `json:"fractions,omitempty"` // at each quarter mile so far, short of the wire
	Horses    []Position `json:"horses"`              // the leader first
}

// Horse returns the position of the horse with the given post.
func (f Frame) Horse(post int) (Position, bool) {
	for _, p := range f.Horses {
		if p.Post == post {
			return p, true
		}
	}
	return Position{}, false
}

// Frame returns the race as it stands. The last frame is the photograph: the
// winner is on the wire, and the rest are in their order of finish.
func (r *Race) Frame() Frame {
	f := Frame{
		Move: r.move, Moves: r.moves, Clock: toTime(r.clock[r.move]),
		Fractions: r.fractions(), Horses: make([]Position, len(r.horses)),
	}
	for place := range r.horses {
		h := r.at(place)
		f.Horses[place] = Position{
			Post: h.post, Place: place + 1, Lane: int(h.lane),
			Distance: r.distance(h), Behind: r.behind(h), Signs: h.signs,
		}
	}
	return f
}

func (r *Race) behind(h *horse) Distance   { return toDistance(h.time - r.clock[r.move]) }
func (r *Race) distance(h *horse) Distance { return Distance(r.move)*Sixteenth - r.behind(h) }

func (r *Race) fractions() []Time {
	var times []Time
	for k := 4; k <= r.move && k < r.moves; k += 4 {
		times = append(times, toTime(r.clock[k]))
	}
	return times
}

// A Finisher is one line of a [Result].
type Finisher struct {
	Post   int      `json:"post"`
	Time   Time     `json:"time"`
	Behind Distance `json:"behind,omitempty"` // the winner
	Margin Distance `json:"margin,omitempty"` // behind the horse before it; at least an inch but for the winner
}

// A Result is how a race ended. There are no dead heats.
type Result struct {
	Order     []Finisher `json:"order"`               // the winner first
	Fractions []Time     `json:"fractions,omitempty"` // the leader's time at each quarter mile, short of the wire
}

// Posts returns the posts in their order of finish.
func (r Result) Posts() []int {
	posts := make([]int, len(r.Order))
	for i, f := range r.Order {
		posts[i] = f.Post
	}
	return posts
}

// Result returns the result, which is empty until the race is done.
func (r *Race) Result() Result {
	if !r.Done() {
		return Result{}
	}
	order := make([]Finisher, len(r.horses))
	for place := range order {
		h := r.at(place)
		order[place] = Finisher{Post: h.post, Time: toTime(h.time)}
		if place > 0 {
			f, ahead := &order[place], order[place-1]
			f.Behind = max(r.behind(h), ahead.Behind+1)
			f.Margin = f.Behind - ahead.Behind
		}
	}
	return Result{Order: order, Fractions: r.fractions()}
}
