package textcmd

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hhr/engine/tote"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/night"
	"hhr/internal/remote/verbs"
)

func (c *Call) betCommand() command {
	var race int
	return command{
		use: "bet TYPE AMOUNT POSTS", short: "W P S A X T or D, as in: bet X 2 7+4",
		who: player, least: 2, most: many, countsItself: true,
		dates:  c.tellNextRace,
		atOnce: true, // or a bet made at the wire could wait, and land on the next race
		flags: func(fs *pflag.FlagSet) {
			fs.IntVar(&race, "race", 0,
				c.byTrack("refuse the bet unless race `N` is the one at hand", "bet on race `N`, not the next"))
		},
		more: func() {
			c.printf("In X, T and D one post may be W, for every other runner: bet X 2 7+W")
			c.printf("In X and T, BOX makes a bet of every order of the posts: bet X 2 BOX 1 4 5")
			if c.inLeague() {
				c.paragraph("Once the day's fields are drawn, a bet on any of its races is lodged: it is secret, " +
					"can be withdrawn, and joins the pool at the off. " +
					"While a race's windows are open, it buys a ticket.")
				return
			}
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
	sold, err := c.user().Bet(verbs.Slip{Bet: slip, Race: race})
	if err != nil {
		return fmt.Errorf("NO BET: %w", err)
	}
	for line := range strings.SplitSeq(sold, "\n") {
		c.printf("%s", line)
	}
	c.answer.race = race
	return nil
}

func (c *Call) balanceCommand() command {
	return command{
		use: "balance", short: "your cash, and what you are worth", who: player, lists: true, run: c.balance,
		dates: c.tellNextRace,
	}
}

var balanceColumns = dataColumns("tag", "name", "cash", "free", "horses", "worth", "rank")

func (c *Call) balance([]string) error {
	m, err := c.user().Money()
	if err != nil {
		return err
	}
	debt, err := c.user().Arrears()
	if err != nil {
		return err
	}
	more := dataColumns("held", "owed", "in_horses", "in_fees", "in_bets")
	balance := table{columns: c.leagueColumns(balanceColumns, more...)}
	balance.add(text(m.Player.Tag), text(m.Player.Name), dollars(m.Cash), dollars(m.Free), number(m.Horses),
		dollars(m.Worth), number(m.Place).when(m.Place > 0), dollars(m.Cash-m.Free), dollars(debt.Owed),
		dollars(m.InHorses), dollars(m.InFees), dollars(m.InBets))
	c.list(balance)
	c.printf("Cash   %v", m.Cash)
	switch {
	case m.Free == m.Cash:
	case c.inLeague():
		c.printf("Held   %v, for what is lodged", m.Cash-m.Free)
		c.printf("Free   %v", m.Free)
	default:
		c.printf("Free   %v, after your claim or bid", m.Free)
	}
	c.tellAssets(m)
	c.printf("Worth  %v", m.Worth)
	return c.tellArrears()
}

// tellAssets counts the horses. In a league, where money is out for days, it accounts for all of the worth.
func (c *Call) tellAssets(m verbs.Money) {
	if !c.inLeague() || m.Horses == 0 {
		c.printf("Horses %d", m.Horses)
	} else {
		c.printf("Horses %d, worth %v to you", m.Horses, m.InHorses)
	}
	if c.inLeague() && m.InFees > 0 {
		c.printf("Fees   %v, paid for races still to be run", m.InFees)
	}
	if c.inLeague() && m.InBets > 0 {
		c.printf("Bets   %v, in tickets not yet settled", m.InBets)
	}
}

func (c *Call) ticketsCommand() command {
	return command{
		use: "tickets", short: "your bets, and what the last race paid you", who: player, lists: true, run: c.tickets,
		dates: c.tellNextRace,
	}
}

var ticketColumns = dataColumns("ticket", "meet", "race", "type", "posts", "amount", "bets", "cost", "paid")

func (c *Call) tickets([]string) error {
	held, err := c.user().Tickets()
	if err != nil {
		return err
	}
	lodged, err := c.ownLodged(game.LodgedBet)
	if err != nil {
		return err
	}
	tickets := table{columns: ticketColumns}
	for i, t := range slices.Concat(held.Paid, held.Open) {
		tickets.add(number(t.No), number(t.Meet), number(t.Race), text(t.Bet.Type.Name()), posts(t.Bet),
			dollars(t.Bet.Amount), number(t.Bets()), dollars(t.Cost), dollars(t.Worth).when(i < len(held.Paid)))
	}
	c.list(tickets)
	last := c.view().Last
	if c.Prompt && last != nil && len(held.Paid)+len(held.Open) == 0 { // a script expects one line
		bet, err := c.user().BetOnLastRace()
		if err != nil {
			return err
		}
		if bet {
			c.printf("You won nothing on race %d.", last.Race)
		}
	}
	for _, t := range held.Paid {
		c.printf("%s, paid %v.", verbs.DescribeTicket(t), t.Worth)
	}
	for _, t := range held.Open {
		c.printf("%s.", verbs.DescribeTicket(t))
	}
	c.tellLodged(lodged)
	if held.More > 0 {
		c.tellLeftOut(fmt.Sprintf("And %d more.", held.More))
	} else if len(held.Open)+len(lodged) == 0 {
		c.printf("You hold no tickets on a race still to be run.")
	}
	return nil
}
