package player

import (
	"testing"
	"time"

	"hhr/crt"
	"hhr/internal/dev/crttest"
	"hhr/internal/game"
)

func (tr *track) wantSaid(want string) {
	tr.t.Helper()
	if lines := tr.people.Chat(); len(lines) != 1 || lines[0].Text != want {
		tr.t.Errorf("the chat is %v, want %q", lines, want)
	}
}

// runRace runs the race to its official result.
func (tr *track) runRace() {
	for tr.office.View().Phase == game.Running {
		tr.do(game.Hurry{})
	}
	tr.do(game.MakeOfficial{})
}

func TestALineOfChatOutlastsAWholeRace(t *testing.T) {
	tr := newTrack(t, game.Mode{Pace: time.Minute})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	amy.Type("kcome on")
	tr.do(game.Off{})
	amy.Until("╤")
	amy.Type(", number")
	tr.runRace()
	amy.Until("O F F I C I A L")
	amy.Type(" four! run")
	amy.Want("Say: come on, number four! run")
	amy.Press(crt.Enter)
	amy.Want("O F F I C I A L", "Enter Go on", "AMY: come on")
	tr.wantSaid("come on, number four! run")
}

func TestKTalksOnEveryScreen(t *testing.T) {
	for name, keys := range map[string]string{"home": "", "more": "m", "register": "b", "almanac": "y", "stable": "s"} {
		t.Run(name, func(t *testing.T) {
			tr := newTrack(t, game.Mode{})
			amy := tr.connect("AMY")
			amy.Type(keys)
			amy.Type("kquit racing\r")
			tr.wantSaid("quit racing")
		})
	}
}

func TestKTalksInTheRing(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.do(game.OpenAuction{Horse: tr.office.View().Register[0].ID})
	amy := tr.connect("AMY")
	amy.Type("akb\r")
	amy.Want("AMY: b", "Who will start", "K Talk")
	tr.wantSaid("b")
}

func TestKTalksAtTheQuestionAboutAHugeBid(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.do(game.OpenAuction{Horse: 740})
	amy := tr.connect("AMY")
	amy.Type("a95000\rkyou are mad\r")
	amy.Want("$95,000 for a horse")
	tr.wantSaid("you are mad")
}

func TestAShowSlipIsNoScratch(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	amy.Type("s 5 1\rt 2 1+2+3\r")
	amy.Want("Ticket 2: $2 Trifecta 1+2+3")
}

func TestTheRestOfASlipDoesNotRideTheHorse(t *testing.T) {
	tr := newTimelyTrack(t, game.Mode{Pace: time.Hour})
	tr.do(game.Enter{Race: 1, Horse: tr.give("AMY", 0).ID})
	tr.openBetting(true)
	amy := tr.connect("AMY")
	amy.Type("\rt")
	tr.do(game.Off{})
	for len(tr.office.View().Field.Asks) == 0 {
		tr.do(game.Hurry{})
	}
	amy.Until("NOT TAKEN")
	amy.Type("rifecta 2 1+2+3\r")
	if f := tr.office.View().Field; len(f.Asks) != 1 || f.Reins.Size() != 1 {
		t.Errorf("the slip has answered for the rider: the asks are %v, and the reins %v", f.Asks, f.Reins)
	}
}

func TestTheRestOfAWordInTheGlossaryIsNoCommand(t *testing.T) {
	tr := newTimelyTrack(t, game.Mode{Pace: time.Hour})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	amy.Type("?gbac")
	tr.do(game.Off{})
	amy.Until("╤")
	amy.Type("kstretch")
	amy.Want("NOT TAKEN")
}

func TestAPlayerMendsARefusedSlip(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	tr.openBetting(false)
	amy := tr.connect("AMY")
	amy.Type("w 10 44\r")
	amy.Press(crt.Up, crt.Backspace, crt.Enter)
	amy.Want("Ticket 1: $10 Win 4")
	amy.Type("w 10 44\r\x1b")
	amy.Want("Enter Bet")
	amy.Type("w 50000 1\rs 2 1\r\x1b")
	amy.Want("2 tickets", "NOT TAKEN: 1 slip")
}

func TestNoScreenCallsTheBettingOpenWhileOwnersMayScratch(t *testing.T) {
	tr := newTrack(t, game.Mode{})
	rules := tr.office.View().Rules
	rules.ScratchSeconds = 60
	tr.do(game.SetRules{Rules: rules}, game.Enter{Race: 1, Horse: tr.give("AMY", 0).ID})
	amy, bob := tr.connect("AMY"), tr.connect("BOB")
	bob.Type("y")
	amy.Advance(time.Since(crttest.Epoch))
	bob.Advance(time.Since(crttest.Epoch))
	tr.openBetting(false)
	amy.Until("Owners may still scratch. The windows open in")
	amy.Want("WINDOWS OPEN IN")
	bob.Until("THE WINDOWS OPEN IN")
	bob.Advance(2 * time.Minute)
	bob.Want("BETTING IS OPEN")
	bob.WantNot("WINDOWS")
}
