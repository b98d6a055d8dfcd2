package remote

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
	"hhr/internal/office"
)

func TestJoinBetWatchGetPaidAndReconnect(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	amy := r.user("amy")
	term := amy.screen()
	term.WaitFor("WELCOME")
	term.Send("jcarrots\r")
	term.WaitFor("is not the gate word")
	term.Send("\x15" + r.Gatehouse.Gate().Word + "\ramy\rZoë Amy\r")
	term.WaitFor("Cash $1,000,000")
	term.WaitFor("Zoë Amy")

	horse := r.enter("AMY", 0)
	term.Send("s")
	term.WaitFor("THE STABLE")
	term.Kill()
	r.await(func(*game.View) bool { _, here := r.config.People.Find("AMY"); return !here })
	term = amy.screen()
	term.WaitFor("THE STABLE") // where she was
	term.Send(ptytest.Esc)
	term.WaitFor("WHAT NOW?")

	r.openBetting(true)
	term.WaitFor("The windows are open")
	for post := 1; post <= 8; post++ {
		term.Send(fmt.Sprintf("\rw 10 %d\r", post))
		term.WaitFor(fmt.Sprintf("Ticket %d: $10 Win %d", post, post))
	}
	r.do(game.Off{})
	term.WaitFor("AMY to ride")
	term.WaitFor(horse.Name)
	term.Click(1, 5) // or the R would be dropped, as text that was meant for the betting screen
	term.Send("r")
	term.WaitGone("AMY to ride")

	result := r.finish()
	winner := result.Finishers[0]
	price := result.Prices.Price(tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(winner.Post)}})
	won := tote.Pay(price, 10*money.Dollar)
	term.WaitFor(fmt.Sprintf("$10 W %d pays %v", winner.Post, won))
	term.Send(ptytest.CtrlC)
	if code := term.Wait(); code != 0 || !term.Restored() {
		t.Errorf("ssh exited %d, and restored the terminal: %v", code, term.Restored())
	}

	place := slices.IndexFunc(result.Finishers, func(f game.Finisher) bool { return f.Horse.ID == horse.ID })
	own := result.Finishers[place]
	cash := 1_000_000*money.Dollar - own.Fee - game.FeedBill - 80*money.Dollar + won + own.Purse
	amy.home().WaitFor(fmt.Sprintf("Cash %v ", cash))
	amy.want(0, fmt.Sprintf("Cash   %v\n", cash), "balance")
	amy.want(0, fmt.Sprintf("paid %v.", won), "tickets")
	amy.want(0, " 1. #"+fmt.Sprint(winner.Post), "results 1")
	r.audit()
}

func TestOneLineCommands(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	bob := r.user("bob")
	bob.want(0, "join TAG NAME", "help")
	bob.want(0, "Meet 1, race 1", "odds")
	bob.want(1, "If you are new here: join", "balance")
	bob.want(2, "usage: join TAG NAME", "join bob")
	bob.want(0, "Welcome, Bob O'Neil. Your tag is BOB", `join bob "Bob O'Neil"`)
	bob.want(0, "bet TYPE AMOUNT POSTS", "help")
	bob.want(1, "here as BOB already", "join rob Rob")
	bob.want(1, "NO BET", "bet W 2 1")
	bob.want(1, "no race has been run", "results")
	v := r.openBetting(false)
	bob.want(0, v.Field.Starters[7].Horse.Name, "odds")
	bob.want(0, "Ticket 1, race 1: $1,000 Exacta 3+W, for $7,000.", "bet exacta $1,000 3 w")
	bob.want(1, "at most $10,000 a race", "bet W 4000 1")
	bob.want(1, "at most $10,000 a race", "bet 4000 W 1")
	bob.want(1, "race 2 is not the one at hand", "bet W 2 1 --race 2")
	bob.want(2, "NO BET", "bet Q 2 1")
	bob.want(2, "no shell here", "cat /etc/hostname")
	bob.want(0, "1 of 1 ready", "ready")

	bob.want(0, v.Register[0].Name, "print register")
	if out := bob.want(0, "\x1b@", "print register --format epson"); !strings.Contains(out, "\f") {
		t.Error("the Epson print-out ends no page")
	}
	bob.want(0, "%PDF-", "print slips --format pdf")
	bob.want(2, "unknown flag: --to", "print register --to "+r.keys+"/out")
	bob.want(2, "cannot print", "print ../STATE")
	if code, out := bob.run("", ""); code != 2 || !strings.Contains(out, "use ssh -t") {
		t.Errorf("a screen with no terminal exited %d with %q", code, out)
	}
}

