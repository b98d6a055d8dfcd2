package sshd

import (
	"context"
	"fmt"
	"io"
	"net/netip"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

// A Session is one interactive login, or one command. Its strings are the
// client's own, and are not safe to show as they are.
type Session struct {
	From    netip.Prefix // the client's address; a /64 in IPv6
	User    string       // the name before the @, if the client gave that user's password
	Key     string       // the fingerprint of the key that the client proved it holds, if any
	Command string       // empty for an interactive login
	HasPTY  bool
	// Env holds TERM, and what the client sent of its locale, its colour settings and its terminal's make.
	Env map[string]string

	conn    *conn
	channel ssh.Channel
	ctx     context.Context
	cancel  context.CancelCauseFunc
	started bool

	asking    sync.Mutex
	keepAlive *keepAlive // the one that is on its way, if any

	writing sync.Mutex
	stall   *time.Timer

	window     sync.Mutex
	cols, rows int
	resized    func(cols, rows int)
}

func newSession(c *conn, channel ssh.Channel) *Session {
	proof := c.ssh.Permissions.Extensions
	s := &Session{
		From: c.from, User: proof[provedUser], Key: proof[provedKey],
		Env: map[string]string{}, conn: c, channel: channel,
	}
	s.ctx, s.cancel = context.WithCancelCause(c.ctx)
	s.stall = time.AfterFunc(time.Hour, func() {
		c.warn(fmt.Sprintf("took no output for %v", c.server.config.Limits.Stall))
		c.cut()
	})
	s.stall.Stop()
	return s
}

// Context ends when the session should; its cause says why, and is
// context.Canceled if the client has gone.
func (s *Session) Context() context.Context { return s.ctx }

// Admit stops the connection counting as a stranger.
func (s *Session) Admit() { s.conn.server.forgetStranger(s.conn) }

// End ends the session's context with a cause, and hangs up soon after.
func (s *Session) End(cause error) {
	s.cancel(cause)
	s.conn.closeSoon()
}

// Read reads the client's input.
func (s *Session) Read(p []byte) (int, error) { return s.channel.Read(p) }

// Write writes to the client's standard output. A client that stalls for too
// long is cut off.
func (s *Session) Write(p []byte) (int, error) { return s.write(s.channel, p) }

// Stderr returns the client's standard error.
func (s *Session) Stderr() io.Writer { return stderr{s} }

type stderr struct{ s *Session }

func (e stderr) Write(p []byte) (int, error) { return e.s.write(e.s.channel.Stderr(), p) }

func (s *Session) write(w io.Writer, p []byte) (int, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.stall.Reset(s.conn.server.config.Limits.Stall)
	defer s.stall.Stop()
	return w.Write(p)
}

// Window returns the size of the client's window.
func (s *Session) Window() (cols, rows int) {
	s.window.Lock()
	defer s.window.Unlock()
	return s.cols, s.rows
}

// OnResize calls f whenever the window changes, and at once if it is no longer
// cols by rows. It must not block.
func (s *Session) OnResize(cols, rows int, f func(cols, rows int)) {
	s.window.Lock()
	defer s.window.Unlock()
	s.resized = f
	if cols != s.cols || rows != s.rows {
		f(s.cols, s.rows)
	}
}

func (s *Session) resize(cols, rows uint32) {
	if cols == 0 || rows == 0 { // the client does not know
		cols, rows = 80, 24
	}
	s.window.Lock()
	defer s.window.Unlock()
	s.cols, s.rows = int(min(cols, MaxWindow)), int(min(rows, MaxWindow))
	if s.resized != nil {
		s.resized(s.cols, s.rows)
	}
}

// run runs the application, and closes the session with its exit code. Errors
// in closing mean that the client has gone, and there is nobody to tell.
func (s *Session) run() {
	defer s.conn.count(0, -1)
	code := s.handle()
	s.cancel(nil)
	s.stall.Reset(s.conn.server.config.Limits.Stall)
	defer s.stall.Stop()
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Code uint32 }{uint32(code)}))
	_ = s.channel.CloseWrite()
	_ = s.channel.Close()
}

func (s *Session) handle() (code int) {
	config := s.conn.server.config
	defer func() {
		if fault := recover(); fault != nil {
			config.Log.Error("session panicked", "from", s.From.Addr(), "panic", fault, "stack", string(debug.Stack()))
			code = s.fail(1, "Something went wrong in this session. Please connect again.")
		}
	}()
	if len(s.Command) > MaxCommand {
		s.conn.warn("command too long")
		return s.fail(2, fmt.Sprintf("The limit for a command is %d bytes.", MaxCommand))
	}
	return config.Handle(s)
}

func (s *Session) fail(code int, message string) int {
	_, _ = io.WriteString(s.Stderr(), message+"\r\n") // the exit code tells, even if this is lost
	return code
}
