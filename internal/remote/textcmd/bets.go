package textcmd

import (
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/night"
)

func (c *Call) betCommand() command {
	var race int
	return command{
		use: "bet TYPE AMOUNT POSTS", short: "W P S A X T or D, as in: bet X 2 7+4",
		who: player, least: 2, most: many, countsItself: true,
		flags: func(fs *pflag.FlagSet) {
			fs.IntVar(&race, "race", 0, "refuse the bet unless race `N` is the one at hand")
		},
		more: func() {
			c.printf("In X, T and D one post may be W, for every other runner: bet X 2 7+W")
			c.printf("In X and T, BOX makes a bet of every order of the posts: bet X 2 BOX 1 4 5")
			c.printf("At a race night the amount may be left out, for %v: bet W 7", night.UsualBet)
		},
		run: func(words []string) error { return c.bet(words, race) },
	}
}

func (c *Call) bet(words []string, race int) error {
	if len(words) == 2 {
		v := c.view()
		if v.Night == nil {
			return cli.Usagef("usage: bet TYPE AMOUNT POSTS")
		}
		words = []string{words[0], v.UsualBet().Plain(), words[1]}
	}
	kind, amount := words[0], words[1]
	if _, err := tote.ParseType(amount); err == nil { // the order in which the betting screen asks
		kind, amount = amount, kind
	}
	slip, err := tote.ParseBet(kind, amount, joinWords(words[2:]))
	if err != nil {
		return cli.Usagef("NO BET: %w", err)
	}
	receipt, err := c.Grant.Client.Do(game.Bet{For: c.Grant.Visit.Tag, Bet: slip, Race: race})
	if err != nil {
		return fmt.Errorf("NO BET: %w", err)
	}
	c.printf("%s.", describeTicket(receipt.Ticket))
	names, ok := chart.DoubleSold(c.view(), receipt.Ticket)
	if ok {
		c.printf("%s", names)
	}
	return nil
}

func describeTicket(t game.Ticket) string {
	cost := fmt.Sprint("for ", t.Cost)
	if t.Bet.Box != 0 {
		cost = fmt.Sprintf("%d bets %s", t.Bets(), cost)
	}
	return fmt.Sprintf("Ticket %d, race %d: %v, %s", t.No, t.Race, t.Bet, cost)
}

func (c *Call) balanceCommand() command {
	return command{use: "balance", short: "your cash, and what you are worth", who: player, run: c.balance}
}

func (c *Call) balance([]string) error {
	var owner game.Owner
	var free money.Cents
	err := c.Grant.Client.Look(func(q game.Query) {
		owner, _ = q.Owner(c.Grant.Visit.Tag)
		free = q.Available()
	})
	if err != nil {
		return err
	}
	c.printf("Cash   %v", owner.Cash)
	if free != owner.Cash {
		c.printf("Free   %v, after your claim or bid", free)
	}
	c.printf("Horses %d", len(owner.Stable))
	c.printf("Worth  %v", owner.Worth)
	return nil
}

func (c *Call) ticketsCommand() command {
	return command{use: "tickets", short: "your bets, and what the last race paid you", who: player, run: c.tickets}
}

func (c *Call) tickets([]string) error {
	const all = 2 * game.MaxTicketsEach // a race's, and the Daily Doubles of the one before
	var open, paid game.Page[game.Ticket]
	tag := c.Grant.Visit.Tag
	err := c.Grant.Client.Look(func(q game.Query) { open, paid = q.Tickets(tag, 0, all), q.Winners(tag, 0, all) })
	if err != nil {
		return err
	}
	for _, t := range paid.Items {
		c.printf("%s, paid %v.", describeTicket(t), t.Worth)
	}
	for _, t := range slices.SortedFunc(slices.Values(open.Items), func(a, b game.Ticket) int { return a.No - b.No }) {
		c.printf("%s.", describeTicket(t))
	}
	if more := open.Total + paid.Total - len(open.Items) - len(paid.Items); more > 0 {
		c.printf("And %d more.", more)
	} else if open.Total == 0 {
		c.printf("You hold no tickets on a race still to be run.")
	}
	return nil
}
