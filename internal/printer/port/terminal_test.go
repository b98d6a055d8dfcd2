package port

import (
	"strings"
	"testing"
	"testing/fstest"
)

// startedBy returns the surroundings of a shell's child, with one variable set as NAME=VALUE.
func startedBy(server, variable string) *surroundings {
	name, value, _ := strings.Cut(variable, "=")
	env := map[string]string{name: value}
	return &surroundings{
		getenv: func(name string) string { return env[name] },
		proc: fstest.MapFS{
			"self/stat": {Data: []byte("30 (a) (track) R 20 30 20")},
			"20/stat":   {Data: []byte("20 (bash) S 10 20 20")},
			"10/stat":   {Data: []byte("10 (" + server + ") S 1 10 10")},
		},
	}
}

// toTerminal sends a job, and returns what the terminal got.
func toTerminal(t *testing.T, around *surroundings, job string) (got string, err error) {
	t.Helper()
	relay := func(job []byte) error {
		got += string(job)
		return nil
	}
	err = send(t.Context(), Dest{Kind: Terminal}, Options{Terminal: relay, around: around}, []byte(job))
	return got, err
}

func TestTerminalTakesOnlySevenBits(t *testing.T) {
	for job, want := range map[string]string{"A\r\n": "A\r\n", "\x1bR\x00": "", "\x9b4i": ""} {
		got, err := toTerminal(t, startedBy("sshd", "TERM=xterm"), job)
		if got != want || (err == nil) != (want != "") {
			t.Errorf("%q: the terminal got %q, %v", job, got, err)
		}
	}
}

func TestNothingIsSentThroughWhatWouldShowIt(t *testing.T) {
	for around, want := range map[*surroundings]string{
		startedBy("sshd", "TMUX=/tmp/tmux-0/default,1,0"): "outside tmux",
		startedBy("sshd", "TERM=tmux-256color"):           "outside tmux",
		startedBy("sshd", "TERM=screen.xterm-256color"):   "tmux or GNU screen",
		startedBy("sshd", "STY=1.pts-0.den"):              "GNU screen",
		startedBy("sshd", "ZELLIJ=0"):                     "Zellij",
		startedBy("mosh-server", "TERM=xterm"):            "mosh",
		startedBy("login", "TERM=linux"):                  "Linux console",
	} {
		got, err := toTerminal(t, around, "A\r\n")
		if got != "" || !Is(err, Unfit) || !strings.Contains(err.Error(), want) {
			t.Errorf("the terminal got %q, and we %v; want %q", got, err, want)
		}
	}
}
