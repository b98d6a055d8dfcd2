package remote

import (
	"crypto/ed25519"
	"encoding/pem"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"hhr/internal/dev/must"
	"hhr/internal/dev/ptytest"
	"hhr/internal/remote/sshd"
)

// clients are the users of one server, whose host key they know.
type clients struct {
	t    testing.TB
	addr string
	keys string // the folder of their files
}

func newClients(t testing.TB, trackDir, addr string) *clients {
	c := &clients{t, addr, t.TempDir()}
	hostKey := must.Get(sshd.HostKey(filepath.Join(trackDir, sshd.HostKeyFile)))
	host := knownhosts.Line([]string{addr}, hostKey.PublicKey())
	must.Do(c.t, os.WriteFile(filepath.Join(c.keys, "known_hosts"), []byte(host+"\n"), 0o600))
	return c
}

// A user is somebody with the stock OpenSSH client, and nothing of this machine's own set-up.
type user struct {
	*clients
	options []string
	key     ssh.Signer
}

func (c *clients) keyless(name string) user {
	if _, err := exec.LookPath("ssh"); err != nil {
		c.t.Skip("the OpenSSH client is not installed")
	}
	_, port, err := net.SplitHostPort(c.addr)
	must.Do(c.t, err)
	return user{clients: c, options: []string{
		"-F", "none", "-p", port, "-l", name,
		"-o", "IdentityAgent=none", "-o", "IdentitiesOnly=yes", "-o", "IdentityFile=none",
		"-o", "GlobalKnownHostsFile=none", "-o", "UserKnownHostsFile=" + filepath.Join(c.keys, "known_hosts"),
		"-o", "StrictHostKeyChecking=yes", "-o", "KexAlgorithms=curve25519-sha256", // the default is slow to start
	}}
}

func newKey() ed25519.PrivateKey {
	_, key, err := ed25519.GenerateKey(nil)
	return must.Get(key, err)
}

func (c *clients) user(name string) user {
	key := newKey()
	path := filepath.Join(c.keys, name)
	must.Do(c.t, os.WriteFile(path, pem.EncodeToMemory(must.Get(ssh.MarshalPrivateKey(key, ""))), 0o600))
	return c.keyless(name).with("-i", path).holding(must.Get(ssh.NewSignerFromKey(key)))
}

func (u user) holding(key ssh.Signer) user {
	u.key = key
	return u
}

func (u user) with(options ...string) user {
	u.options = append(options, u.options...)
	return u
}

func (u user) command(words ...string) *exec.Cmd {
	return exec.Command("ssh", append(append(u.options[:len(u.options):len(u.options)], "127.0.0.1"), words...)...)
}

// run gives a one-line command, and returns its exit code and all that it wrote.
func (u user) run(line, stdin string) (int, string) {
	cmd := u.with("-T").command(line)
	cmd.Stdin = strings.NewReader(stdin)
	out, _ := cmd.CombinedOutput() // the exit code tells
	return cmd.ProcessState.ExitCode(), string(out)
}

func (u user) want(code int, text, line string) string {
	u.t.Helper()
	got, out := u.run(line, "")
	if got != code || !strings.Contains(out, text) {
		u.t.Fatalf("%q exited %d with:\n%s\nwant exit %d with %q", line, got, out, code, text)
	}
	return out
}

func (u user) screen(words ...string) *ptytest.Terminal {
	return ptytest.StartSize(u.t, u.with("-t").command(words...), 80, 24)
}

// home opens a player's screen, and waits for it.
func (u user) home() *ptytest.Terminal {
	u.t.Helper()
	term := u.screen()
	term.WaitFor("WHAT NOW?")
	return term
}

// dial connects with Go's client, for tests that give more commands than are worth a process each.
func (u user) dial() *ssh.Client {
	c := must.Get(ssh.Dial("tcp", u.addr, &ssh.ClientConfig{
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(u.key)},
		HostKeyCallback: must.Get(knownhosts.New(filepath.Join(u.keys, "known_hosts"))),
	}))
	u.t.Cleanup(func() { _ = c.Close() }) // the server may have closed it first
	return c
}
