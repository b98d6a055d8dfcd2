package game

import (
	"errors"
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
	Shown   time.Duration  `json:"shown,omitzero"` // for how long, at the pace that it was made at

	Reins   tote.Field   `json:"reins,omitzero"` // the posts that are being ridden
	Asks    []Ask        `json:"asks,omitempty"` // the riders who have yet to choose
	Pending []race.Order `json:"pending,omitempty"`
	Asked   time.Time    `json:"asked"` // when the wait for a person began

	// Allowance is how long the race may wait for its riders in all, or zero for no limit.
	Allowance time.Duration `json:"allowance,omitzero"`
	Waited    time.Duration `json:"waited,omitzero"` // of the allowance
}

func (r *run) clone() *run {
	if r == nil {
		return nil
	}
	c := *r
	c.Frames, c.Orders, c.Pending = slices.Clip(c.Frames), slices.Clip(c.Orders), slices.Clip(c.Pending)
	return &c
}

// LastCall starts a countdown to the off. A wait of zero calls it off.
type LastCall struct {
	Wait time.Duration
	// Riders, if not zero, is how long the race will wait for its riders in all.
	// After that, each choice has only HurriedRide.
	Riders time.Duration
}

func (c LastCall) decide(t *turn) ([]Event, error) {
	if c.Wait < 0 || c.Wait > MaxLastCall {
		return nil, errors.New("a last call is of at most an hour")
	}
	if c.Riders < 0 || c.Riders > 2*time.Hour {
		return nil, errors.New("the riders' allowance is of at most two hours")
	}
	err := firstError(t.marshallOnly(), t.inLeague(errByCalendar), t.during(Betting))
	return []Event{lastCalled{Countdown{t.now, c.Wait}, c.Riders}}, err
}

type lastCalled struct {
	Countdown
	Riders time.Duration `json:"riders,omitzero"`
}

func (e lastCalled) apply(s *State) error {
	if err := s.during(Betting); err != nil {
		return err
	}
	s.field.LastCall = &e
	if e.Wait == 0 {
		s.field.LastCall = nil
	}
	return nil
}

// Off closes the betting and starts the race.
type Off struct{}

func (Off) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.inLeague(errByCalendar), t.during(Betting)); err != nil {
		return nil, err
	}
	return t.start()
}

func (t *turn) start() ([]Event, error) {
	start := run{Seed: t.chance("race").Uint64(), Moved: t.now, Asked: t.now}
	r, err := race.New(t.setup(), start.Seed)
	if err := firstError(t.lineUp(), err); err != nil {
		return nil, err
	}
	if t.field.Jockeys {
		start.Reins = t.firstReins()
	}
	if t.field.Jockeys && t.field.LastCall != nil {
		start.Allowance = t.field.LastCall.Riders
	}
	start.Frames = []race.Frame{r.Frame()}
	start.Shown = t.tempo().MoveTime(start.Frames)
	start.Asks = t.asksInTime(asks(r, start.Reins), r.Frame(), start.Shown)
	if t.pause.On { // The off plainly means to go on.
		return []Event{pauseSet{false, t.now}, wentOff{start}}, nil
	}
	return []Event{wentOff{start}}, nil
}

// firstReins returns the posts that are ridden from the gate: every owner's. But at a race night
// where somebody has asked to ride, remote guests who have not are left to take the reins if they wish.
func (t *turn) firstReins() tote.Field {
	owned := t.field.owned()
	if t.meet.Night == nil {
		return owned
	}
	var asked bool
	var unasked tote.Field
	for post := range owned.Posts() {
		rider, err := t.agent(t.field.Runners[post-1].Horse.Owner)
		switch {
		case err != nil || rider.Computer():
		case rider.Rides:
			asked = true
		case rider.Remote:
			unasked = unasked.With(post)
		}
	}
	if !asked {
		return owned
	}
	return owned &^ unasked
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
type Hurry struct {
	ToWire bool // and every move after it, until a rider has a choice: for a race that nobody is watching
}

func (c Hurry) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.during(Running)); err != nil {
		return nil, err
	}
	if len(t.field.Run.Asks) > 0 {
		return nil, errors.New("a rider has yet to choose")
	}
	t.toWire = c.ToWire
	return t.move()
}

// hurryOn makes the next move of a Hurry to the wire.
func (t *turn) hurryOn() []Event {
	events, _ := t.move() // one that cannot be made ends the hurry, and the next command says why
	return events
}

// move takes the race up from the frames shown so far, and makes one more. That costs
// microseconds, and means that a saved race needs none of the engine's own state.
func (t *turn) move() ([]Event, error) {
	run := t.field.Run
	orders := append(slices.Clip(run.Orders), run.Pending)
	r, err := race.Resume(t.setup(), run.Seed, run.Frames, orders)
	if err != nil {
		return nil, err
	}
	planned := t.jockeysChoices(r)
	r.Move(planned)

	// A remote rider who lets the time run out is not waited for again.
	reins := run.Reins
	for _, ask := range run.Asks {
		if p, err := t.agent(t.field.Runners[ask.Post-1].Horse.Owner); err == nil && !p.AtTable() {
			reins = reins.Without(ask.Post)
		}
	}
	e := moved{At: t.now, Frame: r.Frame(), Reins: reins, Waited: t.waited()}
	e.Orders = append(slices.Clip(run.Pending), planned...)
	e.Shown = t.tempo().MoveTime(append(slices.Clip(run.Frames), e.Frame))
	if r.Done() {
		e.Outcome = new(r.Result())
	} else {
		e.Asks = t.asksInTime(asks(r, reins), e.Frame, e.Shown)
	}
	return []Event{e}, nil
}

type moved struct {
	At      time.Time     `json:"at"`
	Orders  []race.Order  `json:"orders,omitempty"`
	Frame   race.Frame    `json:"frame"`
	Reins   tote.Field    `json:"reins,omitzero"`
	Asks    []Ask         `json:"asks,omitempty"`
	Outcome *race.Result  `json:"outcome,omitempty"`
	Waited  time.Duration `json:"waited,omitzero"`
	Shown   time.Duration `json:"shown,omitzero"`
}

func (e moved) apply(s *State) error {
	if err := s.during(Running); err != nil {
		return err
	}
	r := s.field.Run
	r.Frames, r.Orders = append(r.Frames, e.Frame), append(r.Orders, e.Orders)
	r.Outcome, r.Reins, r.Asks = e.Outcome, e.Reins, e.Asks
	r.Moved, r.Asked = e.At, e.At
	r.Waited, r.Shown = e.Waited, e.Shown
	r.Pending = nil
	return nil
}
