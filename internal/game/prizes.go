package game

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game/handicap"
	"hhr/internal/game/night"
)

// The lengths of the lists that are kept for a winner's circle and a prize-giving.
const (
	maxBestTickets = 5
	MaxPlacings    = night.MaxGuests
)

// Highlights are the players' most notable winning tickets that one race settled.
type Highlights struct {
	Best    []Ticket `json:"best,omitempty"`   // by profit, the biggest first
	Longest Ticket   `json:"longest,omitzero"` // that paid the most for each dollar
	Team    Team     `json:"team,omitzero"`    // that owned the best-placed of the players' runners, if one did
}

// A Team is a syndicate as it was at a race. A race night's are broken up as soon as the last is run.
type Team struct {
	Name    string   `json:"name"`
	Members []string `json:"members"` // their names
}

// BestOwned returns the place, from 1, of the first finisher that is not the Track's, or zero.
func (r Result) BestOwned() int {
	return slices.IndexFunc(r.Finishers, func(f Finisher) bool { return f.Horse.Owner != engine.Track }) + 1
}

func (s *State) bestTeam(r Result) (team Team) {
	place := r.BestOwned()
	if place == 0 {
		return team
	}
	y := s.syndicates[r.Finishers[place-1].Horse.Owner]
	team.Name = y.Name
	for _, m := range y.Members {
		team.Members = append(team.Members, s.ownerName(m.Tag))
	}
	return team
}

// Profit is what a settled ticket won, beyond its cost.
func (t Ticket) Profit() money.Cents { return t.Worth - t.Cost }

// times is how many times its cost a ticket paid, in hundredths.
func (t Ticket) times() money.Cents { return t.Worth.Scale(100, int64(max(t.Cost, 1))) }

// note takes in a ticket that has been settled. Of two alike, the earlier stands.
func (h *Highlights) note(t Ticket) {
	if t.Owner == "" || t.Owner == engine.Track || t.Profit() <= 0 {
		return
	}
	if t.times() > h.Longest.times() {
		h.Longest = t
	}
	at := len(h.Best)
	for at > 0 && t.Profit() > h.Best[at-1].Profit() {
		at--
	}
	if at < maxBestTickets {
		h.Best = slices.Insert(h.Best[:min(len(h.Best), maxBestTickets-1)], at, t)
	}
}

// Prizes are the outcome of a meet. An award that nobody earned is zero.
type Prizes struct {
	Players  int       `json:"players"`
	Placings []Placing `json:"placings,omitempty"` // the first MaxPlacings, the winner first

	BestBet     BetAward   `json:"best_bet,omitzero"`     // the biggest profit on one ticket
	LongestShot BetAward   `json:"longest_shot,omitzero"` // the winning ticket at the longest odds
	BestHorse   HorseAward `json:"best_horse,omitzero"`   // the winner with the best speed figure; a player's if any
	WoodenSpoon Placing    `json:"wooden_spoon,omitzero"` // the last of those who stayed, unless they won too
}

// A BetAward is a ticket, with the names that go with it.
type BetAward struct {
	Ticket Ticket `json:"ticket"`
	Name   string `json:"name"`  // of its holder
	Horse  string `json:"horse"` // the first that it names
}

// A HorseAward is a horse's win.
type HorseAward struct {
	Feat
	Name   string `json:"name,omitzero"` // of its owner, unless that is the Track
	Figure int    `json:"figure"`
}

// prizes sums up the meet that is closing. With no race or no player there are none.
func (s *State) prizes() Prizes {
	placings := s.placings()
	if len(placings) == 0 || len(s.meet.Results) == 0 {
		return Prizes{}
	}
	p := Prizes{
		Players:   len(placings),
		Placings:  slices.Clone(placings[:min(len(placings), MaxPlacings)]),
		BestHorse: s.bestHorse(),
	}
	for _, placing := range placings {
		if placing.Left == 0 && placing.Rank > 1 {
			p.WoodenSpoon = placing
		}
	}
	var meet Highlights
	for _, r := range s.meet.Results {
		for _, t := range r.Highlights.Best {
			meet.note(t)
		}
		meet.note(r.Highlights.Longest)
	}
	if len(meet.Best) > 0 {
		p.BestBet, p.LongestShot = s.betAward(meet.Best[0]), s.betAward(meet.Longest)
	}
	return p
}

func (s *State) betAward(t Ticket) BetAward {
	award := BetAward{Ticket: t, Name: s.ownerName(t.Owner)}
	for _, r := range s.meet.Results {
		if r.Race != t.Race || r.Void() {
			continue
		}
		// A wheel or a box names no first horse, and so has the winner.
		at := slices.IndexFunc(r.Finishers, func(f Finisher) bool { return f.Post == int(t.Bet.Pick[0]) })
		award.Horse = r.Finishers[max(at, 0)].Horse.Name
	}
	return award
}

func (s *State) bestHorse() (best HorseAward) {
	owned := func(a HorseAward) int { return min(len(a.Name), 1) }
	for _, r := range s.meet.Results {
		if r.Void() {
			continue
		}
		winner := r.Finishers[0]
		award := HorseAward{
			Feat:   Feat{r.Meet, r.Race, winner.Horse.Name, winner.Horse.Owner},
			Name:   s.ownerName(winner.Horse.Owner),
			Figure: handicap.Run{Furlongs: r.Conditions.Furlongs, Time: winner.Time}.Figure(),
		}
		if best.Race == 0 || cmp.Or(owned(award)-owned(best), award.Figure-best.Figure) > 0 {
			best = award
		}
	}
	return best
}

// ownerName returns the name of a player, even one who has left, or of a syndicate.
func (s *State) ownerName(owner engine.Tag) string {
	if p := s.players[owner]; p != nil {
		return p.Name
	}
	return s.syndicates[owner].Name
}

// OwnerName returns the name of a player, even one who has left, or of a syndicate. For the Track it is empty.
func (q Query) OwnerName(owner engine.Tag) string { return q.s.ownerName(owner) }
