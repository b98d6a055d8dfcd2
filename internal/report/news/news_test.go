package news

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

// quiet returns the facts of a meet of four races with nothing special about them.
func quiet() Facts {
	f := Facts{
		Course: "Downs", Meet: &game.MeetSummary{Number: 2},
		Owners: map[engine.Tag]string{engine.Track: "the Track", "JH": "Jo Hill"}, Quarter: map[int]int{},
	}
	for n := 1; n <= 4; n++ {
		terms := engine.Conditions{Name: "The Mile", Furlongs: 8, Purse: money.Cents(n) * 10_000 * money.Dollar}
		r := game.Result{Meet: 2, Race: n, Conditions: terms}
		for i, name := range []string{"Omaha", "Pensive", "Assault", "Citation"} {
			h := engine.Horse{Name: name, Sex: engine.Mare, Owner: engine.Track, Class: 1000}
			r.Finishers = append(r.Finishers, game.Finisher{
				Runner: game.Runner{Horse: h}, NewClass: 1000, Odds: 400,
				Margin: race.Length * race.Distance(min(i, 1)), Time: 96 * race.Second,
			})
		}
		r.Finishers[min(n-1, 1)].Odds = 300
		f.Meet.Results = append(f.Meet.Results, r)
	}
	return f
}

func TestEachKindOfStoryTellsItsFacts(t *testing.T) {
	horse := func(f *Facts, race, i int) *game.Finisher { return &f.Meet.Results[race-1].Finishers[i] }
	mark := func(horse string, meet int, time race.Time) game.TrackRecord {
		return game.TrackRecord{Feat: game.Feat{Meet: meet, Race: 1, Horse: horse}, Furlongs: 8, Time: time}
	}
	jo := game.Mover{Tag: "JH", Name: "Jo Hill", Worth: 900 * money.Dollar, Rank: 1, WasRank: 1}
	bo := game.Mover{Tag: "BO", Name: "Bo", Worth: 800 * money.Dollar, Rank: 2, WasRank: 3, Change: 75 * money.Dollar}
	leaders := []game.Leader{{Name: "Whirlaway", Amount: 5 * money.Dollar}}
	covered := map[string]bool{"feature": true}
	for _, tt := range []struct {
		kind, want string
		happen     func(*Facts)
	}{
		{"upset", "33-1", func(f *Facts) { horse(f, 2, 0).Odds, f.Quarter[2] = 3300, 4 }},
		{"photo", "Omaha", func(f *Facts) { horse(f, 1, 1).Margin, f.Quarter[1] = 3, 1 }},
		{"romp", "six lengths", func(f *Facts) { horse(f, 1, 1).Margin = 6 * race.Length }},
		{"streak", "3", func(f *Facts) { horse(f, 1, 0).Horse.Outings = engine.Outings{1, 1, 2, 1} }},
		{"flop", "4th", func(f *Facts) { horse(f, 2, 3).Odds = 80 }},
		{"record", "1:36", func(f *Facts) {
			broken := game.BrokenRecord{New: mark("Omaha", 2, 96_000), Old: mark("Swaps", 1, 97_000)}
			f.Almanac.Review.Broken = []game.BrokenRecord{broken}
		}},
		{"record shaved", "8", func(f *Facts) {
			broken := game.BrokenRecord{New: mark("Omaha", 2, 96_000), Old: mark("Swaps", 1, 96_100)}
			f.Almanac.Review.Broken = []game.BrokenRecord{broken}
		}},
		{"payoff", "$4,321", func(f *Facts) {
			wager := tote.Wager{Pool: tote.Trifecta, Pick: tote.Pick{1, 2, 3}}
			p := tote.Payoff{Wager: wager, Price: 4321 * money.Dollar}
			f.Meet.Results[0].Prices = tote.Prices{p}
			f.Almanac.Payoffs = []game.BigPayoff{{Feat: game.Feat{Meet: 2}, Payoff: p}}
		}},
		{"claim", "Jo Hill", func(f *Facts) { horse(f, 1, 1).ClaimedBy, horse(f, 1, 2).ClaimedBy = "JH", "JH" }},
		{"claim", "$4,560", func(f *Facts) {
			horse(f, 1, 1).ClaimedBy, horse(f, 1, 1).ClaimAt = "JH", 4560*money.Dollar
		}},
		{"riser", "1100", func(f *Facts) { horse(f, 1, 0).NewClass, horse(f, 2, 0).NewClass = 1050, 1100 }},
		{"faller", "900", func(f *Facts) { horse(f, 1, 3).NewClass = 900 }},
		{"chalk", "2", func(f *Facts) { horse(f, 2, 0).Odds = 100 }},
		{"no chalk", "4", func(f *Facts) { horse(f, 1, 1).Odds = 100 }},
		{"big day", "Omaha and Omaha|2 races", func(f *Facts) {
			horse(f, 1, 0).Horse.Owner, horse(f, 4, 0).Horse.Owner = "JH", "JH"
		}},
		{"leader", "$100", func(f *Facts) { f.Almanac.Review.Richest = []game.Mover{jo, bo} }},
		{"new leader", "$100", func(f *Facts) {
			f.Almanac.Review.Richest = []game.Mover{jo, bo}
			f.Almanac.Review.Richest[0].WasRank = 2
		}},
		{"gainer", "$75", func(f *Facts) { f.Almanac.Review.Gainer = bo }},
		{"loser", "$75", func(f *Facts) {
			f.Almanac.Review.Loser = game.Mover{Name: "Bo", Change: -bo.Change, Rank: 3, WasRank: 2}
		}},
		{"title race", "Whirlaway", func(f *Facts) { f.Meet.Number, f.Almanac.Review.Leaders.Horses = 7, leaders }},
		{"champion", "Whirlaway", func(f *Facts) {
			f.Meet.Number = 10
			f.Almanac.Review.Leaders = game.Honours{Horses: leaders, Owners: leaders, Bettors: leaders}
		}},
		{"classic", "1989", func(f *Facts) {
			last := &f.Meet.Results[3]
			f.Timed, f.Meet.Classic, last.Meet = true, last.Race, game.SeasonMeets
		}},
		{"home-bred", "by Nashua out of Busher", func(f *Facts) {
			f.HomeBred = map[int]string{1: "by Nashua out of Busher"}
		}},
		{"dark", "Downs", func(f *Facts) { f.Meet.Results = []game.Result{{Race: 1}} }},
	} {
		f := quiet()
		tt.happen(&f)
		items := slices.Concat(f.raceItems(), f.meetItems(), f.tableItems())
		i := slices.IndexFunc(items, func(it item) bool { return it.kind == tt.kind })
		if i < 0 {
			t.Errorf("there is no %s story", tt.kind)
			continue
		}
		want := regexp.MustCompile(strings.ReplaceAll(tt.want, "$", `\$`))
		for _, opening := range phrases()[tt.kind] {
			if got := items[i].blanks.Fill(opening); !want.MatchString(got) {
				t.Errorf("%s lacks %q: %s", tt.kind, tt.want, got)
			}
		}
		for _, it := range items {
			for _, kind := range append(it.more, it.kind, it.kind+" head") {
				covered[kind] = true
				if len(phrases()[kind]) < 2 {
					t.Errorf("%s has too few phrases", kind)
				}
				for _, p := range phrases()[kind] {
					got := it.blanks.Fill(p)
					if regexp.MustCompile(`\{| 0th|[.?!] [a-z]`).MatchString(got) {
						t.Errorf("%s: %s", kind, got)
					}
				}
			}
		}
	}
	for kind := range phrases() {
		if !covered[kind] {
			t.Errorf("nothing used %s", kind)
		}
	}
}

