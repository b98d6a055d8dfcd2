package main

import (
	"os/exec"
	"strings"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/disk"
	"hhr/internal/game"
	"hhr/internal/store"
)

func TestMain(m *testing.M) { ptytest.Main(m) }

// A process is the real game on a pseudo-terminal.
type process struct {
	*ptytest.Terminal
	t   testing.TB
	dir string
}

func launch(t testing.TB, dir string, flags ...string) process {
	t.Helper()
	args := append([]string{"--dir", dir, "--seed", "1", "--pace", "0"}, flags...)
	return process{ptytest.Start(t, exec.Command(ptytest.Build(t, "hhr/cmd/races"), args...)), t, dir}
}

// play takes pairs: some text to wait for, and the keys to answer it with.
// An answer of "click" clicks on the text.
func (g process) play(pairs ...string) {
	g.t.Helper()
	for ; len(pairs) > 0; pairs = pairs[2:] {
		if pairs[1] == "click" {
			g.ClickOn(pairs[0])
			continue
		}
		g.WaitFor(pairs[0])
		g.Send(pairs[1])
	}
}

// titleKeys is on the title page, and nowhere else.
const titleKeys = "Enter Race now"

// home waits for the title page, or the TRACK MENU with nothing on top of it, and sends keys.
func (g process) home(keys string) {
	g.t.Helper()
	g.Until("the TRACK MENU", func() bool {
		text := g.Text()
		atMenu := strings.Contains(text, "Enter Choose  * ") && strings.Count(text, "╔") == 1
		return atMenu || strings.Contains(text, titleKeys)
	})
	g.Send(keys)
}

func (g process) quit() {
	g.t.Helper()
	g.home("q")
	if code := g.Wait(); code != 0 || !g.Restored() {
		g.t.Fatalf("it exited with %d:\n%s", code, g.Text())
	}
}

// saved reads the track as it is on disk.
func (g process) saved() *game.State {
	return must.Get(store.Read(disk.At(g.dir)).Load())
}

func (g process) result(meet, race int) game.Result {
	return must.Get(store.Read(disk.At(g.dir)).Result(meet, race))
}

func TestWrongCalls(t *testing.T) {
	races := ptytest.Build(t, "hhr/cmd/races")
	for args, want := range map[string]struct {
		code  int
		words string
	}{
		"":                        {1, "needs a terminal"},
		"--pace -1":               {2, "--pace"},
		"--game chess":            {2, "no game"},
		"--game baron --replay x": {2, "do not go together"},
		"--replay NOSUCH.RCE":     {1, "NOSUCH.RCE"},
		"tomorrow":                {2, "not expected"},
	} {
		cmd := exec.Command(races, append(strings.Fields(args), "--dir", t.TempDir())...)
		out, _ := cmd.CombinedOutput()
		if code := cmd.ProcessState.ExitCode(); code != want.code || !strings.Contains(string(out), want.words) {
			t.Errorf("races %s: exit %d, %q; want %d, %q", args, code, out, want.code, want.words)
		}
	}
}
