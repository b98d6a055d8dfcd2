package crt

import (
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"hhr/internal/dev/must"
)

func row(text string, y int) string { return strings.TrimRight(strings.Split(text, "\n")[y], " \r") }

func TestTheStripFitsByRule(t *testing.T) {
	long := []string{"Enter Place the bet", "R Run the race", "S Scratch a horse", "M Menu", "Esc Back", "F1 Help"}
	for _, test := range []struct {
		name         string
		hints        []string
		status       string
		want, inHelp string
	}{
		{name: "a key once", hints: []string{"F1 How to play", "Esc Back", "F1 Help"},
			want: " F1 How to play  Esc Back"},
		{name: "set close", hints: long,
			want: " Enter Place the bet R Run the race S Scratch a horse M Menu Esc Back F1 Help"},
		{name: "gives way to a status", hints: long, status: "AMY 0:42", inHelp: "S Scratch a horse, M Menu.",
			want: " Enter Place the bet  R Run the race  Esc Back  F1 Help                AMY 0:42"},
		{name: "a long status is cut", hints: []string{"Esc Back"}, status: strings.Repeat("x", 99),
			want: " Esc Back  " + strings.Repeat("x", 68)},
		{name: "a hint is never cut", hints: []string{"Esc " + strings.Repeat("x", 99)}, inHelp: "Esc xxx"},
	} {
		c, _, _ := open(t, io.Discard, StreamOptions{})
		c.Strip(test.hints...)
		free := c.Status(test.status)
		got := row(c.String(), stripRow)
		if got != test.want || !strings.Contains(c.wholeHelp(), test.inHelp) {
			t.Errorf("%s: the strip is\n%q, want\n%q; the help is %q", test.name, got, test.want, c.wholeHelp())
		}
		if taken := Fit(got, Width)[free.X : free.X+free.W]; strings.TrimSpace(taken) != "" {
			t.Errorf("%s: %q is called free", test.name, taken)
		}
	}
}

func TestAShortWindowShowsTheStrip(t *testing.T) {
	term := vt.NewEmulator(Width, Height)
	c, s, typist := open(t, term, StreamOptions{Term: "xterm", Cols: Width, Rows: 24})
	c.Strip("B Bet")
	for _, step := range []struct {
		name         string
		change       func()
		row23, row24 string
		click        Key // on row 23
	}{
		{"24 rows", func() {}, " B Bet", "", 'B'},
		{"row 23 in use", func() { c.Line(23, White, "mine") }, " mine", "", Click},
		{"blank again", func() { c.Line(23, White.On(Blue), "") }, " B Bet", "", 'B'},
		{"grown", func() { s.Resize(Width, 25) }, "", " B Bet", Click},
		{"shrunk", func() { s.Resize(Width, 24) }, " B Bet", "", 'B'},
	} {
		step.change()
		must.Get(typist.Write([]byte("\x1b[<0;3;24M")))
		click := must.Get(c.Key())
		shown := term.String() + "\n\n"
		if row(shown, 23) != step.row23 || row(shown, 24) != step.row24 || click != step.click {
			t.Errorf("%s: a click gave %v, and the terminal shows:\n%s", step.name, click, shown)
		}
	}
}
