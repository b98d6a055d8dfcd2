package textcmd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/internal/cli"
	"hhr/internal/game"
)

// lodgedColumns are for a program. A person gets a sentence for each.
var lodgedColumns = dataColumns("number", "kind", "meet", "race", "type", "posts", "amount", "post", "id", "name",
	"max", "held", "lodged_at", "final")

func (c *Call) lodgedCommand() command {
	return command{
		use: "lodged", short: "your bets, claims and bids that await their time",
		who: player, where: leagueOnly, lists: true, dates: c.tellClose,
		more: func() {
			c.paragraph("Nobody else can see them, not even the Marshall. Their money is held back, and has not moved.")
		},
		run: func([]string) error { return c.showLodged() },
	}
}

func (c *Call) showLodged() error {
	lodged, lodgedErr := c.owner().Lodged()
	finals, finalsErr := c.owner().Finals()
	held, heldErr := c.owner().Held()
	if err := cmp.Or(lodgedErr, finalsErr, heldErr); err != nil {
		return err
	}
	c.listLodged(lodged, finals)
	switch {
	case len(lodged) > 0:
		c.printf("Held back: %v. To take one back: withdraw %d", held, lodged[0].No)
	case held > 0:
		c.printf("Held back: %v.", held)
	case len(finals) == 0:
		c.printf("You have nothing lodged.")
	}
	return nil
}

// listLodged lists what can no longer be withdrawn, and then what can.
func (c *Call) listLodged(lodged []game.Lodged, finals []game.Final) {
	t := table{columns: lodgedColumns}
	for _, f := range finals {
		t.add(c.lodgedCells(f.Lodged, true)...)
		label := "Final"
		if f.No != 0 {
			label = fmt.Sprintf("Lodged %d, and final", f.No)
		}
		c.paragraph(fmt.Sprintf("%s. %v. %s", label, f.Lodged, f.Why()))
	}
	for _, l := range lodged {
		t.add(c.lodgedCells(l, false)...)
	}
	c.list(t)
	c.tellLodged(lodged)
}

func (c *Call) lodgedCells(l game.Lodged, final bool) []cell {
	isBet := l.Kind == game.LodgedBet
	var bet [3]cell
	if isBet {
		bet = [...]cell{text(l.Bet.Type.Name()), posts(l.Bet), dollars(l.Bet.Amount)}
	}
	return []cell{
		number(l.No).when(l.No != 0), text(l.Kind), number(l.Meet), number(l.Race).when(l.Race != 0),
		bet[0], bet[1], bet[2],
		number(l.Post).when(l.Post != 0), number(l.Horse).when(!isBet), text(l.Name).when(l.Name != ""),
		dollars(l.Max).when(l.Max != 0), dollars(l.Held), leagueTime(c.view().League, l.At), truth(final, ""),
	}
}

func (c *Call) ownLodged(kinds ...game.LodgedKind) ([]game.Lodged, error) {
	lodged, err := c.owner().Lodged()
	return slices.DeleteFunc(lodged, func(l game.Lodged) bool { return !slices.Contains(kinds, l.Kind) }), err
}

func (c *Call) tellLodged(lodged []game.Lodged) {
	for _, l := range lodged {
		c.printf("Lodged %d. %v. It holds %v.", l.No, l, l.Held)
	}
}

func (c *Call) withdrawCommand() command {
	return command{
		use: "withdraw [NUMBER]", short: "take back what you have lodged",
		who: player, where: leagueOnly, most: 1, lists: true, run: c.withdraw,
		more: func() {
			c.paragraph("A bid can be withdrawn until the sale closes, a claim until its race's windows open, " +
				"and a bet until the off. With no number it lists them.")
		},
	}
}

func (c *Call) withdraw(words []string) error {
	if len(words) == 0 {
		return c.showLodged()
	}
	no, err := strconv.Atoi(strings.TrimPrefix(words[0], "#"))
	if err != nil {
		return cli.Usagef("give its number, which 'lodged' shows")
	}
	return c.confirm(c.owner().Withdraw(no))
}
