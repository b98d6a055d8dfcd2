package bots

import (
	"cmp"
	"slices"
	"testing"

	"hhr/engine"
	"hhr/internal/bots/owner"
	"hhr/internal/bots/trainer"
	"hhr/internal/game"
	"hhr/internal/game/licence"
)

// byHints presses Tab and =, and nothing else. The trainer makes its entries as a meet
// opens, and it sees the hints only where a pass would stop, or after a race of its own.
func byHints(c *career) {
	v := c.View()
	_, place := game.SeasonOf(v.Meet)
	mine := func(f game.Finisher) bool { return f.Horse.Owner == hero }
	ran := v.Last != nil && slices.ContainsFunc(v.Last.Finishers, mine)
	if v.Race > 1 && !ran {
		return
	}
	c.enterAsAdvised()
	if !ran && place > 1 && needOf(c.query(), hero) == 0 {
		return
	}
	const mostHints = 8 // more than an owner can need at once
	for range mostHints {
		hints := trainer.Hints(c.query(), hero)
		i := slices.IndexFunc(hints, func(h trainer.Hint) bool { return h.Horse != 0 || h.Mare != 0 })
		if i < 0 {
			return
		}
		c.takeHint(hints[i])
		c.enterAsAdvised()
	}
	c.Errorf("meet %d: the hints have no end: %v", v.Meet, trainer.Hints(c.query(), hero))
}

func (c *career) enterAsAdvised() {
	for _, entry := range trainer.Entries(c.query(), hero) {
		h, _ := c.View().Register.Horse(entry.Horse)
		c.quoted += owner.Analyze(c.View()).Rate(c.query().OnTheDay(h), entry.Race).Chance
		c.act(entry)
	}
}

func (c *career) takeHint(hint trainer.Hint) {
	if len(hint.Words) > trainer.MaxHint {
		c.Errorf("too long: %s", hint.Words)
	}
	switch hint.Kind {
	case trainer.Mate:
		c.act(game.Mate{Mare: hint.Mare, Sire: hint.Sire})
		c.mated = cmp.Or(c.mated, c.View().Meet)
	case trainer.Buy:
		h, _ := c.View().Register.Horse(hint.Horse)
		c.buy(h)
		c.checkNoRegret(h.ID, hint)
	case trainer.Retire:
		c.act(game.RetireHorse{Horse: hint.Horse})
	default:
		c.act(game.CashIn{Horse: hint.Horse})
	}
}

// checkNoRegret checks that the trainer stands by a horse that was bought on its word.
func (c *career) checkNoRegret(id engine.ID, bought trainer.Hint) {
	if c.query().Tiredness(id) > 0 {
		c.Errorf("meet %d: tired, after %q", c.View().Meet, bought.Words)
	}
	for _, hint := range trainer.Hints(c.query(), hero) {
		if hint.Kind == trainer.RaiseCash || hint.Horse == id && hint.Kind != trainer.Retire {
			c.Errorf("meet %d: %q, after %q", c.View().Meet, hint.Words, bought.Words)
		}
	}
}

func TestFollowingTheHintsClimbs(t *testing.T) {
	if !*full {
		c := beginCareer(t, 1, byHints)
		c.play(3)
		if r := c.record(); r.Over() || r.Grade == licence.First {
			t.Errorf("after three seasons the licence is %v, and the ending %q", r.Grade, r.Ending)
		}
		return
	}
	outcomes := playCareers(t, "seeds", byHints, careerSeasons)
	logCareers(t, "hints", outcomes)
	has := func(g licence.Grade, season int) score {
		return tally(outcomes, func(o outcome) bool { return o.reached[g] != 0 && o.reached[g] <= season })
	}
	tally(outcomes, func(o outcome) bool { return !wentBroke(o) }).check(t, "following the hints survives", 85)
	has(licence.First+1, 2).check(t, "and has the second grade in two seasons", 75)
	has(licence.First+2, 6).check(t, "and the third in six", 60)
}
