package marshall_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/game"
	"hhr/internal/screen/sound"
)

// atHousePace is a track whose race is about to start, and which has no --pace.
func atHousePace(t *testing.T) night {
	n := begin(t, slices.Concat(betting, []game.Command{game.SetPace{Pace: game.ManualPace}})...)
	n.Type("\rr ")
	return n
}

func TestSStepsThroughThePaces(t *testing.T) {
	n := atHousePace(t)
	n.Want("S Speed: 1989")
	for _, want := range []game.Pace{game.PartyPace, game.RealPace, game.ManualPace} {
		n.Type("s")
		n.Want("S Speed: " + want.String())
		if got := n.office.View().Rules.Pace; got != want {
			t.Errorf("the house rule is %v, want %v", got, want)
		}
	}
}

func TestASlowMoveIsNeverStill(t *testing.T) {
	n := atHousePace(t)
	n.Type("ss  ")
	for elapsed := time.Duration(0); elapsed < 4*time.Second; elapsed += time.Second / 5 {
		before := n.Text()
		n.Advance(time.Second / 5)
		if n.Text() == before {
			t.Fatalf("after %v of a move in real time, the picture stood still:\n%s", elapsed, before)
		}
	}
	n.Type("p")
	paused := n.Text()
	n.Advance(time.Second)
	if n.Text() != paused || !n.Has("PAUSED") {
		t.Errorf("the picture went on during a pause:\n%s", n.Text())
	}
}

func TestPaperClaimsAreTakenOverTheFinish(t *testing.T) {
	n := atHousePace(t)
	for !n.Has("claiming slips") {
		n.Advance(time.Second)
		n.Press(crt.Space)
	}
	frames := n.office.View().Field.Frames
	order, picture := frames[len(frames)-1].Horses, "FINISH"
	n.Want(picture, strings.ToUpper(n.office.View().Field.Leader().Horse.Name)+" wins by")
	n.WantNot("PLACE")
	n.Type("c")
	n.Want(picture, "Only stars will show")
	loser := order[len(order)-1].Post
	n.Type(fmt.Sprintf("jh %d\r", loser))
	n.Want(picture, "That slip is in", " wins by")
	if crttest.Played(n.Session, sound.Fanfare) != 0 {
		t.Error("the fanfare came before the result was official")
	}
	n.Press(crt.Enter)
	n.Want("O F F I C I A L", "CLAIMED")
	if crttest.Played(n.Session, sound.Fanfare) != 1 {
		t.Errorf("there was no fanfare among %q", n.Tunes())
	}
}

func TestEndLetsEveryRiderAtTheTableOff(t *testing.T) {
	n := begin(t, slices.Concat(owners, []game.Command{closeEntries, game.OpenBetting{Jockeys: true}})...)
	n.Type("\rr")
	for !n.Has("AMY to ride") {
		n.Advance(time.Second)
		n.Press(crt.Space)
	}
	n.WantNot("End Skip all")
	n.Type("ta")
	n.Until("End Skip all")
	n.Press(crt.End)
	if f := n.office.View().Field; f.Reins != 0 || len(f.Asks) > 0 {
		t.Errorf("the reins are %v, and the asks %v", f.Reins, f.Asks)
	}
}
