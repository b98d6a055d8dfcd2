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
	"hhr/internal/dev/ptytest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/game/starter"
	"hhr/internal/store"
)

// An evening is one track, played by a RACES that keeps being killed.
type evening struct {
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
	e := &evening{T: t, program: ptytest.Build(t, "hhr/cmd/races"), folder: disk.At(t.TempDir()), confirmed: map[money.Cents]bool{}}
	e.build()
	left := map[game.Phase]int{}
	for i := range *kills {
		// A subtest lets go of each terminal when it is done.
		if !t.Run(fmt.Sprint(i), func(t *testing.T) {
			e.T = t
			e.playAndKill()
			e.audit()
		}) {
			return
		}
		left[e.state.View().Phase]++
	}
	t.Logf("%d kills left the game at %v; %d of %d bets were confirmed, in %d races", *kills, left, len(e.confirmed), e.bets, e.results)
}

// build makes a track with no claiming races, so that each race is settled and folded without a key.
func (e *evening) build() {
	horses, program := must(starter.Horses()), must(starter.Program())
	for i := range program.Races {
		program.Races[i].Claiming = 0
	}
	e.state = must(game.New(horses, must(starter.Courses())[0], program))
	if err := must(store.Create(e.folder, e.state)).Close(); err != nil {
		e.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// moment is as likely to be a few hundred microseconds as a few tenths of a second.
func moment() time.Duration { return rand.N(200 * time.Microsecond << rand.N(12)) }

func (e *evening) playAndKill() {
	term := ptytest.Start(e, exec.Command(e.program, "--dir", e.folder.Path(""), "--pace", "0"))
	e.play(term)
	time.Sleep(moment())
	term.Kill()
	if strings.Contains(term.Text(), e.ticket()) {
		e.confirmed[e.amount()] = true
	}
}

// play goes on from wherever the game was left, and returns with something under way.
func (e *evening) play(term *ptytest.Terminal) {
	if rand.N(10) == 0 {
		return // while it is recovering from the last kill
	}
	phase := e.state.View().Phase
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
		e.keyBet(term)
		term.WaitFor(e.ticket())
		e.confirmed[e.amount()] = true
	}
	if rand.N(2) == 0 {
		term.Send("r")
	} else {
		e.keyBet(term)
	}
}

func (e *evening) keyBet(term *ptytest.Terminal) {
	e.bets++
	term.Send(ptytest.Enter)
	term.WaitFor("Amount:")
	term.Send(fmt.Sprint("W ", e.bets+1, " 1", ptytest.Enter))
}

// amount is that of the latest bet, and ticket is how the screen confirms it.
func (e *evening) amount() money.Cents { return money.Cents(e.bets+1) * money.Dollar }
func (e *evening) ticket() string      { return fmt.Sprint(": ", e.amount(), " Win") }

// audit reads the files as the kill left them. Mending them is for the next RACES.
func (e *evening) audit() {
	track := store.Read(e.folder)
	report := must(track.Check(nil))
	if slices.ContainsFunc(report.Findings, func(f store.Finding) bool { return f.Fault }) {
		e.Fatalf("the audit finds %+v", report.Findings)
	}
	var history []uint32
	sold, run := map[money.Cents]int{}, map[store.RaceID]int{}
	for record, err := range track.History(0) {
		if err != nil {
			e.Fatal(err)
		}
		var text []byte
		for _, event := range record.Events {
			text = must(game.AppendEvent(text, event))
			if r, ok := game.ResultOf(event); ok {
				run[store.RaceID{Meet: r.Meet, Race: r.Race}]++
			}
			for _, p := range game.Postings(event) {
				if p.From == money.Window && p.To == money.Stakes {
					sold[p.Amount]++
				}
			}
		}
		history = append(history, crc32.ChecksumIEEE(text))
	}
	if len(history) < len(e.history) || !slices.Equal(history[:len(e.history)], e.history) {
		e.Fatal("what had happened before this kill has changed")
	}
	for n := range e.bets {
		if amount := money.Cents(n+2) * money.Dollar; sold[amount] > 1 || sold[amount] == 0 && e.confirmed[amount] {
			e.Fatalf("the bet of %v (confirmed: %v) is there %d times", amount, e.confirmed[amount], sold[amount])
		}
	}
	for id, times := range run {
		if times != 1 {
			e.Fatalf("%+v was run %d times", id, times)
		}
	}
	e.history, e.state, e.results = history, report.State, len(run)
}
