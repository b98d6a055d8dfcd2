package glossary

import (
	"testing"

	"hhr/crt"
	"hhr/engine/tote"
	"hhr/internal/dev/crttest"
	"hhr/internal/game"
)

func TestEveryTermFitsAndIsFoundFirst(t *testing.T) {
	in := textBox.Inset(3, 2)
	for _, term := range timedTerms() {
		if len(crt.Wrap(term.text, in.W)) > in.H || len(term.name) > 20 {
			t.Errorf("%s does not fit", term.name)
		}
		for _, name := range term.names {
			if got := search(timedTerms(), name, "")[0].name; got != term.name {
				t.Errorf("%q finds %s before %s", name, got, term.name)
			}
		}
	}
}

func TestSearch(t *testing.T) {
	cases := map[string]string{
		"furlongs": "Furlong", "TRIF": "Trifecta", "pari mutuel": "Pari-Mutual",
		"odds": "Odds", "220": "Furlong", "place bet": "Place",
	}
	for _, bet := range []tote.Type{
		tote.Win, tote.Place, tote.Show, tote.Across, tote.Exacta, tote.Trifecta, tote.DailyDouble,
	} {
		cases[bet.Name()] = bet.Name()
	}
	for typed, want := range cases {
		if got := search(plainTerms(), typed, ""); len(got) == 0 || got[0].name != want {
			t.Errorf("%q does not find %s first", typed, want)
		}
	}
}

func TestFromHelp(t *testing.T) {
	s := crttest.Start(t, func(c *crt.Console) error {
		c.Help("A screen", "About it.")
		Offer(c, func() *game.View { return &game.View{} })
		c.Print(0, 0, crt.White, "An EXACTA wheel, over 6 furlongs")
		_, err := c.Choose()
		return err
	})
	s.Press(crt.F1, 'g')
	s.Golden("glossary")
	s.Type("scra")
	s.Want("Half of the fees go back.")
	s.Type("zz")
	s.Want("No such word.")
	s.Type("\b\b\x1b")
	s.Want("An EXACTA wheel")
	s.Press(crt.F1)
	s.ClickOn("Glossary")
	s.Want("THE GLOSSARY")
}

func TestTheBreedingWordsComeWithTime(t *testing.T) {
	for want, now := range map[string]*game.Time{"No such word.": nil, "BROODMARE": {}} {
		s := crttest.Start(t, func(c *crt.Console) error {
			c.Help("A screen", "About it.")
			Offer(c, func() *game.View { return &game.View{Time: now} })
			_, err := c.Choose()
			return err
		})
		s.Press(crt.F1, 'g')
		s.Type("broodm")
		s.Want(want)
	}
}
