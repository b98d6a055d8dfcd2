package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/game"
	"hhr/internal/printer"
)

// bet answers the jockey question, and sells a ticket for each slip.
func (g process) bet(slips ...string) {
	g.t.Helper()
	g.play("Jockey?", ptytest.Enter)
	for _, slip := range slips {
		next := g.saved().Query(game.Marshall).LastTicket() + 1
		g.play("PARI-MUTUAL MENU", "\r"+slip+"\r", fmt.Sprintf("Ticket %d:", next), "")
	}
}

// cheer goes past the official result and the winner's circle.
func (g process) cheer() {
	g.t.Helper()
	g.play("RACE NIGHT", "", "W Winning tickets  C", ptytest.Enter, "WINNER'S CIRCLE", ptytest.Enter)
}

// skipPrizes goes straight to the winner, and then on.
func (g process) skipPrizes() {
	g.t.Helper()
	g.play("Skip to the winner", ptytest.Esc)
	g.WaitGone("Skip to the winner")
	g.play("PRIZE-GIVING", ptytest.Enter)
}

func TestAWholeRaceNight(t *testing.T) {
	dir := t.TempDir()
	g := launch(t, dir, "--night")
	g.play("WHO IS PLAYING?", "Amy\rBob\r")
	g.Paste("Cy, Di\r\nEd\nFlo\n")
	setUp := []string{
		"6 guests", ptytest.Enter,
		"QUESTION 2", ptytest.Enter,
		"QUESTION 3", "4",
		"► 4 races", ptytest.Enter,
		"QUESTION 4", ptytest.Enter,
		"TONIGHT'S STABLES", ptytest.Enter,
		"Jockey?", ptytest.Enter,
	}
	keys := 0
	for i := 0; i < len(setUp); i += 2 {
		g.play(setUp[i : i+2]...)
		keys += len(setUp[i+1])
	}
	g.WaitFor("PARI-MUTUAL MENU")
	if keys > 15 {
		t.Errorf("%d keys besides the names led to the betting", keys)
	}
	g.play("PARI-MUTUAL MENU", "\rAMY W 200 1\r", "Ticket 1:", "")
	g.Kill()

	g = launch(t, dir)
	g.play("1 ticket sold so far", ptytest.Enter, "PARI-MUTUAL MENU", "r")
	g.cheer()
	g.play("Enter Race 2", "a", "A LATE GUEST", "Gus\r\r", "Gus (GUS) IS IN", ptytest.Enter)
	g.play("Enter Race 2", ptytest.Enter)
	g.bet("GUS P 500 2", "BOB X 20 3+W")
	g.Send(ptytest.CtrlC)
	g.Wait()

	g = launch(t, dir, "--night", "--pace", "60") // so that the race stays where it is
	g.play("race 2 of 4", ptytest.Enter, "PARI-MUTUAL MENU", "r", "P O S T", " ")
	g.Until("the off", func() bool { return g.saved().View().Phase == game.Running })
	g.Kill()

	g = launch(t, dir, "--night")
	g.play("They are off", ptytest.Enter)
	g.cheer()
	g.play("Enter Race 3", "l", "A GUEST LEAVES", "b\r", "Bob leaves with", "y")
	for race := 3; race <= 4; race++ {
		g.WaitGone("Bob leaves with")
		g.play(fmt.Sprint("Enter Race ", race), ptytest.Enter)
		g.bet("CY W 1000 4", "FLO S 300 5")
		g.Send("r")
		g.cheer()
	}
	g.skipPrizes()
	g.play("THE NIGHT IS OVER", ptytest.Esc)
	g.quit()

	saved := g.saved()
	last, tickets := saved.View().LastMeet, saved.Query(game.Marshall).LastTicket()
	left := map[string]int{}
	for _, p := range last.Prizes.Placings {
		left[p.Name] = p.Left
	}
	want := map[string]int{"Amy": 0, "Bob": 3, "Cy": 0, "Di": 0, "Ed": 0, "Flo": 0, "Gus": 0}
	if !last.Night || len(last.Results) != 4 || tickets != 7 || !cmp.Equal(left, want) {
		t.Errorf("%d races were run, with %d tickets, and guests who left before %v", len(last.Results), tickets, left)
	}
	out, err := exec.Command(ptytest.Build(t, "hhr/cmd/track"), "check", "--dir", dir).CombinedOutput()
	if err != nil {
		t.Errorf("track check: %v\n%s", err, out)
	}
}

