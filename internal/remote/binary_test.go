package remote

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/disk"
	"hhr/internal/remote/logins"
	"hhr/internal/remote/sshd"
	"hhr/internal/store"
)

// visit returns a user of the real program's track, given what it has shown the host.
func visit(t *testing.T, dir, notice string) user {
	port := regexp.MustCompile(`ssh -p (\d+) 127.0.0.1`).FindStringSubmatch(notice)
	if port == nil {
		t.Fatalf("no ssh command in\n%s", notice)
	}
	return newClients(t, dir, "127.0.0.1:"+port[1]).user("amy")
}

func TestAnUnattendedTrackRunsUntilSIGTERM(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	races := exec.CommandContext(t.Context(), ptytest.Build(t, "hhr/cmd/races"),
		"--dir", dir, "--listen", "127.0.0.1:0", "--unattended", "--post-time", "3600", "--pace", "0")
	var log lockedBuffer
	races.Stderr = &log
	out := bufio.NewReader(must.Get(races.StdoutPipe()))
	must.Do(t, races.Start())
	notice := must.Get(out.ReadString('\n')) + must.Get(out.ReadString('\n')) + must.Get(out.ReadString('\n'))
	saved := string(must.Get(os.ReadFile(filepath.Join(dir, "LOGINS"))))
	word := regexp.MustCompile(`GATE open (\S+)`).FindStringSubmatch(saved)[1]

	amy := visit(t, dir, notice)
	amy.want(0, "Welcome", "join AMY Amy --gate "+word)
	term := amy.screen()
	term.WaitFor("Entries close in")
	term.Send(" ")
	term.WaitFor("The windows close in")
	term.Send("\rW 7 1\r")
	term.WaitFor(": $7 Win 1 for")

	must.Do(t, races.Process.Signal(syscall.SIGTERM))
	term.Wait()
	if !term.Restored() || !strings.Contains(term.Text(), "everything is saved") {
		t.Errorf("restored: %v, showing:\n%s", term.Restored(), term.Text())
	}
	err := races.Wait()
	if err != nil || strings.Contains(notice+log.String(), word) || !strings.Contains(log.String(), "joined") {
		t.Errorf("races ended with %v, having written\n%s%s", err, notice, &log)
	}
	if cash := must.Get(store.Read(disk.At(dir)).Load()).Query("AMY").Available().String(); cash != "$999,993" {
		t.Errorf("she was saved with %s", cash)
	}
}

func TestTheMarshallPlaysOnAtTheConsole(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	races := ptytest.Build(t, "hhr/cmd/races")
	console := ptytest.Start(t, exec.Command(races, "--dir", dir, "--listen", "127.0.0.1:0"))
	console.WaitFor("Q Quit")
	amy := visit(t, dir, console.Text())
	word := regexp.MustCompile(`Gate word (\S+)`).FindStringSubmatch(console.Text())[1]
	amy.want(0, "Welcome", "join AMY Amy --gate "+word)
	term := amy.home()
	console.WaitFor("1 connected, 0 ready")
	console.Signal(syscall.SIGTERM)
	term.WaitFor("everything is saved")
	if code := console.Wait(); code != 0 || !console.Restored() {
		t.Errorf("races exited %d, and restored the terminal: %v", code, console.Restored())
	}
}

// serve starts an open, unattended track, and returns a function that stops it and returns its log, with any failure.
func serve(t *testing.T, dir string, env ...string) (notice string, stop func() string) {
	races := exec.CommandContext(t.Context(), ptytest.Build(t, "hhr/cmd/races"),
		"--dir", dir, "--listen", "127.0.0.1:0", "--unattended", "--open")
	races.Env = append(os.Environ(), env...)
	var log lockedBuffer
	races.Stderr = &log
	out := bufio.NewReader(must.Get(races.StdoutPipe()))
	must.Do(t, races.Start())
	return must.Get(out.ReadString('\n')), func() string {
		must.Do(t, races.Process.Signal(syscall.SIGTERM))
		if err := races.Wait(); err != nil {
			return log.String() + err.Error()
		}
		return log.String()
	}
}

func TestThereIsAWayBackFromLostLoginsWithNoConsole(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	notice, stop := serve(t, dir)
	amy := visit(t, dir, notice)
	amy.want(0, "Welcome", "join AMY Amy")
	stop()
	// restart erases some files, and gives Amy the new port and host key.
	key := amy.options[:2]
	restart := func(erased ...string) {
		for _, name := range erased {
			must.Do(t, os.Remove(filepath.Join(dir, name)))
		}
		notice, stop = serve(t, dir)
		amy = visit(t, dir, notice).keyless("amy").with(key...)
	}
	wantLog := func(texts ...string) {
		t.Helper()
		log := stop()
		if strings.Contains(log, "exit status") {
			t.Errorf("the server failed:\n%s", log)
		}
		for _, text := range texts {
			if !strings.Contains(log, text) {
				t.Errorf("the log lacks %q:\n%s", text, log)
			}
		}
	}

	restart("LOGINS")
	amy.want(0, "$1,000,000", "balance")
	wantLog("LOGINS is missing", "put back", "players=AMY")

	restart("LOGINS", "LOGINS.BAK", sshd.HostKeyFile)
	amy.want(1, "It has lost some logins", "balance")
	amy.want(1, "has lost AMY's login, but not the account", "join AMY Amy")
	amy.user("other").want(1, "ask the Marshall", "join AMY Other")
	host := amy.user("host")
	public := ssh.MarshalAuthorizedKey(host.key.PublicKey())
	must.Do(t, os.WriteFile(filepath.Join(dir, logins.MarshallsFile), public, 0o600))
	link, _, _ := strings.Cut(host.want(0, "link ", "code AMY"), "\n")
	amy.want(0, "You are AMY", link)
	amy.want(0, "$1,000,000", "balance")
	wantLog("HOST.KEY is missing", "logins are lost", "players=AMY", "code TAG")
}

func TestAServerThatHasLostItsTrackSaysOnlyThat(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	notice, stop := serve(t, dir)
	amy := visit(t, dir, notice)
	amy.want(0, "Welcome", "join AMY Amy")
	term := amy.home()
	must.Do(t, os.WriteFile(filepath.Join(dir, "JOURNAL"), []byte("another's"), 0o600))
	term.Send(" ")
	term.WaitFor("track is stopped: it must be restarted")
	out := amy.want(1, "track is stopped: it must be restarted", "balance")
	if strings.Contains(out, "your key") || strings.Contains(out, dir) {
		t.Errorf("she is told %q", out)
	}
	if log := stop(); strings.Count(log, "the track is stopped, for") != 1 {
		t.Errorf("the log is\n%s", log)
	}
}
