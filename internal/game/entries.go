package game

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// MaxEntries is how many entries one race takes, of which 16 get in.
const MaxEntries = 1_000

// An Entry is a horse's place in line for a race. Its fees are held until the race is over.
type Entry struct {
	Horse      engine.ID   `json:"horse"`
	Fee        money.Cents `json:"fee,omitzero"`
	Supplement money.Cents `json:"supplement,omitzero"`
}

// Cost is both fees together.
func (e Entry) Cost() money.Cents { return e.Fee + e.Supplement }

func (m *meet) entryOf(id engine.ID) (race int, entry Entry, ok bool) {
	race, ok = m.entered[id]
	if !ok || race > len(m.Card) {
		return 0, Entry{}, false
	}
	entries := m.Card[race-1].Entries
	return race, entries[slices.IndexFunc(entries, func(e Entry) bool { return e.Horse == id })], true
}

// engaged says why a horse can take no new entry this meet, or returns nil.
func (s *State) engaged(h engine.Horse) error {
	if race, ok := s.meet.ran[h.ID]; ok {
		return fmt.Errorf("%s ran in race %d, and a horse runs once a meet", h.Name, race)
	}
	if race, ok := s.meet.entered[h.ID]; ok {
		return fmt.Errorf("%s is entered in race %d", h.Name, race)
	}
	return s.free(h)
}

func (s *State) takesEntries(race int) error {
	switch {
	case race < 1 || race > len(s.meet.Card):
		return fmt.Errorf("there is no race %d", race)
	case race < s.meet.Race || race == s.meet.Race && (s.field != nil || s.closing != nil) || s.drawnAhead(race):
		return fmt.Errorf("entries for race %d are closed", race)
	}
	return nil
}

// entry returns what a horse would pay to join the entries of a race, or why it cannot.
func (s *State) entry(race int, h engine.Horse, entries []Entry) (Entry, error) {
	if err := firstError(s.atNight(errDrawn), s.takesEntries(race), s.engaged(h)); err != nil {
		return Entry{}, err
	}
	c := s.conditions(race)
	if h.Owner == engine.Track {
		c.EntryFee, c.Supplement = 0, 0
	} else if p, err := s.agent(h.Owner); err != nil || p.Away {
		return Entry{}, fmt.Errorf("%s is away", h.Owner)
	}
	entry, err := price(c, s.meet.opening(h))
	if err := firstError(s.time.MayEnter(h.Owner, c), err); err != nil {
		return Entry{}, err
	}
	if len(entries) >= MaxEntries {
		return Entry{}, fmt.Errorf("race %d has %d entries, and takes no more", race, MaxEntries)
	}
	if tag := s.atStarterLimit(h.Owner, entries); tag != "" {
		return Entry{}, fmt.Errorf("%s has %d starters in race %d, which is the house limit", tag, maxStarters, race)
	}
	return entry, nil
}

// price returns the fees that let a horse into a race, or why none would.
func price(c engine.Conditions, h engine.Horse) (Entry, error) {
	entry := Entry{Horse: h.ID, Fee: c.EntryFee}
	if c.Eligibility(h) == engine.Supplemental {
		entry.Supplement = c.Supplement
	}
	return entry, c.Admit(h)
}

// atStarterLimit returns a player behind an owner who has a part in as many of
// the entries as the house allows. It returns nothing if the owner may start another.
func (s *State) atStarterLimit(owner engine.Tag, entries []Entry) engine.Tag {
	if !s.guards(s.rules.TwoStarters) {
		return ""
	}
	starters := map[engine.Tag]int{}
	for _, e := range entries {
		h, _ := s.Horses.Horse(e.Horse)
		for _, tag := range s.partners(h.Owner) {
			starters[tag]++
		}
	}
	for _, tag := range s.partners(owner) {
		if starters[tag] >= maxStarters {
			return tag
		}
	}
	return ""
}

// Enter enters a horse in any race that has not closed, and pays its fees.
type Enter struct {
	Race  int
	Horse engine.ID
}

