package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"hhr/engine"
	"hhr/internal/dev/browsertest"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
	"hhr/internal/remote/web"
)

// A guest has the phone page open in Chromium.
type guest struct {
	*browsertest.Phone
	tag engine.Tag
}

// idle selects the page once every tap has been answered.
const idle = "html:not([aria-busy=true])"

// A party is a race night with two guests, at the Marshall's console.
type party struct {
	process
	address  string // of the page
	amy, bob guest  // she is on the Marshall's list, and he is not
}

const bobsName = `Bob <b>&"'x`

func TestTwoGuestsPlayOnTheirPhones(t *testing.T) {
	p := &party{}
	p.amy.Phone = browsertest.Start(t, "amy", browsertest.Usual)
	p.bob.Phone = browsertest.Start(t, "bob", browsertest.Small)
	p.process = launch(t, t.TempDir(), "--night", "--web", "127.0.0.1:0", "--pace", "0.1")
	p.join()
	p.openBetting()
	p.bet()
	before := p.saved()
	p.ride()
	p.finish()
	p.wantPaid(before)
	p.wantNoComplaint()
	p.sleep()
	p.restart()
	p.hurry()
	p.missTheOff()
	p.wantNoComplaint("net::ERR_CONNECTION_REFUSED", "net::ERR_CONNECTION_RESET", "net::ERR_EMPTY_RESPONSE")
}

func (p *party) guests() []guest { return []guest{p.amy, p.bob} }

// tap has both guests tap each control in turn.
func (p *party) tap(selectors ...string) {
	p.t.Helper()
	for _, selector := range selectors {
		for _, g := range p.guests() {
			g.Tap(selector)
		}
	}
}

// want waits until both pages have an element with some text.
func (p *party) want(selector, text string) {
	p.t.Helper()
	for _, g := range p.guests() {
		g.WaitFor(selector, text)
	}
}

// read waits for the Marshall's screen to match a pattern, and returns the part in brackets.
func (p *party) read(pattern string) string {
	p.t.Helper()
	var found []string
	p.Until(pattern, func() bool {
		found = regexp.MustCompile(pattern).FindStringSubmatch(p.Text())
		return found != nil
	})
	return found[1]
}

func (p *party) join() {
	p.play("WHO IS PLAYING?", "Amy\r\r", "QUESTION 2", ptytest.Enter, "QUESTION 3", ptytest.Enter, "JOINED: 0", "")
	p.address = p.read(`(127\.0\.0\.1:\d+)`)
	code := "http://" + p.address + web.GatePath(p.read(`gate word is (\S+)`))

	p.bob.Open(code)
	p.bob.Type("#name", bobsName[:5])
	p.amy.Open(code)
	p.amy.Type("#name", "amy")
	p.amy.Tap("#join")
	p.amy.Tap("#my-seat")
	p.amy.Tap("#withdraw")
	p.amy.Tap("#on-the-list")
	p.amy.Choose("#tag", "AMY")
	p.amy.Tap("#ask")
	p.amy.WaitFor("#number", "")
	p.WaitFor("Does AMY's own phone show " + p.amy.Text("#number"))
	p.amy.Until("her seat", func() bool { // the Marshall must have had time to read the request
		if strings.Contains(p.Text(), "Y Let them in") {
			p.Send("y")
		}
		return p.amy.Has("#my-cash")
	})
	p.amy.WaitFor("#my-name", "Amy")

	p.bob.Keys(bobsName[5:])
	p.bob.Tap("#join")
	p.bob.WaitFor("#my-name", bobsName)
	p.amy.tag, p.bob.tag = "AMY", "BOB"
	p.amy.Tap("#tab-standings")
	p.amy.WaitFor("#leaders", bobsName)
	p.amy.Tap("#tab-race")
}

func (p *party) openBetting() {
	p.tap("#rides")
	p.want("#rides", "I want to ride")
	p.play("JOINED: 2", ptytest.Enter, "TONIGHT'S STABLES", ptytest.Enter)
	p.play("ask to ride. Let the owners ride?", ptytest.Enter, "PARI-MUTUAL MENU", "")
}

