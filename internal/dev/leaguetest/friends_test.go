package leaguetest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"hhr/engine/money"
	"hhr/internal/game"
)

// An offer is of a horse for sale.
type offer struct {
	horse    string
	price    money.Cents
	buyer    *player
	answer   string   // the buyer's, if they have given one
	outcomes []string // as the seller's news has it
}

func (s *season) onOffer(horse string) bool {
	for _, o := range s.offers {
		if o.horse == horse && len(o.outcomes) == 0 {
			return true
		}
	}
	return false
}

// offer offers an idle horse at over its value, while there is time for that to lapse.
func (s *season) offer(p *player) {
	idle := slices.DeleteFunc(s.list(p, "stable"), func(r row) bool {
		return r["entered"] != "" || s.onOffer(r["name"])
	})
	buyer := s.friendOf(p)
	if len(idle) == 0 || !buyer.joined || time.Now().After(onDay(days-8, 0, london)) || s.oneIn(3) {
		return
	}
	h := pick(s, idle)
	price := h.money("value").Percent(120).Floor(20 * money.Dollar)
	line := fmt.Sprintf("offer %s %d %s --yes", h["id"], price/money.Dollar, buyer.tag)
	answer := s.want(p.tag, line, "It stands until")
	s.offers[number(find(`Offer (\d+):`, answer)[0])] = &offer{horse: h["name"], price: price, buyer: buyer}
}

// answerOffers leaves some for another day.
func (s *season) answerOffers(p *player) {
	for _, r := range s.list(p, "offer") {
		o := s.offers[r.int("offer")]
		switch {
		case r["to_answer"] != "true" || s.oneIn(3):
		case o.price > p.free/4 || s.oneIn(3):
			s.want(p.tag, "decline "+r["offer"], "is off")
			o.answer = "was declined"
		default:
			s.want(p.tag, "accept --yes "+r["offer"], "Done")
			o.answer = "was agreed"
			p.buy(o.horse, o.price, time.Now())
			p.free -= o.price
		}
	}
}

func (s *season) friendOf(p *player) *player {
	return pick(s, slices.DeleteFunc(slices.Clone(s.players), func(other *player) bool { return other == p }))
}

// A letter is known by its text.
type letter struct {
	from       string
	to, readBy []string
}

func (s *season) write(p *player) {
	friend := s.friendOf(p)
	if !friend.joined || s.oneIn(2) {
		return
	}
	text := "Letter " + strconv.Itoa(len(s.letters)) + " of the season."
	answer, done := s.try(p.tag, "mail "+friend.tag+" "+text)
	if done {
		s.letters[text] = &letter{from: p.tag, to: []string{friend.tag}}
	} else if !strings.Contains(answer, "unread") {
		s.t.Fatalf("%s could not write to %s: %s", p.tag, friend.tag, answer)
	}
}

func (s *season) writeToAll(text string) {
	s.want(s.marshall, fmt.Sprintf("mail %s %s", game.AllPlayers, text), "")
	l := &letter{from: string(game.Marshall)}
	for _, p := range s.players {
		l.to = append(l.to, p.tag)
	}
	s.letters[text] = l
}

func (s *season) readMail(p *player) {
	for _, r := range s.list(p, "mail") {
		l := s.letters[r["text"]]
		if l == nil || l.from != r["from"] {
			s.t.Fatalf("%s has a letter that was not sent: %v", p.tag, r)
		}
		l.readBy = append(l.readBy, p.tag)
	}
}
