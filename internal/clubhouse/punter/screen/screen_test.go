package screen

import (
	"os"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine/money"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/punter"
	"hhr/internal/dev/clubtest"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/text/paper"
)

func fixture() *punter.Game {
	return must.Get(punter.Load(must.Get(os.ReadFile("../testdata/format1.sav"))))
}

// carryOn resumes the saved game of the fixture, once change has been at it.
// There it is Zoë's turn: she has a bet, a loan, a horse and a jockey. Ann has
// only her £2,500.
func carryOn(t *testing.T, change func(*punter.Game)) (*crttest.Session, *clubhouse.Env) {
	g := fixture()
	if change != nil {
		change(g)
	}
	env := clubhouse.MemoryEnv(nil)
	must.Do(t, env.Saves.Write("GAME.SAV", g.Save()))
	s := clubtest.Play(t, Game, env)
	s.Type("c")
	return s, env
}

func saved(t *testing.T, env *clubhouse.Env) *punter.Game {
	text, err := env.Saves.Read("GAME.SAV")
	must.Do(t, err)
	g, err := punter.Load(text)
	must.Do(t, err)
	return g
}

func TestPagesAndTheirHelp(t *testing.T) {
	for page, keys := range map[string]string{
		"title": "\x1b", "card": "", "form": "f2", "tipster": "t", "slip": "nb",
		"sale": "h", "yard": "s", "loan": "nl", "jockeys": "j", "worth": "w",
	} {
		t.Run(page, func(t *testing.T) {
			s, _ := carryOn(t, nil)
			s.Type(keys)
			s.Golden(page)
			before := s.Text()
			s.Press(crt.F1)
			if s.Text() == before {
				t.Error("no help")
			}
		})
	}
}

func TestSetup(t *testing.T) {
	env := clubhouse.MemoryEnv(nil)
	s := clubtest.Play(t, Game, env)
	s.Type("n3p\r")
	s.ClickOn("Last one solvent")
	s.Type("\rAnn\t")
	if g := saved(t, env); len(g.Players) != 3 || g.Level != punter.Pro || g.Goal != punter.Survival {
		t.Errorf("%d players, %s, %s", len(g.Players), g.Level, g.Goal)
	}
	s.Type("r")
	s.Want("Player 2 has yet to bet.", "Player 3 has yet to bet.")
	s.Type("ngy\x1b")
	s.Want("Ann", "Cash £500")
}

func TestBadBetsLoseNothing(t *testing.T) {
	s, env := carryOn(t, nil)
	s.Type("b")
	s.Want("You have had your bet")
	s.Type("\rnbs9")
	s.Want("Press a number from 1 to")
	s.Type("22")
	s.Want("two different horses")
	s.Type("12501\r")
	s.Want("That costs £2,501, and you have £2,500.")
	s.Type("0\r")
	s.Want("at least £1")
	s.Type("20\rc")
	s.Want("Cash £2,500", "No bet yet")
	s.Type("bs2120\ra")
	s.Want("Cash £2,480", "£20 SFC on 2 and 1")
	want := punter.Bet{Kind: punter.Straight, First: 1, Stake: 20 * bookie.Pound}
	if bet := saved(t, env).Players[0].Bet; bet != want {
		t.Errorf("saved %+v", bet)
	}
}

func TestBusinessByMouse(t *testing.T) {
	s, env := carryOn(t, func(g *punter.Game) { g.Turn, g.Horse(0).Owner = 0, 0 })
	click := func(labels ...string) {
		t.Helper()
		for _, label := range labels {
			s.ClickOn(label)
		}
	}
	s.Want("Jocks (J) has better")
	click("Menu 2", "[H]", "Enter Buy")
	s.Want("and you have £2,500")
	click("OK", "Exit", "[L]", "£100,000", "Yes", "[L]")
	s.Want("One loan at a time", "£3,666.66")
	click("OK", "[H]", "Enter Buy", "Yes", "Exit", "[J]", "Retained by Zoë", "Retain for")
	s.Want("is retained by Zoë")
	click("OK", "Available", "Hire for", "Yes")
	if g := saved(t, env); len(g.Owned(0)) != 2 || !g.Card[0].Hired || g.Players[0].Loan.Owed != 110_000*bookie.Pound {
		t.Fatalf("Ann is %+v, with horses %v", g.Players[0], g.Owned(0))
	}
	click("Exit", "Menu 1", "[N]", "Menu 2", "[S]", "Enter Sell", "Yes")
	s.Want("You own no horses.")
}

func TestPrinting(t *testing.T) {
	s, env := carryOn(t, nil)
	s.Type("p")
	s.Want("no printer")
	var printed []string
	env.Print = func(doc *paper.Doc) error {
		text := doc.Title
		for _, row := range doc.Rows() {
			text += "\n" + row.String()
		}
		printed = append(printed, text)
		return nil
	}
	s.Type("\rp1p")
	g := saved(t, env)
	if len(printed) != 2 || !strings.HasPrefix(printed[0], "RACE CARD") || !strings.HasPrefix(printed[1], "FORM BOOK") {
		t.Fatalf("printed %q", printed)
	}
	for stall := range g.Card {
		race := g.Race()
		rows := formRows(g.Horse(stall), &race)
		for _, row := range append(rows, crt.Row{Text: cardRow(g, stall)}) {
			if !strings.Contains(printed[0]+printed[1], strings.TrimRight(row.Text, " ")) {
				t.Errorf("%q is not printed on one line", row.Text)
			}
		}
	}
}

