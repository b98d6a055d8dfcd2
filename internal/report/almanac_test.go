package report

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
	"hhr/internal/game/chart"
)

func TestTheAlmanacAgreesWithTheResults(t *testing.T) {
	k := meettest.Played(t, game.SeasonMeets)
	earned, champion := map[string]money.Cents{}, ""
	var sprint game.Finisher
	for _, r := range k.Results {
		for _, f := range r.Finishers {
			earned[f.Horse.Name] += f.Purse
			if earned[f.Horse.Name] > earned[champion] {
				champion = f.Horse.Name
			}
		}
		if w := r.Finishers[0]; r.Conditions.Furlongs == 5 && (sprint.Time == 0 || w.Time < sprint.Time) {
			sprint = w
		}
	}
	src, q := Of(k.State, game.As("JH")), regexp.QuoteMeta
	amy, _ := k.Query(game.Marshall).Owner("AMY")
	for _, tt := range []struct {
		name, want string
		opt        Options
	}{
		{"season", `HORSE OF THE YEAR.*\n 1  ` + q(champion) + ` .* ` + q(chart.Sum(earned[champion])), Options{}},
		{"season", `LEADING BETTOR.*\n 1  \S`, Options{Meet: 3}},
		{"fame", `\n +1  ` + q(champion) + ` .*\n +` + q(earned[champion].String()), Options{}},
		{"records", `5 furlongs +` + q(sprint.Time.String()) + ` +` + q(sprint.Horse.Name), Options{}},
		{"worth", `\(AMY\)\nWorth ` + q(amy.Worth.String()) + `(?s:.*) 9 +10 +now\n`, Options{Owners: Owners{"AMY"}}},
		{"class", fmt.Sprintf(`^#%d %s .*\nClass(?s:.*)#####`, sprint.Horse.ID, q(sprint.Horse.Name)),
			Options{Horse: strings.ToLower(sprint.Horse.Name)}},
		{"class", fmt.Sprintf(`^#%d `, sprint.Horse.ID), Options{Horse: fmt.Sprint("#", sprint.Horse.ID)}},
		{"class", `first 30 of \d+`, Options{}},
		{"news", `Season 1, Meet 10(?s:.*)` + q(strings.ToUpper(champion)), Options{}},
	} {
		if got := text(build(t, tt.name, src, tt.opt)); !regexp.MustCompile(tt.want).MatchString(got) {
			t.Errorf("%s lacks %q:\n%s", tt.name, tt.want, got)
		}
	}
	if pages := len(build(t, "news", src, Options{}).Pages(60)); pages != 1 {
		t.Errorf("the news takes %d pages", pages)
	}
}

func TestTheAlmanacOfANewTrack(t *testing.T) {
	src := Of(meettest.New(t).State, game.Marshall)
	for _, name := range []string{"season", "records", "fame"} {
		if got := text(build(t, name, src, Options{})); !strings.Contains(got, "No race has been run.") {
			t.Errorf("%s:\n%s", name, got)
		}
	}
	for _, tt := range []struct {
		name, want string
		opt        Options
	}{
		{"news", "when meet 1 closes", Options{}},
		{"season", "no tables for season 2", Options{Meet: 11}},
		{"worth", "no players yet", Options{}},
		{"worth", "no player has the tag JH", Options{Owners: Owners{"JH"}}},
		{"class", "no horse has raced", Options{}},
		{"class", `no horse is called "zzz"`, Options{Horse: "zzz"}},
		{"fame", "--horse does not apply", Options{Horse: "1"}},
	} {
		if _, err := Build(tt.name, src, tt.opt); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s %+v: got %v, want %q", tt.name, tt.opt, err, tt.want)
		}
	}
}
