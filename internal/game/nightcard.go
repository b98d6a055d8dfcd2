package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/text/cp437"
)

func freeEntries(horses []engine.ID) []Entry {
	entries := make([]Entry, len(horses))
	for i, id := range horses {
		entries[i].Horse = id
	}
	return entries
}

// changeable returns a horse on the night's card and its race, if that field may still be changed.
func (s *State) changeable(id engine.ID) (h engine.Horse, race int, err error) {
	h, err = s.horse(id)
	race, entered := s.meet.entered[id]
	switch err := firstError(s.sharingIs(Shared), err); {
	case err != nil:
		return h, 0, err
	case !entered:
		return h, 0, fmt.Errorf("%s is in no race that is still to come", h.Name)
	case race == 2 && (s.field != nil || s.double != nil):
		return h, 0, errors.New("race 2 stands as it is, for the Daily Double is sold on its field")
	}
	return h, race, s.takesEntries(race)
}

// inPlaceOf returns the event that gives one horse's post in a race to another.
func (s *State) inPlaceOf(race int, out, in engine.ID) Event {
	e := postsSet{Race: race}
	for _, entry := range s.meet.Card[race-1].Entries {
		e.Horses = append(e.Horses, entry.Horse)
	}
	e.Horses[slices.Index(e.Horses, out)] = in
	return e
}

// Swap has two horses of one stable, or of the Track, change races.
type Swap struct{ A, B engine.ID }

func (c Swap) decide(t *turn) ([]Event, error) {
	a, raceA, errA := t.changeable(c.A)
	b, raceB, errB := t.changeable(c.B)
	switch err := firstError(errA, errB, t.actFor(a.Owner)); {
	case err != nil:
		return nil, err
	case a.Owner != b.Owner:
		return nil, fmt.Errorf("%s and %s are of different stables", a.Name, b.Name)
	case raceA == raceB:
		return nil, fmt.Errorf("both are in race %d", raceA)
	}
	n := *t.meet.Night
	n.Chosen = n.Chosen || a.Owner != engine.Track
	n.OwnCard = true
	return []Event{n, t.inPlaceOf(raceA, a.ID, b.ID), t.inPlaceOf(raceB, b.ID, a.ID)}, nil
}

// Substitute puts a chosen Track horse on the night's card, with the post and the owner of a runner.
type Substitute struct{ Out, In engine.ID }

func (c Substitute) decide(t *turn) ([]Event, error) {
	out, race, outErr := t.changeable(c.Out)
	in, inErr := t.horse(c.In)
	if err := firstError(t.marshallOnly(), outErr, inErr, t.engaged(in)); err != nil {
		return nil, err
	}
	n := *t.meet.Night
	n.Chosen = n.Chosen || out.Owner != engine.Track
	n.OwnCard = true
	return []Event{
		n,
		t.inPlaceOf(race, out.ID, in.ID),
		handedOver{Horse: out.ID, Owner: engine.Track},
		handedOver{in.ID, out.Owner, out.Price, out.Bought},
	}, nil
}

type postsSet struct {
	Race   int         `json:"race"`
	Horses []engine.ID `json:"horses"`
}

func (e postsSet) apply(s *State) error { return fieldDrawn{e.Race, freeEntries(e.Horses)}.apply(s) }

// NameRace renames a race of the night that has not been run.
type NameRace struct {
	Race int
	Name string
}

func (c NameRace) decide(t *turn) ([]Event, error) {
	if t.meet.Night == nil {
		return nil, errNoNight
	}
	if err := firstError(t.marshallOnly(), t.takesEntries(c.Race)); err != nil {
		return nil, err
	}
	p := t.meet.program()
	p.Races[c.Race-1].Name = cp437.Tidy(c.Name)
	return []Event{cardSet{p}}, p.Races[c.Race-1].Validate()
}

// NameHorse renames a horse for the night, until its race. The name must be nobody else's.
type NameHorse struct {
	Horse engine.ID
	Name  string
}

func (c NameHorse) decide(t *turn) ([]Event, error) {
	if t.meet.Night == nil {
		return nil, errNoNight
	}
	name := cp437.Tidy(c.Name)
	h, err := t.horse(c.Horse)
	if err := firstError(err, checkName("a horse's name", name, engine.MaxNameLen)); err != nil {
		return nil, err
	}
	if _, toRun := t.meet.entered[h.ID]; !toRun {
		return nil, fmt.Errorf("%s is in no race that is still to come", h.Name)
	}
	namesake := func(other engine.Horse) bool { return other.ID != h.ID && strings.EqualFold(other.Name, name) }
	if slices.ContainsFunc(t.Horses, namesake) {
		return nil, fmt.Errorf("another horse is called %s", name)
	}
	n := *t.meet.Night
	n.Chosen = n.Chosen || h.Owner != engine.Track
	n.OwnCard = true
	n.Names = map[engine.ID]string{h.ID: h.Name}
	maps.Copy(n.Names, t.meet.Night.Names)
	return []Event{n, renamed{h.ID, name}}, t.actFor(h.Owner)
}

type renamed struct {
	Horse engine.ID `json:"horse"`
	Name  string    `json:"name"`
}

func (e renamed) apply(s *State) error {
	h, err := s.horse(e.Horse)
	if err != nil {
		return err
	}
	h.Name = e.Name
	return horsesSet{[]engine.Horse{h}}.apply(s)
}
