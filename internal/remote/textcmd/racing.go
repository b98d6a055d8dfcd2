package textcmd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/cli"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/text/english"
	"hhr/internal/text/paper"
)

func (c *Call) odds([]string) error {
	v := c.view()
	terms := v.Conditions()
	c.printf("%s, race %d: %s, %d furlongs, %v", v.MeetName(v.Meet), v.Race, terms.Name, terms.Furlongs, terms.Purse)
	holdup := c.holdup()
	c.toldOfHoldup = holdup != ""
	c.printf("%s", cmp.Or(holdup, status(v, c.Auth.Office.Now())))
	if v.Field == nil || !v.Field.LineUp {
		return nil
	}
	board := paper.Table{
		{Head: "PP", Width: 2, Right: true}, {Head: "HORSE", Width: 24, Whole: true},
		{Head: "LINE", Width: 5, Right: true}, {Head: "ODDS", Width: 5, Right: true},
		{Head: "WIN POOL", Width: 10, Right: true}, {Head: "OWNER", Whole: true},
	}
	c.printf("%s", board.FormatHead())
	for _, s := range v.Field.Starters {
		post, name := strconv.Itoa(s.Post), s.Horse.Name
		if s.Scratched {
			c.printf("%s scratched", board.Format(post, name))
		} else {
			c.printRow(board, post, name, s.Line.String(), s.Odds.String(), s.Win.String(), string(s.Rider.Tag))
		}
	}
	c.printf("")
	c.paragraph(chart.Styles(v.Field.Form))
	c.paragraph(chart.LikelyPace(v.Field.Form))
	c.tellClaimPrices(v)
	c.tellSecondLeg(v.Field)
	return nil
}

// tellSecondLeg lists race 2, if the Daily Double is sold on its field.
func (c *Call) tellSecondLeg(f *game.Field) {
	if len(f.SecondLeg) == 0 {
		return
	}
	leg := paper.Table{paper.Figures("PP", 2), {Head: "HORSE", Width: 24, Whole: true}, paper.Figures("LINE", 5)}
	c.printf("\nRace 2, for the Daily Double:")
	c.printf("%s", leg.FormatHead())
	for _, r := range f.SecondLeg {
		c.printRow(leg, strconv.Itoa(r.Post), r.Horse.Name, r.Line.String())
	}
}

// paragraph prints text in lines that fit a terminal.
func (c *Call) paragraph(text string) {
	const columns = 79
	for _, line := range paper.Wrap(text, columns) {
		c.printf("%s", line)
	}
}

func status(v *game.View, now time.Time) string {
	switch f := v.Field; {
	case f == nil && v.Night != nil:
		return "The betting on this race has not started."
	case f == nil:
		return "Entries are open. The betting starts once they close."
	case v.Phase == game.Drawn || !f.LineUp:
		return "The posts are drawn. The betting starts in a moment."
	case v.Phase != game.Betting:
		return "They are off. The betting is closed."
	case f.HoldsBets(now):
		return fmt.Sprintf("Owners may still scratch. The betting starts in %v.", seconds(f.BetsFrom.Sub(now)))
	case !f.OffAt.IsZero():
		return fmt.Sprintf("The betting is open. They are off in %v.", seconds(f.OffAt.Sub(now)))
	}
	return "The betting is open."
}

func seconds(d time.Duration) string {
	return english.Count(int(max(d, 0).Round(time.Second)/time.Second), "second")
}

func (c *Call) bet(words []string) error {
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
	receipt, err := c.Grant.Client.Do(game.Bet{For: c.Grant.Visit.Tag, Bet: slip, Race: c.flags.race})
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

func (c *Call) results(words []string) error {
	v := c.view()
	r, err := chooseResult(v, words)
	if err != nil {
		return err
	}
	c.printf("%s, race %d: %s, %d furlongs", v.MeetName(r.Meet), r.Race, r.Conditions.Name, r.Conditions.Furlongs)
	if r.Void() {
		c.printf("The race was void, and all bets went back.")
		return nil
	}
	finish := paper.Table{
		{Head: "FIN", Width: 3, Right: true}, {Head: "PP", Width: 3}, {Head: "HORSE", Width: 24, Whole: true},
		{Head: "ODDS", Width: 5, Right: true}, {Head: "LENGTHS BEHIND THE HORSE ABOVE", Gap: 1, Whole: true},
	}
	c.printf("%s", finish.FormatHead())
	for i, f := range r.Finishers {
		by := f.Margin.Margin()
		if i == 0 {
			by = "won in " + f.Time.String()
		}
		c.printRow(finish, fmt.Sprint(i+1, "."), fmt.Sprint("#", f.Post), f.Horse.Name, f.Odds.String(), by)
	}
	c.printf("\nFor $2:")
	prices := paper.Table{{Width: 12}, {Width: 8, Whole: true}, {Width: 10, Right: true}}
	for _, p := range r.Prices {
		price := "no bets"
		if p.Price > 0 {
			price = "$" + p.Price.Plain()
		}
		c.printRow(prices, p.Pool.Name(), p.Pick.String(), price)
	}
	c.printf("\n%s", chart.Why(c.withFrames(r)))
	return nil
}

// withFrames returns a race whole, if its file can be read, and otherwise as it is.
func (c *Call) withFrames(r game.Result) game.Result {
	if len(r.Frames) > 0 || c.Result == nil {
		return r
	}
	whole, err := c.Result(r.Meet, r.Race)
	if err != nil {
		return r
	}
	return whole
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
