package report

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/game"
)

func TestALeaguesProgramHasEveryDrawnField(t *testing.T) {
	k := meettest.NewLeagueDay(t, "AMY")
	has := func(patterns ...string) {
		t.Helper()
		got := text(build(t, "program", Of(k.State, game.Watcher), Options{}))
		for _, p := range patterns {
			if !regexp.MustCompile(p).MatchString(got) {
				t.Errorf("it lacks %q:\n%s", p, got)
			}
		}
	}
	has(`bids\s+close\s+Sat\s+6\s+May\s+17:00`)
	for _, step := range []func() *meettest.LeagueDay{k.CloseEntries, k.OpenWindows} {
		step()
		has("RACE 1 .*Sat 6 May 20:00 UTC", "RACE 2 .*20:05 UTC", "RACE 3 .*20:10 UTC")
		drawn, _ := k.Query(game.Watcher).Drawn(2)
		for _, r := range drawn.Runners {
			has(fmt.Sprintf(`(?m)^ *%d +%d +%s .* %v\b`, r.Post, r.Horse.ID, regexp.QuoteMeta(r.Horse.Name), r.Line))
		}
	}
}

func TestALeaguesProgramHasTheFormOfItsDrawnFields(t *testing.T) {
	k := meettest.NewLeagueDay(t, "AMY")
	k.As("AMY", game.LodgeBid{For: "AMY", Horse: 740, Max: 20_000 * money.Dollar, Race: 2})
	for k.View().Meet == 1 {
		k.RunDay()
	}
	k.As("AMY", game.Enter{Race: 2, Horse: 740})
	got := text(build(t, "program", Of(k.CloseEntries().State, "AMY"), Options{}))
	if !strings.Contains(got, "PAST PERFORMANCES of the starters in race 2") {
		t.Errorf("got\n%s", got)
	}
}

// Two leagues differ only in what AMY has lodged. Not even her own print-outs tell them apart.
func TestNoPrintOutShowsAnythingLodged(t *testing.T) {
	quiet, busy := meettest.NewLeagueDay(t, "AMY", "BOB"), meettest.NewLeagueDay(t, "AMY", "BOB")
	compare := func() {
		t.Helper()
		for _, r := range All {
			for _, by := range []game.Actor{game.Marshall, game.Watcher, "AMY", "BOB"} {
				if diff := cmp.Diff(printOut(r, quiet.State, by), printOut(r, busy.State, by)); diff != "" {
					t.Errorf("%s, for %s:\n%s", r.Name, by, diff)
				}
			}
		}
	}
	busy.As("AMY", game.LodgeBid{For: "AMY", Horse: 740, Max: 20_000 * money.Dollar, Race: 1})
	compare()

	quiet, busy = quiet.CloseEntries(), meettest.NewLeagueDay(t, "AMY", "BOB").CloseEntries()
	bet := tote.Bet{Type: tote.Win, Amount: 900 * money.Dollar, Pick: tote.Pick{2}}
	busy.As("AMY", game.LodgeBet{For: "AMY", Race: 1, Bet: bet}, game.LodgeClaim{For: "AMY", Race: 1, Post: 1})
	compare()

	quiet.OpenWindows()
	busy.OpenWindows()
	compare()
}

// printOut returns a report's text, or why there is none.
func printOut(r Report, state *game.State, by game.Actor) string {
	if r.Static && r.Takes&OnlyTonight == 0 { // it never looks at the track
		return ""
	}
	d, err := Build(r.Name, Of(state, by), Options{})
	if err != nil {
		return err.Error()
	}
	return text(d)
}

func TestALeaguesStandingsMarkWhoIsAway(t *testing.T) {
	k := meettest.NewLeagueDay(t, "AMY")
	amy, _ := k.Query(game.Marshall).Player("AMY")
	amy.Away = true
	k.As(game.Marshall, game.Amend{Player: amy})
	if got := text(build(t, "standings", Of(k.State, game.Watcher), Options{})); !strings.Contains(got, " away") {
		t.Errorf("got\n%s", got)
	}
}
