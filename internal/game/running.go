package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hhr/engine/race"
	"hhr/engine/tote"
)

// MaxLastCall is the longest countdown to the off.
const MaxLastCall = time.Hour

// A run is a race from the off until it is settled.
type run struct {
	Seed    uint64         `json:"seed"` // secret: it decides the race
	Frames  []race.Frame   `json:"frames"`
	Orders  [][]race.Order `json:"orders,omitempty"` // for each move made
	Outcome *race.Result   `json:"outcome,omitempty"`
	Moved   time.Time      `json:"moved"`

	Reins   tote.Field   `json:"reins,omitzero"` // the posts that are being ridden
	Asks    []Ask        `json:"asks,omitempty"` // the riders who have yet to choose
	Pending []race.Order `json:"pending,omitempty"`
	Asked   time.Time    `json:"asked"` // when the wait for a person began
}

// An Ask is a choice put to the rider of a horse.
type Ask struct {
	Post    int           `json:"post"`
	Choices []race.Choice `json:"choices"`
}

func (r *run) clone() *run {
	if r == nil {
		return nil
	}
	c := *r
	c.Frames, c.Orders, c.Pending = slices.Clip(c.Frames), slices.Clip(c.Orders), slices.Clip(c.Pending)
	return &c
}

func asks(r *race.Race, reins tote.Field) []Ask {
	var list []Ask
	for post := range reins.Posts() {
		if choices := r.Choices(post); len(choices) > 0 {
			list = append(list, Ask{post, choices})
		}
	}
	return list
}

// LastCall starts a countdown to the off. A wait of zero calls it off.
type LastCall struct{ Wait time.Duration }

func (c LastCall) decide(t *turn) ([]Event, error) {
	if c.Wait < 0 || c.Wait > MaxLastCall {
		return nil, errors.New("a last call is of at most an hour")
	}
	return []Event{lastCalled{t.now, c.Wait}}, firstError(t.marshallOnly(), t.during(Betting))
}

type lastCalled struct {
	Since time.Time     `json:"since"`
	Wait  time.Duration `json:"wait"`
}

func (e lastCalled) apply(s *State) error {
	if err := s.during(Betting); err != nil {
		return err
	}
	if s.field.LastCall = &e; e.Wait == 0 {
		s.field.LastCall = nil
	}
	return nil
}

// Off closes the betting and starts the race.
type Off struct{}

func (Off) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.during(Betting)); err != nil {
		return nil, err
	}
	return t.off()
}

func (t *turn) off() ([]Event, error) {
	start := run{Seed: t.chance("race").Uint64(), Moved: t.now, Asked: t.now}
	r, err := race.New(t.setup(), start.Seed)
	if err := firstError(t.lineUp(), err); err != nil {
		return nil, err
	}
	if t.field.Jockeys {
		start.Reins = t.field.owned()
	}
	start.Frames, start.Asks = []race.Frame{r.Frame()}, asks(r, start.Reins)
	return append(t.resume(), wentOff{start}), nil
}

type wentOff struct {
	Run run `json:"run"`
}

func (e wentOff) apply(s *State) error {
	if err := s.during(Betting); err != nil {
		return err
	}
	s.field.Phase, s.field.Run, s.field.LastCall = Running, e.Run.clone(), nil
	return s.lineUp()
}

// Hurry makes the next move without waiting, unless a rider has yet to choose.
type Hurry struct{}

func (Hurry) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.during(Running)); err != nil {
		return nil, err
	}
	if len(t.field.Run.Asks) > 0 {
		return nil, errors.New("a rider has yet to choose")
	}
	return t.move()
}

// move runs the race again from its seed, and one move further.
// That takes microseconds, and means that only what happened need be saved.
func (t *turn) move() ([]Event, error) {
	run := t.field.Run
	r, err := race.New(t.setup(), run.Seed)
	if err != nil {
		return nil, err
	}
	for _, orders := range run.Orders {
		r.Move(orders)
	}
	r.Move(run.Pending)

	// A remote rider who lets the time run out is not waited for again.
	reins := run.Reins
	for _, ask := range run.Asks {
		if p, err := t.agent(t.field.Runners[ask.Post-1].Horse.Owner); err == nil && !p.AtTable() {
			reins = reins.Without(ask.Post)
		}
	}
	e := moved{At: t.now, Orders: run.Pending, Frame: r.Frame(), Reins: reins}
	if r.Done() {
		outcome := r.Result()
		e.Outcome = &outcome
	} else {
		e.Asks = asks(r, reins)
	}
	return []Event{e}, nil
}

