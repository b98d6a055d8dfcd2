package textcmd

import (
	"fmt"

	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/game/notation"
	"hhr/internal/text/paper"
)

// finisherColumns are those of track export results.
var finisherColumns = dataColumns("meet", "race", "date", "race_name", "furlongs", "runners", "finish", "post",
	"id", "name", "owner", "class", "new_class", "line", "odds", "behind", "seconds", "purse", "claimed_by",
	"win", "place", "show", "exacta", "trifecta", "daily_double")

// finishers lists races for a program.
func finishers(races ...game.Result) table {
	t := table{columns: finisherColumns}
	for _, r := range races {
		for i, f := range r.Finishers {
			row := []cell{
				number(r.Meet), number(r.Race), date(r.Date), text(r.Conditions.Name),
				number(r.Conditions.Furlongs), number(len(r.Finishers)), number(i + 1), number(f.Post),
				number(f.Horse.ID), text(f.Horse.Name), text(f.Horse.Owner), number(f.Horse.Class), number(f.NewClass),
				toOne(f.Line), toOne(f.Odds), inLengths(f.Behind), inSeconds(f.Time), dollars(f.Purse),
				text(f.ClaimedBy).when(f.ClaimedBy != ""),
			}
			for _, pool := range tote.PoolTypes() {
				price := chart.PriceBeside(r, i, pool)
				row = append(row, dollars(price).when(price > 0))
			}
			t.add(row...)
		}
	}
	return t
}

func (c *Call) tellResult(v *game.View, r game.Result) {
	c.headRace(v, r.Meet, r.Race, r.Conditions.Name, notation.Furlongs(r.Conditions.Furlongs))
	if r.Void() {
		c.printf("The race was void, and all bets went back.")
		return
	}
	c.tellOrder(r)
	c.printf("\nFor $2:")
	prices := table{headless: true, columns: []column{
		{text: paper.Column{Width: 12}}, {text: paper.Column{Width: 8, Whole: true}}, {text: paper.Figures("", 10)},
	}}
	for _, p := range r.Prices {
		price := "no bets"
		if p.Price > 0 {
			price = "$" + p.Price.Plain()
		}
		prices.add(text(p.Pool.Name()), text(p.Pick.String()), text(price))
	}
	c.printTable(prices)
	c.printf("\n%s", chart.Why(c.withFrames(r)))
}

// tellOrder gives the order of finish. A narrow window has the winner's time, and what the margins are, below it.
func (c *Call) tellOrder(r game.Result) {
	margins, won := "LENGTHS BEHIND THE HORSE ABOVE", "won in "+r.Finishers[0].Time.String()
	if c.narrow() {
		margins, won = "BY", ""
	}
	order := table{columns: []column{
		{text: paper.Figures("FIN", 3)}, {text: paper.Column{Head: "PP", Width: 3}}, horseColumn,
		{text: paper.Figures("ODDS", 5), spare: 2},
		{text: paper.Column{Head: margins, Gap: 1, Whole: true}, spare: 1},
	}}
	for i, f := range r.Finishers {
		by := notation.Margin(f.Margin)
		if i == 0 {
			by = won
		}
		order.add(text(fmt.Sprint(i+1, ".")), text(fmt.Sprint("#", f.Post)),
			text(f.Horse.Name), toOne(f.Odds), text(by))
	}
	c.printTable(order)
	if c.narrow() {
		c.printf("Won in %v.", r.Finishers[0].Time)
	}
}

func (c *Call) tellWinners(v *game.View, meet int, races []game.Result) {
	if len(races) == 0 {
		c.printf("No race of meet %d has been run.", meet)
		return
	}
	winners := table{columns: []column{
		{text: paper.Figures("RACE", 4)}, postColumn,
		{text: paper.Column{Head: "WINNER", Width: nameWidth}, name: true},
		{text: paper.Figures("ODDS", 5), spare: 1},
		{text: paper.Figures("TIME", 7), spare: 3},
		{text: paper.Column{Head: "OWNER", Width: 5}, spare: 2},
		{text: paper.Column{Head: "IN", Whole: true}, spare: 4},
	}}
	for _, r := range races {
		if r.Void() {
			winners.add(number(r.Race), cell{}, text("(void)"))
			continue
		}
		f := r.Finishers[0]
		winners.add(number(r.Race), number(f.Post), text(f.Horse.Name), toOne(f.Odds), inSeconds(f.Time),
			text(f.Horse.Owner), text(r.Conditions.Name))
	}
	c.printf("%s, %v", v.MeetName(meet), races[0].Date)
	c.printTable(winners)
	c.printf("\nFor one race in full: results --meet %d RACE", meet)
}
