package game

import (
	"errors"
	"slices"
	"strings"

	"hhr/engine"
	"hhr/internal/game/night"
)

// OfferPhones notes where a night's phones are served, so that they can be again after a restart.
type OfferPhones struct{ Address string }

func (c OfferPhones) decide(t *turn) ([]Event, error) {
	if t.meet.Night == nil {
		return nil, errNoNight
	}
	n := *t.meet.Night
	n.Phones = c.Address
	return []Event{n}, firstError(t.marshallOnly(), checkPhones(c.Address))
}

func checkPhones(address string) error {
	const longest = 80
	if len(address) > longest || strings.ContainsFunc(address, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return errors.New("the phones' address is a host and a port")
	}
	return nil
}

// gathering reports whether a guest who comes now is dealt in as if they had been on the list.
// That takes a fresh deal, which nobody minds until they have chosen or named a horse.
func (s *State) gathering() bool {
	n := s.meet.Night
	return n.Phones != "" && !n.Chosen && s.takesEntries(1) == nil
}

// startOver seats a guest, and undoes the stables. Their tags must be free before regroup makes them again.
func (t *turn) startOver(p Player) []Event {
	n := *t.meet.Night
	n.Stables, n.Sharing = nil, Grouping
	return slices.Concat(giveBack(t.lent()), t.breakUpTeams(), []Event{playerSet{p}, n})
}

// regroup makes the stables, and the fields, that StartNight would for the guests who are here.
func (t *turn) regroup() []Event {
	guests := t.Query(t.by).tonightsGuests()
	events, size := t.fieldsFor(night.Stables(len(guests)))
	stables := min(night.Stables(len(guests)), size)
	giveSilks(guests, stables)
	for _, p := range guests {
		if p != t.players[p.Tag].Player {
			events = append(events, playerSet{p})
		}
	}
	n := *t.meet.Night
	owners, teams := t.stablesFor(guests, stables)
	n.Stables, n.Sharing = owners, Dealing
	return slices.Concat(events, teams, []Event{n})
}

// fieldsFor draws the fields again if they do not suit so many stables, and returns their size.
// They stand if the Marshall has worked on them, or the Register has too few horses for larger ones.
func (t *turn) fieldsFor(stables int) (events []Event, size int) {
	if t.meet.Night.OwnCard || t.fieldSize() == night.FieldSize(stables) {
		return nil, t.fieldSize()
	}
	fields, err := t.drawFields(t.meet.program(), stables)
	if err != nil {
		return nil, t.fieldSize()
	}
	for i, field := range fields {
		events = append(events, postsSet{Race: i + 1, Horses: field})
	}
	return events, len(fields[0])
}

// YetToBet lists a race night's people who hold no ticket on the race at hand, and counts them all.
func (q Query) YetToBet() (guests []Player, of int) {
	lists := q.s.openLists()
	holds := func(tag engine.Tag) bool {
		return slices.ContainsFunc(lists, func(l openList) bool {
			return l.race == q.s.meet.Race && len(l.byOwner[tag]) > 0
		})
	}
	people := slices.DeleteFunc(q.tonightsGuests(), Player.Computer)
	of = len(people)
	return slices.DeleteFunc(people, func(p Player) bool { return holds(p.Tag) }), of
}