func (c Enter) decide(t *turn) ([]Event, error) {
	if err := t.takesEntries(c.Race); err != nil {
		return nil, err
	}
	b := t.bill()
	entry, err := t.enter(b, c.Race, c.Horse, t.meet.Card[c.Race-1].Entries)
	return slices.Concat(t.announce(c.Race), []Event{entered{c.Race, entry}}, b.events()), err
}

func (t *turn) enter(b *bill, race int, id engine.ID, entries []Entry) (Entry, error) {
	h, err := t.horse(id)
	if err != nil {
		return Entry{}, err
	}
	entry, err := t.entry(race, h, entries)
	b.enter(race, h, entry)
	return entry, firstError(t.actFor(h.Owner), err)
}

type entered struct {
	Race  int   `json:"race"`
	Entry Entry `json:"entry"`
}

func (e entered) apply(s *State) error {
	if _, ok := s.meet.entered[e.Entry.Horse]; ok {
		return fmt.Errorf("horse %d is entered twice", e.Entry.Horse)
	}
	err := s.meet.change(e.Race, func(r *CardRace) { r.Entries = append(r.Entries, e.Entry) })
	if err == nil {
		s.meet.entered[e.Entry.Horse] = e.Race
	}
	return err
}

type withdrawn struct {
	Race  int       `json:"race"`
	Horse engine.ID `json:"horse"`
}

func (e withdrawn) apply(s *State) error {
	delete(s.meet.entered, e.Horse)
	s.noteWithdrawn(e.Horse)
	return s.meet.change(e.Race, func(r *CardRace) {
		r.Entries = slices.DeleteFunc(slices.Clone(r.Entries), func(entry Entry) bool { return entry.Horse == e.Horse })
	})
}

// enter takes an entry's fees, to be held.
func (b *bill) enter(race int, h engine.Horse, e Entry) {
	b.pay(h.Owner.Account(), money.Stakes, e.Cost(), money.Fees, fmt.Sprintf("Race %d entry: %s", race, h.Name))
}

// refund gives an entry's fees back in full.
func (b *bill) refund(race int, h engine.Horse, e Entry) {
	b.pay(money.Stakes, h.Owner.Account(), e.Cost(), money.Fees, fmt.Sprintf("Race %d fees back: %s", race, h.Name))
}

// scratch gives half of each fee back, and the rest to the Track.
func (b *bill) scratch(race int, h engine.Horse, e Entry) {
	back := e.Fee/2 + e.Supplement/2
	note := fmt.Sprintf("Race %d scratch: %s", race, h.Name)
	b.pay(money.Stakes, h.Owner.Account(), back, money.Fees, note)
	b.pay(money.Stakes, money.Track, e.Cost()-back, money.Fees, note)
}

// withdrawAll takes a player's own horses out of the races that have not closed.
func (t *turn) withdrawAll(tag engine.Tag) []Event {
	var events []Event
	b := t.bill()
	for _, h := range t.stable(tag) {
		if race, entry, ok := t.meet.entryOf(h.ID); ok && !t.drawnAhead(race) {
			b.refund(race, h, entry)
			events = append(events, withdrawn{race, h.ID})
		}
	}
	return append(events, b.events()...)
}

// Scratch takes a horse out of its race, until the first bet on that race is down.
type Scratch struct{ Horse engine.ID }

func (c Scratch) decide(t *turn) ([]Event, error) {
	h, err := t.horse(c.Horse)
	if err := firstError(err, t.actFor(h.Owner)); err != nil {
		return nil, err
	}
	b := t.bill()
	if race, entry, ok := t.meet.entryOf(h.ID); ok {
		if t.drawnAhead(race) {
			return nil, ErrNoScratch
		}
		b.scratch(race, h, entry)
		return append(b.events(), withdrawn{race, h.ID}), t.atNight(errDrawn)
	}
	r, ok := t.field.runnerByID(h.ID)
	if !ok {
		return nil, fmt.Errorf("%s is not entered in any race", h.Name)
	}
	b.scratch(t.meet.Race, h, r.entry())
	return append(b.events(), scratched{r.Post}), firstError(t.inLeague(ErrNoScratch), t.mayScratch())
}
