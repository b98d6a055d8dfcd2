package marshall_test

import (
	"slices"
	"testing"
	"time"

	"hhr/crt"
	"hhr/engine"
	"hhr/engine/money"
	"hhr/internal/game"
	"hhr/internal/office"
)

func TestAScratchThatVoidsTheRaceSaysSo(t *testing.T) {
	n := begin(t, game.CloseEntries{Random: true, Size: 2}, game.OpenBetting{})
	n.Type("\rs1\r")
	n.Want("WILL BE VOID")
}

func TestARandomFieldWithNoHorsesSaysSo(t *testing.T) {
	n := begin(t)
	card := n.office.View().CardProgram()
	card.Races[0] = engine.Suggest(900_000, 0)
	card.Races[0].Name = "The Empty Stakes"
	n.do(game.SetCard{Program: card})
	n.Type("n")
	n.Want("WILL BE VOID")
	n.Type("n")
	if v := n.office.View(); v.Race != 1 {
		t.Errorf("the meet went on to race %d", v.Race)
	}
}

func TestThoseShutOutAreNamed(t *testing.T) {
	n := begin(t, owners[:1]...)
	horses := office.Ask(n.office, func(s game.Query) engine.Register { return s.ForSale(1) })[:18]
	for i := range horses {
		horses[i].Owner = "JH"
	}
	n.do(game.SetHorses{Horses: horses})
	for _, h := range horses[:17] {
		n.do(game.Enter{Race: 1, Horse: h.ID})
	}
	n.Type("el")
	n.Want("THE HORSES IN RACE 1", "17 horses")
	n.Type("\x1be\r\r")
	n.Want("17 entries already")
	n.Type("n\x1bs\r")
	n.Want("Shut out", "fees back: "+horses[16].Name)
}

func TestTheBarStaysWithAPlayerWhoseRankChanges(t *testing.T) {
	restake := game.Restake{Tag: "AMY", Cash: 2_000_000 * money.Dollar}
	n := begin(t, slices.Concat(owners[:2], []game.Command{restake})...)
	n.Type("uc$5\ry\r")
	n.Want("Amy plays with chips")
}

func TestClosingAMeetEarlyLeavesTheCrowdOut(t *testing.T) {
	n := begin(t, betting...)
	n.do(game.Off{})
	for n.office.View().Phase == game.Running {
		n.do(game.Hurry{})
	}
	n.do(game.MakeOfficial{})
	n.Type("mmx")
	n.Want("pays on its first leg")
	n.WantNot("PUBLIC")
}

func TestASlipTypedIntoTheParadeStartsNoRace(t *testing.T) {
	n := begin(t, betting...)
	n.Type("\rr")
	n.Want("Esc Back to the betting")
	n.Type("on w 2 4")
	n.Want("THE START IS CALLED OFF")
	if phase := n.office.View().Phase; phase != game.Betting {
		t.Errorf("the race is %s", phase)
	}
}

func TestTheMarshallTakesTheReinsAtARidersPrompt(t *testing.T) {
	n := begin(t, slices.Concat(owners, []game.Command{closeEntries, game.OpenBetting{Jockeys: true}})...)
	n.Type("\rr")
	for !n.Has("AMY to ride") {
		n.Advance(time.Second)
		n.Press(crt.Space)
	}
	n.Type("t")
	n.Want("TAKE THE REINS OF")
	n.Type("a")
	n.Until("AMY to ride")
	if reins := n.office.View().Field.Reins.Size(); reins != 2 {
		t.Errorf("%d horses are ridden, want 2", reins)
	}
}

func TestAResumedRaceShowsItsResultHoweverSoonItEnds(t *testing.T) {
	n := begin(t, game.CloseEntries{Random: true, Size: 8}, game.OpenBetting{})
	n.Want("WELCOME BACK")
	n.do(game.Off{})
	for n.office.View().Phase == game.Running {
		n.do(game.Hurry{})
	}
	if n.office.View().Phase == game.Slips {
		n.do(game.MakeOfficial{})
	}
	n.Press(crt.Enter)
	n.Want("Enter Go on  W Winning tickets")
}

func TestSChangesThePaceInTheParadeUnlessItIsInASlip(t *testing.T) {
	n := begin(t, betting...)
	n.Type("\rr")
	n.Want("S Speed")
	before := n.office.View().Tempo
	n.Type("s")
	n.Advance(time.Second / 2)
	n.Want("S Speed: " + n.office.View().Tempo.String())
	changed := n.office.View().Tempo
	n.Type("s w 2 4")
	n.Want("THE START IS CALLED OFF")
	if now := n.office.View().Tempo; changed == before || now != changed {
		t.Errorf("the tempo was %v, then %v, and then %v", before, changed, now)
	}
}
