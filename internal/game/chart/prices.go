package chart

import (
	"fmt"
	"strconv"
	"strings"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/text/paper"
)

func prices(r game.Result) []paper.Line {
	var lines []paper.Line
	table := paper.Table{paper.Figures("PP", 2), {Head: "$2 PRICES", Width: 24, Gap: 1},
		paper.Figures("WIN", 9), paper.Figures("PLACE", 9), paper.Figures("SHOW", 9)}
	for _, f := range r.Finishers {
		cells, paid := []string{strconv.Itoa(f.Post), f.Horse.Name, "", "", ""}, false
		for i, pool := range []tote.Type{tote.Win, tote.Place, tote.Show} {
			for _, p := range r.Prices {
				if p.Pool == pool && int(p.Pick[0]) == f.Post {
					cells[2+i], paid = Price(p), true
				}
			}
		}
		if paid {
			lines = append(lines, table.Row(cells...))
		}
	}
	if len(lines) > 0 {
		lines = append([]paper.Line{table.Head()}, lines...)
	}
	for _, p := range r.Prices {
		if p.Pool.Posts() > 1 {
			lines = append(lines, table.Row("", fmt.Sprint(p.Pool.Name(), " ", p.Pick), Price(p)))
		}
	}

	var pools []string
	for _, pool := range tote.PoolTypes() {
		if total := r.Handle[pool]; total > 0 {
			pools = append(pools, fmt.Sprint(pool.Name(), " ", total))
		}
	}
	return append(lines, list("Pools", pools)...)
}

// Price writes what $2 pays, as the prices board has it.
func Price(p tote.Payoff) string {
	if p.Price == 0 {
		return "no bets"
	}
	return p.Price.Plain()
}

// Sum writes money with its cents, even if they are zero.
func Sum(c money.Cents) string {
	if c.Whole() {
		return c.String() + ".00"
	}
	return c.String()
}

// Figure writes money for a narrow column: no dollar sign, and a blank for nothing.
func Figure(c money.Cents) string {
	if c == 0 {
		return ""
	}
	return strings.Replace(c.String(), "$", "", 1)
}

// PriceBeside returns the price in a pool that stands on the row of r.Finishers[i] in a table, or 0.
// A price on several posts stands on the winner's.
func PriceBeside(r game.Result, i int, pool tote.Type) (price money.Cents) {
	for _, p := range r.Prices {
		mine := pool.Posts() == 1 && int(p.Pick[0]) == r.Finishers[i].Post || pool.Posts() > 1 && i == 0
		if p.Pool == pool && mine && p.Price > 0 {
			price = p.Price
		}
	}
	return price
}
