package bots

import (
	"fmt"
	"math/rand/v2"
	"time"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/office/presence"
)

// beat is how often the guests act.
const beat = time.Second

// A guest is a remote player with some habits, each of which gets a turn at every beat.
type guest struct {
	*season
	dice    *rand.Rand
	tag     engine.Tag
	partner engine.Tag
	habits  []habit
}

type habit func(*guest, *game.View)

// try gives a command that may well be refused.
func (g *guest) try(c game.Command) { _ = g.do(game.As(g.tag), c) }

func (g *guest) oneIn(n int) bool { return g.dice.IntN(n) == 0 }

func (g *guest) me() presence.Person { return g.people.Of(g.tag) }

// lastChance reports whether a deadline comes before the next beat is over.
func (g *guest) lastChance(deadline time.Time) bool { return !deadline.After(g.Now().Add(beat)) }

func (g *guest) anyHorse(v *game.View) engine.Horse { return v.Register[g.dice.IntN(len(v.Register))] }

func (g *guest) ownHorse() (h engine.Horse) {
	if stable := g.owner(g.tag).Stable; len(stable) > 0 {
		h = stable[g.dice.IntN(len(stable))]
	}
	return h
}

var everyHabit = []habit{
	requestHorses, raiseAlways, raiseAtTheLastCall, leaveTheRing, changeMind, pass, comeAndGo, enterAndScratch,
	makeOffers, passTheDebt, rideLate, walkOutLate, bringAFriend, bet,
}

func requestHorses(g *guest, v *game.View) {
	g.try(game.RequestAuction{Horse: g.anyHorse(v).ID, For: g.tag})
}

func raiseAlways(g *guest, v *game.View) {
	if a := v.Auction; a != nil {
		g.try(game.Bid{Horse: a.Horse, For: g.tag, Amount: a.Least()})
	}
}

func raiseAtTheLastCall(g *guest, v *game.View) {
	if v.Auction != nil && v.Auction.Calls == 2 && g.lastChance(v.NextCall) {
		raiseAlways(g, v)
	}
}

func leaveTheRing(g *guest, v *game.View) {
	if v.Auction != nil {
		g.me().Waive()
	}
}

func changeMind(g *guest, _ *game.View) {
	if g.oneIn(5) {
		g.me().Ready()
	} else {
		g.me().Pass(presence.Nothing)
	}
}

func pass(g *guest, _ *game.View) {
	if g.oneIn(30) {
		g.me().Pass(presence.Span(g.dice.IntN(4)))
	}
}

func comeAndGo(g *guest, _ *game.View) {
	switch g.dice.IntN(20) {
	case 0:
		g.people.Leave(g.tag)
	case 1:
		g.people.Attend(g.tag, presence.Ability(g.dice.IntN(int(presence.CanDoAll))))
	case 2, 3:
		g.people.Arrive(g.tag)
	}
}

func enterAndScratch(g *guest, v *game.View) {
	g.try(game.Enter{Race: v.Race + g.dice.IntN(2), Horse: g.ownHorse().ID})
	if g.oneIn(20) {
		g.try(game.Scratch{Horse: g.ownHorse().ID})
	}
}

func makeOffers(g *guest, v *game.View) {
	h := g.anyHorse(v)
	if h.Owner == engine.Track {
		h = g.ownHorse()
	}
	buyers := []engine.Tag{g.tag, g.partner, roster[0].tag}
	sale := game.Sale{Horse: h.ID, Seller: h.Owner, Buyer: buyers[g.dice.IntN(len(buyers))], Price: h.Value()}
	g.try(game.Propose{Deal: game.Deal{Sales: []game.Sale{sale}}})
	for _, o := range g.state.Query(game.As(g.tag)).Offers() {
		g.try(game.Answer{Offer: o.No, For: g.tag, Yes: g.oneIn(2)})
	}
}

// passTheDebt keeps no money, and takes a partner's debt over just before its time is up.
func passTheDebt(g *guest, v *game.View) {
	to := amy
	for _, debt := range v.Debts {
		if debt.Tag == g.partner && g.lastChance(debt.Deadline) {
			to = g.partner
		}
	}
	cash := g.state.Query(game.As(g.tag)).Available()
	if to == amy {
		cash -= 10 * game.FeedBill * money.Cents(g.tag[1]%2) // one of each pair keeps enough for either's feed
	}
	if to == g.partner || v.Phase == game.Entering {
		g.try(game.Propose{Deal: game.Deal{Gift: &game.Gift{From: g.tag, To: to, Amount: cash}}})
	}
}

// lateAsks lists the guest's choices, once the time for them is nearly up.
func (g *guest) lateAsks(v *game.View) (asks []game.Ask) {
	if v.Phase != game.Running || !g.lastChance(v.Field.NextMove) {
		return nil
	}
	for _, ask := range v.Field.Asks {
		if v.Field.Starters[ask.Post-1].Rider.Tag == g.tag {
			asks = append(asks, ask)
		}
	}
	return asks
}

func rideLate(g *guest, v *game.View) {
	for _, ask := range g.lateAsks(v) {
		g.try(game.Ride{Post: ask.Post, Move: len(v.Field.Frames) - 1, Tactic: ask.Choices[0].Tactic})
	}
	if v.Phase == game.Running {
		for post := range (v.Field.Posts &^ v.Field.Reins).Posts() {
			g.try(game.Reins{Post: post, Take: true})
		}
	}
}

// walkOutLate has the computer Marshall answer for the guest, at the last moment.
func walkOutLate(g *guest, v *game.View) {
	g.people.Arrive(g.tag)
	if len(g.lateAsks(v)) > 0 {
		g.people.Leave(g.tag)
	}
}

func bringAFriend(g *guest, v *game.View) {
	if g.oneIn(30) {
		friend := game.Player{Tag: engine.Tag(fmt.Sprint("F", v.Players)), Name: "Friend", Remote: true}
		_ = g.do(game.Marshall, game.Join{Player: friend}) // as the server does
		g.people.Arrive(friend.Tag)
	}
}

func bet(g *guest, v *game.View) {
	if g.oneIn(10) {
		win := tote.Bet{Type: tote.Win, Amount: tote.MinBet, Pick: tote.Pick{1}}
		g.try(game.Bet{For: g.tag, Race: v.Race, Bet: win})
	}
}
