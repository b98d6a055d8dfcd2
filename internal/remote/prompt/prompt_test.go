package prompt

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"hhr/crt"
	"hhr/internal/dev/must"
	"hhr/internal/remote/bulletin"
)

func TestShortFormsNeverSpendWithoutAsking(t *testing.T) {
	names := []string{"accept", "auction", "balance", "bet", "bid", "odds", "say", "scratch", "sell", "stable"}
	for line, want := range map[string]string{
		"O":              "odds",
		"bal":            "balance",
		"w 10 4":         "bet w 10 4",
		"X 2 7+4":        "bet x 2 7+4",
		"win 4":          "bet win 4",
		"sell 4":         "sell 4",
		"pass":           "bid pass",
		"a":              "auction",
		"s 4":            "bet s 4?",
		"a 1":            "bet a 1?",
		"a paper jam":    "auction paper jam?",
		"se 4":           "sell 4?",
		"ac":             "accept?",
		"bi 500":         "bid 500?",
		"a --race 1":     "auction --race 1",
		"s --rows 5":     "standings --rows 5",
		"s 2 4 --race 1": "bet s 2 4 --race 1",
		"rest":           "ride rest",
		"xyzzy":          "xyzzy",
	} {
		o := must.Get(expand(line, names))
		got := o.String()
		if o.doubtful {
			got += "?"
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
	if _, err := expand("st", append(names, "standings")); err == nil || !strings.Contains(err.Error(), "standings") {
		t.Errorf("a beginning of two commands gives %v", err)
	}
}

func TestEditing(t *testing.T) {
	up, down := string(rune(0xE000)), string(rune(0xE001))
	for keys, want := range map[string]string{
		"abé\b\bc":                     "ac",
		"one two  \x17":                "one ",
		"gone\x15x":                    "x",
		"e\u0301\x1b\t’":               "é '",
		"new" + up:                     "second",
		up + up + up:                   "first",
		"new" + up + down:              "new",
		strings.Repeat("x", MaxLine+1): strings.Repeat("x", MaxLine),
	} {
		var e editor
		e.remember("first")
		e.remember("second")
		for _, r := range keys {
			key, named := map[string]crt.Key{up: crt.Up, down: crt.Down}[string(r)]
			if !named {
				key = crt.Key(r)
			}
			e.edit(crt.Event{Key: key})
		}
		if got, whole := e.take(); got != want || whole != (len(keys) <= MaxLine) {
			t.Errorf("%q gives %q, whole: %v; want %q", keys, got, whole, want)
		}
	}
}

func TestTheTypedLineSurvivesNewsAndWrapping(t *testing.T) {
	screen := vt.NewEmulator(20, 8)
	out := teletype{w: screen, Style: Style{Echo: true}}
	out.resize(20)
	want := func(rows ...string) {
		t.Helper()
		must.Do(t, out.flush())
		got := strings.Split(screen.String(), "\n")
		for y, row := range rows {
			if strings.TrimRight(got[y], " ") != row {
				t.Fatalf("row %d is not %q in\n%s", y, row, screen.String())
			}
		}
	}
	out.show("> a longer line")
	out.print("\x1bNews")
	out.show("> a longer line that wraps")
	want("News", "> a longer line tha", "t wraps")
	out.print("More")
	out.show("> a longer line that wraps")
	out.show("> a longer line that")
	want("News", "> a longer line tha", "More", "> a longer line tha", "t")
	out.show("> a longer line")
	out.show("> a long")
	want("News", "> a longer line tha", "More", "> a longer line tha", "> a long", "")
}

func TestEachCharacterSetGetsOnlyItsOwnText(t *testing.T) {
	for charset, want := range map[crt.Charset]string{crt.UTF8: "Zoë\n", crt.CP437: "Zo\x89\n", crt.ASCII: "Zoe\n"} {
		var got strings.Builder
		out := teletype{w: &got, Style: Style{Charset: charset}}
		out.resize(0)
		out.print("Zo\u009b\x1bë")
		must.Do(t, out.flush())
		if got.String() != want {
			t.Errorf("%v got %q, want %q", charset, got.String(), want)
		}
	}
}

func TestASlowLineLosesOnlyTheEarlierLinesOfTheCall(t *testing.T) {
	long := strings.Repeat("x", 100)
	items := []bulletin.Item{
		{Kind: bulletin.Call, Text: long}, {Kind: bulletin.Chat, Text: long},
		{Kind: bulletin.Call, Text: long + "!"}, {Kind: bulletin.Result, Text: long},
	}
	if got := dropStale(items, 2400); len(got) != 4 {
		t.Errorf("2400 baud carries only %v", got)
	}
	if got := dropStale(items, 300); len(got) != 3 || got[1].Text != long+"!" {
		t.Errorf("300 baud carries %v", got)
	}
}