// contents reads every file below a folder.
func contents(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	must.Do(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = string(must.Get(os.ReadFile(path)))
		}
		return err
	}))
	return files
}

// seasonAtTheBetting leaves a game running, on a track whose first race is open.
func seasonAtTheBetting(t *testing.T, flags ...string) process {
	g := launch(t, filepath.Join(t.TempDir(), "season"), flags...)
	g.home("n\r")
	g.bet("W 2 1")
	return g
}

func TestANightLeavesASeasonAsItWas(t *testing.T) {
	season := seasonAtTheBetting(t)
	season.Kill() // which leaves a journal that opening the track would fold
	settings := printer.Settings{WideCarriage: true}
	must.Do(t, settings.Save(season.dir))
	before := contents(t, season.dir)

	g := launch(t, season.dir, "--night")
	g.dir += "-night"
	g.play("A TRACK OF ITS OWN", ptytest.Enter)
	g.play("WHO IS PLAYING?", "Amy,Bob\r\r\r\r\r", "TONIGHT'S STABLES", ptytest.Enter)
	g.bet("AMY W 200 1")
	g.Kill()

	g = launch(t, season.dir, "--night")
	g.play("Race night, race 1 of 6", ptytest.Enter, "PARI-MUTUAL MENU", "r")
	g.cheer()
	g.play("Enter Race 2", "x", "END THE NIGHT", "y")
	g.skipPrizes()
	g.play("THE NIGHT IS OVER", ptytest.Esc)
	g.quit()

	if diff := cmp.Diff(before, contents(t, season.dir)); diff != "" {
		t.Errorf("the season's folder has changed:\n%s", diff)
	}
	g.dir += "-night"
	if last := g.saved().View().LastMeet; !last.Night || !strings.Contains(g.Output(), "is kept in "+g.dir) {
		t.Errorf("the night is not kept in %s, or that was not said:\n%s", g.dir, g.Text())
	}
	if got := must.Get(printer.Load(g.dir)); got != settings {
		t.Errorf("the night's printer is %+v, and not the season's", got)
	}
}

func TestTheKeyMovesAListeningTrackOnlyWhenTold(t *testing.T) {
	g := seasonAtTheBetting(t, "--listen", "127.0.0.1:0")
	g.Send("m")
	g.home("*")
	g.play("WILL BE CUT OFF", "n")
	g.home("*")
	g.play("WILL BE CUT OFF", "y", "WHO IS PLAYING?", "", "ssh ", "Amy\r\r\r\r\r", "TONIGHT'S STABLES", "")

	season := launch(t, g.dir) // which the first game has let go of
	season.play("1 ticket sold so far", "")
}

func TestTheUsualTracksNightIsTrackNight(t *testing.T) {
	data := t.TempDir()
	start := func(flags ...string) process {
		cmd := exec.Command(ptytest.Build(t, "hhr/cmd/races"), flags...)
		cmd.Args[0] = "races"
		cmd.Env = []string{"HHR_DIR=", "XDG_DATA_HOME=" + data, "HOME=" + data}
		return process{Terminal: ptytest.Start(t, cmd), t: t}
	}
	g := start()
	g.home("n\r")
	g.play("Jockey?", ptytest.Esc)
	g.home("*")
	g.play("Back to the night:   races --night", ptytest.Enter)
	g.play("WHO IS PLAYING?", "Amy\r\r\r\r\r", "TONIGHT'S STABLES", "")
	g.Kill()

	g = start("--track", "night")
	g.WaitFor("Race night, race 1 of 6")
	g.Kill()

	g = start()
	g.play("WELCOME BACK", "m")
	g.home("*")
	g.WaitFor("Race night, race 1 of 6")
}