func TestTheRaceIsSavedBeforeItIsShown(t *testing.T) {
	s, env := carryOn(t, nil)
	env.Pace = time.Second
	s.Type("r")
	s.Want("Kempton Handicap", "Esc To the finish")
	if saved(t, env).Phase != punter.WeighedIn {
		t.Error("killing the game now would undo the race")
	}
	s.Until("The forecast returns")
	s.Want("£10 RFC", "Loan repayment", "-£3,666.6")
}

func TestEndings(t *testing.T) {
	for name, c := range map[string]struct {
		change         func(*punter.Game)
		verdict, table string
	}{
		"richest": {
			func(g *punter.Game) { g.Raced, g.Players[0].Cash = 89, punter.Fortune },
			"Ann wins the game!", "Best seasons: Hard",
		},
		"million": {
			func(g *punter.Game) { g.Goal, g.Players[0].Cash = punter.Million, punter.Fortune },
			"Ann wins the game!", "8 races",
		},
		"solvent": {
			func(g *punter.Game) { g.Goal, g.Players[0].Out = punter.Survival, true },
			"Zoë wins the game!", "Last one solvent",
		},
		"ruined": {
			func(g *punter.Game) { g.Players[0].Out, g.Players[1].Out = true, true },
			"The bookmaker wins", "The board is bare",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s, _ := carryOn(t, c.change)
			s.Type("r\r")
			s.Want(c.verdict)
			s.Press(crt.Enter)
			s.Want(c.table)
			s.Press(crt.Esc)
			s.WantNot("Carry on")
		})
	}
}

func TestTipsArePaidForOnce(t *testing.T) {
	s, _ := carryOn(t, func(g *punter.Game) { g.Turn = 0 })
	s.Type("t\x1b")
	s.Want("Cash £2,475", "* marks the tipster's choice.")
	s.Type("t")
	s.Want("Ann has £2,475", "I make it")
	s.Type("t")
	s.Want("Ann has £2,450")
}

func TestQEndsNothingUnasked(t *testing.T) {
	s, env := carryOn(t, func(g *punter.Game) { g.Goal, g.Raced = punter.Million, punter.RacesASeason-1 })
	s.Type("rq")
	s.Want("The forecast returns")
	s.Type("\rq")
	s.Want("END OF SEASON 1")
	s.WantNot("for good?")

	g, err := punter.New(1, punter.Easy, punter.Seasons, []string{"Ann"})
	must.Do(t, err)
	g.Raced = punter.RacesASeason - 1
	must.Do(t, env.Saves.Write("GAME.SAV", g.Save()))
	s = clubtest.Play(t, Game, env)
	s.Type("cr\rq")
	s.Want("for good?")
	s.Type("n")
	if phase := saved(t, env).Phase; phase != punter.SeasonOver {
		t.Errorf("the game is in phase %d", phase)
	}
}

func TestTheSlipHoldsItsWords(t *testing.T) {
	s, _ := carryOn(t, func(g *punter.Game) { g.Turn, g.Players[0].Cash = 0, 999_999_999*bookie.Pound })
	for _, keys := range []string{"b", "e", "1", "50000", "\r", "cbr", "1", "2", "50001\r", "50000", "\r"} {
		s.Type(keys)
		s.Want("BETTING SLIP")
		for _, row := range strings.Split(s.Text(), "\n")[panelRow+1 : panelRow+7] {
			if !strings.HasSuffix(row, " │") {
				t.Errorf("after %q: %s", keys, row)
			}
		}
	}
}

func TestASaleIsAProfitALossOrNeither(t *testing.T) {
	outcomes := map[money.Cents]string{0: "break even.", 50: "make £50 profit.", -900_000: "lose £900,000."}
	for gain, want := range outcomes {
		s, _ := carryOn(t, func(g *punter.Game) {
			horse := g.Owned(g.Turn)[0]
			g.Horses[horse].Paid = g.Value(horse) - gain*bookie.Pound
		})
		s.Type("s")
		s.Want("Selling now would " + want + " Runs in race 3.")
	}
}

func TestEscInSetupGoesBackOneQuestion(t *testing.T) {
	env := clubhouse.MemoryEnv(nil)
	s := clubtest.Play(t, Game, env)
	s.Type("np\r\x1b")
	s.Want("(*) 1", "(*) P")
	s.Type("2\rl\rAnn\r\x1b\x1b")
	s.Want("(*) L")
	s.Type("\x1b")
	s.Want("(*) 2", "(*) P")
	s.Type("\r\r\t")
	g := saved(t, env)
	if len(g.Players) != 2 || g.Players[0].Name != "Ann" || g.Level != punter.Pro || g.Goal != punter.Survival {
		t.Errorf("%+v, %s, %s", g.Players, g.Level, g.Goal)
	}
}
