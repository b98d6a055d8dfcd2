package game

import (
	"cmp"
	"slices"

	"hhr/engine"
)

// FullStandings is Standings with the guests who have left a race night, as Retired players with what they had.
// They stay until a race of the next meet has been run. For that long, those who are level share a rank.
func (q Query) FullStandings(from, n int) Page[Standing] {
	rows, ok := q.s.nightStandings()
	if !ok {
		return q.Standings(from, n)
	}
	return page(len(rows), from, n, func(i int) Standing { return rows[i] })
}

// RowInFullStandings returns the index of a player who has not left, or -1.
func (q Query) RowInFullStandings(tag engine.Tag) int {
	rows, ok := q.s.nightStandings()
	if !ok {
		return q.Rank(tag) - 1
	}
	return slices.IndexFunc(rows, func(row Standing) bool { return row.Player.Tag == tag && !row.Player.Retired })
}

// FullStanding returns the row in FullStandings of a player who has not left, and how many rows there are.
// Both are zero if there is none. It copies no other row, since every page of a phone's asks for it.
func (q Query) FullStanding(tag engine.Tag) (own Standing, of int) {
	at, rows := q.Rank(tag)-1, q.s.ranked()
	if at < 0 {
		return own, 0
	}
	gone, night := q.s.goneHome()
	if !night {
		all := q.Standings(at, 1)
		return all.Items[0], all.Total
	}
	own = rows[at]
	own.Rank, own.Cash, own.Worth = 1, q.s.cash(tag), wholeDollars(own.Worth)
	for _, row := range rows[:at] {
		if wholeDollars(row.Worth) > own.Worth {
			own.Rank++
		}
	}
	for _, p := range gone {
		if p.Worth > own.Worth {
			own.Rank++
		}
	}
	return own, len(rows) + len(gone)
}

func (s *State) nightStandings() ([]Standing, bool) {
	gone, ok := s.goneHome()
	if !ok {
		return nil, false
	}
	rows := slices.Clone(s.ranked())
	for i := range rows {
		rows[i].Cash, rows[i].Worth = s.cash(rows[i].Player.Tag), wholeDollars(rows[i].Worth)
	}
	for _, p := range gone {
		player := Player{Tag: p.Tag, Name: p.Name, Silks: p.Silks, Retired: true}
		rows = append(rows, Standing{Player: player, Cash: p.Worth, Worth: p.Worth})
	}
	slices.SortStableFunc(rows, func(a, b Standing) int { return cmp.Compare(b.Worth, a.Worth) })
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && rows[i].Worth == rows[i-1].Worth {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows, true
}

// goneHome lists who has left the night that is going on or just over, and reports whether there is one.
func (s *State) goneHome() (gone []Placing, night bool) {
	if s.meet.Night != nil {
		return s.meet.Left, true
	}
	if s.lastMeet == nil || !s.lastMeet.Night || len(s.meet.Results) > 0 {
		return nil, false
	}
	for _, p := range s.lastMeet.Prizes.Placings {
		_, err := s.player(p.Tag)
		if p.Left != 0 || err != nil {
			gone = append(gone, p)
		}
	}
	return gone, true
}
