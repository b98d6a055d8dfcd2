package textcmd

import (
	"fmt"
	"slices"

	"hhr/engine"
	"hhr/internal/game"
	"hhr/internal/screen/describe"
	"hhr/internal/text/paper"
)

var shortlistColumns = append(slices.Clip(forSaleColumns),
	column{key: "at_risk", text: paper.Column{Width: len(describe.AtRisk), Whole: true}})

// showShortlist lists the horses of a league's sale that fit a race. A person gets a few, unless they ask for all.
func (c *Call) showShortlist(race int, all bool) error {
	if race < 1 || !c.view().TakesEntries(race) {
		return fmt.Errorf("race %d takes no entries: 'card' shows those that do", race)
	}
	l, err := c.owner().Shortlist(race)
	if err != nil {
		return err
	}
	horses := l.Horses
	if c.inText() && !all {
		horses = fewOf(l.Shortlist)
	}
	t := table{columns: shortlistColumns}
	for _, h := range horses {
		t.add(append(forSaleCells(h), truth(game.AtRisk(l.Terms, h), describe.AtRisk))...)
	}
	t = withPrices(t, c.view().Time, horses)
	if len(horses) == 0 {
		c.list(t)
		c.printf("No horse that is for sale fits race %d.", race)
		return nil
	}
	if l.Terms.Claiming > 0 {
		c.paragraph(describe.ClaimingRace(l.Shortlist))
	}
	c.list(t.lessBlankColumns())
	if len(horses) < len(l.Horses) {
		c.printf("Those are %d of %d. For the rest: auction --race %d --all", len(horses), len(l.Horses), race)
	}
	c.paragraph(describe.Advice(l.Shortlist))
	if l.Pick.ID != 0 {
		c.printf("%s", c.bidHint(l.Pick, race))
	} else {
		c.printf("To bid, and enter it if you win: bid HORSE MAX --race %d", race)
	}
	if l.Better != 0 {
		c.printf("Race %d is a better one to buy for: auction --race %[1]d", l.Better)
	}
	return nil
}

// fewOf returns the best horses that the buyer can afford, or failing that the cheapest.
// If the pick is not among them, it and the next few take the last places.
func fewOf(l game.Shortlist) engine.Register {
	const few, fromPick = 12, 4
	first := max(len(l.Horses)-few, 0)
	affordable := slices.IndexFunc(l.Horses[:first], func(h engine.Horse) bool { return l.Price(h) <= l.Means })
	if affordable >= 0 {
		first = affordable
	}
	horses := l.Horses[first:]
	pick := slices.Index(horses, l.Pick)
	if pick < few {
		return horses[:min(few, len(horses))]
	}
	return slices.Concat(horses[:few-fromPick], horses[pick:min(pick+fromPick, len(horses))])
}
