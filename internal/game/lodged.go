package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
)

// A player may have MaxLodgedEach things lodged, or fewer on a track so large that they would pass maxLodged.
const (
	MaxLodgedEach = 200
	maxLodged     = 100_000
)

// Lodged is a bet, a claim or a sealed bid that a league's player has made ahead of its time.
// Only they can see it. Its money is held back without moving, so no balance shows it either.
type Lodged struct {
	No    int         `json:"no"` // among its owner's, so that it says nothing of anyone else's
	Owner engine.Tag  `json:"owner"`
	Kind  LodgedKind  `json:"kind"`
	At    time.Time   `json:"at"`
	Held  money.Cents `json:"held"`

	Meet  int         `json:"meet"`
	Race  int         `json:"race,omitzero"` // for a bid, the race to enter the horse in, if any
	Bet   tote.Bet    `json:"bet,omitzero"`
	Post  int         `json:"post,omitzero"`  // of a claim
	Horse engine.ID   `json:"horse,omitzero"` // of a claim or a bid
	Name  string      `json:"name,omitzero"`  // of that horse, or of the one that a bet is on
	Max   money.Cents `json:"max,omitzero"`   // of a bid
}

// A LodgedKind says what is lodged.
type LodgedKind string

// The kinds.
const (
	LodgedBet   LodgedKind = "bet"
	LodgedClaim LodgedKind = "claim"
	LodgedBid   LodgedKind = "bid"
)

// String describes it, with no full stop.
func (l Lodged) String() string {
	switch {
	case l.Kind == LodgedClaim:
		return fmt.Sprintf("Race %d: a claim on %s, post %d", l.Race, l.Name, l.Post)
	case l.Kind == LodgedBid && l.Race != 0:
		return fmt.Sprintf("Up to %v for %s, to run in race %d", l.Max, l.Name, l.Race)
	case l.Kind == LodgedBid:
		return fmt.Sprintf("Up to %v for %s", l.Max, l.Name)
	case l.Name != "":
		return fmt.Sprintf("Race %d: %v, on %s", l.Race, l.Bet, l.Name)
	}
	return fmt.Sprintf("Race %d: %v", l.Race, l.Bet)
}

func (l Lodged) is(kind LodgedKind, race int) bool { return l.Kind == kind && l.Race == race }

func (l Lodged) apply(s *State) error {
	p := s.players[l.Owner]
	if p == nil {
		return fmt.Errorf("%.5q has something lodged, and is not a player", l.Owner)
	}
	p.LastLodged = max(p.LastLodged, l.No)
	s.lodged[l.Owner] = append(s.lodged[l.Owner], l)
	s.lodgedCount++
	return nil
}

// A lodging gathers and numbers what one command lodges.
type lodging struct {
	t      *turn
	added  map[engine.Tag]int
	events []Event
}

func (t *turn) lodging() *lodging { return &lodging{t: t, added: map[engine.Tag]int{}} }

func (g *lodging) add(l Lodged) {
	g.added[l.Owner]++
	l.No = g.t.players[l.Owner].LastLodged + g.added[l.Owner]
	l.Meet, l.At = g.t.meet.Number, g.t.now
	g.events = append(g.events, l)
}

// lodge returns the event that lodges one thing, if its owner has the room and the money.
// If it takes the place of another, freed is what that one held.
func (t *turn) lodge(l Lodged, freed money.Cents) ([]Event, error) {
	most, adds := min(MaxLodgedEach, maxLodged/len(t.active)), freed == 0
	switch {
	case adds && len(t.lodged[l.Owner]) >= most:
		return nil, fmt.Errorf("a player may have %d bets, claims and bids lodged at once", most)
	case adds && t.lodgedCount >= maxLodged:
		return nil, fmt.Errorf("the track holds %d bets, claims and bids, and is full", maxLodged)
	case t.cover(l.Owner, l.Held-freed) != nil:
		return nil, fmt.Errorf("%s does not have %v to spare", l.Owner, l.Held)
	}
	g := t.lodging()
	g.add(l)
	return g.events, nil
}

// mayLodge says why the actor can lodge nothing for a player, or returns nil.
// Not even the Marshall may, who could not see it afterwards.
func (t *turn) mayLodge(tag engine.Tag) error {
	_, err := t.player(tag)
	if err == nil && t.by != As(tag) {
		err = fmt.Errorf("only %s can do that", tag)
	}
	return firstError(t.leagueOnly(), err)
}

// heldAhead is the cash that backs what a player has lodged.
func (s *State) heldAhead(tag engine.Tag) money.Cents { return HeldBy(s.lodged[tag]) }

// HeldBy returns the money that some lodged things hold back.
func HeldBy(lodged []Lodged) money.Cents {
	return sum(lodged, func(l Lodged) money.Cents { return l.Held })
}

// allLodged lists what fits, of everyone's, the earliest first.
func (s *State) allLodged(fits func(Lodged) bool) (list []Lodged) {
	for _, own := range s.lodged {
		for _, l := range own {
			if fits(l) {
				list = append(list, l)
			}
		}
	}
	slices.SortFunc(list, func(a, b Lodged) int {
		return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Owner, b.Owner), cmp.Compare(a.No, b.No))
	})
	return list
}

func (s *State) dropLodged(fits func(Lodged) bool) {
	for _, tag := range slices.Collect(maps.Keys(s.lodged)) {
		s.dropLodgedOf(tag, fits)
	}
}

func (s *State) dropLodgedOf(tag engine.Tag, fits func(Lodged) bool) {
	kept := slices.DeleteFunc(s.lodged[tag], fits)
	s.lodgedCount -= len(s.lodged[tag]) - len(kept)
	s.lodged[tag] = kept
	if len(kept) == 0 {
		delete(s.lodged, tag)
	}
}

// lodgedTaken says that the time has come for everything of one kind on a race, or for all the bids.
type lodgedTaken struct {
	Kind LodgedKind `json:"kind"`
	Race int        `json:"race,omitzero"`
}

func (e lodgedTaken) apply(s *State) error {
	s.dropLodged(func(l Lodged) bool { return l.Kind == e.Kind && (l.Kind == LodgedBid || l.Race == e.Race) })
	return nil
}

// Lodged lists what the viewer has lodged, by number. Nobody may ask about another's.
func (q Query) Lodged() []Lodged { return slices.Clone(q.s.lodged[engine.Tag(q.by)]) }

// NextLodged returns the number that the next thing that the viewer lodges will have.
func (q Query) NextLodged() int {
	if p := q.s.players[engine.Tag(q.by)]; p != nil {
		return p.LastLodged + 1
	}
	return 0
}
