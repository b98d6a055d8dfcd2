package screen_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/baron"
	"hhr/internal/clubhouse/baron/files"
	"hhr/internal/clubhouse/baron/screen"
	"hhr/internal/dev/barontest"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
)

const esc = "\x1b"

// A rig runs the game on a test console, with files that outlast each run.
type rig struct {
	*crttest.Session
	t    *testing.T
	env  *clubhouse.Env
	look crt.Look
}

func newRig(t *testing.T) *rig { return &rig{t: t, env: clubhouse.MemoryEnv(nil)} }

func (s *rig) start(args ...string) *rig {
	s.Session = crttest.StartWith(s.t, s.look, func(c *crt.Console) error {
		s.env.Console, s.env.Args = c, args
		return screen.Game.Play(s.env)
	})
	return s
}

// startWith starts on a game of Ann, Bob and Cy, arranged by the test.
func startWith(t *testing.T, arrange func(*baron.Game)) *rig {
	s, g := newRig(t), barontest.Game(t, barontest.Board(t), 3, 1)
	if arrange != nil {
		arrange(g)
	}
	g.Issued = g.Players[0].Cash + g.Players[1].Cash + g.Players[2].Cash
	must.Do(t, files.New(s.env.Saves).SaveGame(files.Current, &baron.Match{Game: *g}))
	return s.start()
}

// saved returns the game as it was last saved, unasked.
func (s *rig) saved() *files.Loaded {
	s.t.Helper()
	l, err := files.New(s.env.Saves).LoadGame(files.Current)
	if err != nil || l.LogErr != nil {
		s.t.Fatal(err, l)
	}
	return l
}

func (s *rig) game() *baron.Game { s.t.Helper(); return &s.saved().Game }

func (s *rig) write(name, text string) {
	must.Do(s.t, s.env.Saves.Write(name, []byte(text)))
}

