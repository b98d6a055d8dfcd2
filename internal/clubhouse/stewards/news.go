package stewards

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hhr/engine/money"
	"hhr/internal/clubhouse/bookie"
)

const (
	eventChance  = 60 // percent, before each race
	incomeChance = 25 // percent, for each owner before each race
	pacePoints   = 18 // of ability, for each step of an event's effect on a horse
)

// An Item is a piece of news before a race.
type Item struct {
	Text string
	Who  string      // whom it touches
	Sum  money.Cents // what it gave them, or took
	Pace int         // or how much it helps a horse, or hinders it
}

// An event is a row of stewards/events.csv.
type event struct {
	who    string // player, owner, everyone or horse
	effect string // cash in pounds, percent of cash, or pace
	amount int
	text   string
}

var events = sync.OnceValue(func() []event {
	var all []event
	for _, row := range bookie.Rows("stewards/events.csv") {
		amount := bookie.Must(strconv.Atoi(row[2]))
		all = append(all, event{who: row[0], effect: row[1], amount: amount, text: row[3]})
	}
	return all
})

// makeNews pays any stable income, and may bring on an event.
func (g *Game) makeNews() {
	rng := g.random(g.Race, forNews)
	g.News = nil
	for i := range g.Players {
		if p := &g.Players[i]; p.Stable != None && rng.IntN(100) < incomeChance {
			income := money.Cents(2+rng.IntN(7)) * 50 * bookie.Pound
			p.Cash += income
			g.News = append(g.News, Item{Text: "Income from " + StableName(p.Stable), Who: p.Name, Sum: income})
		}
	}
	if rng.IntN(100) >= eventChance {
		return
	}
	// Each race draws on its own share of the events, so none comes twice.
	order := g.random(0, forNews).Perm(len(events()))
	for i := g.Race - 1; i < len(order); i += g.Races {
		if item, ok := g.apply(events()[order[i]], rng); ok {
			g.News = slices.Insert(g.News, 0, item)
			break
		}
	}
	if ruined := g.declareBankrupts(); len(ruined) > 0 {
		g.News = append(g.News, Item{Text: "Declared BANKRUPT: " + strings.Join(ruined, ", ")})
	}
}

// apply carries out an event, unless there is nobody to whom it could happen.
func (g *Game) apply(e event, rng *rand.Rand) (Item, bool) {
	if e.who == "horse" {
		r := &g.Card[rng.IntN(Stables)]
		r.ability += e.amount * pacePoints
		return Item{Text: strings.ReplaceAll(e.text, "{horse}", r.Name), Who: r.Name, Pace: e.amount}, true
	}
	var able []*Player
	for i := range g.Players {
		if p := &g.Players[i]; !p.Bankrupt && (e.who != "owner" || p.Stable != None) {
			able = append(able, p)
		}
	}
	if len(able) == 0 {
		return Item{}, false
	}
	sum := money.Cents(e.amount) * bookie.Pound
	if e.who == "everyone" {
		for _, p := range able {
			p.Cash += max(sum, -p.Cash)
		}
		return Item{Text: e.text, Who: "Everybody", Sum: sum}, true
	}
	p := able[rng.IntN(len(able))]
	if e.effect == "percent" {
		sum = p.Cash / bookie.Pound * money.Cents(e.amount) / 100 * bookie.Pound
	}
	sum = max(sum, -p.Cash)
	p.Cash += sum
	text := strings.NewReplacer("{player}", p.Name, "{stable}", StableName(p.Stable)).Replace(e.text)
	return Item{Text: text, Who: p.Name, Sum: sum}, true
}
