package report

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine"
	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/meettest"
	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/chart"
	"hhr/internal/printer"
	"hhr/internal/text/paper"
)

// busyTrack returns a track in its second meet, with the betting open on a
// horse of AMY's that ran in the first.
func busyTrack(t testing.TB) (k *meettest.Track, src Source, horse engine.Horse) {
	k = meettest.New(t)
	horse = k.Horses[len(k.Horses)-1]
	k.Must(game.Join{Player: game.Player{Tag: "AMY", Name: "Amy Twenty Letters X"}},
		game.Join{Player: game.Player{Tag: "JH", Name: "J. H.", Chips: true}},
		game.OpenAuction{Horse: horse.ID}, game.Bid{Horse: horse.ID, For: "AMY", Amount: horse.Value()},
		game.Gavel{}, game.Gavel{}, game.Gavel{})
	k.Draw(8)
	k.Must(game.Bet{For: "AMY", Bet: tote.Bet{Type: tote.Across, Amount: 100 * money.Dollar, Pick: tote.Pick{1}}})
	k.Run()
	k.Must(game.Enter{Race: 2, Horse: horse.ID})
	k.Draw(16)
	k.Run()
	k.Must(game.CloseMeet{})
	k.Draw(4)
	k.Run()
	k.Must(game.Enter{Race: 2, Horse: horse.ID})
	k.Draw(16)
	src = Of(k.State, game.Marshall)
	src.Result = k.Result
	return k, src, horse
}

func build(t testing.TB, name string, src Source, opt Options) *paper.Doc {
	t.Helper()
	d, err := Build(name, src, opt)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return d
}

// render leaves pictures out of ESC/P, so that it can be compared with the text.
func render(t *testing.T, d *paper.Doc, f printer.Format) []byte {
	t.Helper()
	out, err := printer.Render(d, printer.Settings{Format: f, PC437: true, NoPictures: f == printer.Epson})
	must.Do(t, err)
	return out.Bytes
}

func TestReports(t *testing.T) {
	k, src, horse := busyTrack(t)
	has := func(t *testing.T, name string, opt Options, patterns ...string) {
		t.Helper()
		got := text(build(t, name, src, opt))
		for _, p := range patterns {
			if !regexp.MustCompile(p).MatchString(got) {
				t.Errorf("%s lacks %q:\n%s", name, p, got)
			}
		}
	}
	name := regexp.QuoteMeta(horse.Name)

	t.Run("every one fits the menu and the screen", func(t *testing.T) {
		keys := map[rune]bool{}
		for _, r := range All {
			if keys[r.Key] || len(r.Summary) > 78 {
				t.Errorf("%s: its key is taken, or its summary is too long", r.Name)
			}
			keys[r.Key] = true
			if r.Needs != 0 { // TestTimedReportsFitTheScreen has those
				continue
			}
			for _, row := range build(t, r.Name, src, Options{Screen: true}).Rows() {
				if row.Width() > 80 && r.Name != "test" {
					t.Errorf("%s is too wide for the screen: %s", r.Name, row)
				}
			}
		}
	})
	t.Run("program", func(t *testing.T) {
		has(t, "program", Options{}, `RACE 1 .* run\n(.*\n)+Won by `,
			`RACE 2 .* entries closed`, `RACE 10 .* may change`,
			name+` .* AMY `, name+`\n +1 +2 +6 +100 .* of 16`,
			`\nFront-runners: `, `\nLikely pace: `, `ODDS +FIG +TROUBLE\n`)
		announced := 0
		live := src
		live.Announce = func() error { announced++; return nil }
		build(t, "program", live, Options{Screen: true})
		build(t, "program", live, Options{})
		if announced != 1 {
			t.Errorf("showing and then printing announced it %d times", announced)
		}
	})
	t.Run("results", func(t *testing.T) {
		has(t, "results", Options{}, `^RACE 1 .* Meet 2`)
		has(t, "results", Options{Meet: 1, Race: 2}, `^RACE 2 .* Meet 1`, `STR +FIN`, name+` +AMY`, `Daily Double`)
		got := text(build(t, "results", Of(k.State, game.Marshall), Options{Meet: 1, Race: 1}))
		if strings.Contains(got, "TRIP") || !strings.Contains(got, "FIN") {
			t.Errorf("with its file erased:\n%s", got)
		}
	})
	t.Run("accounts", func(t *testing.T) {
		owner, _ := k.Query(game.Marshall).Owner("AMY")
		cash := regexp.QuoteMeta(chart.Sum(owner.Cash))
		has(t, "standings", Options{}, `AMY +Amy Twenty Letters X +1 +`+cash, `JH .* \$1,000,000\.00 \*`)
		has(t, "statement", Options{Owners: Owners{"AMY"}},
			`Starting stake +\$1,000,000\.00`, cash+`\n\nCash: `+cash, name)
		has(t, "books", Options{}, `Feed +\$100\.00 +\$100\.00 +\$200\.00`)
	})
	t.Run("a Track horse's price", func(t *testing.T) {
		has(t, "program", Options{Race: 1}, `Claiming\s+price\s+\$1,000\.`, `A Track horse`, `its\s+value`)
		for race, want := range map[int]int{0: 1, 1: 1, 8: 0} { // race 8 has no claiming
			got := strings.Count(text(build(t, "program", src, Options{Race: race})), "A Track horse")
			if got != want {
				t.Errorf("race %d: the rule is given %d times, want %d", race, got, want)
			}
		}
	})
	t.Run("a claim stays secret", func(t *testing.T) {
		all := func() (out string) {
			for _, r := range All {
				if src.Meets(r.Needs) {
					out += text(build(t, r.Name, src, Options{}))
				}
			}
			return out
		}
		before := all()
		k.Must(game.Claim{For: "JH", Post: 1})
		if diff := cmp.Diff(before, all()); diff != "" {
			t.Error(diff)
		}
	})
	t.Run("refusals", func(t *testing.T) {
		asJH := Of(k.State, game.As("JH"))
		got := text(build(t, "statement", asJH, Options{}))
		if strings.Contains(got, "AMY") || !strings.Contains(got, "(JH)") {
			t.Errorf("JH sees:\n%s", got)
		}
		for _, tt := range []struct {
			name, want string
			opt        Options
		}{
			{"statement", "is private", Options{Owners: Owners{"AMY"}}},
			{"statement", "no player has the tag BOB", Options{Owners: Owners{"BOB"}}},
			{"results", "no meet 3", Options{Meet: 3}},
			{"results", "race 2 of meet 2 has not been run", Options{Race: 2}},
			{"program", "only 10 races", Options{Race: 11}},
			{"money", "1 to 200", Options{Copies: 201}},
			{"odds", "there are register, ", Options{}},
		} {
			if _, err := Build(tt.name, asJH, tt.opt); err == nil || !strings.Contains(err.Error(), tt.want) {
				t.Errorf("%s %+v: got %v, want %q", tt.name, tt.opt, err, tt.want)
			}
		}
	})
}

