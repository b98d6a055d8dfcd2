package bots

import (
	"cmp"
	"math/rand/v2"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/program"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

const hero engine.Tag = "HERO"

const careerRivals = 5

// A career is a season's track with a hero. For speed it has no crowd and no bets, and does the Marshall's work itself.
type career struct {
	*season
	seed   uint64
	chance *rand.Rand
	way    way

	reached [licence.Top + 1]int       // the season in which the hero got each grade, or zero
	stakes  map[engine.Tag]money.Cents // what each of the first rivals began with
	mated   int                        // the meet at which the hero first took the trainer's advice to breed, or zero
	quoted  int                        // the sum of the trainer's chances for the hero's entries, in thousandths
}

// A way is how the hero plays, while a race's entries are open. It has the first word, as a lone player does.
// With a nil way the hero is a Sharp rival.
type way func(*career)

func beginCareer(t testing.TB, seed uint64, w way) *career {
	c := &career{season: newSeason(t, seed, false), seed: seed, chance: rand.New(rand.NewPCG(seed, 0)), way: w}
	player := game.Player{Tag: hero, Name: "The hero"}
	if w == nil {
		player.Rival = game.Rival{Temperament: owner.Student, Level: owner.Sharp}
	}
	rules := c.View().Rules
	rules.Crowd = tote.NoCrowd
	c.order(game.SetRules{Rules: rules}, game.SetTime{On: true})
	c.order(game.BeginCareer{Player: player, Horse: "Small Change", Rivals: CareerRivals(careerRivals, owner.Regular)})
	c.order(program.AdoptCircuit(c.View().Register)...)
	c.stakes = map[engine.Tag]money.Cents{}
	for _, p := range CareerRivals(careerRivals, owner.Regular) {
		c.stakes[p.Tag] = c.owner(p.Tag).Worth
	}
	c.watch = func(by game.Actor, command game.Command, err error) {
		if err != nil {
			t.Errorf("meet %d: %s was refused %#v: %v", c.View().Meet, by, command, err)
		}
	}
	return c
}

func (c *career) order(commands ...game.Command) {
	for _, command := range commands {
		must.Do(c, c.do(game.Marshall, command))
	}
}

func (c *career) act(command game.Command) { must.Do(c, c.do(game.As(hero), command)) }

func (c *career) query() game.Query { return c.state.Query(game.As(hero)) }

func (c *career) record() game.Career { return *c.View().Time.Career }

// play goes on for some seasons or until the career ends, and audits the books after each.
func (c *career) play(seasons int) {
	for range seasons {
		if c.record().Over() {
			return
		}
		season := c.record().Season(c.View().Meet)
		must.Do(c, replaceBankrupts(c))
		for meet := 0; meet < game.SeasonMeets && !c.record().Over(); meet++ {
			c.playMeet()
		}
		for g := licence.First; g <= c.record().Grade; g++ {
			c.reached[g] = cmp.Or(c.reached[g], season)
		}
		must.Do(c, c.state.Audit())
		c.checkFields()
		c.results = nil
	}
}

func (c *career) playMeet() {
	card, _ := program.Next(c.View(), c.seed)
	c.order(game.SetCard{Program: card}, game.Announce{})
	for range card.Races {
		if c.way != nil {
			c.way(c)
		}
		c.trade()
		c.order(game.CloseEntries{RoundOut: true})
		c.collect()
		c.runRace()
	}
}

// think lets the rivals act until they have nothing more to do.
func (c *career) think() {
	for acted := true; acted; {
		var err error
		acted, err = c.players.rivals.play(c.View(), false)
		must.Do(c, err)
	}
}

// trade auctions every horse that the rivals ask for.
func (c *career) trade() {
	for c.think(); len(c.View().Requests) > 0; c.think() {
		c.order(game.OpenAuction{Horse: c.View().Requests[0].Horse})
		c.think()
		c.knockDown()
	}
}

func (c *career) knockDown() {
	for c.View().Auction != nil {
		c.order(game.Gavel{})
	}
}

// collect has the rivals pay their debts, and takes the hero's cheapest horse for theirs.
func (c *career) collect() {
	for c.think(); c.View().Phase == game.Closing; c.think() {
		c.order(game.Foreclose{Tag: hero})
	}
}

func (c *career) runRace() {
	meet, race := c.state.Place()
	c.order(game.OpenBetting{})
	must.Do(c, c.do(game.Office, c.state.LineJob(c.env).Run()))
	c.order(game.Off{})
	for m, r := meet, race; m == meet && r == race; m, r = c.state.Place() {
		c.order(game.Hurry{})
	}
}