func TestAQuietMeetHasOnlyItsFeature(t *testing.T) {
	if got := quiet().stories(); len(got) != 1 || !strings.Contains(got[0].Text, "Omaha") {
		t.Errorf("got %q", got)
	}
}

func TestNoSentenceOpensWithACount(t *testing.T) {
	opening := regexp.MustCompile(`(^|[.!?] )\{(furlongs|runners|wins|races|won|claims|meets)\}`)
	for kind, lines := range phrases() {
		for _, line := range lines {
			if !strings.HasSuffix(kind, " head") && opening.MatchString(line) {
				t.Errorf("%s: %q", kind, line)
			}
		}
	}
}

func TestASeasonOfPages(t *testing.T) {
	k := meettest.Played(t, 0)
	var before []story
	for meet := 1; meet <= game.SeasonMeets; meet++ {
		for k.View().Meet == meet {
			if before != nil {
				if diff := cmp.Diff(before, Gather(k.Query(game.Marshall)).stories()); diff != "" {
					t.Errorf("the news changed during meet %d:\n%s", meet, diff)
				}
			}
			k.PlayRace()
		}
		facts := Gather(k.Query(game.Marshall))
		stories := facts.stories()
		for _, s := range stories {
			repeats := func(old story) bool { return old.Headline == s.Headline || old.Text == s.Text }
			if slices.ContainsFunc(before, repeats) {
				t.Errorf("meet %d repeats %q", meet, s)
			}
		}
		before = stories
		if len(stories) < 4 {
			t.Errorf("meet %d has only %q", meet, stories)
		}
		for _, line := range facts.Page() {
			if line.Width() > Width {
				t.Errorf("too wide: %s", line)
			}
		}
	}
	champion := k.Query(game.Marshall).Almanac().Seasons[0].Horses[0].Name
	if !strings.Contains(before[0].Headline, strings.ToUpper(champion)) {
		t.Errorf("the champion is %s, but the lead is %q", champion, before[0])
	}
}

func TestAHeadlineIsAllInCapitals(t *testing.T) {
	if got := inCapitals("Großmaß leads"); got != "GROSSMASS LEADS" {
		t.Errorf("got %q", got)
	}
}
