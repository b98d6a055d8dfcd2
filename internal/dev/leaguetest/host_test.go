package leaguetest

import (
	"crypto/ed25519"
	"encoding/pem"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"hhr/internal/dev/must"
)

// A host runs the real RACES, again and again, in one folder.
type host struct {
	t       *testing.T
	program string
	dir     string
	home    string // for the log, and the players' keys

	races *exec.Cmd // nil while it is down
	port  string
}

func (h *host) log() string { return string(must.Get(os.ReadFile(filepath.Join(h.home, "log")))) }

func (h *host) start(flags ...string) {
	h.t.Helper()
	log := must.Get(os.OpenFile(filepath.Join(h.home, "log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600))
	earlier := len(h.log())
	usual := []string{"--dir", h.dir, "--listen", "127.0.0.1:0", "--unattended", "--open", "--pace", "0"}
	races := exec.Command(h.program, append(usual, flags...)...)
	races.Stdout, races.Stderr = log, log
	must.Do(h.t, races.Start())
	h.races = races
	must.Do(h.t, log.Close())
	h.port = find(`ssh -p (\d+)`, h.awaitFrom(earlier, "Next post:"))[0]
}

// kill is kill -9.
func (h *host) kill() {
	if h.races != nil {
		must.Do(h.t, h.races.Process.Kill())
		_ = h.races.Wait() // it can only say that it was killed
		h.races = nil
	}
}

// postIn restarts the track with its post time some seconds ahead, or more if it is slow to start.
func (h *host) postIn(ahead time.Duration) time.Time {
	for ; ; ahead *= 2 {
		h.kill()
		post := time.Now().Add(ahead).Round(time.Second)
		h.start("--post-at", clockTime(post))
		if time.Until(post) > ahead/2 {
			return post
		}
	}
}

func (h *host) await(words string) {
	h.t.Helper()
	h.awaitFrom(0, words)
}

// awaitFrom returns the log from an offset on, once that has some words.
func (h *host) awaitFrom(offset int, words string) string {
	h.t.Helper()
	for start := time.Now(); time.Since(start) < 2*time.Minute; time.Sleep(20 * time.Millisecond) {
		if log := h.log()[offset:]; strings.Contains(log, words) {
			return log
		}
	}
	h.t.Fatalf("the log never said %q:\n%s", words, h.log())
	return ""
}

func (h *host) wantLines(words string, n int) {
	h.t.Helper()
	if got := strings.Count(h.log(), words); got != n {
		h.t.Errorf("the log says %q %d times, not %d:\n%s", words, got, n, h.log())
	}
}

func (h *host) wantHidden(secret, answer string) {
	h.t.Helper()
	if strings.Contains(answer+h.log(), "$"+secret) {
		h.t.Errorf("$%s shows in:\n%s%s", secret, answer, h.log())
	}
}

// ssh gives a command with the stock client, and nothing of this machine's own set-up.
// The host's key is learnt once, so it must stay the same through every restart.
func (h *host) ssh(who, line string, wanted ...string) string {
	h.t.Helper()
	out, err := exec.Command("ssh", "-F", "none", "-T", "-p", h.port, "-l", who, "-i", h.keyOf(who),
		"-o", "BatchMode=yes", "-o", "LogLevel=error", "-o", "IdentityAgent=none", "-o", "IdentitiesOnly=yes",
		"-o", "GlobalKnownHostsFile=none", "-o", "UserKnownHostsFile="+filepath.Join(h.home, "known_hosts"),
		"-o", "HostKeyAlias=track", "-o", "StrictHostKeyChecking=accept-new",
		"-o", "KexAlgorithms=curve25519-sha256", // the default is slow to start
		"127.0.0.1", line).CombinedOutput()
	for _, words := range wanted {
		if err != nil || !strings.Contains(oneLine(string(out)), words) {
			h.t.Fatalf("%s gave %q (%v), and wanted %q in:\n%s\n%s", who, line, err, words, out, h.log())
		}
	}
	return string(out)
}

// keyOf returns the file of somebody's key, which it makes the first time.
func (h *host) keyOf(who string) string {
	path := filepath.Join(h.home, who)
	if _, err := os.Stat(path); err != nil {
		_, key, err := ed25519.GenerateKey(nil)
		must.Do(h.t, err)
		must.Do(h.t, os.WriteFile(path, pem.EncodeToMemory(must.Get(ssh.MarshalPrivateKey(key, ""))), 0o600))
	}
	return path
}
