package bots

import (
	"slices"
	"time"

	"hhr/engine"
	"hhr/engine/tote"
	"hhr/internal/bots/owner"
	"hhr/internal/game"
)

const (
	// bidWait is how long a rival takes over a bid that people are following.
	bidWait = 1100 * time.Millisecond

	// maxAsksEach is how many horses a rival asks the computer Marshall for, before one race.
	maxAsksEach = 4

	// A human Marshall is asked for so many horses before one race, and has no more than so many waiting.
	maxAsks, maxWaiting = 2, 3
)

// The paddock gives the rivals their turns.
type paddock struct {
	track  track
	seed   uint64
	rivals []game.Player

	scene   scene // that the rivals last thought about
	content int   // how many of them in a row have had nothing to do in it
	next    int   // whose turn it is
	bidding bool  // one of them has a bid in mind, and is taking its time
	asked   map[engine.Tag]int
	asks    int // of all the rivals, before this race
}

// A scene sums up all in a view that a rival would act on. It leaves out
// the bets, so that the rivals do not think again at every one of a crowd's.
type scene struct {
	step
	register                    *engine.Horse // a Register is replaced, and never changed
	request                     *game.Request // and so are the requests
	auction                     game.Auction
	posts                       tote.Field
	players, offers, debts      int
	entries, announced, riders  int
	automatic, lineUp, betsOpen bool
}

func sceneOf(v *game.View, now time.Time) scene {
	s := scene{step: stepOf(v), players: v.Players, offers: v.OfferMark, debts: len(v.Debts), automatic: v.Automatic}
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
		if s.entries += len(r.Entries); r.Announced {
			s.announced++
		}
	}
	if f := v.Field; f != nil {
		s.posts, s.riders, s.lineUp = f.Posts, len(f.Asks), f.LineUp
		s.betsOpen = v.Phase == game.Betting && (f.BetsDown || !now.Before(f.BetsFrom))
	}
	return s
}

// missed reports whether the rivals have yet to think about a view.
func (p *paddock) missed(v *game.View) bool { return sceneOf(v, p.track.Now()) != p.scene }

// play goes round the rivals until one of them acts, and reports whether one has.
func (p *paddock) play(v *game.View, unhurried bool) (acted bool, err error) {
	now := p.track.Now()
	if err := p.follow(sceneOf(v, now)); err != nil {
		return false, err
	}
	dawdle := unhurried && v.Auction != nil && v.Auction.Calls == 0 && now.Before(v.Auction.Since.Add(bidWait))
	if p.bidding && !dawdle {
		p.bidding, p.content = false, 0
	}
	var paper *owner.Paper
	for ; p.content < len(p.rivals); p.content, p.next = p.content+1, p.next+1 {
		if paper == nil {
			paper = owner.NewPaper(v)
		}
		me := p.rivals[p.next%len(p.rivals)]
		commands, err := p.decide(paper, me)
		if err != nil {
			return false, err
		}
		if len(commands) == 0 {
			continue
		}
		if _, bid := commands[0].(game.Bid); bid && (dawdle || v.Paused) {
			p.bidding = dawdle
			continue
		}
		if done, err := p.give(me.Tag, commands); done || err != nil {
			p.content, p.next = 0, p.next+1
			return true, err
		}
	}
	return false, nil
}

// wake returns when the rivals will have something to do in the view that they last played to, if ever.
func (p *paddock) wake(v *game.View) time.Time {
	switch {
	case p.bidding:
		return v.Auction.Since.Add(bidWait)
	case v.Phase == game.Betting && !p.scene.betsOpen && len(p.rivals) > 0:
		return v.Field.BetsFrom
	}
	return time.Time{}
}

// follow starts the rivals thinking afresh if the scene has changed.
func (p *paddock) follow(s scene) error {
	if s == p.scene {
		return nil
	}
	if s.step != p.scene.step && s.moves == 0 || s.players != p.scene.players || p.scene == (scene{}) {
		if err := p.track.look(game.Office, func(s game.Query) { p.rivals = s.Rivals() }); err != nil {
			return err
		}
	}
	if s.meet != p.scene.meet || s.race != p.scene.race {
		// Places in a race go by order of entry, so a different rival goes first each time.
		p.asked, p.asks, p.next = map[engine.Tag]int{}, 0, s.meet*7+s.race
	}
	p.scene, p.content, p.bidding = s, 0, false
	return nil
}

func (p *paddock) decide(paper *owner.Paper, me game.Player) ([]game.Command, error) {
	var a owner.Affairs
	if err := p.track.look(game.As(me.Tag), func(s game.Query) { a = owner.Look(s, me, paper.Race) }); err != nil {
		return nil, err
	}
	a.Seed, a.BetsOpen, a.MayShop = p.seed, p.scene.betsOpen, p.asked[me.Tag] < maxAsksEach
	if !paper.Automatic {
		waiting := slices.ContainsFunc(paper.Requests, func(r game.Request) bool { return r.By == me.Tag })
		a.MayShop = p.asked[me.Tag] == 0 && p.asks < maxAsks && (waiting || len(paper.Requests) < maxWaiting)
	}
	return owner.Decide(paper, a), nil
}

// give carries out a rival's commands, and reports whether any was not refused.
func (p *paddock) give(tag engine.Tag, commands []game.Command) (done bool, err error) {
	for _, command := range commands {
		if _, ask := command.(game.RequestAuction); ask {
			p.asked[tag]++
			p.asks++
		}
		switch err := p.track.do(game.As(tag), command); {
		case err == nil:
			done = true
		case !refused(err):
			return done, err
		}
	}
	return done, nil
}