// bet has each guest box the whole field in the Exacta, which cannot lose.
func (p *party) bet() {
	p.tap("a#post-1", "#type-X", "#box")
	for post := 2; post <= len(p.saved().View().Field.Starters); post++ {
		p.tap(fmt.Sprint("#pick-", post))
	}

	// The last call refreshes Bob's page while he is typing.
	p.bob.Type("#other", "1")
	p.amy.Tap("#amount-50")
	p.amy.DoubleTap("#buy")
	p.amy.WaitFor("#done", "56 bets for $2,800")
	p.play("PARI-MUTUAL MENU", "l", "LAST CALL", "600\r")
	p.bob.WaitFor("#off [data-left]", "")
	p.bob.Keys("5")
	p.bob.WaitFor("#buy", "BUY for $840")
	p.bob.DoubleTap("#buy")
	p.bob.WaitFor("#done", "56 bets for $840")

	p.amy.WaitFor("#my-cash", "$7,200")
	p.bob.WaitFor("#my-cash", "$9,160")
}

// ride has each guest choose a move when first asked, and hand over to the jockey if asked again.
// While the race waits for the first, the Marshall opens the help, which keeps the finish off the screen.
func (p *party) ride() {
	p.play("PARI-MUTUAL MENU", "r", "P O S T", " ")
	chose := map[engine.Tag]bool{}
	for g, ok := p.nextRider(); ok; g, ok = p.nextRider() {
		if len(chose) == 0 {
			p.play("F1 Help", ptytest.F1, "Esc Back", "")
		}
		if chose[g.tag] {
			g.Tap("button[id^=reins]")
		} else {
			g.Tap(tactic)
		}
		chose[g.tag] = true
		g.WaitFor(idle, "")
		if g.Has("#refused") {
			p.t.Fatalf("%s's ride is refused", g.tag)
		}
	}
	if len(chose) != 2 {
		p.t.Errorf("of the two guests, only %v rode", chose)
	}
}

const tactic = "button[name=tactic]"

// nextRider waits until a guest is asked for a move. It reports false if the race ends first.
func (p *party) nextRider() (guest, bool) {
	var asked int
	p.amy.Until("a ride, or the finish", func() bool {
		asked = slices.IndexFunc(p.guests(), func(g guest) bool { return g.Has(tactic) })
		return asked >= 0 || p.amy.Has("#hold")
	})
	if asked < 0 {
		return guest{}, false
	}
	return p.guests()[asked], true
}

// finish checks that the pages hold the result back for as long as the Marshall's screen does.
func (p *party) finish() {
	p.want("#hold", "HOLD ALL TICKETS")
	p.amy.Until("the track's result", func() bool { return p.saved().View().Last != nil })
	p.amy.Reload()
	p.amy.WaitFor("#hold", "")
	p.bob.Tap("#tab-tickets")
	p.bob.WaitFor("#notice", "")
	p.want("#my-cash", "?")
	p.bob.Tap("#tab-race")

	drawn := len(p.Output())
	p.Send(ptytest.Esc)
	p.amy.Until("the result", func() bool {
		told := p.amy.Has("#official") || p.bob.Has("#official")
		if told && !strings.Contains(p.Output()[drawn:], "Go on") { // which is under the picture of the finish
			p.t.Fatalf("a phone has the result, and the screen shows:\n%s", p.Text())
		}
		return told
	})
	p.want("#official", "RACE 1 IS OFFICIAL")
}

func (p *party) wantPaid(before *game.State) {
	after := p.saved()
	if sold := after.Query(game.Marshall).LastTicket(); sold != 2 {
		p.t.Errorf("two double taps bought %d tickets", sold)
	}
	for _, g := range p.guests() {
		q := after.Query(game.As(g.tag))
		winners := q.Winners(g.tag, 0, 2).Items
		if len(winners) != 1 || winners[0].Worth <= 0 {
			p.t.Fatalf("%s's winning tickets are %v", g.tag, winners)
		}
		had := before.Query(game.As(g.tag)).Available()
		g.WaitFor("#paid", fmt.Sprintf("Your tickets paid %v.", winners[0].Worth))
		g.WaitFor("#won", (q.Available() - had).String())
		g.WaitFor("#my-cash", q.Available().String())
	}
}

