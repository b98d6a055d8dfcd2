package sshd

import (
	"bufio"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"hhr/internal/dev/must"

	"golang.org/x/crypto/ssh"
)

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

type onePassword struct{}

func (onePassword) KnowsKey(string) bool         { return false }
func (onePassword) HasPassword(user string) bool { return user == "amy" }
func (onePassword) CheckPassword(_ netip.Prefix, _, password string) error {
	if password != "sesame" {
		return errors.New("wrong")
	}
	return nil
}

type rig struct {
	*Server
	t     *testing.T
	addr  string
	key   ssh.Signer
	ended chan error // the causes that end "wait" and "flood"
}

// start serves a toy application on loopback.
func start(t *testing.T, adjust func(*Limits)) *rig {
	l := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	r := &rig{t: t, addr: l.Addr().String(), ended: make(chan error, 16)}
	r.key = must.Get(ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))))
	limits := DefaultLimits
	if adjust != nil {
		adjust(&limits)
	}
	r.Server = Serve(l, Config{
		HostKey: r.key, Limits: limits, Users: onePassword{}, Log: slog.New(slog.DiscardHandler), Handle: r.handle,
	})
	t.Cleanup(func() { _ = r.Close(nil) }) // some tests close it themselves
	return r
}

func (r *rig) handle(s *Session) int {
	switch s.Command {
	case "panic":
		panic("a bug")
	case "flood":
		var err error
		for err == nil {
			_, err = s.Write(make([]byte, 1<<16))
		}
		r.ended <- err
	case "admit":
		s.Admit()
		fallthrough
	case "wait":
		_, _ = fmt.Fprintln(s, "waiting")
		<-s.Context().Done()
		_, _ = fmt.Fprint(s, context.Cause(s.Context()))
		r.ended <- context.Cause(s.Context())
	default:
		cols, rows := s.Window()
		_, _ = fmt.Fprint(s, s.Key != "", s.User != "", cols, rows, s.Env)
	}
	return 0
}

func (r *rig) dial(user string, auth ssh.AuthMethod) (*ssh.Client, error) {
	c, err := ssh.Dial("tcp", r.addr, &ssh.ClientConfig{
		User: user, Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.FixedHostKey(r.key.PublicKey()),
	})
	if err == nil {
		r.t.Cleanup(func() { _ = c.Close() })
	}
	return c, err
}

func (r *rig) client() *ssh.Client { return must.Get(r.dial("x", ssh.PublicKeys(r.key))) }

// hold starts a command that waits, and returns the rest of its output.
func (r *rig) hold(command string) io.Reader {
	s := must.Get(r.client().NewSession())
	out := bufio.NewReader(must.Get(s.StdoutPipe()))
	must.Do(r.t, s.Start(command))
	must.Get(out.ReadString('\n'))
	return out
}

func TestLogins(t *testing.T) {
	r := start(t, nil)
	answer := func(text string) ssh.AuthMethod {
		return ssh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) {
			return []string{text}, nil
		})
	}
	for i, tt := range []struct {
		user string
		auth ssh.AuthMethod
		want string
	}{
		{"amy", ssh.PublicKeys(r.key), "true false"},
		{"amy", ssh.Password("sesame"), "false true"},
		{"amy", answer("sesame"), "false true"},
		{"amy", answer(""), "false false"},
		{"bob", ssh.Password("sesame"), "false false"},
		{"bob", answer("sesame"), "false false"},
	} {
		got := must.Get(must.Get(must.Get(r.dial(tt.user, tt.auth)).NewSession()).Output("who"))
		if !strings.HasPrefix(string(got), tt.want) {
			t.Errorf("login %d proved %q, want %q", i, got, tt.want)
		}
	}
	_, err := r.dial("amy", ssh.Password("guess"))
	wantError(t, err, "unable to authenticate")
}

