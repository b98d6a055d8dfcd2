package textcmd

import (
	"regexp"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/game"
	"hhr/internal/game/chart"
)

func TestAWordMayBeginWithADash(t *testing.T) {
	tr := newTrack(t)
	for _, tt := range []struct {
		line string
		code int
		want string
	}{
		{"bet W -5 1", 2, "NO BET"},
		{"bet W -$5 1", 2, "NO BET"},
		{"bet W 5 -1", 2, "NO BET"},
		{"bet W -5 1 --race 1", 2, "NO BET"},
		{"bet W --race 1 2 1", 0, "Ticket 1"},
		{"bet --race=1 -- W 2 1", 0, "Ticket 2"},
		{"bet W 2 1 --race -1", 1, "NO BET"},
		{"bet W 2 1 --race x", 2, `invalid argument "x" for "--race"`},
		{"bet W 2 1 -race 1", 2, "two dashes, as in --race"},
		{"bet W 2 1 --Race 1", 2, "unknown flag: --Race"},
		{"bet W 2 1 -r 1", 2, "unknown flag: -r\r"},
		{"bet -?", 0, "--race N"},
		{"lastcall -5", 2, "usage: lastcall SECONDS, up to"},
		{"keys drop -1", 2, "usage: keys drop NUMBER"},
		{"mute -AMY", 1, "a tag is 2 to 5"},
		{"help -5", 2, `no command "-5"`},
		{"say -hello", 0, ""},
		{"say --- hi", 0, ""},
		{"say", 0, "AMY: -hello\r\nAMY: --- hi\r\n"},
	} {
		tr.expect(t, both, tt.line, tt.code, tt.want)
	}
}

func TestBetTakesABox(t *testing.T) {
	tr := newTrack(t)
	const first = "Ticket 1, race 1: $10 Exacta BOX 1+4+5, 6 bets for $60."
	tr.expect(t, both, "bet X 10 BOX 1 4 5", 0, first)
	tr.expect(t, both, "bet 2 t 4,3,2,1 box --race 1", 0, "$2 Trifecta BOX 1+2+3+4, 24 bets for $48.")
	tr.expect(t, both, "bet X BOX 10 1 4", 2, "NO BET: BOX goes after the type and the amount")
	tr.expect(t, both, "bet T 2 BOX 1 4", 1, "NO BET: a boxed Trifecta takes 3 posts or more")
	tr.expect(t, both, "tickets", 0, first)
	tr.expect(t, both, "help bet", 0, "bet X 2 BOX 1 4 5")
}

func TestFlagsAreToldFromNames(t *testing.T) {
	for line, want := range map[string]string{
		"JH -Jo- --gate W":                  "JH -Jo-",
		"--gate W JH --Jo-- -hi --- -":      "JH --Jo-- -hi --- -",
		"JH --password-stdin gate --gate W": "JH gate",
		"--gate=W JH -- --gate -h":          "JH --gate -h",
	} {
		fs := new(Call).joinCommand().flagSet(nil)
		rest := must.Get(parseFlags(fs, strings.Fields(line), false))
		word := must.Get(fs.GetString("gate"))
		if got := strings.Join(rest, " "); got != want || word != "W" {
			t.Errorf("%s left %q, with the gate word %q; want %q", line, got, word, want)
		}
	}
}

func TestResultsSayWhatTheMarginsAre(t *testing.T) {
	tr := newTrack(t)
	marshall := tr.office.Client(game.Marshall)
	must.Get(marshall.Do(game.Off{}))
	v := must.Get(marshall.Await(t.Context(), func(v *game.View) bool { return v.Phase == game.Slips || v.Race > 1 }))
	if v.Race == 1 {
		must.Get(marshall.Do(game.MakeOfficial{}))
	}
	got := tr.expect(t, both, "results", 0, "LENGTHS BEHIND THE HORSE ABOVE")
	if !regexp.MustCompile(`(?m)^ 1\. .* won in [\d:].*\n 2\. .* (nose|head|neck|\d\.\d|\d\d)\r$`).MatchString(got) {
		t.Errorf("the results are\n%s", got)
	}
	tr.expect(t, both, "results", 0, "\r\n\r\n"+chart.Why(*marshall.View().Last)+"\r\n")
}
