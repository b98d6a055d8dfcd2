package screen

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/clubhouse"
	"hhr/internal/clubhouse/cribbage"
	"hhr/internal/dev/crttest"
	"hhr/internal/dev/must"
)

// midHand returns the version 1 fixture, with pairs of old and new text
// exchanged. The count is 13, and the player holds 5♥ 6♦ J♠ on keys 2 to 4.
func midHand(t *testing.T, changes ...string) []byte {
	t.Helper()
	data := must.Get(os.ReadFile("../testdata/midhand-v1.sav"))
	return []byte(strings.NewReplacer(changes...).Replace(string(data)))
}

type rig struct {
	*crttest.Session
	t   *testing.T
	env *clubhouse.Env
}

// start starts cribbage with a save, if any, and passes the title.
func start(t *testing.T, look crt.Look, save []byte, arrange ...func(*clubhouse.Env)) rig {
	t.Helper()
	v := clubhouse.MemoryEnv(nil)
	if save != nil {
		must.Do(t, v.Saves.Write(saveFile, save))
	}
	for _, f := range arrange {
		f(v)
	}
	s := crttest.StartWith(t, look, func(c *crt.Console) error {
		v.Console = c
		return Game.Play(v)
	})
	s.Press(crt.Space)
	return rig{s, t, v}
}

func (s rig) saved() *cribbage.Save {
	s.t.Helper()
	save, err := cribbage.Decode(must.Get(s.env.Saves.Read(saveFile)))
	must.Do(s.t, err)
	return save
}

func TestADealFromTheMiddle(t *testing.T) {
	s := start(t, crt.Look{}, midHand(t))
	s.Want("You have 58 and the computer 63")
	s.Type("c")
	s.Golden("play")
	s.Type("4")
	s.Want("You lay J♠: 23.", "31, thirty-one for 2.")
	s.Type("\r23")
	s.Want("26, run for 4, last card for 1.", "show your hand")
	s.Type("\r")
	s.Want("You peg 17.", "fifteen  4♣ 5♥ 6♦", "his nobs J♠")
	s.Golden("show")
	s.Type("\r\r\r")
	s.Want("no other discard was worth more", "COMPUTER  86")
	s.Type("l")
	s.Want("run               5♥ 8♥ 6♦ 7♣")
	s.Type("\x1b\r")
	s.Want("You deal.", "Your box", "Choose two cards")
}

func TestOtherDisplays(t *testing.T) {
	for name, look := range map[string]crt.Look{"mono": {Mono: true}, "ascii": {ASCII: true}} {
		s := start(t, look, midHand(t))
		s.Type("c")
		s.Golden(name)
	}
}

func TestWrongKeysAreExplained(t *testing.T) {
	s := start(t, crt.Look{}, midHand(t, "4C 9D", "JS 9D 4C 7C"))
	s.Type("c")
	for keys, want := range map[string]string{
		"x": "X does nothing here", "5": "5 does nothing here",
		"1": "already laid 4♣", "2": "That would make 35, and the count may not pass 31.",
	} {
		s.Type(keys)
		s.Want(want)
	}
	s.Type("\r")
	s.Want("You say go.", "Computer pegs go for 1.")
	s.Type("\r\r")
	s.Want("You may say go only when no card fits. You can lay 5♥ 6♦.")
	if s.Bells() != 5 {
		t.Errorf("%d bells, want one for each refusal", s.Bells())
	}
}