func TestPlayMoneyIsTheStake(t *testing.T) {
	withStake := func(dollars money.Cents) Source {
		k := meettest.New(t)
		rules := game.DefaultRules()
		rules.Stake = dollars * money.Dollar
		k.Must(game.SetRules{Rules: rules})
		return Of(k.State, game.Marshall)
	}
	for _, c := range []struct {
		src     Source
		dollars money.Cents
		sheets  int
	}{{Source{}, 1_000_000, 3}, {withStake(10_000), 10_000, 1}, {withStake(999_999_999), 999_999_999, 4}} {
		d := build(t, "money", c.src, Options{Copies: 2})
		var total money.Cents
		for _, note := range regexp.MustCompile(`\$[0-9,]+`).FindAllString(text(d), -1) {
			total += must.Get(money.Parse(note))
		}
		if pages := len(d.Pages(60)); total != 2*c.dollars*money.Dollar || pages != 2*c.sheets {
			t.Errorf("two sets of $%d make %v, on %d pages", c.dollars, total, pages)
		}
	}
	if _, err := Build("money", withStake(0), Options{}); err == nil {
		t.Error("a stake of nothing is printed")
	}
}

func TestTheTicketForABox(t *testing.T) {
	bet := tote.Bet{Type: tote.Trifecta, Amount: 2 * money.Dollar, Box: tote.Box(tote.FullField(4))}
	got := text(Ticket(&game.View{}, game.Ticket{No: 17, Meet: 10, Race: 5, Bet: bet, Cost: 48 * money.Dollar}))
	if !strings.Contains(got, "$2 TRIFECTA BOX\n1+2+3+4 in any order: 24 bets\nNo. 17 ") {
		t.Errorf("got\n%s", got)
	}
}

func TestTicket(t *testing.T) {
	bet := tote.Bet{Type: tote.Exacta, Amount: 2 * money.Dollar, Pick: tote.Pick{4, tote.Wheel}}
	got := text(Ticket(&game.View{}, game.Ticket{No: 17, Meet: 10, Race: 5, Bet: bet, Cost: 14 * money.Dollar}))
	if !strings.Contains(got, "$2 EXACTA 4+W\nNo. 17   Race 5   Meet 10   BEARER   Total $14\n") {
		t.Errorf("got\n%s", got)
	}
}
