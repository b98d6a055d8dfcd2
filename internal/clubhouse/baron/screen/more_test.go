package screen_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
	"hhr/internal/dev/must"
)

func TestOptionsAreSetKeptAndReset(t *testing.T) {
	s := startWith(t, nil)
	s.Type("mos200\r")
	s.Press(crt.Down, crt.Down, crt.Down, crt.Down, crt.Enter, crt.Esc)
	s.Want("$200", "Pot")
	s.Type("mok" + "mor")
	want(t, "the options", s.game().Options, baron.FactoryOptions())
	s.Type("mgnZed\r")
	want(t, "a new game's cash", s.game().Players[0].Cash, 200)
}

func TestNamedSaves(t *testing.T) {
	s := startWith(t, nil)
	names := func() string {
		list, err := s.env.Saves.List("")
		return fmt.Sprint(list, err)
	}
	s.Type("r12y" + "mgs\r../x\r")
	s.Want("will not do", "digits, - or _.")
	s.Type("one\r" + "n" + "mgs\r\r" + "mgs\rtwo\r")
	want(t, "the files", names(), "[LAST.SAV TWO.SAV] <nil>")
	s.Type("mgld\r")
	s.Want("DEMO is loaded", "kept as PREV", "Phobos")
	s.Type("mglt\r")
	s.Want("TWO is loaded", "Muck")
	want(t, "the turn", s.game().Turn, 1)
	s.Type("mgl")
	s.Press(crt.Delete, 'y')
	want(t, "the files", names(), "[LAST.SAV PREV.SAV] <nil>")
}

func TestCommandLine(t *testing.T) {
	newRig(t).start("solo/planets").Want("SOLO is loaded, on The Solar System", "Squire*")
	newRig(t).start("/REVERSE").Want("The Wrong Way Round", "PLAYER 1")
	for _, arg := range []string{"NONE", "/NONE", "../X", "A/B/C"} {
		if err := newRig(t).start(arg).Result(); err == nil {
			t.Errorf("%s is accepted", arg)
		}
	}
	for arg, message := range map[string]string{
		"nope":  "there is no saved game NOPE: choose from AUTO4, DEMO, FAST4, LOWCASH, ODDITY, SOLO",
		"/nope": "there is no board NOPE: choose from PLANETS, REVERSE, TURF",
		"ODDITY/REVERSE": `The board "The Wrong Way Round" does not fit this game. ` +
			"Player owns square 18, Silks Row, which would become Racing Luck and could not be owned.",
	} {
		want(t, "the refusal of "+arg, fmt.Sprint(newRig(t).start(arg).Result()), message)
	}
}

func TestDamagedFilesAreNamedAndLeftAlone(t *testing.T) {
	s := newRig(t)
	s.write("LAST.SAV", "TURF BARON GAME 2\r\n")
	s.write("BAD.BRD", "TURF BARON BOARD 1\nchance 1 t99 Off you go\n")
	s.start().Want("LAST.SAV", "newer")
	s.Type("\rAnn\rBob" + esc + esc + "mbl\r")
	s.Want("BAD.BRD", "2", "t99")
	s.Hangup()
	text, err := s.env.Saves.Read("LAST.SAV")
	want(t, "the file", fmt.Sprint(string(text), err), "TURF BARON GAME 2\r\n<nil>")
	s.start().Type("\r")
	s.Want("Welcome back", "Bob")
}

func TestFullStorageIsReportedOnce(t *testing.T) {
	s := newRig(t)
	s.env.Saves = clubhouse.MemoryStorage(clubhouse.Limits{Files: 0, Bytes: 1 << 20})
	s.start("SOLO").Want("NOT SAVED")
	s.Type("\rr12y")
	s.Want("Next player")
}

func TestBoardAndCardEditors(t *testing.T) {
	s := startWith(t, nil)
	s.Type("mlo" + "mbe\r")
	s.Press(crt.End)
	s.Type("75\r" + esc + "\t\rHome Turn\r")
	s.Press(crt.End)
	s.Type("60\r" + esc + esc)
	s.Want("turned the log off")
	s.Type("mbce1")
	s.Want("►> ")
	s.Type("\rA windfall.\rJF\r")
	s.Want("Only one JF")
	s.Type("tj\r")
	s.Want("write tJ")
	s.Type("RE5\r" + esc + "mbcm1\r")
	s.Press(crt.Down, crt.Enter, crt.Esc)
	s.Type("mbs\rmine\r")
	b := must.Get(files.New(s.env.Saves).LoadBoard("MINE"))
	want(t, "the bonus", b.Squares[0].Figures[1], 75)
	want(t, "the name", b.Squares[1].Name, "Home Turn")
	want(t, "a house further along the side", b.HouseCost(9), 60)
	want(t, "the second card", b.Decks[0].Cards[s.game().Piles[0].Order[1]].Text, "A windfall.")
	s.Type("mlv\r")
	s.Want("plays differently")
}

func TestLogViewerAndReplay(t *testing.T) {
	s := startWith(t, nil)
	s.Type("mlo" + "r12yn" + "r15yn" + "mlv")
	s.Want(">    1 Ann rolls 1+2", "6 Turn 3: Cy.")
	s.Press(crt.End, crt.Up, crt.Up, crt.Enter)
	s.Type("s")
	s.Want("1 of 4", "For sale")
	s.Type("f")
	s.Want("after line 4")
	s.Type("b")
	want(t, "the turn, after going back to the game", s.game().Turn, 2)

	s.Type("mlv")
	s.Press(crt.Down, crt.Down, crt.Down, crt.Enter)
	s.Type("ssey")
	s.Want("Next player")
	want(t, "the open log's length", len(s.saved().Log.Lines), 2)
	s.Type("n" + "mlv\rfn")
	l := s.saved()
	want(t, "the closed log", fmt.Sprint(len(l.Log.Lines), l.Log.Open, l.Game.Rolls), "3 false 0")
}

