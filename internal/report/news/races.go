package news

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/game"
	"hhr/internal/report/commentary"
	"hhr/internal/text/english"
	"hhr/internal/text/phrase"
)

// What it takes to be news.
const (
	upsetOdds  tote.Odds = 1000
	bankerOdds tote.Odds = 200
	photoGap             = race.Length / 4
	rompGap              = 4 * race.Length
	streakWins           = 3
	bigPrice             = 300 * money.Dollar
)

// blanks describes a race, with r.Finishers[i] as the horse of the story.
func (f Facts) blanks(r game.Result, i int) phrase.Blanks {
	h, winner, second := r.Finishers[i], r.Finishers[0], r.Finishers[1]
	name := r.Conditions.Name
	if rest, ok := strings.CutPrefix(name, "The "); ok {
		name = "the " + rest
	}
	b := phrase.Blanks{
		"race": name, "furlongs": strconv.Itoa(r.Conditions.Furlongs), "runners": strconv.Itoa(len(r.Finishers)),
		"purse": (r.Conditions.Purse + r.Conditions.Added).String(), "time": winner.Time.String(),
		"winner": winner.Horse.Name, "second": second.Horse.Name, "margin": commentary.Lengths(second.Margin),
		"horse": h.Horse.Name, "owner": f.owner(h.Horse.Owner), "odds": h.Odds.String(), "earned": h.Purse.String(),
		"place": english.Ordinal(i + 1), "quarter": english.Ordinal(f.Quarter[r.Race]),
		"was": strconv.Itoa(int(h.Horse.Class)), "now": strconv.Itoa(int(h.NewClass)),
		"he": "he", "him": "him", "his": "his",
	}
	if h.Horse.Sex == engine.Mare || h.Horse.Sex == engine.Filly {
		b["he"], b["him"], b["his"] = "she", "her", "her"
	}
	return b
}

// raceItems finds what is worth telling of each race.
func (f Facts) raceItems() (items []item) {
	for _, r := range f.races() {
		add := func(kind string, weight, i int) phrase.Blanks {
			it := f.horseItem(kind, weight, r, i)
			it.about = fmt.Sprint("race ", r.Race)
			if i == 0 {
				it.more = f.extras(r)
			}
			items = append(items, it)
			return it.blanks
		}
		winner, margin := r.Finishers[0], r.Finishers[1].Margin
		for _, broken := range f.Almanac.Review.Broken {
			if broken.New.Race != r.Race {
				continue
			}
			kind, old := "record", broken.Old
			if old.Time.String() == broken.New.Time.String() {
				kind = "record shaved"
			}
			b := add(kind, 95, 0)
			b["old"], b["holder"], b["since"] = old.Time.String(), old.Horse, strconv.Itoa(old.Meet)
		}
		if winner.Odds >= upsetOdds {
			add("upset", 50+min(int(winner.Odds/100), 60), 0)
		}
		if margin <= photoGap {
			add("photo", 70-int(margin), 0)
		}
		if margin >= rompGap {
			add("romp", 40+3*int(margin/race.Length), 0)
		}
		if wins := streak(winner.Horse); wins >= streakWins {
			b := add("streak", 35+10*wins, 0)
			b["wins"] = strconv.Itoa(wins)
			if wins > len(winner.Horse.Outings) {
				b["wins"] = "at least " + b["wins"]
			}
		}
		if i := favourite(r); i >= max(3, len(r.Finishers)/2) && r.Finishers[i].Odds <= bankerOdds {
			add("flop", 45+i, i)
		}
		if r.Race == f.richest().Race {
			add("feature", 62, 0)
		}
		if r.Race == f.Meet.Classic {
			add("classic", 1100, 0)["year"] = strconv.Itoa(game.YearOf(r.Meet))
		}
		if f.HomeBred[r.Race] != "" {
			add("home-bred", 75, 0)["parents"] = f.HomeBred[r.Race]
		}
	}
	return items
}

// horseItem returns an item on r.Finishers[i]. It weighs more if a player owns the horse.
func (f Facts) horseItem(kind string, weight int, r game.Result, i int) item {
	if r.Finishers[i].Horse.Owner != engine.Track {
		weight += 12
	}
	return item{kind: kind, weight: weight, blanks: f.blanks(r, i)}
}

// extras lists what else can be said of a winner.
func (f Facts) extras(r game.Result) (kinds []string) {
	switch quarter := f.Quarter[r.Race]; {
	case quarter == 1:
		kinds = append(kinds, "led early")
	case quarter > max(3, len(r.Finishers)/2):
		kinds = append(kinds, "came late")
	}
	if r.Finishers[0].Horse.Owner != engine.Track {
		kinds = append(kinds, "owned")
	}
	return kinds
}

