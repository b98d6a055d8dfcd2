package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
)

// launchByName starts the game as a shell does that finds it on the PATH, with a new folder as g.dir and its home.
// It returns a function that waits for the end, and gives what was written to standard error.
func launchByName(t *testing.T, env string, flags ...string) (g process, said func() string) {
	var stderr strings.Builder
	cmd := exec.Command(ptytest.Build(t, "hhr/cmd/races"), flags...)
	cmd.Args[0], cmd.Dir, cmd.Stderr = "races", t.TempDir(), &stderr
	cmd.Env = []string{"XDG_DATA_HOME=" + cmd.Dir, "HOME=" + cmd.Dir, "HHR_DIR=" + env}
	g = process{ptytest.Start(t, cmd), t, cmd.Dir}
	return g, func() string {
		g.Wait()
		return stderr.String()
	}
}

func TestQuittingSaysHowToComeBack(t *testing.T) {
	const fresh = "Meet 1: race 1 of 10 is next.\nAll is saved. To come back: races"
	night := []string{"WHO IS PLAYING?", "Zoë\r\r\r\r\r", "TONIGHT'S STABLES", ptytest.CtrlC}
	for _, tt := range []struct {
		hhrDir      string
		flags, play []string
		want        string
	}{
		{"", nil, []string{titleKeys, "q"}, fresh},
		{"", []string{"--track", "solo"}, []string{titleKeys, ptytest.CtrlC}, fresh + " --track solo"},
		{"", []string{"--dir", "Bo's track"}, []string{titleKeys, "q"}, fresh + ` --dir 'Bo'\''s track'`},
		{"here", nil, []string{titleKeys, "q"}, fresh + " --dir here"},
		{"", []string{"--listen", "127.0.0.1:0"}, []string{"Q Quit", "q"}, fresh + " --listen 127.0.0.1:0"},
		{"", []string{"--night"}, night,
			"Race night: race 1 of 6 is next. Zoë has $10,000.\nAll is saved. To come back: races"},
		{"", []string{"--night", "--ascii"}, night,
			"Race night: race 1 of 6 is next. Zoe has $10,000.\nAll is saved. To come back: races"},
		{"", []string{"--game", "Baron"}, []string{"Esc", ptytest.CtrlC}, "To come back: races --game baron"},
	} {
		g, said := launchByName(t, tt.hhrDir, tt.flags...)
		g.play(tt.play...)
		if got := said(); got != tt.want+"\n" {
			t.Errorf("races %q said:\n%swant:\n%s", tt.flags, got, tt.want)
		}
	}
}

func TestNothingIsSaidAfterAHangUp(t *testing.T) {
	g, said := launchByName(t, "")
	g.WaitFor(titleKeys)
	g.Signal(syscall.SIGHUP)
	if got := said(); got != "" {
		t.Errorf("it said %q", got)
	}
}

func TestATrackThatCouldNotSaveIsNotCalledSaved(t *testing.T) {
	g, said := launchByName(t, "", "--dir", "track")
	g.WaitFor(titleKeys)
	dir := filepath.Join(g.dir, "track")
	must.Do(t, os.Rename(dir, dir+".old"))
	must.Do(t, os.CopyFS(dir, os.DirFS(dir+".old"))) // which the game has not locked, and so will not write to
	g.play(titleKeys, "n\r", "NOT DONE", ptytest.CtrlC)
	if got := said(); strings.Contains(got, "All is saved") || !strings.Contains(got, "as it was last saved") {
		t.Errorf("it said:\n%s", got)
	}
}

func TestATrackThatHasGoneIsNotCalledSaved(t *testing.T) {
	g, said := launchByName(t, "", "--dir", "track")
	g.WaitFor(titleKeys)
	must.Do(t, os.RemoveAll(filepath.Join(g.dir, "track")))
	g.Send("q")
	if got := said(); !strings.HasPrefix(got, "The track cannot be read back") {
		t.Errorf("it said:\n%s", got)
	}
}