// sleep has the betting open while Bob's phone is asleep.
func (p *party) sleep() {
	p.bob.Sleep()
	p.bob.Requests()
	p.play("W Winning tickets", ptytest.Enter, "WINNER'S CIRCLE", ptytest.Enter, "Enter Race 2", ptytest.Enter)
	p.play("Let the owners ride?", "y")
	p.amy.WaitFor("#board #title", "RACE 2")
	p.bob.Wake()
	p.bob.WaitFor("#board #title", "RACE 2")
	if asked := p.bob.Requests(); !slices.Contains(asked, "http://"+p.address+"/events") {
		p.t.Errorf("a phone that woke relies on its old stream, and asked only for %q", asked)
	}
}

// restart leaves Amy's page open, and has Bob load his again.
func (p *party) restart() {
	p.Signal(syscall.SIGTERM)
	p.Wait()
	p.want("#line", "No line to the track")
	p.process = launch(p.t, p.dir, "--night", "--web", p.address)
	p.play("race 2 of 6", ptytest.Enter)
	p.play("PARI-MUTUAL MENU", "\rAMY W 200 1\r")
	p.amy.WaitFor("#held", "You hold 1 ticket")
	if p.amy.Has("#line") {
		p.t.Error("the page still says that it has no line")
	}
	p.bob.Reload()
	p.bob.Tap("a#post-2")
	p.bob.Tap("#buy")
	p.bob.WaitFor("#done", "Ticket 4, race 2: $200 Win 2")
	for _, g := range p.guests() {
		g.WaitFor("#my-cash", p.saved().Query(game.As(g.tag)).Available().String())
	}
}

// hurry has Bob tap and type without waiting for any answer.
func (p *party) hurry() {
	bob := p.bob
	bob.Tap("a#post-3")
	bob.Type("#other", "700")
	bob.Tap("#buy")
	bob.WaitFor("#done", "Ticket 5, race 2: $700 Win 3")

	bob.Tap("a#post-1")
	bob.Type("#other", "1")
	bob.WaitFor(idle+" #buy:not(.go)", "")
	resume := bob.Stall()
	bob.Keys("0")
	bob.Tap("#type-P")
	bob.Type("#other", "5")
	bob.Tap("#buy")
	bob.Tap("#tab-tickets")
	resume()
	bob.WaitFor("#held-tickets", "$105 Place 1")
	bob.WaitFor("#done", "Ticket 6, race 2: $105 Place 1")

	bob.Tap("#tab-race")
	bob.Tap("a#post-1")
	bob.Type("#other", "99999")
	bob.Tap("#buy")
	bob.WaitFor("#refused", "You do not have $99,999")
}

// missTheOff has Bob's last bet lost on the way, and his slip still open when the race starts.
func (p *party) missTheOff() {
	p.bob.Tap("#amount-50")
	p.bob.LoseForm()
	p.bob.Tap("#buy")
	p.bob.WaitFor("#line-back", "Check whether your last tap counted")
	p.play("PARI-MUTUAL MENU", "r", "P O S T", " ")
	p.bob.WaitFor("#refused", "the bet on your slip was not made")
	p.nextRider()
}

// wantNoComplaint checks the browsers' logs since it was last called. Some errors may be expected.
func (p *party) wantNoComplaint(expected ...string) {
	for _, g := range p.guests() {
		for _, complaint := range g.Complaints() {
			if !slices.ContainsFunc(expected, func(text string) bool { return strings.Contains(complaint, text) }) {
				p.t.Errorf("%s's browser complains: %s", g.tag, complaint)
			}
		}
		asked := g.Requests()
		if !slices.Contains(asked, "http://"+p.address+"/events") {
			p.t.Errorf("%s's browser has logged no stream among %q", g.tag, asked)
		}
		for _, url := range asked {
			if !strings.HasPrefix(url, "http://"+p.address+"/") && url != "data:," { // where a browser begins
				p.t.Errorf("%s's page asked for %s", g.tag, url)
			}
		}
	}
}
