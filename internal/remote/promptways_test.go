package remote

import (
	"strings"
	"testing"
	"time"

	"hhr/internal/game"
	"hhr/internal/office/presence"
)

func TestAPasswordSignsInAtThePrompt(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	if code, out := r.keyless("bob").run("join BOB Bob --password-stdin", "open sesame\n"); code != 0 {
		t.Fatal(out)
	}
	term := r.user("laptop").small()
	term.WaitFor("Which?")
	term.Send("s\rbob\ropen barley\r")
	term.WaitFor("do not go")
	term.Send("open sesame\r")
	term.WaitFor("y or n?")
	term.Send("balance\r")
	term.WaitFor("You are Bob, BOB.")
	term.WaitFor("Cash")
	if strings.Contains(term.Output(), "sesame") {
		t.Errorf("the password was shown: %q", term.Output())
	}
}

func TestACodeIsTakenAsItWasHandedOut(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	amy := r.player("AMY")
	for name, before := range map[string]string{"menu": "", "question": "c\r", "watcher": "w\r"} {
		link, _, _ := strings.Cut(amy.want(0, "link ", "code"), "\n")
		term := r.user(name).small()
		term.WaitFor("Which?")
		term.Send(before + link + "\r")
		term.WaitFor(", AMY.")
		term.Send("q\r")
		term.Wait()
	}
}

func TestTheMarshallsKeyAtThePrompt(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	amy, term := r.player("AMY"), r.marshallKey().small()
	term.WaitFor("Marshall>")
	term.Send("?\r")
	term.WaitFor("lastcall SECONDS")
	term.Send("mute amy\rgate\r")
	term.WaitFor(r.Gatehouse.Gate().Word)
	amy.want(1, "", "say hello")
}

func TestALongListComesAPageAtATime(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	bob, term := r.player("BOB"), r.player("AMY").small()
	term.WaitFor("go when ready>")
	term.Send("a --race 1\r")
	term.WaitFor("More?")
	term.WaitFor("To have one put up")
	term.Send("\r")
	term.WaitGone("To have one put up")
	term.WaitFor("More?")
	bob.want(0, "", "say hello")
	term.WaitFor("lines not shown)")
	term.WaitFor("go when ready>")
	term.Send("a --race 1\rgo\r")
	term.WaitFor("You are ready for the betting")
	term.Send("a --race 1\rq\rbalance\r")
	term.WaitFor("Cash")
	wantOnlyText(t, term.Output())
}

func TestACommandInPlaceOfAYesIsANoAndIsRun(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	amy := r.player("AMY")
	r.openBetting(false)
	_, out := amy.run("play --lines", "s 4\nw 5 1\n")
	if !strings.Contains(out, "taken as a no.\nTicket 1, race 1: $5 Win 1") {
		t.Errorf("she was told:\n%s", out)
	}
}

func TestTheLastWordsFitANarrowWindow(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	term := r.player("AMY").small()
	term.WaitFor("go when ready>")
	r.close()
	term.WaitFor("closed for now; everything is saved.")
}

func TestNobodyIsInvitedToBetBeforeTheWindowsOpen(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	rules := r.marshall.View().Rules
	rules.ScratchSeconds = 60
	r.do(game.SetRules{Rules: rules})
	term := r.player("AMY").small()
	term.WaitFor("go when ready>")
	r.enter("AMY", 0)
	r.openBetting(false)
	r.do(game.LastCall{Wait: 2 * time.Minute})
	term.WaitFor("RACE 1:")
	term.Send("say so\r")
	term.WaitFor("AMY: so")
	term.WaitFor("betting soon>")
	if out := term.Output(); strings.Contains(out, "to win on") || strings.Contains(out, "are off in") {
		t.Errorf("she was told %q", out)
	}
	r.do(game.LetAllBet{})
	term.WaitFor("to win on")
}

func TestLeavingDuringThePrizeGivingTellsNoPlace(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	term := r.player("AMY").small()
	defer r.config.People.Room.LeadUpTo(presence.Outcome{Meet: 1})()
	r.openBetting(false)
	r.do(game.Off{})
	r.finish()
	r.do(game.CloseMeet{})
	term.WaitFor("prizes>")
	term.Send("q\r")
	term.WaitFor("AMY, you leave before the outcome")
}
