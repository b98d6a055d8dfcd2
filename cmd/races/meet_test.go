package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/engine/money"
	"hhr/engine/tote"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
)

var dueRow = regexp.MustCompile(`(?m)^[ ►](\S+) .*\[ \] (\w+ [\d,]+)`)

// wantBearers waits for WHO PAYS WHOM to list the last race's winning bearer tickets, unpaid, and nobody else.
func (g process) wantBearers() {
	g.t.Helper()
	var want []string
	for _, t := range g.saved().Query(game.Marshall).Winners("", 0, game.MaxTicketsEach).Items {
		dollars := strings.TrimPrefix(t.Worth.Floor(money.Dollar).String(), "$")
		want = append(want, fmt.Sprintf("#%d PAY %s", t.No, dollars))
	}
	g.WaitFor("WHO PAYS WHOM")
	g.Until(fmt.Sprintf("the rows %q", want), func() bool {
		var got []string
		for _, row := range dueRow.FindAllStringSubmatch(g.Text(), -1) {
			got = append(got, row[1]+" "+row[2])
		}
		return slices.Equal(got, want)
	})
}

func TestAWholeMeet(t *testing.T) {
	t.Parallel()
	dir, paper := t.TempDir(), filepath.Join(t.TempDir(), "REGISTER.PRN")
	g := launch(t, dir, "--printer", paper)
	g.home("p")
	g.play("REGISTER.PRN", "\r")

	ticket := 0
	for race := 1; race <= 10; race++ {
		g.home("n")
		g.play("A RANDOM FIELD", "\r", "Do you want to be the Jockey?", "n")
		slips := []string{
			"\r\rw1\r", "\r$1,000\rp2\r", "\r5\rs3\r", "\r5\ra4\r", "\r\rx1+w\r", "\rT 2 2+W+3\r", "\rD 2 W+5\r",
		}
		if race > 1 {
			g.play("PARI-MUTUAL MENU", slips[6], "NO BET", "")
			slips = slips[:6]
		}
		for _, slip := range slips {
			ticket++
			g.play("PARI-MUTUAL MENU", slip, fmt.Sprintf("Ticket %d:", ticket), "")
		}
		// A ticket on every runner makes sure that one is paid.
		runners := g.saved().View().Field.Posts.Size()
		for post := 1; post <= runners; post++ {
			ticket++
			g.play("PARI-MUTUAL MENU", fmt.Sprintf("\rW 100 %d\r", post), fmt.Sprintf("Ticket %d:", ticket), "")
		}
		g.play("PARI-MUTUAL MENU", "r", "W Winning tickets  C", "w")
		r := g.result(1, race)
		price := r.Prices.Price(tote.Wager{Pool: tote.Win, Pick: tote.Pick{uint8(r.Finishers[0].Post)}})
		g.play((50*price).String()+"  TO BE CASHED", ptytest.Esc, "Enter Go on", "click")
		g.wantBearers()
		g.play(fmt.Sprintf("#%d ", ticket-runners+r.Finishers[0].Post), "", "Enter Go on", "click")
	}
	g.play("MEET 1 IS OVER", ptytest.Esc)
	g.quit()

	printed, err := os.ReadFile(paper)
	if err != nil || !bytes.HasPrefix(printed, []byte("\x1b@")) || !bytes.Contains(printed, []byte("Secretariat")) {
		t.Errorf("the print-out starts %.40q (%v)", printed, err)
	}
	winner := g.result(1, 8).Finishers[0]
	g = launch(t, dir)
	g.WaitFor("MEET 2  RACE 1 of 10")
	g.home(fmt.Sprintf("1%d\r", winner.Horse.ID))
	g.play(fmt.Sprintf("%v in 1 start", winner.Purse), "", fmt.Sprintf("%d, worth", winner.NewClass), ptytest.Esc)
	g.quit()
	if books := g.saved().Query(game.Marshall).Books(); books.Held != 0 || books.Uncashed < 10*100*money.Dollar {
		t.Errorf("the books are %+v", books)
	}

	for _, file := range []string{filepath.Join(dir, "M0001R08.RCE"), "M0001R08.RCE"} {
		g = launch(t, dir, "--replay", file)
		g.play(winner.Horse.Name, ptytest.CtrlC)
		if code := g.Wait(); code != 0 {
			t.Errorf("the replay of %s exited with %d", file, code)
		}
	}
}

func TestAKilledGameResumesTheSameRace(t *testing.T) {
	t.Parallel()
	start := func(flags ...string) process {
		g := launch(t, t.TempDir(), flags...)
		g.home("n")
		g.play("A RANDOM FIELD", "\r", "Jockey?", "n", "PARI-MUTUAL MENU", "\rA 10 3\r", "Ticket 1:", "")
		return g
	}
	whole := start()
	whole.play("PARI-MUTUAL MENU", "r", "Enter Go on", "")

	g := start("--pace", "60")
	g.Kill()
	g = launch(t, g.dir, "--pace", "60")
	g.play("1 ticket sold so far", "\r", "PARI-MUTUAL MENU", "r", "Esc Back to the betting", "\r", "P Pause", " ")
	g.Until("the first move", func() bool { return len(g.saved().View().Field.Frames) > 1 })
	g.Kill()
	g = launch(t, g.dir, "--seed", "2") // the race's chance was fixed at the off
	g.play("with 1 of 10 sixteenths run", "\r", "W Winning tickets  C", "")

	want, got := whole.result(1, 1), g.result(1, 1)
	got.Date = want.Date // midnight may come between the two
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
