package news

import (
	"strconv"

	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

// tableItems finds the news in the standings and the season's tables.
func (f Facts) tableItems() []item {
	review := f.Almanac.Review
	items := f.seasonItems(review.Leaders)
	add := func(kind string, weight int, m game.Mover) phrase.Blanks {
		it := item{kind: kind, weight: weight, about: "player " + string(m.Tag), blanks: phrase.Blanks{
			"name": m.Name, "worth": dollars(m.Worth), "change": dollars(max(m.Change, -m.Change)),
			"rank": english.Ordinal(m.Rank), "was": english.Ordinal(m.WasRank),
		}}
		switch {
		case m.Rank == 1 || m.WasRank == 0:
		case m.Rank < m.WasRank:
			it.more = []string{"climbs"}
		case m.Rank > m.WasRank:
			it.more = []string{"slips"}
		}
		items = append(items, it)
		return it.blanks
	}
	if top := review.Richest; len(top) > 1 && top[0].Worth-top[1].Worth >= money.Dollar {
		kind, weight := "new leader", 85
		if top[0].WasRank == 1 {
			kind, weight = "leader", 28
		}
		b := add(kind, weight, top[0])
		b["second"], b["gap"] = top[1].Name, dollars(top[0].Worth-top[1].Worth)
	}
	if m := review.Gainer; m.Change > 0 && newsworthy(m) {
		add("gainer", 48+4*max(m.WasRank-m.Rank, 0), m)
	}
	if m := review.Loser; m.Change < 0 && newsworthy(m) {
		add("loser", 40+4*max(m.Rank-m.WasRank, 0), m)
	}
	return items
}

// newsworthy passes over a change of less than a thousandth of a player's worth, such as a feed bill.
func newsworthy(m game.Mover) bool {
	return max(m.Change, -m.Change) >= max(m.Worth/1000, money.Dollar)
}

// seasonItems tells of the champions, or of the race to be one in a season's second half.
func (f Facts) seasonItems(h game.Honours) []item {
	_, place := game.SeasonOf(f.Meet.Number)
	if len(h.Horses) == 0 || 2*place < game.SeasonMeets {
		return nil
	}
	it := item{kind: "title race", weight: 5 * place, blanks: phrase.Blanks{
		"season": strconv.Itoa(h.Season), "done": strconv.Itoa(place), "meets": strconv.Itoa(game.SeasonMeets),
		"horse": h.Horses[0].Name, "earned": dollars(h.Horses[0].Amount),
	}}
	if place < game.SeasonMeets {
		return []item{it}
	}
	it.kind, it.weight = "champion", 1000
	if len(h.Owners) > 0 {
		it.blanks["name"], it.blanks["purses"] = h.Owners[0].Name, dollars(h.Owners[0].Amount)
		it.more = append(it.more, "champion owner")
	}
	if len(h.Bettors) > 0 && h.Bettors[0].Amount > 0 {
		it.blanks["bettor"], it.blanks["profit"] = h.Bettors[0].Name, h.Bettors[0].Amount.String()
		it.more = append(it.more, "champion bettor")
	}
	return []item{it}
}

func dollars(c money.Cents) string { return c.Floor(money.Dollar).String() }
