package screen

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/bookie"
	"hhr/internal/clubhouse/stewards"
	"hhr/internal/dev/clubtest"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
	"hhr/internal/text/textfile"
)

// carryOn resumes the saved game of the fixture, once change has been at it.
// There, Bob is to bet on race 3 of 5.
func carryOn(t *testing.T, pace time.Duration, change func(*stewards.Game)) (*crttest.Session, *clubhouse.Env) {
	text, err := os.ReadFile("../testdata/format1.sav")
	must.Do(t, err)
	g, err := stewards.Load(text)
	must.Do(t, err)
	change(g)
	env := clubhouse.MemoryEnv(nil)
	env.Pace = pace
	must.Do(t, env.Saves.Write("GAME.SAV", g.Save()))
	s := clubtest.Play(t, Game, env)
	s.Type("c")
	return s, env
}

func saved(t *testing.T, env *clubhouse.Env) *stewards.Game {
	text, err := env.Saves.Read("GAME.SAV")
	must.Do(t, err)
	g, err := stewards.Load(text)
	must.Do(t, err)
	return g
}

func TestSettingUpWaitsForGoodAnswers(t *testing.T) {
	env := clubhouse.MemoryEnv(nil)
	s := clubtest.Play(t, Game, env)
	s.Golden("title")
	s.Type("n")
	for _, bad := range []string{"", "0", "21", "x"} {
		s.Type(bad + "\r")
		s.Want("How many races", "from 1 to 20.")
	}
	s.Type("20\r9\r")
	s.Want("from 1 to 8.")
	s.Type("2\rAnn\r\r33")
	s.Want("Crumpet already belongs to Ann.")
	s.Golden("stables")
	s.Type("9")
	s.Want("Press a number from 1 to 8.")
	s.Press(crt.F1)
	s.Want("one owner at most")
	s.Type("\x1b\x1bn")
	s.Want("Give up the game in progress")
	s.Type("y5\r\x1b\x1b")
	s.Want("Carry on")
	if g := saved(t, env); g.Races != 20 || g.Owner(2) != 0 || g.Turn != 1 {
		t.Errorf("backing out of a new game left %+v", g)
	}
}

func TestBetting(t *testing.T) {
	s, env := carryOn(t, 0, func(*stewards.Game) {})
	before := saved(t, env).Players[1].Cash
	s.Type("40\r")
	s.Want("at least £1")
	s.Type("99999\r")
	s.Want("You have only")
	s.Type("\x1b5100")
	s.Golden("betting")
	s.Press(crt.Enter)
	if bob := saved(t, env).Players[1]; bob.Horse != 4 || bob.Cash != before-100*bookie.Pound {
		t.Errorf("%+v", bob)
	}
}

func TestTheTrackScrollsAndTheResultIsSavedFirst(t *testing.T) {
	s, env := carryOn(t, time.Second, func(g *stewards.Game) { g.Phase = stewards.Off })
	s.Golden("start")
	s.WantNot("FINISH")
	if saved(t, env).Phase != stewards.Result {
		t.Error("killing the game now would undo the race")
	}
	s.Until("FINISH")
	s.WantNot("START")
	s.Until("Esc Title page")
}

func TestEnquiryResultAndEnding(t *testing.T) {
	s, env := carryOn(t, 0, func(g *stewards.Game) {
		g.Race, g.Phase, g.Wins = 5, stewards.Result, [8]int{1: 2, 4: 2, 7: 1}
		g.Verdict = stewards.Verdict{Winner: 0, Photo: []int{1, 0}, Whipped: 1, Fined: 1, Fine: 250 * bookie.Pound}
	})
	for _, page := range []string{"enquiry", "result", "tally", "bonus", "winner"} {
		s.Golden(page)
		s.Press(crt.Enter)
	}
	s.Want("How many races")
	s.Press(crt.Esc)
	s.WantNot("Carry on")
	if best, err := env.Scores.All(); err != nil || len(best) != 3 || best[0].Table != "1 to 5 races" {
		t.Errorf("best results %+v, %v", best, err)
	}
}

func TestRuin(t *testing.T) {
	s, env := carryOn(t, 0, func(g *stewards.Game) {
		g.Phase = stewards.Result
		for i := range g.Players {
			g.Players[i].Cash, g.Players[i].Bankrupt = 0, true
		}
	})
	s.Want("BANKRUPT")
	s.Press(crt.Enter)
	s.Want("there is no winner")
	if best, err := env.Scores.All(); err != nil || len(best) != 0 {
		t.Errorf("best results %+v, %v", best, err)
	}
}

func TestEditedStableFiles(t *testing.T) {
	env := clubhouse.MemoryEnv(nil)
	const edited = "\uFEFFZoë's Café\r\n\r\nA Name That Goes On And On\r\n"
	must.Do(t, env.Files.Write("ASHGROVE.TXT", []byte(edited)))
	must.Do(t, env.Files.Write("CRUMPET.TXT", nil))
	s := clubtest.Play(t, Game, env)
	s.Want("ASHGROVE.TXT", "line 3", "limit is 15", "Crumpet runs the horses that came with the game")
	s.Type("\x1bn1\r1\r\rn")
	if s.Has("STOP PRESS") {
		s.Press(crt.Enter)
	}
	s.Want("PLACE YOUR BETS", "Zoë's Café")
	kept, err := env.Files.Read("ASHGROVE.TXT")
	must.Do(t, err)
	stock, err := env.Files.Read("HAYWIRE.TXT")
	must.Do(t, err)
	if string(kept) != edited || !strings.HasSuffix(string(stock), "END OF FILE\r\n") {
		t.Errorf("the files are now %q and %q", kept, stock)
	}
}

func TestAGuessedCharacterSetIsTold(t *testing.T) {
	env := clubhouse.MemoryEnv(nil)
	must.Do(t, env.Files.Write("ASHGROVE.TXT", []byte("Tin Tack\r\n\xCE\xF0\xEB\xE8\xEA\r\n")))
	guess, ok := errors.AsType[*textfile.Guess](check(env.Files, "ASHGROVE.TXT"))
	if !ok || guess.Line != 2 {
		t.Errorf("the check gives %v", guess)
	}
	clubtest.Play(t, Game, env).Want("ASHGROVE.TXT", "Windows-1252", `"Idëèê"`, "UTF-8")
}

func TestEscInSettingUpGoesBackOneQuestion(t *testing.T) {
	env := clubhouse.MemoryEnv(nil)
	s := clubtest.Play(t, Game, env)
	s.Type("n7\r2\rAnn\rBo\x1b")
	s.Want("Player 1: Ann")
	s.WantNot("Bo")
	s.Type("\x1b")
	s.Want("How many players (1-8)? 2")
	s.Type("\x1b")
	s.Want("How many races (1-20)? 7")
	s.Type("\r3\r\t")
	if g := saved(t, env); g.Races != 7 || len(g.Players) != 3 || g.Players[0].Name != "Ann" {
		t.Errorf("%d races, for %+v", g.Races, g.Players)
	}
}
