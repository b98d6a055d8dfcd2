package game

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
)

// A Review is how things stood at the close of a meet. It is kept so that the
// news of that meet reads the same all through the next.
type Review struct {
	Leaders Honours        `json:"leaders"`
	Broken  []BrokenRecord `json:"broken,omitempty"`
	Richest []Mover        `json:"richest,omitempty"` // the top of the standings
	Gainer  Mover          `json:"gainer,omitzero"`   // whose worth rose most, if anyone's did
	Loser   Mover          `json:"loser,omitzero"`
}

// A BrokenRecord is a new track record, with the one that stood as its meet began.
type BrokenRecord struct {
	New TrackRecord `json:"new"`
	Old TrackRecord `json:"old"`
}

// A Mover is a player's place in the standings, against that of the meet before.
type Mover struct {
	Tag     engine.Tag  `json:"tag"`
	Name    string      `json:"name"`
	Worth   money.Cents `json:"cents"`
	Change  money.Cents `json:"change,omitzero"`
	Rank    int         `json:"rank"`
	WasRank int         `json:"was,omitzero"` // zero after their first meet
}

// noteBroken remembers a time that beats a record from an earlier meet.
func (a *Almanac) noteBroken(mark TrackRecord) {
	i := slices.IndexFunc(a.Records, func(r TrackRecord) bool { return r.Furlongs == mark.Furlongs })
	if i < 0 || mark.Time >= a.Records[i].Time {
		return
	}
	a.Broken = slices.Clone(a.Broken)
	if j := slices.IndexFunc(a.Broken, func(b BrokenRecord) bool { return b.New.Furlongs == mark.Furlongs }); j >= 0 {
		a.Broken[j].New = mark
	} else if old := a.Records[i]; old.Meet < mark.Meet {
		a.Broken = append(a.Broken, BrokenRecord{mark, old})
	}
}

// review sums up a meet whose closing worths have been noted.
func (s *State) review(meet int) Review {
	r := Review{Leaders: s.leaders(meet, Honoured), Broken: s.almanac.Broken}
	var all, returning []*Mover
	for _, p := range s.active {
		n := len(p.Worth)
		m := &Mover{Tag: p.Tag, Name: p.Name, Worth: p.Worth[n-1]}
		all = append(all, m)
		if n > 1 {
			m.Change = m.Worth - p.Worth[n-2]
			returning = append(returning, m)
		}
	}
	slices.SortStableFunc(returning, func(a, b *Mover) int { return cmp.Compare(b.Worth-b.Change, a.Worth-a.Change) })
	for i, m := range returning {
		m.WasRank = i + 1
	}
	slices.SortStableFunc(all, func(a, b *Mover) int { return cmp.Compare(b.Worth, a.Worth) })
	for i, m := range all {
		m.Rank = i + 1
		if i < Honoured {
			r.Richest = append(r.Richest, *m)
		}
		if m.Change > r.Gainer.Change {
			r.Gainer = *m
		}
		if m.Change < r.Loser.Change {
			r.Loser = *m
		}
	}
	return r
}
