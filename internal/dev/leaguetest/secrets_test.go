package leaguetest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"
)

const stranger = "a watcher's key"

var (
	publicLooks    = []string{"calendar", "standings", "card", "odds", "results"}
	marshallsLooks = []string{"who", "rivals", "mail"}
	playersLooks   = []string{
		"lodged", "tickets", "balance", "stable", "orders", "claim", "bid", "offer", "news --unspoilt",
	}

	amounts = regexp.MustCompile(sum)
)

// telltale returns about so many dollars, in a number that ends in 7 and has not been used.
func (s *season) telltale(about int) int {
	amount := about/10*10 + 7
	for s.amounts[amount] {
		amount += 10
	}
	s.amounts[amount] = true
	return amount
}

// lookOn returns all that a key is told by some commands. A refusal is an answer too, unless it is for haste.
func (s *season) lookOn(key, flags string, lines []string) string {
	var seen strings.Builder
	for _, line := range lines {
		answer, _ := s.try(key, line+flags)
		if strings.Contains(answer, "the limit is") || strings.Contains(answer, "Try 'help'") {
			s.t.Fatalf("%s gave %q: %s", key, line, answer)
		}
		seen.WriteString(answer)
	}
	return seen.String()
}

// outsiders returns what a watcher and the Marshall can see of the track, and of each race of the day.
func (s *season) outsiders() string {
	looks := slices.Clone(publicLooks)
	day := s.office.View().League
	for race := day.Day.First; race <= day.Last; race++ {
		looks = append(looks, "card "+strconv.Itoa(race), "odds --race "+strconv.Itoa(race))
	}
	return s.lookOn(stranger, " --gate "+s.server.Gatehouse.Word(), looks) +
		s.lookOn(s.marshall, "", slices.Concat(looks, marshallsLooks))
}

// unseen does something secret. No time passes, so an outsider's answers must not change by a letter.
func (s *season) unseen(what string, do func()) {
	sleep(5 * time.Second)
	before := s.outsiders()
	do()
	if after := s.outsiders(); after != before {
		s.t.Fatalf("%v: %q shows: %s", time.Now().UTC(), what, cmp.Diff(before, after))
	}
	s.tally["secrets compared"]++
}

// checkNoTelltales looks for the amounts of the others' bets and bids, in all that a visitor or an outsider is told.
func (s *season) checkNoTelltales(visitor *player) {
	day := s.list(visitor, "calendar")
	looks := slices.Concat(publicLooks, playersLooks)
	secrets := map[string]string{}
	for _, p := range s.players {
		for _, l := range p.lodged {
			if p != visitor && l.isSecret(day[0]) {
				secrets[l.amount.String()] = p.tag
				looks = append(looks, "horse "+l.horse, "auction "+l.horse)
			}
		}
	}
	for _, own := range visitor.lodged { // with its fees, a bid may come to the same as another's
		delete(secrets, own.held.String())
	}
	delete(secrets, visitor.held().String())
	seen := s.outsiders()
	for _, line := range looks {
		sleep(time.Second)
		seen += s.lookOn(visitor.tag, "", []string{line})
	}
	for _, amount := range amounts.FindAllString(seen, -1) {
		if owner, ok := secrets[amount]; ok {
			line := find(`(.*`+regexp.QuoteMeta(amount)+`.*)`, seen)[0]
			s.t.Fatalf("%v: on %s's visit, %s's %s shows: %s", time.Now().UTC(), visitor.tag, owner, amount, line)
		}
	}
	s.tally["telltales sought"] += len(secrets)
}

// isSecret reports whether a bet or a bid still awaits its time, given the next race on the calendar.
func (l lodging) isSecret(next row) bool {
	toCome := l.meet == next.int("meet") && (l.race >= next.int("race") || l.race == 0 && next.int("race") == 1)
	return toCome && (l.kind == "bet" || l.kind == "bid" && next["state"] == "open")
}
