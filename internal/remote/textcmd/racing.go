package textcmd

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/text/english"
)

func odds(c *Call) error {
	v := c.view()
	terms := v.Conditions()
	c.printf("Meet %d, race %d: %s, %d furlongs, %v", v.Meet, v.Race, terms.Name, terms.Furlongs, terms.Purse)
	c.printf("%s", status(v, c.Door.Office.Now()))
	if v.Field == nil || !v.Field.LineUp {
		return nil
	}
	const row = "%2v %-24s %5v %5v %10v %s"
	c.printf(row, "PP", "HORSE", "LINE", "ODDS", "WIN POOL", "OWNER")
	for _, s := range v.Field.Starters {
		if s.Scratched {
			c.printf("%2d %-24s scratched", s.Post, s.Horse.Name)
		} else {
			c.printf(row, s.Post, s.Horse.Name, s.Line, s.Odds, s.Win, s.Rider.Tag)
		}
	}
	return nil
}

func status(v *game.View, now time.Time) string {
	switch f := v.Field; {
	case f == nil:
		return "Entries are open. The betting starts once they close."
	case v.Phase == game.Drawn || !f.LineUp:
		return "The posts are drawn. The betting starts in a moment."
	case v.Phase != game.Betting:
		return "They are off. The betting is closed."
	case !f.BetsDown && f.BetsFrom.After(now):
		return fmt.Sprintf("Owners may still scratch. The betting starts in %v.", seconds(f.BetsFrom.Sub(now)))
	case !f.OffAt.IsZero():
		return fmt.Sprintf("The betting is open. They are off in %v.", seconds(f.OffAt.Sub(now)))
	}
	return "The betting is open."
}

func seconds(d time.Duration) string {
	return english.Count(int(max(d, 0).Round(time.Second)/time.Second), "second")
}

func betFlags(_ *Call, fs *pflag.FlagSet) {
	fs.Int("race", 0, "refuse the bet unless race `N` is the one at hand")
}

func bet(c *Call) error {
	kind, amount := c.words[0], c.words[1]
	if _, err := tote.ParseType(amount); err == nil { // the order in which the window asks
		kind, amount = amount, kind
	}
	slip, err := tote.ParseBet(kind, amount, c.rest(2))
	if err != nil {
		return cli.Usagef("NO BET: %w", err)
	}
	race, err := c.flags.GetInt("race")
	if err != nil {
		return err
	}
	receipt, err := c.Pass.Client.Do(game.Bet{For: c.Pass.Seat.Tag, Bet: slip, Race: race})
	if err != nil {
		return fmt.Errorf("NO BET: %w", err)
	}
	t := receipt.Ticket
	c.printf("Ticket %d, race %d: %v, for %v.", t.No, t.Race, t.Bet, t.Cost)
	return nil
}

func balance(c *Call) error {
	var owner game.Owner
	var free money.Cents
	err := c.Pass.Client.Look(func(v game.Sight) {
		owner, _ = v.Owner(c.Pass.Seat.Tag)
		free = v.Available()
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

func tickets(c *Call) error {
	const all = 2 * game.MaxTicketsEach // a race's, and the Daily Doubles of the one before
	var open, paid game.Page[game.Ticket]
	tag := c.Pass.Seat.Tag
	if err := c.Pass.Client.Look(func(v game.Sight) { open, paid = v.Tickets(tag, 0, all), v.Winners(tag, 0, all) }); err != nil {
		return err
	}
	for _, t := range paid.Items {
		c.printf("Ticket %d, race %d: %v, for %v, paid %v.", t.No, t.Race, t.Bet, t.Cost, t.Worth)
	}
	for _, t := range slices.SortedFunc(slices.Values(open.Items), func(a, b game.Ticket) int { return a.No - b.No }) {
		c.printf("Ticket %d, race %d: %v, for %v.", t.No, t.Race, t.Bet, t.Cost)
	}
	if more := open.Total + paid.Total - len(open.Items) - len(paid.Items); more > 0 {
		c.printf("And %d more.", more)
	} else if open.Total == 0 {
		c.printf("You hold no tickets on a race still to be run.")
	}
	return nil
}

func results(c *Call) error {
	r, err := chooseResult(c.view(), c.words)
	if err != nil {
		return err
	}
	c.printf("Meet %d, race %d: %s, %d furlongs", r.Meet, r.Race, r.Conditions.Name, r.Conditions.Furlongs)
	if r.Void() {
		c.printf("The race was void, and all bets went back.")
		return nil
	}
	for i, f := range r.Finishers {
		by := f.Margin.Short()
		if i == 0 {
			by = f.Time.String()
		}
		c.printf("%2d. #%-2d %-24s %5v  %s", i+1, f.Post, f.Horse.Name, f.Odds, by)
	}
	c.printf("\nFor $2:")
	for _, p := range r.Prices {
		price := "no bets"
		if p.Price > 0 {
			price = "$" + p.Price.Plain()
		}
		c.printf("%-12s %-8v %10s", p.Pool.Name(), p.Pick, price)
	}
	return nil
}

// chooseResult finds a race of this meet, or of the last if this one has none yet.
func chooseResult(v *game.View, words []string) (game.Result, error) {
	if v.Last == nil {
		return game.Result{}, errors.New("no race has been run yet")
	}
	if len(words) == 0 {
		return *v.Last, nil
	}
	race, err := strconv.Atoi(words[0])
	if err != nil {
		return game.Result{}, cli.Usagef("usage: results [RACE], where RACE is its number")
	}
	run := v.Results
	if len(run) == 0 && v.LastMeet != nil {
		run = v.LastMeet.Results
	}
	i := slices.IndexFunc(run, func(r game.Result) bool { return r.Race == race })
	if i < 0 {
		return game.Result{}, fmt.Errorf("race %d has not been run at this meet", race)
	}
	return run[i], nil
}