func TestNobodyActsForAnotherOrSeesTheirClaim(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	amy, bob := r.player("AMY"), r.player("BOB")
	v := r.openBetting(false)
	hers, his := amy.screen(), bob.screen()
	hers.WaitFor("The windows are open")
	his.WaitFor("2 here")
	his.Send("\rAMY W 2 1\r")
	his.WaitFor("Only AMY can do that")
	bob.want(1, "private", "print statement --owner AMY")
	for _, line := range []string{"code AMY", "ban AMY", "gate", "who", "lastcall 1"} {
		bob.want(1, "only the Marshall", line)
	}
	r.keyless("AMY").want(1, "If you are new here: join", "balance")
	r.user("thief").want(1, "the tag AMY is taken", "join AMY Amy --gate "+r.Gatehouse.Gate().Word)

	public := func() (all string) {
		for _, line := range []string{"odds", "print standings", "print program", "print books"} {
			all += bob.want(0, "", line)
		}
		return all
	}
	before, seen := public(), len(his.Output())
	hers.Send("c4\r")
	hers.WaitFor("Nobody else is told")
	hers.Send("y")
	hers.WaitFor("Your claim is on post 4")
	amy.want(0, fmt.Sprint("Free   ", 1_000_000*money.Dollar-v.Field.Starters[3].ClaimPrice(v.Conditions())), "balance")
	if after := public(); after != before {
		t.Errorf("a claim changed what others can see, from\n%s\nto\n%s", before, after)
	}
	amy.want(0, "", "say done")
	his.WaitFor("AMY: done")
	if since := his.Output()[seen:]; strings.Contains(since, "claim is") {
		t.Errorf("his screen was sent %q", since)
	}
}

func TestTextCannotActOnAnothersTerminal(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	term := r.player("AMY").home()
	const sneaky = "a\x1b]0;title\x07\u009b5m\u202ez"
	bob := r.user("bob")
	bob.want(0, "Welcome", "join BOB "+sneaky)
	bob.want(0, "", "say "+sneaky)
	term.WaitFor("BOB: a]0;title5mz")
	for _, out := range []string{
		term.Output(), bob.want(0, "title", "say"), bob.want(0, "title", "print standings"), r.log.String(),
	} {
		if strings.Contains(out, "\x1b]") || strings.ContainsAny(out, "\u009b\u202e") {
			t.Errorf("controls got through in %q", out)
		}
	}
}

func TestARiderWhoDropsOutHoldsUpNobody(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	amy, bob := r.player("AMY").home(), r.player("BOB").home()
	r.enter("AMY", 0)
	r.enter("BOB", 1)
	r.openBetting(true)
	r.do(game.Off{})
	r.await(func(v *game.View) bool { return len(v.Field.Asks) > 0 })
	amy.Kill()
	bob.Kill()
	start := r.config.Office.Now()
	r.finish()
	if took := r.config.Office.Now().Sub(start); took.Seconds() >= float64(r.marshall.View().Rules.RideSeconds) {
		t.Errorf("the race waited %v for them", took)
	}
}

func TestABetRacingTheOffIsWhollyInOrRefused(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true, Pace: forever}, nil)
	var clients []*ssh.Client
	for i := range 6 {
		clients = append(clients, r.player(fmt.Sprint("P", i)).dial())
	}
	r.openBetting(false)
	taken := make([]int, len(clients))
	var bettors sync.WaitGroup
	for i, c := range clients {
		bettors.Go(func() {
			for {
				out, err := must.Get(c.NewSession()).CombinedOutput("bet A 2 1")
				if err == nil {
					taken[i]++
				} else if !strings.Contains(string(out), "commands a second") {
					return
				}
			}
		})
	}
	r.await(func(v *game.View) bool { return v.Field.Tickets >= 10 })
	r.do(game.Off{})
	atTheOff := r.marshall.View().Field.Tickets
	bettors.Wait()

	total := 0
	for i, n := range taken {
		total += n
		cash := office.Ask(r.config.Office.Client(game.Actor(fmt.Sprint("P", i))), game.Query.Available)
		if want := (1_000_000 - 6*money.Cents(n)) * money.Dollar; cash != want {
			t.Errorf("P%d has %v after %d confirmed bets, want %v", i, cash, n, want)
		}
	}
	if now := r.marshall.View().Field.Tickets; total != atTheOff || now != atTheOff {
		t.Errorf("%d bets were confirmed; the tote had %d at the off, and has %d", total, atTheOff, now)
	}
	r.audit()
}

func TestClosingTellsPlayersAndRestoresTheirTerminals(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	term := r.player("AMY").home()
	r.close()
	term.Wait()
	if !term.Restored() || !strings.Contains(term.Text(), "the track has closed for now") {
		t.Errorf("restored: %v, showing:\n%s", term.Restored(), term.Text())
	}
}

func TestEachClientHasItsOwnLook(t *testing.T) {
	t.Parallel()
	amy := newRig(t, game.Mode{}, nil).player("AMY")
	plain, pc, usual := amy.screen("play", "--ascii", "--mono"), amy.screen("play --charset cp437"), amy.home()
	x, y := plain.WaitFor("Handicap Downs")
	plain.WaitFor("K Talk")
	notASCII := func(r rune) bool { return r > 126 }
	if strings.ContainsFunc(plain.Output(), notASCII) || plain.Cell(x, y).Fg != ptytest.Default {
		t.Errorf("the plain terminal was sent %q", plain.Output())
	}
	pc.Until("a double line in CP437", func() bool { return strings.Contains(pc.Output(), "\xc9\xcd\xcd") })
	if !strings.Contains(usual.Text(), "╔══") || usual.Cell(x, y).Bg == ptytest.Default {
		t.Errorf("the usual terminal shows\n%s", usual.Text())
	}
	usual.Resize(40, 10)
	usual.WaitGone("WHAT NOW?")
	usual.Resize(100, 30)
	usual.WaitFor("WHAT NOW?")
	usual.Send("xda")
	usual.WaitGone("╔══")
}
