package textcmd

import (
	"fmt"
	"slices"
	"strconv"

	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/remote/verbs"
	"hhr/internal/text/paper"
)

var fitColumns = []column{
	idColumn, horseColumn, {key: "race", text: paper.Figures("RACE", 4)}, {key: "fee", text: paper.Figures("FEE", 8)},
	{key: "supplement", text: paper.Figures("SUPPLEMENT", 10), spare: 2, folds: true},
	{key: "claiming", text: paper.Figures("CLAIMING", 9), spare: 3, folds: true},
}

func (c *Call) enterCommand() command {
	var sure bool
	return command{
		use: "enter [HORSE [RACE]] [--yes]", short: "where your horses fit, or enter one",
		who: player, most: many, lists: true,
		flags: yesFlag(&sure, "pay a supplement, or risk a claim for less than the horse's worth"),
		dates: c.tellClose,
		more: func() {
			c.printf("With no RACE it lists the races that the horse can enter, and their fees.")
			c.printf("A supplement lets a horse run above its class.")
			c.explainHorse()
		},
		run: func(words []string) error { return c.enter(words, sure) },
	}
}

func (c *Call) enter(words []string, sure bool) error {
	if len(words) == 0 {
		stable, err := c.owner().Stable()
		if err == nil {
			c.listFits(stable)
		}
		return err
	}
	race, err := strconv.Atoi(words[len(words)-1])
	hasRace := err == nil && len(words) > 1
	if hasRace {
		words = words[:len(words)-1]
	}
	found, err := c.findOwn(words)
	if err != nil {
		return err
	}
	if hasRace {
		return c.confirm(c.owner().Enter(found.ID, race, sure))
	}
	if sure {
		return cli.Usagef("usage: enter HORSE RACE --yes")
	}
	h, err := c.owner().Horse(found.ID)
	if err == nil {
		c.listFits([]verbs.Horse{h})
	}
	return err
}

// listFits lists the races that some horses can enter, and says why the others can enter none.
func (c *Call) listFits(horses []verbs.Horse) {
	v, t := c.view(), table{columns: fitColumns}
	var idle []verbs.Horse
	var example string
	var exampleIsSafe bool
	for _, h := range horses {
		before := len(t.rows)
		for i, o := range h.Options[:min(len(h.Options), len(v.Card))] {
			if o.Refusal != "" || h.Entered != 0 {
				continue
			}
			extra, claiming := o.Entry.Supplement, v.Time.OwnersClaimPrice(v.Card[i].Conditions, h.Horse)
			t.add(number(h.ID), text(h.Name), number(i+1), dollars(o.Entry.Fee),
				dollars(extra).when(extra > 0), dollars(claiming).when(claiming > 0))
			safe := extra == 0 && !game.AtRisk(v.Card[i].Conditions, h.Horse)
			if example == "" || safe && !exampleIsSafe && v.League != nil {
				example, exampleIsSafe = fmt.Sprintf("enter %d %d", h.ID, i+1), safe
			}
		}
		if len(t.rows) == before {
			idle = append(idle, h)
		}
	}
	c.list(t)
	if v.Night != nil {
		c.printf("A race night's fields are drawn already. For your runners, see: stable")
		return
	}
	for _, h := range idle {
		c.printf("%s: %s", h.Name, h.Plans())
	}
	if len(horses) == 0 {
		c.tellNoHorses()
	}
	if example != "" {
		c.printf("Give a horse and a race, as in: %s", example)
	}
}

func (c *Call) scratchCommand() command {
	var sure bool
	return command{
		use: "scratch [HORSE] [--yes]", short: "take a horse out of its race", who: player, most: many, lists: true,
		flags: yesFlag(&sure, "scratch it, though half of the fees are lost"),
		dates: c.tellClose,
		more: func() {
			c.printf("A horse can be scratched until %s.",
				c.byTrack("the first bet on its race is down", "its race's entries close"))
			c.explainHorse()
		},
		run: func(words []string) error { return c.scratch(words, sure) },
	}
}

func (c *Call) scratch(words []string, sure bool) error {
	if len(words) > 0 {
		h, err := c.findOwn(words)
		if err != nil {
			return err
		}
		return c.confirm(c.owner().Scratch(h.ID, sure))
	}
	v := c.view()
	entered, err := c.listStable(func(h verbs.Horse) bool {
		return h.Entered != 0 && (v.League == nil || v.TakesEntries(h.Entered))
	})
	i := slices.IndexFunc(entered, func(h verbs.Horse) bool { return h.Managed })
	if i >= 0 {
		c.printf("Half of the fees go back, as in: scratch %d", entered[i].ID)
	} else if err == nil {
		c.printf("You have no entry to scratch.%s", c.byTrack("", " A horse that has been drawn must run."))
	}
	return err
}
