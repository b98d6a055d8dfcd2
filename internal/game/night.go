package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/night"
)

// A Night makes a meet a race night. Its fields are drawn at the start, and each stable has a runner in every race.
// The horses are only lent: they cost nothing, count for nothing, and go back at the close. The most money wins.
//
// Views share it, so it is replaced and never changed.
type Night struct {
	Chips   bool         `json:"chips,omitzero"` // the guests at the table hold play money
	Stables []engine.Tag `json:"stables"`        // each a guest or a team, in the order of the draft
	Sharing Sharing      `json:"sharing,omitzero"`
	Redeals int          `json:"redeals,omitzero"` // so that each deal has its own luck
	Pace    Pace         `json:"pace,omitzero"`    // in place of the house rule

	Phones  string `json:"phones,omitzero"`   // the HOST:PORT at which they are served, if they are
	Chosen  bool   `json:"chosen,omitzero"`   // horses have been picked, bid for, swapped or named
	OwnCard bool   `json:"own_card,omitzero"` // runners have been changed or named

	Lots   []engine.ID                `json:"lots,omitempty"`   // still to come in the sale
	Names  map[engine.ID]string       `json:"names,omitempty"`  // that renamed horses get back at the close
	Before map[engine.Tag]money.Cents `json:"before,omitempty"` // each guest's worth before the last race
}

func (n Night) apply(s *State) error {
	s.meet.Night, s.ranking = &n, nil
	return firstError(n.Pace.validate(), checkPhones(n.Phones))
}

var (
	errNoNight = errors.New("there is no race night going on")
	errLent    = errors.New("a race night's horses are lent for the night, and are not bought or sold")
	errDrawn   = errors.New("a race night's fields are drawn already; a stable may swap its horses between races")
)

// atNight returns why during a race night, and otherwise nil.
func (s *State) atNight(why error) error {
	if s.meet.Night == nil {
		return nil
	}
	return why
}

// stake is what a newcomer starts with.
func (s *State) stake() money.Cents {
	if s.meet.Night != nil {
		return night.Stake
	}
	return s.rules.Stake
}

// Stake is what a newcomer starts with.
func (v *View) Stake() money.Cents {
	if v.Night != nil {
		return night.Stake
	}
	return v.Rules.Stake
}

// InSeason reports whether the track has anything on it that a race night would disturb.
// Players who have only signed up are no such thing, and nor are earlier nights.
func (q Query) InSeason() bool {
	s := q.s
	if s.meet.Night != nil {
		return false
	}
	played := s.begun() || s.lastMeet != nil && !s.lastMeet.Night
	prepared := s.automatic() || !slices.Equal(s.meet.program().Races, s.programs.InUse.Races)
	traded := s.market.Auction != nil || len(s.syndicates) > 0 ||
		slices.ContainsFunc(s.Horses, func(h engine.Horse) bool { return h.Owner != engine.Track })
	return played || prepared || traded || s.time != nil
}

// StartNight makes today's meet a race night, with a fair stable dealt to everyone.
// Players at the table who are not named retire, as do those who were Listed. All others are dealt in too.
type StartNight struct {
	Names  []string
	Listed []engine.Tag // remote players whose names the Marshall could take off
	Races  int          // one of night.Lengths
	Chips  bool
	Phones string // as in Night. With them, there need be no guests yet
}

func (c StartNight) decide(t *turn) ([]Event, error) {
	if err := firstError(t.marshallOnly(), t.mayStartNight(c.Races), checkPhones(c.Phones)); err != nil {
		return nil, err
	}
	guests, err := t.guests(c.Names, c.Listed)
	if err != nil {
		return nil, err
	}
	if len(guests) == 0 && c.Phones == "" {
		return nil, errors.New("a race night needs at least one guest")
	}
	stables, teams := t.stablesFor(guests, night.Stables(len(guests)))
	card := night.Program(c.Races)
	fields, err := t.drawFields(card, len(stables))
	if err != nil {
		return nil, err
	}
	m := newMeet(t.meet.Number, card)
	m.Night = &Night{Chips: c.Chips, Stables: stables, Sharing: Dealing, Pace: PartyPace, Phones: c.Phones}
	for i, field := range fields {
		m.Card[i].Announced, m.Card[i].Entries = true, freeEntries(field)
	}
	return slices.Concat([]Event{m}, t.seat(guests, c.Chips), teams), nil
}

// drawFields draws the runners of a night's races, for so many stables.
func (t *turn) drawFields(card engine.Program, stables int) ([][]engine.ID, error) {
	return night.Fields(t.Horses, card.Races, night.FieldSize(stables), t.chance("fields"))
}

func (t *turn) mayStartNight(races int) error {
	switch {
	case t.meet.Night != nil:
		return errors.New("a race night is going on already")
	case t.league != nil:
		return errors.New("this track is a league, so a race night needs a track of its own")
	case t.Query(t.by).InSeason():
		return errors.New("this track has a season in progress, so a race night needs a track of its own")
	case !night.IsLength(races):
		return fmt.Errorf("a race night has 4, 6, 8 or 10 races, not %d", races)
	}
	return nil
}

// topUp gives a guest who is nearly broke enough to bet on the next race.
func (s *State) topUp() *bill {
	b := s.bill()
	for _, p := range s.active {
		short := night.Floor - max(s.cash(p.Tag), 0).Floor(money.Dollar)
		if short > 0 && !p.Away {
			b.pay(money.Track, p.Tag.Account(), short, money.Capital, "Topped up by the Track")
		}
	}
	return b
}

// noteWorths keeps what each guest has before a race is settled, for the leader board.
func (s *State) noteWorths() []Event {
	if s.meet.Night == nil {
		return nil
	}
	n := *s.meet.Night
	n.Before = map[engine.Tag]money.Cents{}
	for _, row := range s.ranked() {
		n.Before[row.Player.Tag] = row.Worth
	}
	return []Event{n}
}

// endNight takes the horses back, and breaks up the teams.
func (s *State) endNight() []Event {
	if s.meet.Night == nil {
		return nil
	}
	return slices.Concat(s.takeAllBack(), s.breakUpTeams(), []Event{marketSet{}})
}

// takeAllBack returns the night's horses to the Track, under their own names.
func (s *State) takeAllBack() []Event {
	events, names := giveBack(s.lent()), s.meet.Night.Names
	for _, id := range slices.Sorted(maps.Keys(names)) {
		if _, ok := s.Horses.Horse(id); ok {
			events = append(events, renamed{id, names[id]})
		}
	}
	return events
}

// lent lists the horses that the stables have.
func (s *State) lent() []engine.Horse {
	return s.Horses.Select(func(h engine.Horse) bool { return h.Owner != engine.Track })
}

func giveBack(horses []engine.Horse) (events []Event) {
	for _, h := range horses {
		events = append(events, handedOver{Horse: h.ID, Owner: engine.Track})
	}
	return events
}

// AfterNight reports whether the last thing done at the track was a race night.
func (q Query) AfterNight() bool {
	return q.s.meet.Night == nil && q.s.lastMeet != nil && q.s.lastMeet.Night && !q.InSeason()
}
