package remote

import (
	"bufio"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"hhr/engine/money"
	"hhr/engine/race"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/prompt"
)

// brisk is a track whose races take a moment.
var brisk = game.Mode{Pace: time.Millisecond}

func (u user) small(words ...string) *ptytest.Terminal {
	return ptytest.StartSize(u.t, u.with("-t").command(words...), 40, 20)
}

func wantOnlyText(t *testing.T, output string) {
	t.Helper()
	forbidden := func(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\r\n\b\a", r) }
	if strings.ContainsFunc(output, forbidden) {
		t.Errorf("the prompt sent a control: %q", output)
	}
}

func TestARaceIsPlayedAt40By20(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	amy := r.user("amy")
	term := amy.small()
	term.WaitFor("Which?")
	term.Send("j\rcarrots\r")
	term.WaitFor("is not the gate word")
	term.Send(r.Gatehouse.Gate().Word + "\rAmy\r\r")
	term.WaitFor("go when ready>")

	horse := r.enter("AMY", 0)
	term.Send("say a line that is too long for one row")
	term.WaitFor("one row")
	r.openBetting(true)
	term.WaitFor("bet or go> say a line that is too long")
	term.Send("\x15")
	for post := 1; post <= 8; post++ {
		term.Send(fmt.Sprintf("w 10 %d\r", post))
		term.WaitFor(fmt.Sprintf("Ticket %d, race 1: $10 Win %d", post, post))
	}
	r.do(game.Off{})
	ask := r.await(func(v *game.View) bool { return len(v.Field.Asks) > 0 }).Field.Asks[0]
	term.WaitFor(fmt.Sprintf("ride #%d ", ask.Post))
	wantOnlyText(t, term.Output())

	term.Resize(80, 24)
	term.WaitFor("'screen' goes to it")
	term.Send("screen\r")
	term.WaitFor("AMY to ride")
	term.Resize(40, 20)
	term.Until("the prompt", func() bool { return strings.Contains(term.Output(), "This is the prompt") })
	term.WaitFor(fmt.Sprintf("ride #%d ", ask.Post))
	sent := len(term.Output())

	term.WaitFor("rest  Leave the rest")
	if !slices.ContainsFunc(ask.Choices, func(c race.Choice) bool { return c.Tactic == race.ShutDoor }) {
		term.Send("d\r")
		term.WaitFor("That is not on offer. Type ")
	}
	term.Send("h\r")
	term.WaitFor(horse.Name + ": Hold")
	term.Send("rest\r")
	result := r.finish()
	price := result.Prices.Price(tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(result.Finishers[0].Post)}})
	term.WaitFor("RESULT OF RACE 1")
	term.WaitFor(tote.Pay(price, 10*money.Dollar).String())
	term.Send("b\r")
	term.WaitFor("Too late for that move")
	term.Send("q\r")
	if code := term.Wait(); code != 0 || !term.Restored() || !strings.Contains(term.Text(), "AMY, you leave") {
		t.Errorf("ssh exited %d, restored: %v, showing:\n%s", code, term.Restored(), term.Text())
	}
	wantOnlyText(t, term.Output()[sent:])
	r.audit()
}

func TestTheFullScreenAndThePromptTakeTurns(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	term := r.player("AMY").home()
	term.Resize(79, 24)
	term.WaitFor("go when ready>")
	if amy, _ := r.config.People.Find("AMY"); amy.Can != presence.CanDoAll || amy.Screens != 1 {
		t.Errorf("at the prompt she is %+v", amy)
	}
	term.Resize(80, 24)
	term.WaitFor("WHAT NOW?")

	term.Resize(40, 20)
	term.WaitGone("WHAT NOW?")
	term.WaitFor("go when ready>")
	term.Send("bal")
	term.WaitFor("> bal")
	term.Resize(80, 24)
	term.WaitFor("'screen' goes to it")
	term.Send("\rscreen\rxtsay hello\r") // each key is for whichever has the terminal by then
	term.WaitFor("AMY: hello")
	if n := strings.Count(r.log.String(), "msg=connected"); n != 1 {
		t.Errorf("she was admitted %d times", n)
	}
}

func TestAWatcherInASmallWindowCanJoin(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	term := r.keyless("bob").small("play --watch --gate " + r.Gatehouse.Gate().Word)
	term.WaitFor("watching>")
	r.openBetting(false)
	term.WaitFor("RACE 1:")
	term.Send("join\rBob\r\ropen sesame\ropen sesame\rw 2 1\r")
	term.WaitFor("Ticket 1, race 1")
	if strings.Contains(term.Output(), "sesame") {
		t.Errorf("the password was shown: %q", term.Output())
	}
}

