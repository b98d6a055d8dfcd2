package remote

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
	"hhr/internal/office/presence"
	"hhr/internal/remote/logins"
)

func (r *rig) marshallKey() user {
	u := r.user("marshall")
	line := ssh.MarshalAuthorizedKey(u.key.PublicKey())
	must.Do(r.t, os.WriteFile(filepath.Join(r.config.Dir, logins.MarshallsFile), line, 0o600))
	return u
}

// until repeats a command until it is refused in the given words, and returns how often it was not.
func until(t *testing.T, c *ssh.Client, refusal, line string) int {
	t.Helper()
	for n := range 2000 {
		out, err := must.Get(c.NewSession()).CombinedOutput(line)
		if err != nil && strings.Contains(string(out), refusal) {
			return n
		}
	}
	t.Fatalf("%q was never refused with %q", line, refusal)
	return 0
}

func TestTheGate(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, func(c *Config) { c.JoinsPerAddress = 2 })
	marshall, amy, bob := r.marshallKey(), r.player("AMY"), r.user("bob")
	old := r.Gatehouse.Gate().Word
	bob.want(1, "needs the gate word", "join BOB Bob")
	marshall.want(0, "closed", "gate close")
	bob.want(1, "the gate is closed", "join BOB Bob --gate "+old)
	amy.want(0, "Cash", "balance")
	marshall.want(0, old, "gate open")
	marshall.want(0, "The gate word is", "gate new")
	word := r.Gatehouse.Gate().Word
	bob.want(1, "not the gate word", "join BOB Bob --gate "+old)
	bob.want(0, "Welcome", "join BOB Bob --gate "+strings.ToLower(word))

	cy := r.user("cy")
	cy.want(1, "2 new accounts an hour", "join CY Cy --gate "+word)
	until(t, cy.dial(), "too many wrong guesses", "join CY Cy --gate NAG-1")
	cy.want(1, "too many wrong guesses", "join CY Cy --gate "+word)
	if log := r.log.String(); strings.Contains(strings.ToUpper(log), word) || strings.Contains(log, old) ||
		!strings.Contains(log, "msg=joined tag=BOB") || !strings.Contains(log, "the gate is closed") {
		t.Errorf("the log has a secret, or lacks a join or a refusal:\n%s", log)
	}
}

func TestCodesAndKeys(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	r.do(game.Join{Player: game.Player{Tag: "JH", Name: "At the table", Chips: true}})
	link, _, _ := strings.Cut(r.marshallKey().want(0, "link ", "code jh"), "\n")
	phone, laptop := r.user("phone"), r.user("laptop")
	phone.want(0, "You are JH", link)
	laptop.want(1, "wrong, used or too old", link)
	if strings.Contains(r.log.String(), link[len("link "):]) {
		t.Error("the code is in the log")
	}

	link, _, _ = strings.Cut(phone.want(0, "link ", "code"), "\n")
	term := laptop.screen()
	term.WaitFor("WELCOME")
	term.Send("c" + link[len("link "):] + "\r")
	term.WaitFor("At the table")
	laptop.want(1, "the key in use", "keys drop 2")
	laptop.want(0, "(this one)", "keys drop 1")
	phone.want(1, "If you are new here: join", "balance")

	r.do(game.Retire{Tag: "JH"})
	laptop.want(1, "If you are new here: join", "balance")
}

func TestPasswords(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	r.keyless("x").want(1, "you need a password", "join AMY Amy")
	code, out := r.keyless("x").run("join AMY Amy --password-stdin", "short\n")
	if code != 1 || !strings.Contains(out, "8 to 64") {
		t.Errorf("a short password exited %d with %q", code, out)
	}
	term := r.keyless("x").screen()
	term.WaitFor("WELCOME")
	term.Send("jamy\r\rcorrect horse\rcorrect horse\r")
	term.WaitFor("put AMY@ before the address")
	term.Send(ptytest.Enter)
	term.WaitFor("WHAT NOW?")

	term = r.keyless("amy").screen("balance")
	term.WaitFor("Password")
	term.Send("correct mule\r")
	term.WaitFor("do not go together")
	term.Until("a second prompt", func() bool { return strings.Count(term.Text(), "Password") == 2 })
	term.Send("correct horse\r")
	term.WaitFor("Cash   $1,000,000")

	laptop := r.user("laptop")
	term = laptop.screen()
	term.WaitFor("WELCOME")
	term.Send("samy\rcorrect horse\r")
	term.WaitFor("from now on")
	term.Send("y")
	term.WaitFor("WHAT NOW?")
	laptop.want(0, "Cash", "balance")

	amyNow, ok := r.config.People.Find("AMY")
	if !ok {
		t.Fatal("AMY is not connected")
	}
	from := amyNow.From
	for range 10 {
		_ = r.auth.Check(from, "AMY", "x")
	}
	err := r.auth.Check(from, "AMY", "correct horse")
	if err == nil || !strings.Contains(err.Error(), "too many wrong guesses") {
		t.Errorf("after ten wrong guesses the right one gave %v", err)
	}
	text := string(must.Get(os.ReadFile(filepath.Join(r.config.Dir, "LOGINS")))) + r.log.String()
	if strings.Contains(text, "correct") {
		t.Errorf("a password was written down:\n%s", text)
	}
}

