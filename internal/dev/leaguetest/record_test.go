package leaguetest

import (
	"maps"
	"slices"
	"time"

	"github.com/google/go-cmp/cmp"

	"hhr/engine/money"
	"hhr/internal/game"
)

// A record is what a player has written down, from the track's answers alone.
type record struct {
	joined bool
	cash   money.Cents // before feed
	lodged []lodging   // and not yet heard of
	deals  []deal
	orders map[string]string      // the plan for each horse that they own
	fees   map[string]money.Cents // the latest, for each horse

	tickets []lodging // the bets that were run
	claims  []lodging // and the claims, won or not
	news    int       // how many items they have read
	outages int       // how many they have been told of

	lastPlayed time.Time
	away       span
	billedAt   time.Time   // when they first could not pay
	deadlines  []time.Time // that they have been given since
	soldUpAt   time.Time
}

// A lodging has no number, for one that an outage puts back is given another.
type lodging struct {
	kind string
	raceID
	horse        string
	held, amount money.Cents // the amount is a bet's stake or a bid's maximum
}

func (l lodging) isClaimIn(race raceID) bool { return l.kind == "claim" && l.raceID == race }

// A deal is a horse that came or went.
type deal struct {
	horse  string
	at     time.Time
	horses int // 1 or -1
}

func newRecord() record {
	return record{orders: map[string]string{}, fees: map[string]money.Cents{}}
}

func (r *record) buy(horse string, price money.Cents, at time.Time) {
	r.cash -= price
	r.deals = append(r.deals, deal{horse, at, 1})
	r.orders[horse] = "none"
}

func (r *record) sell(horse string, price money.Cents, at time.Time) {
	r.cash += price
	r.deals = append(r.deals, deal{horse, at, -1})
	delete(r.orders, horse)
}

func (r *record) payFees(horse string, fees money.Cents) {
	r.cash -= fees
	r.fees[horse] = fees
}

func (r *record) held() (total money.Cents) {
	for _, l := range r.lodged {
		total += l.held
	}
	return total
}

// feed works out a player's bills: so much a horse for each race, at its draw, unless they were away.
func (s *season) feed(p *player) (total money.Cents) {
	for _, draw := range s.closes {
		away := !draw.Before(p.away.from) && draw.Before(p.away.to)
		for _, d := range p.deals {
			if !away && !d.at.After(draw) {
				total += money.Cents(d.horses) * game.FeedBill
			}
		}
	}
	return total
}

// lodge gives a command that lodges one thing, and writes down what its number stands for.
func (s *season) lodge(p *player, line string) {
	s.t.Helper()
	var answer string
	s.unseen(line, func() { answer = s.want(p.tag, line, "odged as number") })
	no := find(`as number (\d+)`, answer)[0]
	rows := s.list(p, "lodged")
	i := slices.IndexFunc(rows, func(r row) bool { return r["number"] == no })
	if i < 0 {
		s.t.Fatalf("%s was told %q, and has only %v", p.tag, answer, rows)
	}
	l := rows[i].lodging()
	p.lodged = append(p.lodged, l)
	p.free -= l.held
	s.tally[l.kind+"s lodged"]++
}

// settle strikes one thing off a player's list. To hear of a thing twice is to find it gone.
func (s *season) settle(p *player, how string, is func(lodging) bool) lodging {
	s.t.Helper()
	i := slices.IndexFunc(p.lodged, is)
	if i < 0 {
		s.t.Fatalf("%v: %s hears of something %s, which is not among %+v", time.Now().UTC(), p.tag, how, p.lodged)
	}
	l := p.lodged[i]
	p.lodged = slices.Delete(p.lodged, i, i+1)
	s.tally[l.kind+"s "+how]++
	return l
}

func (s *season) checkLodged(p *player) {
	var listed []lodging
	for _, r := range s.list(p, "lodged") {
		listed = append(listed, r.lodging())
	}
	same(s, p.tag+"'s lodgings", p.lodged, listed)
}

func (s *season) checkStable(p *player) {
	listed := map[string]string{}
	for _, r := range s.list(p, "stable") {
		listed[r["name"]] = r["orders"]
	}
	if !maps.Equal(p.orders, listed) {
		s.t.Fatalf("%v: %s's horses and orders: %s", time.Now().UTC(), p.tag, cmp.Diff(p.orders, listed))
	}
}

func (s *season) checkCash(p *player) {
	r := s.list(p, "balance")[0]
	want, held := p.cash-s.feed(p), p.held()
	if r.money("cash")-r.money("owed") != want || r.money("held") != held {
		s.t.Fatalf("%v: %s should have %v, with %v held, and has %v", time.Now().UTC(), p.tag, want, held, r)
	}
	p.free = r.money("free")
	if r.money("owed") > 0 {
		stated := find(`(?s)may\sgo\sfor\sit\sfrom\s(.*?)\.`, s.want(p.tag, "balance", "for feed"))[0]
		p.deadlines = append(p.deadlines, londonTime(oneLine(stated)))
	}
}

// same stops the test unless two lists have the same things, as many times each.
func same[T comparable](s *season, what string, want, got []T) {
	s.t.Helper()
	surplus := map[T]int{}
	for _, thing := range got {
		surplus[thing]++
	}
	for _, thing := range want {
		surplus[thing]--
	}
	maps.DeleteFunc(surplus, func(_ T, n int) bool { return n == 0 })
	if len(surplus) > 0 {
		s.t.Fatalf("%v: %s has too many, or too few, of %+v", time.Now().UTC(), what, surplus)
	}
}
