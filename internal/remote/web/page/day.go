package page

import (
	"slices"
	"strings"

	"hhr/internal/game/notation"
	"hhr/internal/remote/verbs"
	"hhr/internal/screen/describe"
	"hhr/internal/text/english"
)

// day is a league's first tab, while no race is at hand.
type day struct {
	Business   business
	Holdup     string
	Moved      string
	Final      *final
	Result     *result // of a race that the user has just followed
	LastResult *link   // of any other
	News       *link
	Reminders  []link

	Plays, Drawn bool
	CanEnter     bool   // a horse of the user's could be entered
	Buy          *link  // otherwise, to a good purchase
	Closes       string // the entries and the sale, unless the day is drawn
	Clock        clock
	Races        []dayRace
}

// A dayRace is a row of the day's card.
type dayRace struct {
	No                  int
	To                  string
	Name, Terms, Starts string
	Yours               string // what the user has in it
}

func (day) name() string { return "day" }

func (v *visit) day() view {
	m, l := v.now, v.now.League
	d := day{
		Business: v.business(), Moved: l.Notice(), Races: v.dayRaces(),
		Plays: v.plays(), Drawn: l.Day.Drawn, Closes: l.Zone.When(l.Day.Closes),
	}
	status := v.user.Status()
	if status.Holdup {
		d.Holdup = status.Words
	}
	d.Clock = v.clock(verbs.Countdown{What: "in", At: verbs.UntilClose(m.View).At})
	newFields := l.Day.Drawn && m.Race == l.Day.First
	switch {
	case m.Last == nil:
	case v.followed && !newFields:
		d.Result = v.result()
	default:
		d.LastResult = resultLink("Result of the last race")
	}
	d.News, d.Reminders = v.newsLink(), v.reminders()
	if d.Plays && !d.Drawn {
		d.CanEnter, d.Buy = v.ownersStep()
	}
	if v.justClosed() && !l.Day.Drawn && len(v.missed) == 0 {
		d.Final = v.final()
	}
	return d
}

// ownersStep reports whether the user has a horse to enter. One with none, and no bid, gets a link to buy one.
func (v *visit) ownersStep() (canEnter bool, buy *link) {
	stable := get(v, v.user.Stable)
	if slices.ContainsFunc(stable, func(h verbs.Horse) bool { return h.Managed && h.CanEnter() }) {
		return true, nil
	}
	if len(stable) > 0 || len(get(v, v.user.Lodged)) > 0 {
		return false, nil
	}
	race := get(v, v.user.RaceToBuyFor)
	if race == 0 {
		return false, nil
	}
	return false, buyLink("first-horse", "Buy your first horse, for race "+itoa(race), race)
}

func (v *visit) dayRaces() (races []dayRace) {
	l, yours := v.now.League, v.interests()
	for race := v.now.Race; race <= l.Last; race++ {
		c := v.now.Card[race-1].Conditions
		row := dayRace{
			No: race, Name: c.Name, Starts: l.Zone.In(l.OffAt(race)).Format("15:04"),
			Terms: notation.Furlongs(c.Furlongs) + ", purse " + describe.Prizes(c, false) + claiming(c),
			Yours: strings.Join(yours[race], ", "),
		}
		switch {
		case v.now.TakesLodging(race):
			row.To = address(v.inRace(race))
		case v.plays():
			row.To = address(fields("tab", stableTab, "buy", itoa(race)))
		}
		races = append(races, row)
	}
	return races
}

// interests names the user's horses in each race, and then counts what they have lodged on it.
func (v *visit) interests() map[int][]string {
	if !v.plays() {
		return nil
	}
	byRace, lodged := map[int][]string{}, map[int]int{}
	for _, h := range get(v, v.user.Stable) {
		byRace[h.Entered] = append(byRace[h.Entered], h.Name)
	}
	for race, names := range byRace {
		if len(names) > 1 {
			byRace[race] = []string{english.Count(len(names), "horse")}
		}
	}
	for _, l := range get(v, v.user.Lodged) {
		lodged[l.Race]++
	}
	for race, n := range lodged {
		byRace[race] = append(byRace[race], itoa(n)+" lodged")
	}
	return byRace
}

// laterRaces leads to those of a league's day that follow the race at hand.
func (v *visit) laterRaces() (links []link) {
	for race := v.now.Race + 1; v.now.TakesLodging(race); race++ {
		links = append(links, link{ID: "race-" + itoa(race), Text: "Race " + itoa(race), To: address(v.inRace(race))})
	}
	return links
}

// field is a league's race that has been drawn, and is not at hand.
type field struct {
	Heading     heading
	Starts      string
	Plays       bool
	Runners     []runner
	Lodged      string
	Form, Claim *link
	Turns       []link
}

func (field) name() string { return "field" }

func (v *visit) field(w window) view {
	l := v.now.League
	v.place = v.inRace(w.race)
	f := field{
		Heading: v.headingOf(w.race), Starts: l.Zone.When(l.OffAt(w.race)), Plays: v.plays(),
		Runners: slices.Clone(w.runners),
		Form:    &link{ID: "form", Text: "Study the form", To: address(v.inRace(w.race, "form", "all"))},
		Turns:   []link{{ID: "back", Text: "◄ All races", To: address(tab(raceTab))}},
	}
	if v.now.TakesLodging(w.race + 1) {
		next := link{ID: "later", Text: "Race " + itoa(w.race+1) + " ►", To: address(v.inRace(w.race + 1))}
		f.Turns = append(f.Turns, next)
	}
	if !v.plays() {
		return f
	}
	for i, r := range f.Runners {
		f.Runners[i].To = address(v.inRace(w.race, "posts", itoa(r.Post)))
	}
	f.Lodged, f.Claim = v.markLodged(f.Runners, w.race), v.claimLink(w.race)
	return f
}