func TestOnlySessionsAreServed(t *testing.T) {
	r := start(t, nil)
	c := r.client()
	_, err := c.Dial("tcp", r.addr)
	wantError(t, err, "no forwarding")
	_, err = c.Listen("tcp", "127.0.0.1:0")
	wantError(t, err, "denied")

	s := must.Get(c.NewSession())
	wantError(t, s.RequestSubsystem("sftp"), "failed")
	wantError(t, s.Setenv("PATH", "x"), "failed")
	must.Do(t, s.Setenv("LANG", "C"))
	must.Do(t, s.RequestPty("vt100", 1<<30, 1<<30, nil))
	if got, want := string(must.Get(s.Output("who"))), "true false 500 500 map[LANG:C TERM:vt100]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}

	out, err := must.Get(c.NewSession()).CombinedOutput(strings.Repeat("x", MaxCommand+1))
	wantError(t, fmt.Errorf("%s%w", out, err), "1024 bytes.\r\nProcess exited with status 2")

	c = r.client()
	for range maxSessions {
		must.Get(c.NewSession())
	}
	_, err = c.NewSession()
	wantError(t, err, "4 sessions on one connection")
}

func TestConnectionLimits(t *testing.T) {
	for want, adjust := range map[string]func(*Limits){
		"2 connections from one address":        func(l *Limits) { l.PerAddress = 2 },
		"1 connections that have not signed in": func(l *Limits) { l.Strangers = 1 },
		"2 connections is reached":              func(l *Limits) { l.Connections = 2 },
	} {
		r := start(t, adjust)
		r.hold("admit")
		r.hold("wait")
		_, err := r.dial("x", ssh.PublicKeys(r.key))
		wantError(t, err, want)
	}
}

func TestASilentClientIsCutOff(t *testing.T) {
	r := start(t, func(l *Limits) { l.Handshake = 20 * time.Millisecond })
	nc := must.Get(net.Dial("tcp", r.addr))
	if got := string(must.Get(io.ReadAll(nc))); !strings.HasPrefix(serverVersion+"\r\n", got) {
		t.Errorf("read %q", got)
	}
	must.Do(t, nc.Close())
}

func TestAStrangerCannotLinger(t *testing.T) {
	r := start(t, func(l *Limits) { l.Stranger = 20 * time.Millisecond })
	wantError(t, r.client().Wait(), "")
}

func TestAStalledClientIsCutOff(t *testing.T) {
	r := start(t, func(l *Limits) { l.Stall = 50 * time.Millisecond })
	s := must.Get(r.client().NewSession())
	must.Get(s.StdoutPipe()) // and never read
	_ = s.Start("flood")     // the cut may come before the answer is read
	if err := <-r.ended; err == nil {
		t.Error("the write did not fail")
	}
}

func TestAPanicEndsOnlyItsSession(t *testing.T) {
	r := start(t, func(l *Limits) { l.Farewell = time.Minute })
	other := r.hold("wait")
	out, err := must.Get(r.client().NewSession()).CombinedOutput("panic")
	wantError(t, fmt.Errorf("%s%w", out, err), "connect again.\r\nProcess exited with status 1")
	r.cancel(errors.New("closing time"))
	if got := string(must.Get(io.ReadAll(other))); got != "closing time" {
		t.Errorf("the other session's last words were %q", got)
	}
}

func TestHostKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "HOST.KEY")
	first, second := must.Get(HostKey(path)), must.Get(HostKey(path))
	if ssh.FingerprintSHA256(first.PublicKey()) != ssh.FingerprintSHA256(second.PublicKey()) {
		t.Error("the key changed")
	}
	must.Do(t, os.WriteFile(path, []byte("junk"), 0o600))
	_, err := HostKey(path)
	wantError(t, err, "not a usable host key")
	if runtime.GOOS != "windows" {
		must.Do(t, os.Chmod(path, 0o644))
		_, err = HostKey(path)
		wantError(t, err, "chmod 600")
	}
}
