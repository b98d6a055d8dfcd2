package game

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// Limits on syndicates.
const (
	MaxMembers    = 100
	MaxShares     = 10_000 // in all
	MaxSyndicates = 1_000
	maxManaged    = 5 // by a player who forms them without the Marshall
)

// A Syndicate is an owner made up of players. A partnership is a small one.
type Syndicate struct {
	Tag     engine.Tag `json:"tag"`
	Name    string     `json:"name"`
	Members []Member   `json:"members"` // the manager first; never changed in place

	// InFull makes it a race night's team, in which each member pays and is paid the whole of every sum.
	// So a share is worth the same in a team of any size, and a late guest takes nothing from the others.
	InFull bool `json:"in_full,omitzero"`
}

// A Member is a player's part in a syndicate.
type Member struct {
	Tag    engine.Tag `json:"tag"`
	Shares int        `json:"shares"`
}

// Manager is the member who enters, rides and sells for the syndicate.
func (y Syndicate) Manager() engine.Tag { return y.Members[0].Tag }

// Shares returns how many shares a player has, and how many there are.
func (y Syndicate) Shares(tag engine.Tag) (own, all int) {
	for _, m := range y.Members {
		all += m.Shares
		if m.Tag == tag {
			own = m.Shares
		}
	}
	return own, all
}

// split divides a sum by shares, the odd cents to the manager.
func (y Syndicate) split(sum money.Cents) iter.Seq2[engine.Tag, money.Cents] {
	shares := make([]int, len(y.Members))
	for i, m := range y.Members {
		shares[i] = m.Shares
	}
	return func(yield func(engine.Tag, money.Cents) bool) {
		for i, part := range sum.Split(shares) {
			if y.InFull {
				part = sum
			}
			if !yield(y.Members[i].Tag, part) {
				return
			}
		}
	}
}

// part is one player's part of a sum.
func (y Syndicate) part(tag engine.Tag, sum money.Cents) money.Cents {
	for member, part := range y.split(sum) {
		if member == tag {
			return part
		}
	}
	return 0
}

// with returns the syndicate with a player's shares changed by some number.
func (y Syndicate) with(tag engine.Tag, change int) Syndicate {
	y.Members = slices.Clone(y.Members)
	if i := slices.IndexFunc(y.Members, func(m Member) bool { return m.Tag == tag }); i >= 0 {
		y.Members[i].Shares += change
	} else {
		y.Members = append(y.Members, Member{tag, change})
	}
	y.Members = slices.DeleteFunc(y.Members, func(m Member) bool { return m.Shares == 0 })
	return y
}

func (s *State) isSyndicate(tag engine.Tag) bool {
	_, ok := s.syndicates[tag]
	return ok
}

// selectSyndicates lists those that keep accepts, in order of tag.
func (s *State) selectSyndicates(keep func(Syndicate) bool) []Syndicate {
	var list []Syndicate
	for _, y := range s.syndicates {
		if keep(y) {
			list = append(list, y)
		}
	}
	slices.SortFunc(list, func(a, b Syndicate) int { return cmp.Compare(a.Tag, b.Tag) })
	return list
}

func (s *State) syndicatesOf(tag engine.Tag) []Syndicate {
	return s.selectSyndicates(func(y Syndicate) bool {
		return slices.ContainsFunc(y.Members, func(m Member) bool { return m.Tag == tag })
	})
}

// partners lists the players behind an owner.
func (s *State) partners(owner engine.Tag) []engine.Tag {
	y, ok := s.syndicates[owner]
	if !ok {
		if owner == engine.Track {
			return nil
		}
		return []engine.Tag{owner}
	}
	tags := make([]engine.Tag, len(y.Members))
	for i, m := range y.Members {
		tags[i] = m.Tag
	}
	return tags
}

func (s *State) checkSyndicate(y Syndicate) error {
	if tag, err := engine.ParseTag(string(y.Tag)); err != nil || tag != y.Tag {
		return errors.New("a syndicate's tag is 2 to 5 capitals and digits, a letter first, and not TRACK")
	}
	if len(y.Members) < 1 || len(y.Members) > MaxMembers {
		return fmt.Errorf("a syndicate has at most %d members, and at least one", MaxMembers)
	}
	all := 0
	for i, m := range y.Members {
		if _, err := s.player(m.Tag); err != nil {
			return err
		}
		if slices.ContainsFunc(y.Members[:i], func(other Member) bool { return other.Tag == m.Tag }) {
			return fmt.Errorf("%s is named twice", m.Tag)
		}
		if m.Shares < 1 || m.Shares > MaxShares-all {
			return fmt.Errorf("each member has at least 1 share, of at most %d in all", MaxShares)
		}
		all += m.Shares
	}
	return checkName("a syndicate's name", y.Name, MaxPlayerName)
}

// Dissolve ends a syndicate that has no horses.
type Dissolve struct{ Tag engine.Tag }

func (c Dissolve) decide(t *turn) ([]Event, error) {
	if !t.isSyndicate(c.Tag) {
		return nil, errors.New("there is no such syndicate")
	}
	if err := t.actFor(c.Tag); err != nil && t.by != Marshall {
		return nil, err
	}
	if t.meet.Night != nil {
		return nil, errors.New("a team stays together for the night")
	}
	if len(t.stable(c.Tag)) > 0 {
		return nil, fmt.Errorf("%s must sell its horses first", c.Tag)
	}
	return []Event{syndicateSet{Syndicate{Tag: c.Tag}}}, t.notBidding(c.Tag)
}

// syndicateSet forms or changes a syndicate, or with no members dissolves it.
type syndicateSet struct {
	Syndicate Syndicate `json:"syndicate"`
}

func (e syndicateSet) apply(s *State) error {
	s.ranking = nil
	if len(e.Syndicate.Members) == 0 {
		delete(s.syndicates, e.Syndicate.Tag)
		return nil
	}
	s.syndicates[e.Syndicate.Tag] = e.Syndicate
	return s.checkSyndicate(e.Syndicate)
}

// ShareValue is what so many of a syndicate's shares are worth, by its horses.
func (q Query) ShareValue(y Syndicate, shares int) money.Cents {
	_, all := y.Shares("")
	return sum(q.s.stable(y.Tag), q.s.time.FairPrice).Scale(int64(shares), int64(all))
}