func TestLinesWithNoTerminalAreNotEchoed(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	amy := r.player("AMY")
	r.openBetting(false)
	script := strings.Repeat("\n", 5) + "w 5 1\r\ns 4\nn\nw 5 2" + strings.Repeat(" ", prompt.MaxLine) + "0\n" +
		"print program --format epson\nw 5 3"
	code, out := amy.run("play --lines", script)
	for _, want := range []string{
		"\nTicket 1, race 1", "Do you mean 'bet s 4'?", "limit for a line", "not for a terminal", "had no end",
	} {
		if !strings.Contains(out, want) {
			t.Errorf("there is no %q", want)
		}
	}
	if code != 0 || t.Failed() || strings.ContainsAny(out, "\r\a\b\x1b") || strings.Contains(out, "Ticket 2") {
		t.Errorf("exit %d, with:\n%s", code, out)
	}
}

func TestWatchCallsARiderAndEndsWithTheResult(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	amy := r.player("AMY")
	r.enter("AMY", 0)
	watch := amy.with("-T").command("watch")
	lines := bufio.NewScanner(must.Get(watch.StdoutPipe()))
	must.Do(t, watch.Start())
	await := func(text string) {
		t.Helper()
		for lines.Scan() {
			if strings.Contains(lines.Text(), text) {
				return
			}
		}
		t.Fatalf("watch never said %q", text)
	}
	await("Waiting for the next")
	r.openBetting(true)
	r.do(game.Off{})
	await("ride hold")
	amy.want(0, "Hold", "ride hold")
	amy.want(0, "rides the rest", "ride rest")
	await(r.finish().Finishers[0].Horse.Name)
	await("You have $")
	must.Do(t, watch.Wait())
}

func TestThePromptTellsOfTheMarketAndThePrizes(t *testing.T) {
	t.Parallel()
	r := newRig(t, brisk, nil)
	bob, term := r.player("BOB"), r.player("AMY").small()
	term.WaitFor("go when ready>")
	horse := r.marshall.View().Register[0]
	r.do(game.OpenAuction{Horse: horse.ID})
	term.WaitFor("IN THE RING")
	term.Send("bid b\r")
	term.WaitFor("Your bid of")
	bob.want(0, "highest", "bid b")
	term.WaitFor("OUTBID")

	term.Send("bid 5000")
	term.WaitFor("> bid 5000")
	r.do(game.Gavel{}, game.Gavel{}, game.Gavel{}, game.OpenAuction{Horse: r.marshall.View().Register[1].ID})
	term.WaitFor("GONE!")
	term.Send("\r")
	term.WaitFor("Things have moved on")
	term.Send("n\r")
	term.WaitFor("Nothing was done")
	r.do(game.Gavel{}, game.Gavel{}, game.Gavel{})

	bob.want(0, "Offer 1", fmt.Sprintf("offer %d 1000000 AMY --yes", horse.ID))
	term.WaitFor("'accept 1' or 'decline 1'")
	term.Send("accept 1\r")
	term.WaitFor("Done: ")
	r.do(game.CloseEntries{RoundOut: true}) // and she cannot pay for feed
	term.WaitFor("DEBT: you are")
	term.Send(fmt.Sprintf("sell %d\ry\r", horse.ID))
	r.await(func(v *game.View) bool { return v.Phase == game.Drawn })

	r.do(game.OpenBetting{})
	r.await(func(v *game.View) bool { return v.Field.LineUp })
	r.do(game.Off{})
	r.finish()
	r.do(game.CloseMeet{})
	term.WaitFor("THE PRIZES")
	wantOnlyText(t, term.Output())
}

func TestAStrangerInWatchIsAWatcherUntilCtrlC(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	term := r.user("bob").screen("watch")
	term.WaitFor("Waiting for the next")
	if n := r.auth.Watching(); n != 1 {
		t.Errorf("there are %d watchers", n)
	}
	term.Send(ptytest.CtrlC)
	if code := term.Wait(); code != 1 {
		t.Errorf("it exited %d, showing:\n%s", code, term.Text())
	}
}

func TestADumbTerminalGetsThePromptAtAnySize(t *testing.T) {
	t.Parallel()
	amy := newRig(t, brisk, nil).player("AMY")
	term := amy.with("-o", "SetEnv=TERM=dumb").screen()
	term.WaitFor("go when ready>")
	term.Send("screen\r")
	term.WaitFor("can move its cursor")
	wantOnlyText(t, term.Output())
}

func TestAScriptWithNoTERMAndNoWindowGetsTheFullScreen(t *testing.T) {
	t.Parallel()
	ssh := newRig(t, brisk, nil).player("AMY").with("-tt").command()
	ssh.Env, ssh.Stdin = []string{}, strings.NewReader("")
	out := string(must.Get(ssh.Output()))
	if !strings.Contains(out, "\x1b[?1049h") || strings.Contains(out, "lists the commands") {
		t.Errorf("it was sent %q", out)
	}
}
