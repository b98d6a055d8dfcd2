package game

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game/handicap"
)

// Phase is how far the race at hand has got.
type Phase string

// The phases, in order.
const (
	Entering Phase = "entering" // entries are open
	Closing  Phase = "closing"  // and would be closed, but for a debt
	Drawn    Phase = "drawn"    // the jockey question is to be answered
	Betting  Phase = "betting"
	Running  Phase = "running"
	Slips    Phase = "slips" // past the wire, and the Marshall is asked for claiming slips

	weighedIn Phase = "weighed" // lasts only until the race is settled, in the same command
)

// A Runner is a horse in a field, as it was when the entries closed.
type Runner struct {
	Post       int          `json:"post"`
	Horse      engine.Horse `json:"horse"`
	Silks      Silks        `json:"silks,omitzero"` // zero for a Track horse
	Fee        money.Cents  `json:"fee,omitzero"`
	Supplement money.Cents  `json:"supplement,omitzero"`
	Line       tote.Odds    `json:"line,omitzero"`
	Scratched  bool         `json:"scratched,omitzero"`
	ClaimAt    money.Cents  `json:"claim_at,omitzero"` // its own price, if above the race's; see ClaimPrice
}

func (r Runner) entry() Entry { return Entry{r.Horse.ID, r.Fee, r.Supplement} }

// A field is the race whose entries have closed. As an event, it is the draw.
type field struct {
	Phase    Phase              `json:"phase"`
	Runners  []Runner           `json:"runners"` // by post; replaced and never changed
	Jockeys  bool               `json:"jockeys,omitzero"`
	BetsFrom time.Time          `json:"bets_from,omitzero"`  // for remote and computer players
	Crowd    *tote.Pools        `json:"crowd,omitempty"`     // nil until the line is up
	Claims   map[engine.Tag]int `json:"claims,omitempty"`    // the post that each claimant wants
	ClaimNos map[engine.Tag]int `json:"claim_nos,omitempty"` // of those that were lodged ahead
	LastCall *lastCalled        `json:"last_call,omitempty"`
	Run      *run               `json:"run,omitempty"`

	ticketList
}

func (f field) apply(s *State) error {
	for i, r := range f.Runners {
		if r.Post != i+1 || r.Post > engine.MaxField {
			return errors.New("the posts are not numbered from 1 to at most 16")
		}
	}
	if off := f.Phase != Drawn && f.Phase != Betting; off != (f.Run != nil) || off && len(f.Run.Frames) == 0 {
		return fmt.Errorf("the race does not fit its phase, %.10q", f.Phase)
	}
	f.Claims, f.Run, f.ticketList = maps.Clone(f.Claims), f.Run.clone(), newTicketList(f.Crowd)
	s.field, s.closing = &f, nil
	return s.meet.change(s.meet.Race, func(r *CardRace) {
		for _, e := range r.Entries {
			delete(s.meet.entered, e.Horse)
		}
		r.Entries = nil
	})
}

// during says why the race at hand is in none of the given phases, or returns nil.
func (s *State) during(phases ...Phase) error {
	switch {
	case s.field == nil:
		return fmt.Errorf("entries for race %d have not closed", s.meet.Race)
	case slices.Contains(phases, s.field.Phase):
		return nil
	case s.field.Phase == Drawn:
		return errors.New("the betting has not opened")
	case s.field.Phase == Betting:
		return errors.New("the betting is open, and they are not off yet")
	case s.field.Phase == Running:
		return errors.New("they are off")
	}
	return errors.New("the race is over")
}

// posts are those that have a runner.
func (f *field) posts() (posts tote.Field) {
	for i := range f.Runners {
		if !f.Runners[i].Scratched {
			posts = posts.With(i + 1)
		}
	}
	return posts
}

func (f *field) runner(post int) (Runner, error) {
	if !f.posts().Has(post) {
		return Runner{}, fmt.Errorf("no horse runs from post %d", post)
	}
	return f.Runners[post-1], nil
}

