package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// FeedBill is what an owner pays for each horse before every race.
const FeedBill = 50 * money.Dollar

// CloseEntries closes the next race and draws its posts. If an owner cannot
// pay for feed, that waits until they have sold horses enough.
// Race 2 is filled to 16, whatever is asked, and a race night's fields stay as they were drawn.
type CloseEntries struct {
	Horses   []engine.ID // entered at the last moment
	RoundOut bool        // add Track horses to make 8
	Random   bool        // add Track horses to make Size
	Size     int         // 2 to 16; zero for 8 to 12, by chance
}

// closing is how many runners the field is to be filled to.
type closing struct {
	Fill int `json:"fill"`
}

func (c CloseEntries) decide(t *turn) ([]Event, error) {
	race := t.meet.Race
	if err := firstError(t.marshallOnly(), t.inLeague(errByCalendar), t.takesEntries(race)); err != nil {
		return nil, err
	}
	if c.Size != 0 && (c.Size < 2 || c.Size > engine.MaxField) {
		return nil, fmt.Errorf("a field is 2 to %d horses", engine.MaxField)
	}
	events := t.announce(race)
	b := t.bill()
	b.reckoning = t.closingTitle()
	entries := slices.Clip(t.meet.current().Entries)
	for i, id := range c.Horses {
		if slices.Contains(c.Horses[:i], id) {
			return nil, fmt.Errorf("#%d is named twice", id)
		}
		entry, err := t.enter(b, race, id, entries)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
		events = append(events, entered{race, entry})
	}
	return slices.Concat(events, b.events(), []Event{closingSet{&closing{c.fill(t, race)}}}), nil
}

// fill returns how many runners a race is to be filled to.
func (c CloseEntries) fill(t *turn, race int) int {
	switch {
	case t.meet.Night != nil:
		return 0
	case race == 2:
		return engine.MaxField
	case c.Random:
		return cmp.Or(c.Size, engine.FieldSize(race, t.chanceIn(race, "size")))
	case c.RoundOut:
		return engine.RoundField
	}
	return 0
}

func (s *State) closingTitle() string {
	return fmt.Sprintf("Meet %d, race %d: entries closed", s.meet.Number, s.meet.Race)
}

type closingSet struct {
	Closing *closing `json:"closing"`
}

func (e closingSet) apply(s *State) error {
	s.closing = e.Closing
	return nil
}

// runnerOf returns an entry as a runner with no post.
func (s *State) runnerOf(e Entry) Runner {
	h, _ := s.Horses.Horse(e.Horse)
	return Runner{Horse: s.onTheDay(h), Silks: s.silksOf(h.Owner), Fee: e.Fee, Supplement: e.Supplement}
}

// SilksOf returns the colours that a player's or a syndicate's horses run in. The Track has none.
func (q Query) SilksOf(owner engine.Tag) Silks { return q.s.silksOf(owner) }

func (s *State) silksOf(owner engine.Tag) Silks {
	p, err := s.agent(owner)
	if err != nil {
		return Silks{}
	}
	return p.Silks
}

// admit decides who gets in: the eligible in order of entry, then the supplemental by class.
// In a league, where a person may come days after the rivals, people come first.
func (s *State) admit(entries []Entry) (in, out []Runner) {
	queue := make([]Runner, len(entries))
	for i, e := range entries {
		queue[i] = s.runnerOf(e)
	}
	rank := func(r Runner) engine.Class {
		if r.Supplement == 0 {
			return engine.MaxClass + 1
		}
		return s.meet.opening(r.Horse).Class
	}
	slices.SortStableFunc(queue, func(a, b Runner) int { return cmp.Compare(rank(b), rank(a)) })
	if s.league != nil {
		slices.SortStableFunc(queue, func(a, b Runner) int { return s.turnOf(a.Horse.Owner) - s.turnOf(b.Horse.Owner) })
	}

	// The limit on starters is checked again here, since an entry goes with a horse that is sold.
	var admitted []Entry
	for _, r := range queue {
		if len(in) == engine.MaxField || s.atStarterLimit(r.Horse.Owner, admitted) != "" {
			out = append(out, r)
			continue
		}
		admitted = append(admitted, r.entry())
		in = append(in, r)
	}
	return in, out
}

// turnOf is 0 for a person's horse, and 1 for a rival's or the Track's.
func (s *State) turnOf(owner engine.Tag) int {
	if p, err := s.agent(owner); err == nil && !p.Computer() {
		return 0
	}
	return 1
}

