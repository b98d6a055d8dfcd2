package leaguetest

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"hhr/engine/money"
	"hhr/internal/game"
)

// checkRaceTimes wants every race once, in order and on the second, and none for the post time that was missed.
func (s *season) checkRaceTimes(j *journal) {
	var offs []time.Time
	var races []raceID
	for _, post := range postTimes() {
		if post.Equal(s.missed) {
			continue
		}
		for i := range min(racesPerDay, racesInMeet-len(races)%racesInMeet) {
			offs = append(offs, post.Add(time.Duration(i)*gap).UTC())
			races = append(races, raceID{1 + len(races)/racesInMeet, 1 + len(races)%racesInMeet})
		}
	}
	same(s, "the list of starts", offs, j.offs)
	if !slices.Equal(races, j.results) {
		s.t.Errorf("the races were %v, not %v", j.results, races)
	}
	for _, p := range s.players {
		if p.outages != 1 {
			s.t.Errorf("%s was told of the outage %d times", p.tag, p.outages)
		}
	}
}

// checkNobodyMet wants a quarter of an hour between visits, and between any visit and any race.
func (s *season) checkNobodyMet(j *journal) {
	const apart = 15 * time.Minute
	for i, v := range s.visits {
		if i > 0 && v.from.Sub(s.visits[i-1].to) < apart {
			s.t.Errorf("the visit at %v is on the heels of another", v.from)
		}
		for _, off := range j.offs {
			if off.After(v.from.Add(-apart)) && off.Before(v.to.Add(apart)) {
				s.t.Errorf("somebody was there for the race at %v", off)
			}
		}
	}
}

func (s *season) checkOffersAndLetters(j *journal) {
	for no, o := range s.offers {
		if want := cmp.Or(o.answer, "has lapsed"); !slices.Equal(o.outcomes, []string{want}) {
			s.t.Errorf("offer %d %s, and its maker was told %q", no, want, o.outcomes)
		}
	}
	var sent []string
	for text, l := range s.letters {
		same(s, "the list of readers of "+text, l.to, l.readBy)
		sent = append(sent, slices.Repeat([]string{text}, len(l.to))...)
	}
	same(s, "the journal's mail", sent, j.letters)
	s.tally["letters"] = len(sent)
}

// checkAgainstJournal wants one ticket for each bet that was run, one claim for each claim, and so on.
func (s *season) checkAgainstJournal(p *player, j *journal) {
	same(s, "what "+p.tag+" has heard nothing of", nil, p.lodged)
	var tickets []ticket
	for _, l := range p.tickets {
		tickets = append(tickets, ticket{l.raceID, l.held})
	}
	same(s, "the journal of "+p.tag+"'s tickets", tickets, j.tickets[p.tag])
	var claims []raceID
	for _, l := range p.claims {
		claims = append(claims, l.raceID)
	}
	same(s, "the journal of "+p.tag+"'s claims", claims, j.claims[p.tag])
	bought := 0
	for _, d := range p.deals {
		bought += max(d.horses, 0)
	}
	if bought != j.bought[p.tag] {
		s.t.Errorf("%s bought %d horses, and the journal has %d", p.tag, bought, j.bought[p.tag])
	}
	if want, got := p.cash-s.feed(p), j.ledger[money.Account(p.tag)]; got != want {
		s.t.Errorf("%s should have %v, and the ledger's entries come to %v", p.tag, want, got)
	}
}

// checkForcedSale wants a debtor to have a week, and every time that was stated. The sale then waits
// at most for the end of a race day that is drawn, which the outage may have put off to the next.
func (s *season) checkForcedSale(p *player) {
	if p.billedAt.IsZero() || p.soldUpAt.IsZero() {
		s.t.Fatalf("%s was in debt from %v, and sold up at %v", p.tag, p.billedAt, p.soldUpAt)
	}
	stated := slices.MaxFunc(p.deadlines, time.Time.Compare)
	latest := firstPostAfter(stated.Add(-time.Second)).Add(racesPerDay * gap)
	if p.soldUpAt.Sub(p.billedAt) < 7*24*time.Hour || p.soldUpAt.Before(stated) || p.soldUpAt.After(latest) {
		s.t.Errorf("%s was billed at %v, given until %v, and sold up at %v", p.tag, p.billedAt, stated, p.soldUpAt)
	}
}

// checkMarkedAway wants somebody who has stopped coming to have a week's grace, and then to pay nothing at all.
func (s *season) checkMarkedAway(p *player, j *journal) {
	if p.away.from.Sub(p.lastPlayed) < game.AbsentFor {
		s.t.Fatalf("%s last played at %v, and was marked away at %v", p.tag, p.lastPlayed, p.away.from)
	}
	for race, draw := range s.closes {
		if draw.Before(p.away.from) {
			continue
		}
		s.tally["races' feed spared"] += len(p.orders)
		if slices.Contains(j.paid[p.tag], race) {
			s.t.Errorf("%s was away, and paid something at %+v", p.tag, race)
		}
	}
}

// checkAllWasTried keeps the seasons from passing because nothing happened in them.
func checkAllWasTried(t *testing.T, tallies []map[string]int) {
	if t.Failed() {
		return
	}
	total := map[string]int{}
	for _, tally := range tallies {
		for what, n := range tally {
			total[what] += n
		}
	}
	t.Logf("in all: %v", total)
	for _, what := range []string{
		"bets run", "bets withdrawn", "bids won", "bids outbid", "claims won", "entries", "orders", "letters",
		"offers: was agreed", "offers: was declined", "offers: has lapsed", "races' feed spared", "telltales sought",
		"kills with the windows open", "kills in mid-race", "kills in mid-write",
	} {
		if total[what] == 0 {
			t.Errorf("no season had any %s", what)
		}
	}
}