// runnerByID finds a horse that is not scratched, in a field that may be nil.
func (f *field) runnerByID(id engine.ID) (Runner, bool) {
	if f != nil {
		for i := range f.Runners {
			if r := &f.Runners[i]; r.Horse.ID == id && !r.Scratched {
				return *r, true
			}
		}
	}
	return Runner{}, false
}

// owned are the posts of the runners that players own.
func (f *field) owned() (posts tote.Field) {
	for post := range f.posts().Posts() {
		if f.Runners[post-1].Horse.Owner != engine.Track {
			posts = posts.With(post)
		}
	}
	return posts
}

func (s *State) setup() race.Setup {
	setup := race.Setup{Course: s.course.Shape, Sixteenths: 2 * s.meet.current().Furlongs}
	for post := range s.field.posts().Posts() {
		setup.Runners = append(setup.Runners, s.field.Runners[post-1].Horse.Runner(post))
	}
	return setup
}

// printedRace returns the race at hand as a bettor knows it.
func (s *State) printedRace() handicap.Race {
	r := handicap.Race{Course: s.course.Shape, Furlongs: s.meet.current().Furlongs}
	for post := range s.field.posts().Posts() {
		h := s.field.Runners[post-1].Horse
		r.Runners = append(r.Runners, handicap.NewRunner(post, h, s.form[h.ID].Runs))
	}
	return r
}

// OpenBetting answers the jockey question, and so opens the betting.
type OpenBetting struct{ Jockeys bool }

func (c OpenBetting) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.during(Drawn)); err != nil {
		return nil, err
	}
	from := t.now
	for post := range t.field.owned().Posts() {
		// A computer player needs no time to make up its mind, and nor does a guest whose horse runs free.
		p, err := t.agent(t.field.Runners[post-1].Horse.Owner)
		if err == nil && !p.Computer() && t.meet.Night == nil {
			from = t.now.Add(time.Duration(t.rules.ScratchSeconds) * time.Second)
		}
	}
	return []Event{bettingOpened{c.Jockeys, from}}, nil
}

// LetAllBet ends the wait that remote and computer players' bets make for scratches.
type LetAllBet struct {
	From time.Time // if it is to end later than now
}

func (c LetAllBet) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.during(Betting)); err != nil {
		return nil, err
	}
	return []Event{bettingOpened{t.field.Jockeys, cmp.Or(c.From, t.now)}}, nil
}

type bettingOpened struct {
	Jockeys bool      `json:"jockeys"`
	From    time.Time `json:"from"`
}

func (e bettingOpened) apply(s *State) error {
	if err := s.during(Drawn, Betting); err != nil {
		return err
	}
	s.field.Phase, s.field.Jockeys, s.field.BetsFrom = Betting, e.Jockeys, e.From
	return nil
}

// betsDown reports whether any player or bearer has bet on the race at hand.
func (s *State) betsDown() bool {
	return len(s.field.tickets) > 0 || s.meet.Race == 1 && s.double != nil && len(s.double.tickets) > 0
}

func (s *State) mayScratch() error {
	if err := s.during(Drawn, Betting); err != nil {
		return err
	}
	if s.betsDown() {
		return errors.New("it is too late to scratch: a bet is down")
	}
	return nil
}

type scratched struct {
	Post int `json:"post"`
}

func (e scratched) apply(s *State) error {
	if err := s.mayScratch(); err != nil {
		return err
	}
	f := s.field
	if _, err := f.runner(e.Post); err != nil {
		return err
	}
	f.Runners = slices.Clone(f.Runners)
	f.Runners[e.Post-1].Scratched = true
	maps.DeleteFunc(f.Claims, func(_ engine.Tag, post int) bool { return post == e.Post })
	f.Crowd, f.ticketList = nil, newTicketList(nil)
	if s.meet.Race == 1 {
		s.double = nil
	}
	return nil
}