// spare lists the Track's horses that could be put in a race, with the class that counts.
func (s *State) spare(race int) []engine.Horse {
	horses := s.Horses.Select(func(h engine.Horse) bool { return s.isSpare(race, h) })
	for i, h := range horses {
		horses[i] = s.meet.opening(h)
	}
	return horses
}

func (s *State) isSpare(race int, h engine.Horse) bool {
	return h.Owner == engine.Track &&
		s.meet.Card[race-1].Eligibility(s.meet.opening(h)) == engine.Eligible && s.engaged(h) == nil
}

// feed bills every owner for the horses they keep, before the next race.
func (s *State) feed() *bill {
	if s.meet.Race <= s.meet.Fed {
		return s.bill()
	}
	return s.feedFor(1, feedNote(s.meet.Race))
}

func feedNote(race int) string { return fmt.Sprintf("Race %d feed", race) }

func (s *State) feedFor(races int, note string) *bill {
	b := s.bill()
	owners := slices.Concat(s.joined, slices.Sorted(maps.Keys(s.syndicates)))
	for _, owner := range owners {
		b.pay(owner.Account(), money.Track, FeedBill*money.Cents(races*len(s.stable(owner))), money.Feed, note)
	}
	b.entries = slices.DeleteFunc(b.entries, func(e money.Entry) bool { return s.players[engine.Tag(e.From)].Away })
	return b
}

// closingBill is the feed or a night's top-ups, and the fees that go back to those shut out.
func (s *State) closingBill(out []Runner) *bill {
	upkeep := s.feed
	if s.meet.Night != nil {
		upkeep = s.topUp
	}
	b := upkeep()
	b.reckoning = s.closingTitle()
	for _, r := range out {
		b.refund(s.meet.Race, r.Horse, r.entry())
	}
	return b
}

// draw closes the entries, fills the field and draws the posts.
func (t *turn) draw() []Event {
	in, out := t.admit(t.meet.current().Entries)
	runners := t.fillAndDraw(t.meet.Race, in, t.closing.Fill)
	return append(t.closingBill(out).events(), field{Phase: Drawn, Runners: runners})
}

// fillAndDraw adds Track horses to a race's runners, up to a size, and returns them all in order of post.
func (t *turn) fillAndDraw(race int, runners []Runner, size int) []Runner {
	for _, picked := range t.fillers(race, runners, size) {
		h, _ := t.Horses.Horse(picked.ID)
		runners = append(runners, Runner{Horse: t.onTheDay(h)})
	}
	if t.meet.Night == nil {
		swap := func(i, j int) { runners[i], runners[j] = runners[j], runners[i] }
		t.chanceIn(race, "posts").Shuffle(len(runners), swap)
	}
	return t.withPosts(t.meet.Card[race-1].Conditions, runners)
}

// withPosts numbers a race's runners as they stand, and fixes their prices in a claim.
func (s *State) withPosts(c engine.Conditions, runners []Runner) []Runner {
	for i := range runners {
		runners[i].Post = i + 1
		runners[i].ClaimAt = s.claimAt(c, runners[i].Horse)
	}
	return runners
}

// A Preview is what closing the entries would do.
type Preview struct {
	In, ShutOut []Runner // with no posts yet
	Filled      int      // Track horses that would be added
	Spare       int      // how many of those there are to choose from
	Dues        []Due
}

// Preview works out a CloseEntries without doing it. For a field of a size
// left to chance, Filled is only an example.
func (q Query) Preview(c CloseEntries) (Preview, error) {
	t := q.s.turn(q.by, Env{})
	events, err := t.check(c)
	if err != nil {
		return Preview{}, err
	}
	entries := slices.Clip(t.meet.current().Entries)
	for _, e := range events {
		if e, ok := e.(entered); ok {
			entries = append(entries, e.Entry)
		}
	}
	var p Preview
	p.In, p.ShutOut = t.admit(entries)
	named := func(h engine.Horse) bool { return slices.Contains(c.Horses, h.ID) }
	p.Spare = len(slices.DeleteFunc(t.spare(t.meet.Race), named))
	p.Filled = max(0, min(c.fill(t, t.meet.Race)-len(p.In), p.Spare))
	p.Dues = t.receipt(t.by, append(events, t.closingBill(p.ShutOut).events()...), false).Dues
	return p, nil
}
