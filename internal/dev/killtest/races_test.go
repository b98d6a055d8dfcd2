package killtest

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"hhr/engine/money"
	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/store"
)

// A killedGame is one track, played by a RACES that keeps being killed.
type killedGame struct {
	*testing.T
	program string
	folder  disk.Folder

	bets      int                  // keyed in so far; each is for its own amount
	confirmed map[money.Cents]bool // those whose ticket was seen on the screen
	history   []uint32             // the checksum of each record found after the last kill
	state     *game.State
	results   int
}

func TestKilledGameKeepsEveryConfirmedBetOnce(t *testing.T) {
	g := &killedGame{
		T:         t,
		program:   ptytest.Build(t, "hhr/cmd/races"),
		folder:    disk.At(t.TempDir()),
		confirmed: map[money.Cents]bool{},
	}
	g.build()
	left := map[game.Phase]int{}
	for i := range *kills {
		// A subtest lets go of each terminal when it is done.
		if !t.Run(fmt.Sprint(i), func(t *testing.T) {
			g.T = t
			g.playAndKill()
			g.audit()
		}) {
			return
		}
		left[g.state.View().Phase]++
	}
	t.Logf("%d kills left the game at %v; %d of %d bets were confirmed, in %d races",
		*kills, left, len(g.confirmed), g.bets, g.results)
}

// build makes a track with no claiming races, so that each race is settled and folded without a key.
func (g *killedGame) build() {
	horses, program := must.Get(starter.Horses()), must.Get(starter.Program())
	for i := range program.Races {
		program.Races[i].Claiming = 0
	}
	g.state = must.Get(game.New(horses, must.Get(starter.Courses())[0], program))
	must.Do(g, must.Get(store.Create(g.folder, g.state)).Close())
}

// moment is as likely to be a few hundred microseconds as a few tenths of a second.
func moment() time.Duration { return rand.N(200 * time.Microsecond << rand.N(12)) }

func (g *killedGame) playAndKill() {
	term := ptytest.Start(g, exec.Command(g.program, "--dir", g.folder.Path(""), "--pace", "0"))
	g.play(term)
	time.Sleep(moment())
	term.Kill()
	if strings.Contains(term.Text(), g.ticket()) {
		g.confirmed[g.amount()] = true
	}
}

// play goes on from wherever the game was left, and returns with something under way.
func (g *killedGame) play(term *ptytest.Terminal) {
	if rand.N(10) == 0 {
		return // while it is recovering from the last kill
	}
	phase := g.state.View().Phase
	if phase == game.Entering {
		term.WaitFor("TRACK MENU")
		term.Send("n")
		term.WaitFor("RANDOM FIELD")
		term.Send(ptytest.Enter)
	} else {
		term.WaitFor("WELCOME BACK")
		term.Send(ptytest.Enter)
	}
	if phase == game.Running || phase == game.Entering && rand.N(4) == 0 {
		return
	}
	if phase != game.Betting {
		term.WaitFor("be the Jockey")
		term.Send("n")
	}
	term.WaitFor("PARI-MUTUAL MENU")
	for range rand.N(3) {
		g.keyBet(term)
		term.WaitFor(g.ticket())
		g.confirmed[g.amount()] = true
	}
	if rand.N(2) == 0 {
		term.Send("r")
	} else {
		g.keyBet(term)
	}
}

func (g *killedGame) keyBet(term *ptytest.Terminal) {
	g.bets++
	term.Send(ptytest.Enter)
	term.WaitFor("Amount:")
	term.Send(fmt.Sprint("W ", g.bets+1, " 1", ptytest.Enter))
}

// amount is that of the latest bet, and ticket is how the screen confirms it.
func (g *killedGame) amount() money.Cents { return money.Cents(g.bets+1) * money.Dollar }
func (g *killedGame) ticket() string      { return fmt.Sprint(": ", g.amount(), " Win") }

// audit reads the files as the kill left them. Recovery is left to the next RACES.
func (g *killedGame) audit() {
	track := store.Read(g.folder)
	report := must.Get(track.Check(nil))
	if slices.ContainsFunc(report.Findings, func(f store.Finding) bool { return f.Fault }) {
		g.Fatalf("the audit finds %+v", report.Findings)
	}
	var history []uint32
	sold, run := map[money.Cents]int{}, map[[2]int]int{}
	for record, err := range track.History(0) {
		must.Do(g, err)
		var text []byte
		for _, event := range record.Events {
			text = must.Get(game.AppendEvent(text, event))
			if r, ok := game.ResultOf(event); ok {
				run[[2]int{r.Meet, r.Race}]++
			}
			for _, p := range game.Postings(event) {
				if p.From == money.Window && p.To == money.Stakes {
					sold[p.Amount]++
				}
			}
		}
		history = append(history, crc32.ChecksumIEEE(text))
	}
	if len(history) < len(g.history) || !slices.Equal(history[:len(g.history)], g.history) {
		g.Fatal("what had happened before this kill has changed")
	}
	for n := range g.bets {
		amount := money.Cents(n+2) * money.Dollar
		if sold[amount] > 1 || sold[amount] == 0 && g.confirmed[amount] {
			g.Fatalf("the bet of %v (confirmed: %v) is there %d times", amount, g.confirmed[amount], sold[amount])
		}
	}
	for id, times := range run {
		if times != 1 {
			g.Fatalf("meet and race %v was run %d times", id, times)
		}
	}
	g.history, g.state, g.results = history, report.State, len(run)
}
