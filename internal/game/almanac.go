package game

import (
	"cmp"
	"slices"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
)

// The length of a season, and of the lists in the almanac.
const (
	SeasonMeets = 10
	Honoured    = 5 // the places in each table that outlast their season
	maxPayoffs  = 10
	maxSeasons  = 100
	maxWorths   = 60
)

// SeasonOf returns the season that a meet is in, and its place there, both from 1.
func SeasonOf(meet int) (season, place int) {
	return (meet-1)/SeasonMeets + 1, (meet-1)%SeasonMeets + 1
}

// An Almanac is what the track remembers for good. Its slices are replaced and never changed.
type Almanac struct {
	Classic ClassicWin `json:"classic,omitzero"` // the latest, where time passes

	Records []TrackRecord  `json:"records,omitempty"` // one for each distance run, the shortest first
	Payoffs []BigPayoff    `json:"payoffs,omitempty"` // the biggest first
	Seasons []Honours      `json:"seasons,omitempty"` // the hall of fame, the latest last
	Broken  []BrokenRecord `json:"broken,omitempty"`  // in this meet, one for each distance
	Review  Review         `json:"review,omitzero"`   // of the last meet
}

// A Feat says who did something, and when.
type Feat struct {
	Meet  int        `json:"meet"`
	Race  int        `json:"race"`
	Horse string     `json:"horse"`
	Owner engine.Tag `json:"owner"`
}

// A TrackRecord is the best time at a distance.
type TrackRecord struct {
	Feat
	Furlongs int       `json:"furlongs"`
	Time     race.Time `json:"time"`
}

// A BigPayoff is a price to remember, with the winner of its race.
type BigPayoff struct {
	Feat
	Payoff tote.Payoff `json:"payoff"`
}

// Honours are the best of a season, the best first.
type Honours struct {
	Season  int      `json:"season"`
	Owners  []Leader `json:"owners,omitempty"`  // by purses won
	Bettors []Leader `json:"bettors,omitempty"` // by profit at the windows
	Horses  []Leader `json:"horses,omitempty"`  // by earnings
}

// A Leader is a player, or a horse with its owner's tag, in a season's table.
type Leader struct {
	Tag    engine.Tag  `json:"tag"`
	Name   string      `json:"name"`
	Amount money.Cents `json:"cents"`
	Starts int         `json:"starts,omitzero"`
	Wins   int         `json:"wins,omitzero"`
}

func (a Almanac) apply(s *State) error {
	s.almanac = a
	return nil
}

func (s *State) recordRace(r Result) {
	if r.Void() {
		return
	}
	for i, f := range r.Finishers {
		s.form[f.Horse.ID] = s.form[f.Horse.ID].after(r, i)
		for _, tag := range s.partners(f.Horse.Owner) {
			if p := s.players[tag]; p != nil {
				p.Season.Starts++
				if i == 0 {
					p.Season.Wins++
				}
			}
		}
	}
	winner, a := r.Finishers[0], &s.almanac
	feat := Feat{r.Meet, r.Race, winner.Horse.Name, winner.Horse.Owner}

	s.recordClassic(r, feat)

	mark := TrackRecord{feat, r.Conditions.Furlongs, winner.Time}
	a.noteBroken(mark)

	// The sorts are stable, so a record must be beaten and not just equalled.
	a.Records = append(slices.Clone(a.Records), mark)
	slices.SortStableFunc(a.Records, func(x, y TrackRecord) int {
		return cmp.Or(cmp.Compare(x.Furlongs, y.Furlongs), cmp.Compare(x.Time, y.Time))
	})
	a.Records = slices.CompactFunc(a.Records, func(x, y TrackRecord) bool { return x.Furlongs == y.Furlongs })

	a.Payoffs = slices.Clone(a.Payoffs)
	for _, p := range r.Prices {
		if p.Price > 0 {
			a.Payoffs = append(a.Payoffs, BigPayoff{feat, p})
		}
	}
	slices.SortStableFunc(a.Payoffs, func(x, y BigPayoff) int { return cmp.Compare(y.Payoff.Price, x.Payoff.Price) })
	a.Payoffs = a.Payoffs[:min(len(a.Payoffs), maxPayoffs)]
}

func (s *State) recordMeet(meet int) {
	for tag, stock := range s.stock() {
		p := s.players[tag]
		p.base = s.cash(tag) + stock
		p.Worth = append(slices.Clone(latest(p.Worth, maxWorths-1)), p.base)
	}
	s.almanac.Review, s.almanac.Broken = s.review(meet), nil
	if _, place := SeasonOf(meet); place < SeasonMeets {
		return
	}
	s.almanac.Seasons = append(slices.Clone(latest(s.almanac.Seasons, maxSeasons-1)), s.almanac.Review.Leaders)
	for _, p := range s.players {
		if s.time != nil {
			p.LastYear = p.Season
		}
		p.Season = Tally{}
	}
	for id, form := range s.form {
		form.Season = HorseTally{}
		s.form[id] = form
	}
}

// leaders returns the first n of each table of a meet's season so far.
func (s *State) leaders(meet, n int) Honours {
	season, _ := SeasonOf(meet)
	h := Honours{Season: season}
	for _, tag := range s.joined {
		p := s.players[tag]
		if p.Season.Purses > 0 {
			h.Owners = append(h.Owners, Leader{tag, p.Name, p.Season.Purses, p.Season.Starts, p.Season.Wins})
		}
		if p.Season.Wagering != 0 {
			h.Bettors = append(h.Bettors, Leader{Tag: tag, Name: p.Name, Amount: p.Season.Wagering})
		}
	}
	for _, horse := range s.Horses {
		if t := s.form[horse.ID].Season; t.Earnings > 0 {
			h.Horses = append(h.Horses, Leader{horse.Owner, horse.Name, t.Earnings, t.Starts, t.Wins})
		}
	}
	for _, table := range []*[]Leader{&h.Owners, &h.Bettors, &h.Horses} {
		slices.SortStableFunc(*table, func(a, b Leader) int { return cmp.Compare(b.Amount, a.Amount) })
		*table = slices.Clone((*table)[:min(n, len(*table))])
	}
	return h
}