// streak counts the wins in a row of a horse that has just won, as far back as its outings go.
func streak(h engine.Horse) int {
	wins := 1
	for _, place := range h.Outings {
		if place != 1 {
			break
		}
		wins++
	}
	return wins
}

// favourite returns the index of the finisher at the shortest odds.
func favourite(r game.Result) int {
	best := 0
	for i, h := range r.Finishers {
		if h.Odds < r.Finishers[best].Odds {
			best = i
		}
	}
	return best
}

func (f Facts) richest() game.Result {
	return slices.MaxFunc(f.races(), func(a, b game.Result) int {
		return cmp.Compare(a.Conditions.Purse+a.Conditions.Added, b.Conditions.Purse+b.Conditions.Added)
	})
}

// meetItems finds the pay-offs, claims and changes of class. The greatest of a kind weighs most.
func (f Facts) meetItems() []item {
	races := f.races()
	if len(races) == 0 {
		return []item{{kind: "dark", weight: 100, blanks: phrase.Blanks{"course": f.Course}}}
	}
	var claims []item
	var rise, fall, price item
	var most, least int
	var dearest money.Cents
	for _, r := range races {
		for i, h := range r.Finishers {
			change := 1000 * int(h.NewClass-h.Horse.Class) / int(h.Horse.Class)
			if change > most {
				most, rise = change, f.horseItem("riser", 30, r, i)
			}
			if change < least {
				least, fall = change, f.horseItem("faller", 22, r, i)
			}
			if h.ClaimedBy != "" {
				claims = append(claims, f.claim(r, i))
			}
		}
		for _, p := range r.Prices {
			if p.Price >= bigPrice && p.Price > dearest {
				dearest, price = p.Price, f.payoff(r, p)
			}
		}
	}
	if len(claims) > 1 {
		for i := range claims {
			claims[i].blanks["claims"] = strconv.Itoa(len(claims))
			claims[i].more = []string{"more claims"}
		}
	}
	items := append(claims, rise, fall, price, f.chalk(), f.bigDay())
	return slices.DeleteFunc(items, func(it item) bool { return it.kind == "" })
}

func (f Facts) claim(r game.Result, i int) item {
	price := r.Finishers[i].ClaimPrice(r.Conditions)
	it := item{kind: "claim", weight: 55 + min(int(price/(5000*money.Dollar)), 15), blanks: f.blanks(r, i)}
	it.blanks["claimant"], it.blanks["price"] = f.owner(r.Finishers[i].ClaimedBy), price.String()
	return it
}

func (f Facts) payoff(r game.Result, p tote.Payoff) item {
	it := item{kind: "payoff", weight: 38 + min(int(p.Price/(1000*money.Dollar)), 25), blanks: f.blanks(r, 0)}
	it.blanks["bet"], it.blanks["posts"], it.blanks["price"] = p.Pool.Name(), p.Pick.String(), p.Price.String()
	// Bigger ones may have come since.
	i := slices.IndexFunc(f.Almanac.Payoffs, func(big game.BigPayoff) bool { return big.Meet <= r.Meet })
	if i >= 0 && f.Almanac.Payoffs[i].Meet == r.Meet && r.Meet > 1 {
		it.weight, it.more = 90, []string{"biggest payoff"}
	}
	return it
}

// chalk tells how the favourites did, if that was notably well or badly.
func (f Facts) chalk() item {
	won, races := 0, len(f.races())
	for _, r := range f.races() {
		if favourite(r) == 0 {
			won++
		}
	}
	b := phrase.Blanks{"won": strconv.Itoa(won), "lost": strconv.Itoa(races - won), "races": strconv.Itoa(races)}
	switch {
	case races < 4:
	case 2*won >= races:
		return item{kind: "chalk", weight: 30 + 40*won/races, blanks: b}
	case 5*won <= races:
		return item{kind: "no chalk", weight: 50 - 5*won, blanks: b}
	}
	return item{}
}

// bigDay tells of the owner with the most winners, if that was more than one.
func (f Facts) bigDay() (it item) {
	winners, most := map[engine.Tag][]string{}, 1
	for _, r := range f.races() {
		h := r.Finishers[0].Horse
		winners[h.Owner] = append(winners[h.Owner], h.Name)
		if names := winners[h.Owner]; h.Owner != engine.Track && len(names) > most {
			most = len(names)
			it = item{kind: "big day", weight: 40 + 12*most, about: "player " + string(h.Owner), blanks: phrase.Blanks{
				"name": f.owner(h.Owner), "wins": strconv.Itoa(most), "horses": english.List(names),
			}}
		}
	}
	return it
}