func TestAKeyHaltsAReplay(t *testing.T) {
	s := newRig(t)
	s.env.Pace = time.Second
	s.start("ODDITY").Type("mlv")
	s.Press(crt.End, crt.Enter, 'n')
	s.Advance(5 * time.Second)
	s.Want("Replaying the log")
	s.Type("x")
	s.Want("REPLAY", "of 165")
}

// Whatever is pressed, the game neither fails nor saves what it cannot load.
func TestRandomKeys(t *testing.T) {
	keys := []crt.Key{
		crt.Enter, crt.Enter, crt.Enter, crt.Enter, crt.Esc,
		crt.Down, crt.Down, crt.Up, crt.Tab, crt.Delete, crt.Ctrl('O'),
	}
	keys = append(keys, []crt.Key("rrnnyybbssmmtlfhjpogcevua0125")...)
	for seed, name := range []string{"ODDITY", "LOWCASH", "/TURF"} {
		s, rng := newRig(t).start(name), baron.Stream(seed)
		for range 700 {
			if rng.Below(20) == 0 {
				s.Click(rng.Below(crt.Width), rng.Below(crt.Height-1))
			} else {
				s.Press(keys[rng.Below(len(keys))])
			}
			if s.Ended() {
				want(t, "the result", s.Result(), nil)
				s.start()
			}
		}
		s.Hangup()
		want(t, "the saved position's fault", s.game().Check(), nil)
	}
}

func TestTheCardEditorsRefusalsAreShownWhole(t *testing.T) {
	s := startWith(t, func(g *baron.Game) {
		g.Board.Decks[1].Name = strings.Repeat("N", baron.MaxSquareName)
		g.Board.Decks[1].Cards[4].Text = strings.Repeat("W", baron.MaxCardText)
	})
	s.Type("mbce1\r\r")
	for code, ending := range map[string]string{
		"t40": "J, R or U.", "t4000000000000": "J, R or U.",
		"RE100000000000": "up to 999999.", "H1000000000000": "like H25T100.",
		"nonsense-words": "RE or H25T100.", "10000000000000": "$999,999.", "jff": "write JFF.",
		"JF": `Racing Luck has it: "The chief steward..."`, "JFF": `WW..."`,
	} {
		s.Type(code + "\r")
		s.Want(ending)
	}
}

func TestTheLotPickerShowsWholeNames(t *testing.T) {
	s := startWith(t, func(g *baron.Game) { give(g, 0, 1, 35); g.Board.Squares[35].Name = "Twenty Letters Drive" })
	s.Type("bm")
	s.Want("A Muck Heap Lane", "A Twenty Letters Drive")
}

func TestCountsStepByOneAndSumsByTen(t *testing.T) {
	s := startWith(t, func(g *baron.Game) { give(g, 1, 39) })
	s.Type("bbf\r")
	s.Press(crt.Up, crt.PgUp, crt.Enter, crt.Up, crt.PgUp, crt.Enter)
	s.Want("Ann offers Bob $110 for 12 free rides")

	s = startWith(t, nil)
	s.Type("mos")
	s.Press(crt.Enter, crt.Up, crt.Enter, crt.Down, crt.Down, crt.Enter, crt.Up, crt.Enter, crt.Esc)
	want(t, "the starting cash", s.game().Options[baron.StartingCash], 1510)
	want(t, "the interest", s.game().Options[baron.Interest], 11)
	s.Type("mbe\t\t\t\t\r")
	s.Press(crt.Down, crt.Down, crt.Enter, crt.Up, crt.Enter, crt.Down, crt.Enter, crt.Up, crt.Enter)
	want(t, "the income tax", s.game().Board.Squares[4].Figures, [6]baron.Dollars{11, 210})
}

func TestTheEndOfTheLogShowsItsLastMoves(t *testing.T) {
	s := newRig(t).start("ODDITY")
	s.Type("mlv")
	s.Press(crt.End)
	s.Want("   151 ", "   165 ", ">      (the end of the log)")
	s.ClickOn("  160 ")
	s.Want(">  160 ", "   151 ")
	s.Press(crt.Enter)
	s.Want("0 of 159")
}

func TestANamedSaveInTheMiddleOfThings(t *testing.T) {
	for _, tc := range []struct {
		keys, menu string
		phase      baron.Phase
		called     int
	}{
		{"r12n", "Other sum", baron.Bidding, 1},
		{"r12n", "Report sale", baron.Bidding, 0},
		{"r13", "Raise for me", baron.Owing, 1},
		{"bsl\rb5\r", "Is it a deal?", baron.Dealing, 1},
	} {
		s := startWith(t, func(g *baron.Game) {
			give(g, 0, 39)
			g.Players[0].Cash, g.Options[baron.RunAuctions] = 10, tc.called
		})
		s.Type(tc.keys)
		s.Press(crt.F2, crt.Esc)
		s.Want(tc.menu, "F2 Save")
		s.ClickOn("F2 Save")
		s.Type("mid\r")
		s.Want(tc.menu, "Saved as MID.")
		s.Hangup()
		s.start("MID").Want(tc.menu)
		want(t, "the phase", s.game().Phase(), tc.phase)
	}
}