func TestTheMarshallsPowers(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	amy, marshall := r.player("AMY"), r.marshallKey()
	hers, his := amy.home(), marshall.screen()
	his.WaitFor("THE MARSHALL'S KEY")
	his.Send("m")
	his.WaitFor(r.Gatehouse.Fingerprint)
	his.Send("p")
	his.WaitFor("NO PRINTER")
	his.Send("\rx")
	his.WaitFor("Player AMY")
	hers.Send(" kboo\r")
	his.WaitFor("READY")
	his.WaitFor("AMY: boo")

	his.Send("m\r")
	hers.WaitGone("AMY: boo")
	amy.want(1, "muted you", "say boo")
	his.Send("r\r")
	hers.Wait()
	if !hers.Restored() || !strings.Contains(hers.Text(), "has removed you") {
		t.Errorf("she was left with\n%s", hers.Text())
	}

	r.openBetting(false)
	hers = amy.screen()
	his.Send("l3000\r")
	hers.WaitFor("POST TIME")
	marshall.want(0, "", "ban amy --address")
	hers.WaitFor("has banned you")
	amy.want(1, "has banned you", "balance")
	r.user("again").want(1, "barred newcomers", "join AMY2 Amy")
	marshall.want(0, "Banned: AMY", "who")
	his.Send("u\r")
	his.WaitGone("Lift whose ban?")
	his.Send("kall clear\r")
	his.WaitFor("MARSHALL: all clear")
	amy.want(0, "Cash", "balance")

	must.Do(t, os.Remove(filepath.Join(r.config.Dir, logins.MarshallsFile)))
	marshall.want(1, "only the Marshall", "who")
}

func TestLimitsOnAPlayer(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	amy := r.player("AMY")
	amy.want(2, "limit for a command is 1024 bytes", "say "+strings.Repeat("x", 1100))
	amy.want(0, "Sent to MARSHALL.", "mail marshall "+strings.Repeat("░", game.MaxLetter))
	amy.want(1, "line of chat is 68", "say "+strings.Repeat("x", presence.MaxChat+1))

	r.openBetting(false)
	for range game.MaxTicketsEach {
		r.do(game.Bet{For: "AMY", Bet: tote.Bet{Type: tote.Win, Amount: 2 * money.Dollar, Pick: tote.Pick{1}}})
	}
	amy.want(1, "at most 100 tickets", "bet W 2 1")
	until(t, amy.dial(), "get a word in", "say hello")
	until(t, r.player("BOB").dial(), "10 commands a second", "odds")
	until(t, r.player("CY").dial(), "10 a minute", "code")

	var terms []*ptytest.Terminal
	for range presence.MaxSessions {
		terms = append(terms, amy.screen())
	}
	for _, term := range terms {
		term.WaitFor("100 tickets")
	}
	amy.want(1, "4 sessions for a player", "balance")
}

func TestOpenSSHIsToldOfRefusals(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{}, nil)
	amy := r.player("AMY")
	amy.with("-s").want(255, "subsystem request failed", "sftp")
	amy.with("-W", r.Addr.String()).want(255, "no forwarding here", "")
	amy.with("-R", fmt.Sprint("0:", r.Addr), "-o", "ExitOnForwardFailure=yes").want(255, "forwarding failed", "help")

	r = newRig(t, game.Mode{}, func(c *Config) { c.PerAddress = 1 })
	r.user("first").screen().WaitFor("WELCOME")
	r.user("second").want(255, "limit of 1 connections from one address", "help")
}

func TestTheLogNamesTheMarshallsCommandsButNotTheirLooks(t *testing.T) {
	t.Parallel()
	r := newRig(t, game.Mode{Open: true}, nil)
	marshall := r.marshallKey()
	marshall.want(0, "", "card")
	marshall.want(0, "", "motd Bring a hat")
	log := r.log.String()
	if strings.Count(log, "the Marshall") != 1 || !strings.Contains(log, "name=motd exit=0") {
		t.Errorf("the log has:\n%s", log)
	}
}
