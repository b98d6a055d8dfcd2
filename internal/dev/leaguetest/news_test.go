package leaguetest

import (
	"cmp"
	"strings"
	"time"

	"hhr/engine/money"
)

// An item is one piece of a player's news, with the groups of the pattern that it matches.
type item struct {
	*season
	*player
	row   row
	at    time.Time
	parts []string
}

const sum = `(\$\d+(?:,\d{3})*(?:\.\d\d)?)`

// readings say what a player writes down for each kind of news. Every one that matches applies.
var readings = []struct {
	pattern string
	note    func(item)
}{
	{`^You bought (.+) for ` + sum + `\.`, item.bought},
	{`^(.+) went to \S+ for .* You had bid`, func(i item) { i.settleOn("bid", "outbid") }},
	{`^Your bid for (.+) has lapsed`, func(i item) { i.settleOn("bid", "lapsed") }},
	{`^(.+) was shut out of race`, func(i item) { i.cash += i.fees[i.parts[0]] }},
	{`^Race \d+: ` + sum + ` .* (lost|paid \S+)\.$`, item.betRun},
	{`^Race (\d+): ` + sum + ` .* was not taken, and cost nothing`, item.betRefused},
	{`^You claimed (.+) in race \d+, for ` + sum, item.claimed},
	{`^Your claim on (.+) has lapsed`, func(i item) { i.settleOn("claim", "lapsed") }},
	{`claim (on it )?cost nothing`, func(i item) { i.settleClaim("lost") }},
	{`, and earned ` + sum + `\. Class`, func(i item) { i.cash += dollars(i.parts[0]) }},
	{`\. Class \d+, from \d+\.`, func(item) {}},
	{`^Meet \d+ is over, .* You were \d+\w\w of \d+, .* has opened, with entries until`, func(item) {}},
	{`^Season \d+ is over\.`, func(item) {}},
	{`claimed it, for ` + sum, func(i item) { i.sell(i.row["horse"], lessCommission(dollars(i.parts[0])), i.at) }},
	{`^Offer \d+ was put to you`, func(item) {}},
	{`^Offer (\d+) (was agreed|was declined|has lapsed|is void)`, item.offerEnded},
	{`^Feed left you owing .* paid by (.+), your cheapest`, item.billed},
	{`^(.+) was cashed in for ` + sum, item.soldUp},
	{`^You were marked as away`, func(i item) { i.away = span{i.at, time.Now()} }},
	{`^The track was down, so the racing of (.+) has moved to (.+)\.`, item.moved},
}

func (s *season) readNews(p *player) {
	for _, r := range s.list(p, "news") {
		p.news++
		if r.int("no") != p.news {
			s.t.Fatalf("%s's item %d is %v", p.tag, p.news, r)
		}
		known := false
		for _, reading := range readings {
			if parts := find(reading.pattern, r["words"]); parts != nil {
				reading.note(item{s, p, r, r.time("time"), parts})
				known = true
			}
		}
		if !known {
			s.t.Fatalf("%s did not expect the news %v", p.tag, r)
		}
	}
}

// settleOn settles a bid or a claim on the horse that the item names.
func (i item) settleOn(kind, how string) lodging {
	return i.settle(i.player, how, func(l lodging) bool { return l.kind == kind && l.horse == i.parts[0] })
}

func (i item) bought() {
	bid, price := i.settleOn("bid", "won"), dollars(i.parts[1])
	if price > bid.amount {
		i.t.Errorf("%s bid %v, and paid %v", i.tag, bid.amount, price)
	}
	i.buy(bid.horse, price, i.at)
	if strings.Contains(i.row["words"], "It is entered") {
		i.payFees(bid.horse, bid.held-bid.amount)
	}
}

func (i item) betRun() {
	bet := i.settle(i.player, "run", func(l lodging) bool {
		return l.kind == "bet" && l.raceID == i.row.raceID() && l.amount == dollars(i.parts[0])
	})
	i.tickets = append(i.tickets, bet)
	i.cash -= bet.held
	if paid, won := strings.CutPrefix(i.parts[1], "paid "); won {
		i.cash += dollars(paid)
	}
}

func (i item) betRefused() {
	i.settle(i.player, "refused", func(l lodging) bool {
		return l.kind == "bet" && l.race == number(i.parts[0]) && l.amount == dollars(i.parts[1])
	})
}

func (i item) settleClaim(how string) lodging {
	claim := i.settle(i.player, how, func(l lodging) bool { return l.isClaimIn(i.row.raceID()) })
	i.claims = append(i.claims, claim)
	return claim
}

func (i item) claimed() {
	claim := i.settleClaim("won")
	i.buy(claim.horse, claim.held, i.at)
}

func (i item) offerEnded() {
	o, outcome := i.offers[number(i.parts[0])], i.parts[1]
	if o.buyer == i.player {
		return
	}
	o.outcomes = append(o.outcomes, outcome)
	i.tally["offers: "+outcome]++
	if outcome == "is void" && strings.Contains(i.row["words"], "no longer has "+o.horse) {
		o.answer = cmp.Or(o.answer, outcome)
	}
	if outcome == "was agreed" {
		i.sell(o.horse, lessCommission(o.price), i.at)
	}
}

func lessCommission(price money.Cents) money.Cents { return price - price.Percent(5) }

func (i item) billed() {
	if i.billedAt.IsZero() {
		i.billedAt = i.at
	}
	i.deadlines = append(i.deadlines, londonTime(i.parts[0]))
}

func (i item) soldUp() {
	i.sell(i.parts[0], dollars(i.parts[1]), i.at)
	i.soldUpAt = i.at
}

func (i item) moved() {
	i.outages++
	from, to := londonTime(i.parts[0]), londonTime(i.parts[1])
	if !from.Equal(i.missed) || !to.Equal(firstPostAfter(i.missed)) {
		i.t.Errorf("the outage was over %v, and %s is told: %s", i.missed, i.tag, i.row["words"])
	}
}

func firstPostAfter(at time.Time) time.Time {
	for _, post := range postTimes() {
		if post.After(at) {
			return post
		}
	}
	return time.Time{}
}
