package report

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/printer"
)

// nightWithLeaver returns a night after its first race, when the first guest has left.
func nightWithLeaver(t *testing.T, guests, races int) *meettest.Track {
	k := meettest.Night(t, meettest.LongNames(guests), races)
	k.Draw(0)
	k.Run()
	k.Must(game.Retire{Tag: k.Query(game.Marshall).Players(0, 1).Items[0].Tag})
	return k
}

func finishNight(k *meettest.Track) {
	for k.View().Night != nil {
		k.Draw(0)
		k.Run()
	}
}

func TestThePrizesFitOnePage(t *testing.T) {
	fortieth := meettest.LongNames(40)[39]
	for guests, want := range map[int]string{2: "* Left early.", 40: fortieth, 200: "and 152 more"} {
		k := nightWithLeaver(t, guests, 10)
		src := Of(k.State, game.Marshall)
		if _, err := Build("prizes", src, Options{}); !errors.Is(err, errNoPrizes) {
			t.Errorf("before the close: %v", err)
		}
		finishNight(k)
		d := build(t, "prizes", src, Options{})
		if pages := d.Pages(printer.Settings{}.Form.PageLines()); len(pages) != 1 {
			t.Errorf("%d guests take %d pages", guests, len(pages))
		}
		wants := []string{want, "Best horse", "By money"}
		for _, r := range k.Results {
			wants = append(wants, r.Finishers[0].Horse.Name)
			if r.BestOwned() == 1 && guests > 2 {
				wants = append(wants, r.Highlights.Team.Name)
			}
		}
		for _, want := range wants {
			if got := text(d); want == "" || !strings.Contains(got, want) {
				t.Errorf("%d guests: it lacks %q:\n%s", guests, want, got)
			}
		}
	}
}

func TestThePrizesGiveEachRaceItsWholeName(t *testing.T) {
	k := meettest.Night(t, meettest.LongNames(40), 10)
	name := func(race int) string { return fmt.Sprintf("%s%02d", strings.Repeat("W", engine.MaxTitleLen-2), race) }
	for race := 1; race <= 10; race++ {
		k.Must(game.NameRace{Race: race, Name: name(race)})
	}
	finishNight(k)
	d := build(t, "prizes", Of(k.State, game.Marshall), Options{})
	if pages := d.Pages(printer.Settings{}.Form.PageLines()); len(pages) != 1 {
		t.Errorf("it takes %d pages", len(pages))
	}
	for _, r := range k.Results {
		if got := text(d); !strings.Contains(got, name(r.Race)) || !strings.Contains(got, r.Finishers[0].Horse.Name) {
			t.Errorf("race %d is cut:\n%s", r.Race, got)
		}
	}
}

func TestAGuestWhoLeftStaysInTheNightsStandings(t *testing.T) {
	k := nightWithLeaver(t, 3, 4)
	listed := func() bool {
		page := text(build(t, "standings", Of(k.State, game.Marshall), Options{}))
		return regexp.MustCompile(meettest.LongNames(1)[0] + ` .*\d +left`).MatchString(page)
	}
	during := listed()
	finishNight(k)
	after := listed()
	k.Draw(4)
	k.Run()
	if !during || !after || listed() {
		t.Errorf("listed during the night: %v; after it: %v; in the next meet: %v", during, after, listed())
	}
}

func TestTiesAreShared(t *testing.T) {
	placings := []game.Placing{
		{Tag: "A", Name: "Amy", Rank: 1, Gain: 5 * money.Dollar}, {Tag: "B", Name: "Bo", Rank: 1},
		{Tag: "C", Name: "Cy", Rank: 3}, {Tag: "D", Name: "Di", Rank: 3},
	}
	m := &game.MeetSummary{Prizes: game.Prizes{Players: 4, Placings: placings, WoodenSpoon: placings[3]}}
	if got := Outcome(m); got != "2 players share the meet, each $5 up" {
		t.Error(got)
	}
	if got := Awards(m); len(got) != 1 || got[0].Name != "Cy and Di" {
		t.Error(got)
	}
}

func TestNoReportOfANightIsHeadedWithItsNumber(t *testing.T) {
	k := nightWithLeaver(t, 6, 4)
	check := func(names ...string) {
		for _, name := range names {
			d := must.Get(Build(name, Of(k.State, game.Marshall), Options{}))
			printed := strings.ToUpper(d.Note + text(d))
			if strings.Contains(printed, "MEET 1") || !strings.Contains(printed, "RACE NIGHT") {
				t.Errorf("%s is not the race night's:\n%s", name, printed)
			}
		}
	}
	check("register", "results", "standings", "statement", "books")
	finishNight(k)
	check("results", "prizes", "books")
}