func give(g *baron.Game, s baron.Seat, squares ...int) {
	for _, square := range squares {
		g.Lots[square].Owner = s
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestTheScreen(t *testing.T) {
	for name, look := range map[string]crt.Look{"colour": {}, "plain": {Mono: true, ASCII: true}} {
		s := newRig(t)
		s.look = look
		s.start("ODDITY").Golden(name)
	}
}

func TestEnteringPlayers(t *testing.T) {
	s := newRig(t).start()
	s.Type("Ann\rann\r")
	s.Want("The name Ann is taken")
	s.Type("Bob\rGone\r")
	s.Press(crt.Ctrl('A'), crt.Up, crt.Up, crt.Ctrl('U'), crt.Up, crt.Left)
	s.Type("?\t\tj\t$2,000\ty\t*" + esc)
	s.Want("PLAYER ORDER", "Bob*", "Colonel*")
	s.WantNot("Gone")
	want(t, "Bob", s.game().Data(1), baron.PlayerData{
		Name: "Bob", Token: '?', Square: 10, Jailed: true, Cash: 2000, Auto: true, Cards: [2]bool{true},
	})
	s.Type("m1" + "2")
	want(t, "the second player", s.game().Name(1), "Colonel")
	want(t, "unranked", s.game().Unranked, true)
}

func TestEightPlayersAtMost(t *testing.T) {
	s := newRig(t).start()
	s.Type(strings.Join(barontest.Names[:], "\r") + "\r")
	s.Want("PLAYER ORDER", "ABCDEFGH")
	s.Type("ch")
	want(t, "the current player", s.game().Turn, 7)
}

func TestOnePersonGetsRivals(t *testing.T) {
	s := newRig(t).start()
	s.Type("Ann" + esc + "2\r\r")
	s.Want("Colonel*", "Duchess*")
	want(t, "the players", s.game().Count, 3)
}

func TestRollBuyUndoAndResume(t *testing.T) {
	s := startWith(t, nil)
	s.Type("r ")
	first := s.game().Dice
	s.Type("u")
	want(t, "the rolls after undo", s.game().Rolls, 0)
	s.Type("r ")
	want(t, "the second throw", s.game().Dice, first)
	s.Type("ur12")
	s.Want("Ann rolls 1+2 to Mudlark Alley.", "Buy at $60?", "For sale")
	s.Press(crt.Ctrl('C'))
	want(t, "interrupted", errors.Is(s.Result(), crt.ErrInterrupt), true)

	s.start().ClickOn("Yes, buy it")
	s.Want("Next player", "$1,440", "Owner Ann")
	s.Type("nu")
	s.Want("Next player")
	s.Type(esc + "y")
	want(t, "the result", s.Result(), nil)
}

func TestShortOfCashBringsUpBusiness(t *testing.T) {
	s := startWith(t, func(g *baron.Game) { give(g, 0, 39); g.Players[0].Cash = 10 })
	s.Type("r12y")
	s.Want("BUSINESS", "Raise $50")
	s.Type("m\r")
	s.Want("Ann buys Mudlark Alley")
}

func TestAuctions(t *testing.T) {
	s := startWith(t, func(g *baron.Game) { g.Players[2].Auto = true })
	s.Type("r12nb")
	s.Want("Cy bids $30.", "by Cy")
	s.Type("o5\r")
	s.Want("from 31 to 1500")
	s.Type("500\rp")
	s.Want("Sold! Mudlark Alley goes to Ann for $500.")

	s = startWith(t, func(g *baron.Game) { g.Options[baron.RunAuctions] = 0 })
	s.Type("r12nrb25\r")
	s.Want("goes to Bob for $25.")

	s = startWith(t, func(g *baron.Game) { give(g, 1, 1, 3) })
	s.Type("bbh0\rb\r")
	s.Want("Sold to Bob for $50: a house on Muck Heap Lane.")
}

func TestBusiness(t *testing.T) {
	s := startWith(t, func(g *baron.Game) {
		give(g, 0, 6, 8, 9, 5)
		give(g, 1, 39)
		g.JailCards = [2]baron.Seat{1, 1}
	})
	s.Type("bbh\r7\r")
	lots := s.game().Lots
	want(t, "the houses", fmt.Sprint(lots[6].Houses, lots[8].Houses, lots[9].Houses), "3 2 2")
	s.Type("sh\r2\r")
	want(t, "the bank's houses", s.game().Houses, 27)
	s.Type("bf\r2\r40\ry")
	want(t, "the rides bought", s.game().Lots[39].Rides[0], 2)
	s.Type("sf\rc3\r10\ry")
	want(t, "the rides sold", s.game().Lots[5].Rides[2], 3)
	s.Type("bj230\ry" + "sj2c35\ry")
	want(t, "the cards", s.game().JailCards, [2]baron.Seat{1, 2})
	s.Type("m\r" + "sl\rb150\r")
	s.Want("Eastern Horse Rail", "Interest $20")
	s.Type("y" + "ob" + "u\r")
	s.Want("Bob unmortgages Eastern Horse Rail for $100.")
	s.Type("tag\rp5\ron")
	s.Want("Ann turns Bob down.", "TRADE")
	s.Type("oy")
	want(t, "the owner", s.game().Lots[5].Owner, 0)
}

func TestHagglingWithARobot(t *testing.T) {
	s := startWith(t, func(g *baron.Game) { give(g, 1, 5); g.Players[1].Auto = true })
	s.Type("bbl\r100\r")
	s.Want("Bob would want it $130 better.")
	s.Type("bl\r230\r")
	want(t, "the owner", s.game().Lots[5].Owner, 0)
}

func TestARobotMakesAnOffer(t *testing.T) {
	s := startWith(t, func(g *baron.Game) {
		give(g, 0, 19)
		give(g, 1, 16, 18)
		g.Players[1].Auto, g.Turn, g.Stage = true, 1, baron.Ending
	})
	s.Want("BOB GIVES", "Tote Board Terrace", "Is it a deal?")
	s.Type("y")
	want(t, "built on", s.game().Lots[19].Houses > 0, true)
}

func TestJail(t *testing.T) {
	s := startWith(t, func(g *baron.Game) {
		g.Players[0].Square, g.Players[0].Jailed, g.Players[1].Square = 10, true, 10
	})
	x, y := s.Find("AB")
	want(t, "the prisoner's background", s.Screen().Cell(x, y).Attr().Bg(), crt.Red)
	want(t, "the visitor's", s.Screen().Cell(x+1, y).Attr().Bg(), crt.White)
	s.Type("r")
	s.Want("R  Roll for a double")
	s.Type("r12")
	s.Want("no double on try 1 of 3")
	s.Type("urp46")
	s.Want("$50 to leave jail", "Infield Picnic")
}

func TestDebtBankruptcyAndBestResults(t *testing.T) {
	ruin := func(g *baron.Game) {
		give(g, 0, 5)
		give(g, 1, 1, 3)
		g.Players[0].Cash, g.Players[2].Cash, g.Players[2].Out = 0, 0, true
		g.Rolls, g.Stage, g.Players[0].Square = 9, baron.Landing, 3
	}
	s := startWith(t, ruin)
	s.Want("Ann owes Bob $8, and must raise the cash.")
	s.Type(esc + "r")
	s.Want("Ann pays Bob $8 in rent.")

	for _, unranked := range []bool{false, true} {
		s = startWith(t, func(g *baron.Game) { ruin(g); g.SetHouses(3, 5); g.Unranked = unranked })
		s.Want("BUSINESS", "is bankrupt!")
		s.Type(esc + "y")
		s.Want("Bob wins", "THE TURF BARON")
		results, err := s.env.Scores.All()
		want(t, "in the best results", err == nil && len(results) == 1 && results[0].Player == "Bob", !unranked)
	}
	s.Type("n" + esc + esc)
	s.Want("Roll dice", "Cy")
	want(t, "the new game's players", s.game().Left(), 3)
}

func TestAutomaticPlayIsPacedAndStopsAtAKey(t *testing.T) {
	s := newRig(t)
	s.env.Pace = time.Second
	s.start("AUTO4").Advance(20 * time.Second)
	if turns := s.game().Turns; turns < 4 || turns > 12 {
		t.Errorf("%d turns in 20 seconds", turns)
	}
	s.Type("x")
	s.Want("is now played by hand")
	s.Until("U Undo")
	s.Press(crt.Ctrl('A'))
	s.Want("The computer is playing")
}

func TestMessagesCanWaitForAKey(t *testing.T) {
	s := startWith(t, func(g *baron.Game) { g.Options[baron.WaitForKey] = 1 })
	s.Type("r13")
	s.Advance(time.Hour)
	s.WantNot("in tax")
	s.Type(" ")
	s.Want("$150 in tax")
}

func TestViewBoardAndTime(t *testing.T) {
	s := startWith(t, func(g *baron.Game) {
		give(g, 1, 37, 39)
		g.SetHouses(39, 5)
		g.Lots[39].Spent[2], g.Lots[39].Rides[2], g.Lots[39].Landed[2] = 4321, 17, 88
	})
	s.Want("-A  Ann")
	s.Type("v")
	s.Press(crt.Left)
	s.Want("INCOME A TURN", "-$", "Winner's Circle")
	s.Press(crt.Enter)
	s.Want("$4,321          17")
	s.Press(crt.Right)
	s.Want("88      100.0%")
	s.Type(esc)
	s.ClickOn("Forge")
	s.Want("Square 28")
	s.Advance(3725 * time.Second)
	s.Type(esc + "mt")
	s.Want("1:02:05", "14:02:05", "Dice rolls   0")
}

func TestAStrayKeyDoesNotTakeOverAnOpponent(t *testing.T) {
	s := newRig(t)
	s.env.Pace = time.Second
	s.start("SOLO").Type("r19")
	s.Until("Next player")
	s.Type("n")
	s.Until("Esc Pause")
	s.Type("y")
	s.Want("PAUSED")
	s.Type("y\r")
	s.WantNot("by hand", "PAUSED")
	s.Type("xt")
	s.Want("is now played by hand")
}

func TestAGameBeginsByMouseAlone(t *testing.T) {
	s := newRig(t).start()
	for _, label := range []string{"Next player", "Esc Done", "↑ +1", "↓ -1", "↓ -1", "Accept", "Esc Back"} {
		s.ClickOn(label)
	}
	s.Want("Player has the dice", "Roll dice")
	want(t, "the number of players", s.game().Count, 3)
}

func TestColoursAreNamedInFullInMono(t *testing.T) {
	s := newRig(t)
	s.look.Mono = true
	s.start("SOLO").Want("brown", "sky", "pink", "orange", "red", "yellow", "green", "blue")
}

func TestAReportedAuctionSpeaksToAPerson(t *testing.T) {
	s := startWith(t, func(g *baron.Game) { g.Options[baron.RunAuctions], g.Players[1].Auto = 0, true })
	s.Type("r03n")
	s.Want("Report sale", "A  Ann         At 3")
	s.Press(crt.Ctrl('A'))
	s.Want("Ann is now played by the computer.", "Report sale", "C  Cy          At 0")
}

func TestTheBankruptcyQuestionIsAskedOverThePresentScene(t *testing.T) {
	s := startWith(t, func(g *baron.Game) { give(g, 1, 3); g.Players[0].Cash = 0 })
	s.env.Pace = time.Second
	s.Type("r12")
	s.Until("BUSINESS")
	s.Type(esc)
	s.Want("Go bankrupt?", "chance is left: a deal.")
	s.WantNot("hurries")
}

func TestASaleTellsOfTheRidesThatItCancels(t *testing.T) {
	s := startWith(t, func(g *baron.Game) { give(g, 0, 1); g.Lots[1].Rides[2] = 2 })
	s.Type("bsl\rb50\ry")
	s.Want("That cancels Cy's 2 free rides on Muck Heap Lane.")
}