func TestTheBoxByMouse(t *testing.T) {
	s := start(t, crt.Look{}, midHand(t,
		"phase: play", "phase: discard", "played: 4C 9D", "played:",
		"6D JS", "6D JS 2H KC", "box: 2H KC", "box:", "starter: 5S", "starter: JD"))
	s.ClickOn("Carry on")
	card := func(n int) { s.Click(leftX+(n-1)*cardStep+4, lowerRow+3) }
	s.ClickOn("BOX ▀")
	s.Want("The box needs two cards")
	s.Send(crt.Event{Key: crt.RightClick})
	s.Want("Hint: lay away 2♥ K♣ (keys 1 and 6)")
	s.Click(0, 0)
	card(1)
	card(3)
	card(4)
	s.Want("The box takes only two")
	card(1)
	card(4)
	s.Want("lay 5♥ 6♦ away")
	s.ClickOn("Enter Box")
	s.Want("Computer pegs 2 for his heels.", "Your lead")
	card(2)
	s.Want("You lay 4♣: 4.")
}

func TestAPoorDiscardIsPriced(t *testing.T) {
	s := start(t, crt.Look{}, midHand(t,
		"phase: play", "phase: deal over", "shown: 0", "shown: 3", "down: 0", "down: 4",
		"played: 4C 9D", "played: 4C 9D KC 8S 2H 8H 6D 7C", "4C 5H 6D JS", "2H 4C 6D KC", "box: 2H KC", "box: 5H JS"))
	s.Type("c")
	s.Want("Laying away 2♥ K♣ was worth", "◄ yours", "better")
	s.Golden("review")
}

func TestMuggins(t *testing.T) {
	for keys, want := range map[string][]string{
		"17\r": {"You claim 17: right.", "YOU       75"},
		"12\r": {"You claim 12 of 17. Muggins! Computer takes 5.", "YOU       70"},
		"18\r": {"You claim 18, but it is 17. Muggins! Computer takes 17.", "YOU       58"},
	} {
		s := start(t, crt.Look{}, midHand(t, "game muggins: no", "game muggins: yes"))
		s.Type("c4\r23\rx\r")
		s.Want("A claim is a number from 0 to 29.")
		s.Send(crt.Event{Key: crt.RightClick})
		s.Want("Never claim the 2")
		s.Type(" l")
		s.Want("Your hand is 4♣ 5♥ 6♦ J♠")
		s.WantNot("his nobs", "17")
		s.Type("\x1b")
		s.WantNot("his nobs", "17")
		s.Type(keys)
		s.Want(append(want, "his nobs")...)
	}
}

func TestMugginsInThePlayByMouse(t *testing.T) {
	s := start(t, crt.Look{}, midHand(t, "game muggins: no", "game muggins: yes", "4C 9D", "9D"))
	s.Type("c?")
	s.Want("makes 15 and scores;")
	s.Type(" 3")
	s.Want("leaving out 31 and the go")
	s.ClickOn("2 3 4")
	s.ClickOn("Enter Claim")
	s.Want("You claim 2: fifteen for 2.")
}

func TestTheBestHandFitsItsPanel(t *testing.T) {
	s := start(t, crt.Look{}, midHand(t,
		"phase: play", "phase: show", "shown: 0", "shown: 1", "down: 0", "down: 6",
		"played: 4C 9D", "played: 5C 9D 5D 8S 5H 8H JS 7C", "4C 5H 6D JS", "5C 5D 5H JS"))
	s.Type("c")
	if n := len(regexp.MustCompile(`fifteen  5|pair     5|his nobs J♠ +29`).FindAllString(s.Text(), -1)); n != 15 {
		t.Errorf("%d items on show, want 15:\n%s", n, s.Text())
	}
}

func TestAWinIsRecordedOnceHoweverThePlayerLeaves(t *testing.T) {
	for name, leave := range map[string]func(rig){
		"to the menu": func(s rig) {
			s.Type("\r\r\rAmy\r")
			s.Want("number 1 in the table for Expert, to 121")
			s.Type("\rb")
			s.Want("Amy", "won by 51")
		},
		"by hanging up": rig.Hangup,
	} {
		s := start(t, crt.Look{}, midHand(t, "58 50", "110 100"))
		s.Type("c4\r23\r")
		s.Want("You win, 121 to 70: a skunk!")
		leave(s)
		save := s.saved()
		wins, skunks := save.Record.Wins[cribbage.Human], save.Record.Skunks[cribbage.Human]
		if save.Game != nil || wins[cribbage.Expert] != 1 || skunks != 2 {
			t.Errorf("%s: saved %+v", name, save)
		}
		if best, err := s.env.Scores.All(); err != nil || len(best) != 1 {
			t.Errorf("%s: best results %v, %v", name, best, err)
		}
	}
}

