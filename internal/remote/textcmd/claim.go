package textcmd

import (
	"cmp"
	"fmt"

	"github.com/spf13/pflag"

	"hhr/internal/game"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

var claimColumns = []column{
	postColumn, {key: "id"}, horseColumn, {key: "owner", text: paper.Column{Head: "OWNER", Width: 5}, spare: 4},
	{key: "value", text: valueColumn.text, spare: 1}, {key: "price", text: paper.Figures("PRICE", 10)},
	{key: "claimed"},
}

func (c *Call) claimCommand() command {
	var sure bool
	var race int
	return command{
		use: "claim [POST] [--yes]", short: "the claiming prices, or claim in secret",
		who: player, most: many, lists: true,
		dates:  c.tellNextRace,
		atOnce: true, // or it could wait, and land on the next race
		flags: func(fs *pflag.FlagSet) {
			fs.BoolVar(&sure, "yes", false, "lodge the claim; without this you are only told the terms")
			fs.IntVar(&race, "race", 0,
				c.byTrack("refuse the claim unless race `N` is the one at hand", "claim in race `N`, not the next"))
		},
		more: func() {
			c.paragraph("You may claim one runner in a claiming race, by its post or name, until the off. " +
				"It is yours after the race, unless it wins. If others claim it too, lots are drawn.")
			if c.inLeague() {
				c.paragraph("A claim can be lodged once the day's fields are drawn, " +
					"and withdrawn until its race's windows open.")
			}
		},
		run: func(words []string) error { return c.claim(words, race, sure) },
	}
}

func (c *Call) claim(words []string, race int, sure bool) error {
	v := c.view()
	if race != 0 && race != v.Race && v.League == nil {
		return fmt.Errorf("race %d is not the one at hand", race)
	}
	if len(words) == 0 {
		return c.listClaims(cmp.Or(race, nextClaimingRace(v), v.Race))
	}
	race = cmp.Or(race, v.Race)
	if _, err := c.owner().ClaimableIn(race); err != nil {
		return err
	}
	f, err := c.fieldOf(v, race)
	if err != nil {
		return err
	}
	h, err := findRunner(runnersOf(f), joinWords(words))
	if err != nil {
		return err
	}
	if err := c.confirm(c.owner().Claim(h.ID, sure)); err != nil {
		return err
	}
	c.answer.race = race
	return nil
}

// nextClaimingRace returns the first in which a league takes claims, or zero.
func nextClaimingRace(v *game.View) int {
	for i, r := range v.Card {
		if r.Claiming > 0 && v.TakesLodging(i+1) {
			return i + 1
		}
	}
	return 0
}

func (c *Call) listClaims(race int) error {
	own, err := c.owner().OwnClaimIn(race)
	if err != nil {
		return err
	}
	v := c.view()
	claimable, whyNone := c.owner().ClaimableIn(race)
	if v.League != nil && whyNone == nil {
		c.headRace(v, v.Meet, race, v.Card[race-1].Name)
	}
	t := table{columns: claimColumns}
	for _, r := range claimable {
		h := r.Horse
		t.add(number(r.Post), number(h.ID), text(h.Name), text(h.Owner), dollars(h.Value()), dollars(r.Price),
			truth(r.Post == own.Post, ""))
	}
	c.list(t)
	switch {
	case own.Post != 0:
		c.printf("Your claim is on %s, at post %d. It holds back %v.", own.Horse.Name, own.Post, own.Price)
	case whyNone != nil:
		c.printf("%s", english.Sentence(whyNone))
	case len(claimable) == 0:
		c.printf("There is nothing to claim: every runner is yours.")
	case v.League != nil:
		c.printf("Give a post, as in: claim %d --race %d", claimable[0].Post, race)
	default:
		c.printf("Give a post, as in: claim %d", claimable[0].Post)
	}
	if own.No != 0 {
		c.printf("To take it back: withdraw %d", own.No)
	}
	c.answer.race = race
	return nil
}
