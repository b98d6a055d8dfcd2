package leaguetest

import (
	"fmt"
	"slices"
	"time"

	"hhr/engine/money"
)

// A player comes at the same hour by their own clocks. Their tag stands for their key.
type player struct {
	tag      string
	zone     *time.Location
	hour     int
	lastDay  int
	firstBid string // the number of a fine horse, and the most that they would pay; optional
	record

	day  []row       // the calendar, on this visit
	free money.Cents // as the visit began
}

// pocketMoney is the least with which anyone plays.
const pocketMoney = 50_000 * money.Dollar

// visit has a player catch up, see that all is as their own record says, and then play.
func (s *season) visit(p *player, play func()) {
	from := time.Now()
	if !p.joined {
		s.join(p)
	}
	s.checkNoTelltales(p)
	s.readCalendar(p)
	s.readNews(p)
	s.readMail(p)
	s.checkLodged(p)
	s.checkStable(p)
	s.checkCash(p)
	play()
	s.visits = append(s.visits, span{from, time.Now()})
	s.tally["visits"]++
}

// list gives a command, after the time that it takes to type, and returns its table.
func (s *season) list(p *player, line string) []row {
	s.t.Helper()
	sleep(5 * time.Second)
	return parseRows(s.want(p.tag, line+" --format csv", ""))
}

func (s *season) join(p *player) {
	answer := s.want(p.tag, fmt.Sprintf("join %s Friend %[1]s --gate %s", p.tag, s.server.Gatehouse.Word()), "Welcome")
	p.joined, p.cash = true, dollars(find(`you have (\S+)\.`, answer)[0])
	if p.firstBid != "" {
		s.lodge(p, "bid "+p.firstBid+" --yes")
	}
}

func (s *season) readCalendar(p *player) {
	p.day = s.list(p, "calendar")
	for _, r := range p.day {
		if r["state"] == "drawn" {
			s.closes[r.raceID()] = r.time("closes")
		}
	}
}

func (s *season) play(p *player) {
	p.lastPlayed = time.Now()
	s.write(p)
	if p.free < pocketMoney {
		return
	}
	s.answerOffers(p)
	switch {
	case p.day[0]["state"] == "drawn":
		s.bet(p)
		s.bet(p)
		s.claim(p)
	case p.day[0].time("closes").Before(onDay(days, 0, london)):
		s.enter(p)
		s.bid(p)
	}
	s.withdraw(p)
	s.giveOrders(p)
	s.offer(p)
	if s.oneIn(30) {
		s.kill("during a visit")
		s.checkLodged(p)
	}
}

func (s *season) bet(p *player) {
	amount := s.telltale(100)
	line := fmt.Sprintf("bet %s %d %d --race %s",
		pick(s, []string{"W", "P", "S"}), amount, 1+s.chance.IntN(8), pick(s, p.day)["race"])
	if s.tally["bets lodged"]%40 == 10 {
		s.killInMidWrite(p, line)
	}
	s.lodge(p, line)
}

// claim goes for one of the first two runners, so that some claims clash.
func (s *season) claim(p *player) {
	race := pick(s, p.day)
	runners := s.list(p, "claim --race "+race["race"])
	claimed := slices.ContainsFunc(p.lodged, func(l lodging) bool { return l.isClaimIn(race.raceID()) })
	if len(runners) < 2 || claimed || runners[0].money("price") > p.free/5 {
		return
	}
	s.lodge(p, fmt.Sprintf("claim %s --race %s --yes", pick(s, runners[:2])["post"], race["race"]))
}

// bid goes for one of the two cheapest horses that fit a race, so that some are contested.
func (s *season) bid(p *player) {
	race := pick(s, p.day[:2])["race"]
	horses := s.list(p, "auction --race "+race)
	if len(horses) < 2 {
		return
	}
	h := pick(s, horses[len(horses)-2:])
	bidding := slices.ContainsFunc(p.lodged, func(l lodging) bool { return l.kind == "bid" })
	entered := slices.ContainsFunc(s.list(p, "stable"), func(r row) bool { return r["entered"] == race })
	if bidding || entered || h.money("value") > p.free/2 {
		return
	}
	most := s.telltale(int(h.money("value")/money.Dollar) + 1000 + s.chance.IntN(1000))
	s.lodge(p, fmt.Sprintf("bid %s %d --race %s --yes", h["id"], most, race))
}

func (s *season) withdraw(p *player) {
	if len(p.lodged) == 0 || !s.oneIn(3) {
		return
	}
	r := pick(s, s.list(p, "lodged"))
	s.unseen("withdraw", func() { s.want(p.tag, "withdraw "+r["number"], "is withdrawn") })
	s.settle(p, "withdrawn", func(l lodging) bool { return l == r.lodging() })
}

// enter enters a horse in one of the day's races, if any fits.
func (s *season) enter(p *player) {
	fits := slices.DeleteFunc(s.list(p, "enter"), func(r row) bool {
		return r.int("race") > p.day[len(p.day)-1].int("race") || r.money("fee") > p.free/20 || s.onOffer(r["name"])
	})
	if len(fits) == 0 {
		return
	}
	r := pick(s, fits)
	s.want(p.tag, fmt.Sprintf("enter %s %s --yes", r["id"], r["race"]), "is entered")
	p.payFees(r["name"], r.money("fee")+r.money("supplement"))
	s.tally["entries"]++
}

func (s *season) giveOrders(p *player) {
	stable := s.list(p, "stable")
	if len(stable) == 0 || s.oneIn(2) {
		return
	}
	h, plan := pick(s, stable), pick(s, []string{"lead", "wait", "rail", "wide"})
	s.unseen("orders", func() { s.want(p.tag, "orders "+h["id"]+" "+plan, "The jockey of") })
	p.orders[h["name"]] = plan
	s.tally["orders"]++
}