func TestOptionsAndStatistics(t *testing.T) {
	s := start(t, crt.Look{}, midHand(t))
	s.Type("1234")
	s.Golden("options")
	want := cribbage.Options{Target: 61, Level: cribbage.Novice, Muggins: true}
	if save := s.saved(); save.Options != want || save.Sound {
		t.Errorf("saved %+v", save)
	}
	s.Type("cx\x1bny")
	s.Want("Novice, to 61, muggins", "Cut for deal")
	if s.Bells() != 0 || s.saved().Record.Wins[cribbage.Computer][cribbage.Expert] != 2 {
		t.Errorf("%d bells with the sound off, and after giving up %+v", s.Bells(), s.saved().Record)
	}
	s.Type("\x1bh")
	s.Want("Be first round the board", "his nobs")
	s.Type("\x1b")
	s.ClickOn("R Reset")
	s.WantNot("Reset all")
	s.Type("rn")
	if s.saved().Record == (cribbage.Record{}) {
		t.Error("the statistics were reset without a yes")
	}
	s.Type("ry")
	if got := s.saved().Record; got != (cribbage.Record{}) {
		t.Errorf("after a reset: %+v", got)
	}
}

func TestOnlyTheDealersPegsFlash(t *testing.T) {
	s := start(t, crt.Look{}, midHand(t), func(v *clubhouse.Env) { v.Pace = time.Second })
	s.Type("c")
	before := s.Screen()
	s.Advance(flashTime)
	for seat, score := range [2]int{58, 63} {
		x, y := hole(cribbage.Seat(seat), score, cribbage.LongGame)
		if flashed := before.Cell(x, y) != s.Screen().Cell(x, y); flashed != (seat == int(cribbage.Computer)) {
			t.Errorf("seat %d: flashed is %v", seat, flashed)
		}
	}
	s.Type("4")
	s.Want("The computer is thinking")
	s.Until("begin a new count")
}

func TestEveryHoleHasItsOwnPlace(t *testing.T) {
	for _, target := range []int{cribbage.ShortGame, cribbage.LongGame} {
		taken := map[[2]int]bool{}
		for _, seat := range seats {
			for n := -1; n <= target; n++ {
				x, y := hole(seat, n, target)
				if taken[[2]int{x, y}] || x < 2 || x > lastHoleX {
					t.Errorf("hole %d of %d is at %d,%d", n, target, x, y)
				}
				taken[[2]int{x, y}] = true
			}
		}
	}
}

func TestAnUnreadableSaveIsLeftAlone(t *testing.T) {
	newer := midHand(t, "CRIBBAGE 1", "CRIBBAGE 2")
	s := start(t, crt.Look{}, newer)
	s.Want(saveFile, "newer", "CRIBBAG2.SAV")
	s.Type("\r1n")
	s.Want("Cut for deal")
	if _, err := s.env.Saves.Read("CRIBBAG2.SAV"); err != nil {
		t.Errorf("the new game is not saved: %v", err)
	}
	if data, err := s.env.Saves.Read(saveFile); err != nil || !bytes.Equal(data, newer) {
		t.Errorf("the file changed, or %v", err)
	}
}

func TestAFailureToSaveIsToldOnce(t *testing.T) {
	tiny := clubhouse.MemoryStorage(clubhouse.Limits{Files: 1, Bytes: 10})
	s := start(t, crt.Look{}, nil, func(v *clubhouse.Env) { v.Saves = tiny })
	s.Type("n")
	s.Want("NOT SAVED")
	s.Type("\r\r\r")
	s.WantNot("NOT SAVED")
}
