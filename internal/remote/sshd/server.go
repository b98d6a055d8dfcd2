// Package sshd serves one application over SSH, and nothing else: no shell,
// forwarding, agent or subsystem. It knows nothing of what the application does.
//
// Anyone may connect, with any key or with none. A connection is a stranger,
// counted against a small limit and given little time, until the application
// admits it.
package sshd

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"hhr/internal/remote/ratelimit"
)

// Limits bound what clients may use up.
type Limits struct {
	Connections int // at once, in all
	Strangers   int // at once, not yet admitted
	PerAddress  int // at once, from one address

	Handshake time.Duration // to finish SSH's handshake and start a session
	Stranger  time.Duration // from then, to be admitted
	Stall     time.Duration // for a client to take one write
	Farewell  time.Duration // for an ended session to send its last output
}

// DefaultLimits suit ten thousand users and a few more.
var DefaultLimits = Limits{
	Connections: 12000, Strangers: 512, PerAddress: 64,
	Handshake: time.Minute, Stranger: 5 * time.Minute, Stall: time.Minute, Farewell: 3 * time.Second,
}

// The limits that cannot be set.
const (
	MaxCommand = 1024 // bytes in a command line: room for a letter of any characters
	MaxWindow  = 500  // columns or rows; a larger window is taken as this

	maxSessions = 4 // on one connection
	maxSetting  = 64
)

// Users are those whom the application knows.
type Users interface {
	// KnowsKey reports whether a fingerprint is a user's, even a banned one's.
	KnowsKey(key string) bool
	// HasPassword reports whether user has a password to be asked for.
	HasPassword(user string) bool
	// CheckPassword returns nil if the password is right. Its error is shown to the client.
	CheckPassword(from netip.Prefix, user, password string) error
}

// Config describes a Server. Every field is required.
type Config struct {
	HostKey ssh.Signer
	// OlderKeys returns the host keys for clients that have no Ed25519.
	OlderKeys func() ([]ssh.Signer, error)
	Limits    Limits
	Users     Users
	Log       *slog.Logger
	// Handle runs one session, and returns its exit code. It must return soon
	// after the session's context ends.
	Handle func(*Session) int
}

// A Server serves the connections of one listener.
type Server struct {
	config   Config
	listener net.Listener
	ctx      context.Context
	cancel   context.CancelCauseFunc
	running  sync.WaitGroup
	refusing chan struct{} // a slot for each refusal being delivered

	mu        sync.Mutex
	open      int
	strangers int
	from      map[netip.Prefix]int
}

// Serve starts to serve l, until Close.
func Serve(l net.Listener, config Config) *Server {
	s := &Server{config: config, listener: l, refusing: make(chan struct{}, 64), from: map[netip.Prefix]int{}}
	s.ctx, s.cancel = context.WithCancelCause(context.Background())
	s.running.Go(s.accept)
	return s
}

// Close stops listening, ends every session with the given cause, and waits for
// them. A client that does not take its last output in time is cut off.
func (s *Server) Close(cause error) error {
	s.cancel(cause)
	err := s.listener.Close()
	s.running.Wait()
	return err
}

func (s *Server) accept() {
	for s.ctx.Err() == nil {
		nc, err := s.listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // out of descriptors, most likely: some will come free
			s.config.Log.Error("cannot accept a connection", "error", err)
			select {
			case <-s.ctx.Done():
			case <-time.After(time.Second):
			}
		default:
			s.start(nc)
		}
	}
}

func (s *Server) start(nc net.Conn) {
	c := &conn{server: s, net: nc, from: ratelimit.Origin(nc.RemoteAddr().String())}
	if err := s.enter(c.from); err != nil {
		c.warn(err)
		s.refuse(nc, err.Error())
		return
	}
	s.running.Go(c.serve)
}

func (s *Server) enter(from netip.Prefix) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	limits := s.config.Limits
	switch {
	case s.from[from] >= limits.PerAddress:
		return limitError(limits.PerAddress, "connections from one address")
	case s.strangers >= limits.Strangers:
		return limitError(limits.Strangers, "connections that have not signed in")
	case s.open >= limits.Connections:
		return limitError(limits.Connections, "connections")
	}
	s.open++
	s.strangers++
	s.from[from]++
	return nil
}

// forgetStranger takes c off the count of strangers, once.
func (s *Server) forgetStranger(c *conn) {
	if c.known.CompareAndSwap(false, true) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.strangers--
	}
}

func (s *Server) leave(c *conn) {
	s.forgetStranger(c)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open--
	s.from[c.from]--
	if s.from[c.from] == 0 {
		delete(s.from, c.from)
	}
}

const serverVersion = "SSH-2.0-HHR"

func limitError(limit int, of string) error {
	return fmt.Errorf("the limit of %d %s is reached; try again shortly", limit, of)
}

// refuse tells a client why it may not connect, without the cost of a key
// exchange. In a flood it only hangs up. Errors are the client's loss alone.
func (s *Server) refuse(nc net.Conn, reason string) {
	select {
	case s.refusing <- struct{}{}:
	default:
		_ = nc.Close()
		return
	}
	s.running.Go(func() {
		_ = nc.SetDeadline(time.Now().Add(s.config.Limits.Farewell))
		_, _ = nc.Write(append([]byte(versionLine), disconnectPacket(reason)...))
		// Closing on unread bytes would reset the connection, and lose the message.
		_, _ = io.CopyN(io.Discard, nc, 64<<10)
		_ = nc.Close()
		<-s.refusing
	})
}

// disconnectPacket returns an SSH_MSG_DISCONNECT in the clear (RFC 4253,
// sections 6 and 11.1), which clients show to their users.
func disconnectPacket(reason string) []byte {
	const tooManyConnections = 12
	payload := ssh.Marshal(struct {
		Code           uint32 `sshtype:"1"`
		Text, Language string
	}{Code: tooManyConnections, Text: reason})
	padding := 16 - (5+len(payload))%8
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	packet = append(append(packet, byte(padding)), payload...)
	return append(packet, make([]byte, padding)...)
}