type moved struct {
	At      time.Time    `json:"at"`
	Orders  []race.Order `json:"orders,omitempty"`
	Frame   race.Frame   `json:"frame"`
	Reins   tote.Field   `json:"reins,omitzero"`
	Asks    []Ask        `json:"asks,omitempty"`
	Outcome *race.Result `json:"outcome,omitempty"`
}

func (e moved) apply(s *State) error {
	if err := s.during(Running); err != nil {
		return err
	}
	r := s.field.Run
	r.Frames, r.Orders, r.Outcome = append(r.Frames, e.Frame), append(r.Orders, e.Orders), e.Outcome
	r.Reins, r.Asks, r.Pending, r.Moved, r.Asked = e.Reins, e.Asks, nil, e.At, e.At
	return nil
}

// Ride answers an Ask. The zero Tactic leaves the move to the simulation,
// which the Marshall may do for anyone.
type Ride struct {
	Post   int
	Move   int // the Move of the frame that was on show, so that a late answer is not taken for the next
	Tactic race.Tactic
}

func (c Ride) decide(t *turn) ([]Event, error) {
	if err := t.mayRide(c.Post, c.Tactic == race.Leave); err != nil {
		return nil, err
	}
	run := t.field.Run
	i := slices.IndexFunc(run.Asks, func(a Ask) bool { return a.Post == c.Post })
	if i < 0 || c.Move != len(run.Orders) {
		return nil, errors.New("that move has been made")
	}
	if c.Tactic != race.Leave && !slices.ContainsFunc(run.Asks[i].Choices, func(choice race.Choice) bool { return choice.Tactic == c.Tactic }) {
		return nil, errors.New("that is not on offer")
	}
	e := ridden{Order: race.Order{Post: c.Post, Tactic: c.Tactic}, Asked: run.Asked}
	if t.by == Marshall {
		e.Asked = t.now // riders at the table choose in turn, and each gets the full time
	}
	return []Event{e}, nil
}

func (t *turn) mayRide(post int, passing bool) error {
	if err := t.during(Running); err != nil {
		return err
	}
	r, err := t.field.runner(post)
	switch {
	case err != nil:
		return err
	case !t.field.Jockeys:
		return fmt.Errorf("race %d is run without jockeys", t.meet.Race)
	case passing && t.by == Marshall:
		return nil
	}
	return t.actFor(r.Horse.Owner)
}

type ridden struct {
	Order race.Order `json:"order"`
	Asked time.Time  `json:"asked"`
}

func (e ridden) apply(s *State) error {
	if err := s.during(Running); err != nil {
		return err
	}
	r := s.field.Run
	r.answered(e.Order.Post)
	if r.Asked = e.Asked; e.Order.Tactic != race.Leave {
		r.Pending = append(r.Pending, e.Order)
	}
	return nil
}

func (r *run) answered(post int) {
	r.Asks = slices.DeleteFunc(slices.Clone(r.Asks), func(a Ask) bool { return a.Post == post })
}

// Reins takes up a horse's reins from the next move on, or hands the rest of its race
// to the simulation. The Marshall may take a Track horse's, and hand over anyone's.
type Reins struct {
	Post int
	Take bool
}

func (c Reins) decide(t *turn) ([]Event, error) {
	return []Event{reinsSet(c)}, t.mayRide(c.Post, !c.Take)
}

type reinsSet struct {
	Post int  `json:"post"`
	Take bool `json:"take"`
}

func (e reinsSet) apply(s *State) error {
	if err := s.during(Running); err != nil {
		return err
	}
	r := s.field.Run
	if r.Reins = r.Reins.With(e.Post); !e.Take {
		r.Reins = r.Reins.Without(e.Post)
		r.answered(e.Post)
	}
	return nil
}
