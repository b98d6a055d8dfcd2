package remote

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/crypto/ssh/knownhosts"

	"hhr/engine"
	"hhr/internal/clubhouse"
	"hhr/internal/game"
	"hhr/internal/hall"
	"hhr/internal/office"
	"hhr/internal/ptytest"
	"hhr/internal/remote/sshd"
	"hhr/internal/rivals"
	"hhr/internal/starter"
	"hhr/internal/store"
	"hhr/internal/store/disk"
)

func check[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A rig is a track on disk that listens on loopback, with the test as its Marshall.
type rig struct {
	*Server
	t        testing.TB
	keys     string // the clients' keys
	store    *store.Store
	marshall office.Client
	log      lockedBuffer
	close    func()
}

type lockedBuffer struct {
	mu sync.Mutex
	b  bytes.Buffer
}

func (l *lockedBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.Write(p)
}

func (l *lockedBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.String()
}

// newRig opens a small track: with few horses, it is quick under the race detector.
func newRig(t testing.TB, mode game.Mode, adjust func(*Config)) *rig {
	state := check(starter.Track())
	state.Horses = state.Horses.Select(func(h engine.Horse) bool { return h.Class <= 400 })
	return openRig(t, state, mode, adjust)
}

func openRig(t testing.TB, state *game.State, mode game.Mode, adjust func(*Config)) *rig {
	dir := t.TempDir()
	r := &rig{t: t, keys: t.TempDir(), store: check(store.Create(disk.At(dir), state))}
	o := check(office.Open(r.store, office.Options{Mode: mode, Seed: 1}))
	crew := rivals.Start(o, rivals.Options{PostTime: time.Hour})
	config := Config{
		Flags: Flags{Listen: "127.0.0.1:0", PerAddress: 64, JoinsPerAddress: 30},
		Dir:   dir, Office: o, Hall: hall.New(o, crew), Clubhouse: &clubhouse.House{Dir: dir},
		Log: slog.New(slog.NewTextHandler(&r.log, nil)), Result: r.store.Reader().Result,
	}
	if adjust != nil {
		adjust(&config)
	}
	r.Server, r.marshall = check(Start(config)), o.Client(game.Marshall)
	r.close = sync.OnceFunc(func() {
		err := r.Close()
		crew.Stop()
		if err := errors.Join(err, o.Close(), r.store.Close()); err != nil {
			t.Error(err)
		}
		if strings.Contains(r.log.String(), "panicked") {
			t.Error(r.log.String())
		}
	})
	t.Cleanup(r.close)

	rules := o.View().Rules
	rules.ScratchSeconds = 0
	r.do(game.SetRules{Rules: rules})
	host := knownhosts.Line([]string{r.Addr().String()}, check(sshd.HostKey(filepath.Join(dir, hostKeyFile))).PublicKey())
	check(0, os.WriteFile(filepath.Join(r.keys, "known_hosts"), []byte(host+"\n"), 0o600))
	return r
}

func (r *rig) do(commands ...game.Command) {
	r.t.Helper()
	for _, c := range commands {
		if _, err := r.marshall.Do(c); err != nil {
			r.t.Fatalf("%T: %v", c, err)
		}
	}
}

func (r *rig) await(ready func(*game.View) bool) *game.View {
	r.t.Helper()
	ctx, cancel := context.WithTimeout(r.t.Context(), 2*time.Minute)
	defer cancel()
	v, err := r.marshall.Await(ctx, ready)
	if err != nil {
		r.t.Fatalf("the track stuck at race %d, %s", r.marshall.View().Race, r.marshall.View().Phase)
	}
	return v
}

// openBetting draws a field of eight, and waits for its line.
func (r *rig) openBetting(jockeys bool) *game.View {
	r.t.Helper()
	r.do(game.CloseEntries{RoundOut: true}, game.OpenBetting{Jockeys: jockeys})
	return r.await(func(v *game.View) bool { return v.Field.LineUp })
}

// finish waits for the first race, which is a claimer, to be run, and makes it official.
func (r *rig) finish() *game.Result {
	r.t.Helper()
	if r.await(func(v *game.View) bool { return v.Phase == game.Slips || v.Race > 1 }).Race == 1 {
		r.do(game.MakeOfficial{})
	}
	return r.marshall.View().Last
}

// enter gives a player a horse, and enters it in the first race.
func (r *rig) enter(tag engine.Tag, nth int) engine.Horse {
	r.t.Helper()
	h := r.marshall.View().Register[nth]
	h.Owner = tag
	r.do(game.SetHorses{Horses: []engine.Horse{h}}, game.Enter{Race: 1, Horse: h.ID})
	return h
}

func (r *rig) audit() {
	r.t.Helper()
	report := check(r.store.Reader().Check(nil))
	for _, f := range report.Findings {
		if f.Fault {
			r.t.Errorf("the books do not balance: %s", f.Text)
		}
	}
}

// A user is somebody with the stock OpenSSH client, and nothing of this machine's own set-up.
type user struct {
	*rig
	options []string
	key     ssh.Signer
}

func (r *rig) keyless(name string) user {
	if _, err := exec.LookPath("ssh"); err != nil {
		r.t.Skip("the OpenSSH client is not installed")
	}
	_, port := check2(net.SplitHostPort(r.Addr().String()))
	return user{rig: r, options: []string{
		"-F", "none", "-p", port, "-l", name, "-o", "IdentityAgent=none", "-o", "IdentitiesOnly=yes", "-o", "IdentityFile=none",
		"-o", "GlobalKnownHostsFile=none", "-o", "UserKnownHostsFile=" + filepath.Join(r.keys, "known_hosts"),
		"-o", "StrictHostKeyChecking=yes", "-o", "KexAlgorithms=curve25519-sha256", // the default is slow to start
	}}
}

func check2[A, B any](a A, b B, err error) (A, B) { return a, check(b, err) }

func (r *rig) user(name string) user {
	_, key := check2(ed25519.GenerateKey(nil))
	path := filepath.Join(r.keys, name)
	check(0, os.WriteFile(path, pem.EncodeToMemory(check(ssh.MarshalPrivateKey(key, ""))), 0o600))
	return r.keyless(name).with("-i", path).holding(check(ssh.NewSignerFromKey(key)))
}

func (u user) holding(key ssh.Signer) user {
	u.key = key
	return u
}

func (u user) with(options ...string) user {
	u.options = append(options, u.options...)
	return u
}

// player returns a user who has joined.
func (r *rig) player(tag string) user {
	r.t.Helper()
	u := r.user(tag)
	u.want(0, "Welcome", "join "+tag+" Player "+tag+" --gate "+r.Gatehouse().Gate().Word)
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

// forever is the pace of a race that moves only when it is hurried.
const forever = 24 * time.Hour

// dial connects with Go's client, for tests that give more commands than are worth a process each.
func (u user) dial() *ssh.Client {
	c := check(ssh.Dial("tcp", u.Addr().String(), &ssh.ClientConfig{
		Auth: []ssh.AuthMethod{ssh.PublicKeys(u.key)}, HostKeyCallback: check(knownhosts.New(filepath.Join(u.keys, "known_hosts"))),
	}))
	u.t.Cleanup(func() { _ = c.Close() }) // the server may have closed it first
	return c
}
