package sshd

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"log/slog"
	"net"
	"strings"
	"testing"
	"testing/synctest"

	"golang.org/x/crypto/ssh"

	"hhr/internal/dev/must"
)

func TestAClientThatWaitsForTheServerIsServed(t *testing.T) {
	for software, older := range map[string]bool{"cryptlib": true, "Patient": false} {
		synctest.Test(t, func(t *testing.T) {
			server, client := net.Pipe()
			version := "SSH-2.0-" + software + "\r\n"
			heard := make(chan string)
			go func() {
				r := bufio.NewReader(client)
				first := must.Get(r.ReadString('\n'))
				must.Get(io.WriteString(client, version))
				second := must.Get(r.ReadString('\n'))
				must.Get(io.WriteString(client, "mine"))
				must.Do(t, client.Close())
				heard <- first + second
			}()
			g, nc, err := greet(server)
			must.Do(t, err)
			must.Get(io.WriteString(nc, versionLine+"ours\n"))
			if got := string(must.Get(io.ReadAll(nc))); got != version+"mine" || g.lacksEd25519() != older {
				t.Errorf("the server read %q, and made of it %+v", got, g)
			}
			if got := <-heard; got != versionLine+"ours\n" {
				t.Errorf("%s read %q", software, got)
			}
		})
	}
}

// A scriptedConn is a client that has said all that it will.
type scriptedConn struct {
	net.Conn
	said io.Reader
}

func (c scriptedConn) Read(p []byte) (int, error)  { return c.said.Read(p) }
func (c scriptedConn) Write(p []byte) (int, error) { return len(p), nil }

func FuzzGreetingLosesNothing(f *testing.F) {
	for _, packet := range []string{"", "\x00\x00\x00\x00", "\xff\xff\xff\xff", "\x00\x00\x00\x02\x04\x14more"} {
		f.Add([]byte("SSH-2.0-x\r\n" + packet))
	}
	f.Fuzz(func(t *testing.T, said []byte) {
		pipe, _ := net.Pipe()
		_, nc, err := greet(scriptedConn{pipe, bytes.NewReader(said)})
		if err == nil && !bytes.Equal(must.Get(io.ReadAll(nc)), said) {
			t.Errorf("the library would not read %q", said)
		}
	})
}

func TestAFailedKeyExchangeIsLoggedBrieflyAndSafely(t *testing.T) {
	var log strings.Builder
	c := &conn{server: &Server{config: Config{Log: slog.New(slog.NewTextHandler(&log, nil))}}}
	junk := strings.Repeat("\x1b[2J\u202e", 1000)
	c.logFailure(greeting{version: junk}, false,
		&ssh.AlgorithmNegotiationError{What: "host key", RequestedAlgorithms: []string{junk}})
	got := log.String()
	if !strings.Contains(got, "in common for host key") || len(got) > 3*maxLogged || strings.Contains(got, `\`) {
		t.Errorf("the log is %s", got)
	}

	log.Reset()
	cryptlib := greeting{version: "SSH-2.0-cryptlib"}
	c.logFailure(greeting{}, false, io.EOF)
	c.logFailure(cryptlib, true, errors.New("no password"))
	c.logFailure(cryptlib, false, io.EOF)
	if got := log.String(); strings.Count(got, "\n") != 1 || !strings.Contains(got, "only CBC") {
		t.Errorf("the log is %s", got)
	}
}
