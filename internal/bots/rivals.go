package bots

import (
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/bots/owner"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

const (
	// bidWait is how long a rival takes over a bid that people are following.
	bidWait = 1100 * time.Millisecond

	// maxAsksEach is how many horses a rival asks the computer Marshall for, before one race.
	maxAsksEach = 4

	// A human Marshall is asked for so many horses before one race, and has no more than so many waiting.
	maxAsks, maxWaiting = 2, 3
)

// The rivals take turns, until a whole round passes in which none of them acts.
type rivals struct {
	track track
	seed  uint64
	list  []game.Player

	seen    summary // of the view that they last considered
	idle    int     // how many of them in a row have had nothing to do in it
	next    int     // whose turn it is
	bidding bool    // one of them means to bid, and is waiting for bidWait to pass
	asked   map[engine.Tag]int
	asks    int // of all the rivals, before this race
}

// A summary is everything in a view that a rival would act on. It leaves out
// the bets, so that the rivals do not think again at every one of a crowd's.
type summary struct {
	step                        presence.Step
	register                    *engine.Horse // a Register is replaced, and never changed
	request                     *game.Request // and so are the requests
	time                        *game.Time    // and the farms and the yearling sale
	auction                     game.Auction
	posts                       tote.Field
	players, offers, debts      int
	entries, announced, riders  int
	automatic, lineUp, betsOpen bool
}

func summarize(v *game.View, now time.Time) summary {
	s := summary{
		step: presence.StepOf(v), players: v.Players, offers: v.OfferMark, debts: len(v.Debts),
		announced: v.Announced(), automatic: v.Automatic, time: v.Time,
	}
	if len(v.Register) > 0 {
		s.register = &v.Register[0]
	}
	if len(v.Requests) > 0 && v.Auction == nil {
		s.request = &v.Requests[0]
	}
	if a := v.Auction; a != nil {
		s.auction = game.Auction{Horse: a.Horse, Minimum: a.Minimum, Bid: a.Bid}
	}
	for _, r := range v.Card {
		s.entries += len(r.Entries)
	}
	if f := v.Field; f != nil {
		s.posts, s.riders, s.lineUp = f.Posts, len(f.Asks), f.LineUp
		s.betsOpen = v.Phase == game.Betting && !f.HoldsBets(now)
	}
	return s
}

// missed reports whether the rivals have yet to think about a view.
func (r *rivals) missed(v *game.View) bool { return summarize(v, r.track.Now()) != r.seen }

// play goes round the rivals until one of them acts, and reports whether one has.
func (r *rivals) play(v *game.View, followed bool) (acted bool, err error) {
	now := r.track.Now()
	if err := r.follow(summarize(v, now)); err != nil {
		return false, err
	}
	slow := followed && tooSoonToBid(v.Auction, now)
	if r.bidding && !slow {
		r.bidding, r.idle = false, 0
	}
	var analysis *owner.Analysis
	for ; r.idle < len(r.list); r.idle, r.next = r.idle+1, r.next+1 {
		if analysis == nil {
			analysis = owner.Analyze(v)
		}
		me := r.list[r.next%len(r.list)]
		commands, err := r.decide(analysis, me)
		if err != nil {
			return false, err
		}
		if len(commands) == 0 {
			continue
		}
		if _, bid := commands[0].(game.Bid); bid && (slow || v.Paused) {
			r.bidding = slow
			continue
		}
		if done, err := r.give(me.Tag, commands); done || err != nil {
			r.idle, r.next = 0, r.next+1
			return true, err
		}
	}
	return false, nil
}

// tooSoonToBid reports whether a rival should let people take in the last bid. It does not
// when the ring is about to close, or one who bid every second would keep it out.
func tooSoonToBid(a *game.Auction, now time.Time) bool {
	return a != nil && a.Calls == 0 && a.Raise == 0 && now.Before(a.Since.Add(bidWait))
}

// wake returns when the rivals will have something to do in the view that they last played to, if ever.
func (r *rivals) wake(v *game.View) time.Time {
	switch {
	case r.bidding:
		return v.Auction.Since.Add(bidWait)
	case v.Phase == game.Betting && !r.seen.betsOpen && len(r.list) > 0:
		return v.Field.BetsFrom
	}
	return time.Time{}
}

// follow starts the rivals thinking afresh if the summary has changed.
func (r *rivals) follow(s summary) error {
	if s == r.seen {
		return nil
	}
	if s.step != r.seen.step && s.step.Frames == 0 || s.players != r.seen.players || r.seen == (summary{}) {
		if err := r.track.look(game.Office, func(q game.Query) { r.list = q.Rivals() }); err != nil {
			return err
		}
	}
	if s.step.Meet != r.seen.step.Meet || s.step.Race != r.seen.step.Race {
		// Places in a race go by order of entry, so a different rival goes first each time.
		r.next = s.step.Meet*7 + s.step.Race
		r.asked, r.asks = map[engine.Tag]int{}, 0
	}
	r.seen, r.idle, r.bidding = s, 0, false
	return nil
}

func (r *rivals) decide(analysis *owner.Analysis, me game.Player) ([]game.Command, error) {
	var a owner.Affairs
	err := r.track.look(game.As(me.Tag), func(q game.Query) { a = owner.Look(q, me, analysis.Race) })
	if err != nil {
		return nil, err
	}
	a.Seed, a.BetsOpen, a.MayRequest = r.seed, r.seen.betsOpen, r.asked[me.Tag] < maxAsksEach
	if !analysis.Automatic {
		waiting := slices.ContainsFunc(analysis.Requests, func(q game.Request) bool { return q.By == me.Tag })
		a.MayRequest = r.asked[me.Tag] == 0 && r.asks < maxAsks && (waiting || len(analysis.Requests) < maxWaiting)
	}
	return owner.Decide(analysis, a), nil
}

// give carries out a rival's commands, and reports whether any was not refused.
func (r *rivals) give(tag engine.Tag, commands []game.Command) (done bool, err error) {
	for _, command := range commands {
		if _, ask := command.(game.RequestAuction); ask {
			r.asked[tag]++
			r.asks++
		}
		switch err := r.track.do(game.As(tag), command); {
		case err == nil:
			done = true
		case !refused(err):
			return done, err
		}
	}
	return done, nil
}
