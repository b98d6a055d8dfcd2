package main

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
)

const (
	ctrlO = "\x0f"
	f9    = "\x1b[20~"
)

// What Turf Baron says when Ctrl-O has turned its sound on.
const (
	heard = "Sound is on."
	muted = "muted until you press F9"
)

// startBaron seats two players, and waits at the first one's turn.
func (g process) startBaron() {
	g.t.Helper()
	g.play("Next player", "Ann\rBob\r", "Bob", ptytest.Esc, "PLAYER ORDER", ptytest.Esc)
	g.WaitGone("PLAYER ORDER")
}

// wantCtrlOToOverruleOnlyTheFlag is for a game that was started with --silent. It leaves F9 in force.
func (g process) wantCtrlOToOverruleOnlyTheFlag() {
	g.t.Helper()
	g.Send(ctrlO)
	g.WaitFor(heard)
	g.Send(f9)
	g.WaitFor("SOUND OFF")
	g.wantCtrlOToLeaveTheMute()
}

func (g process) wantCtrlOToLeaveTheMute() {
	g.t.Helper()
	g.Send(ctrlO)
	g.play("Sound is off.", ctrlO, muted, ptytest.CtrlC)
	g.Wait()
}

func TestCtrlOOverrulesSilentButNotF9(t *testing.T) {
	dir := t.TempDir()
	g := launch(t, dir, "--silent", "--game", "baron")
	g.startBaron()
	g.wantCtrlOToOverruleOnlyTheFlag()

	g = launch(t, dir, "--silent", "--game", "baron")
	g.WaitFor("Bob")
	g.wantCtrlOToLeaveTheMute()
}

func TestCtrlOOverrulesSilentButNotF9OverSSH(t *testing.T) {
	ssh := serve(t)
	must.Do(t, ssh("join AMY Amy").Run())
	visit := func() process {
		g := process{Terminal: ptytest.Start(t, ssh("play --silent")), t: t}
		g.play("WHAT NOW?", "g", "Turf Baron", "t")
		return g
	}
	g := visit()
	g.startBaron()
	g.wantCtrlOToOverruleOnlyTheFlag()

	g = visit()
	g.WaitFor("Bob")
	g.wantCtrlOToLeaveTheMute()
}

// serve starts an open track, and returns a function that makes one user's ssh commands for it.
func serve(t *testing.T) (ssh func(command string) *exec.Cmd) {
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("the OpenSSH client is not installed")
	}
	key := filepath.Join(t.TempDir(), "key")
	must.Do(t, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).Run())

	races := exec.Command(ptytest.Build(t, "hhr/cmd/races"),
		"--dir", t.TempDir(), "--listen", "127.0.0.1:0", "--unattended", "--open", "--post-time", "3600", "--pace", "0")
	out := bufio.NewReader(must.Get(races.StdoutPipe()))
	must.Do(t, races.Start())
	t.Cleanup(func() {
		must.Do(t, races.Process.Signal(syscall.SIGTERM))
		must.Do(t, races.Wait())
	})
	port := regexp.MustCompile(`ssh -p (\d+)`).FindStringSubmatch(must.Get(out.ReadString('\n')))[1]

	return func(command string) *exec.Cmd {
		return exec.Command("ssh", "-t", "-F", "none", "-p", port, "-i", key,
			"-o", "IdentityAgent=none", "-o", "IdentitiesOnly=yes", "-o", "StrictHostKeyChecking=accept-new",
			"-o", "GlobalKnownHostsFile=none", "-o", "UserKnownHostsFile="+key+".hosts", "127.0.0.1", command)
	}
}
