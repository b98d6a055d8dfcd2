package port

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"time"
)

// These waits are fractions of the timeout, and are given here for the default one.
const (
	redialShare = 30 // 1 s between calls to a server that is still printing the last job
	hangUpShare = 15 // 2 s for a server that has the whole job to hang up, or to reject it
	quietShare  = 3  // 10 s for a server that reports its status to report again
)

// errLateReset is the cause of a fault after which the job may have printed.
var errLateReset = errors.New("reset after the whole job was sent")

// server is a print server of the "raw", "JetDirect" or "port 9100" kind. It gives no receipt,
// and may hang up minutes after the job or never. So a job is done once every byte is acknowledged.
type server struct {
	dest    Dest
	conn    *net.TCPConn
	out     stream
	timeout time.Duration
	backlog *Backlog
	hurried bool // SetTimeout has been called, so the backlog excuses no stall
	taken   bool // the server has acknowledged the whole job

	spoke   chan struct{} // gets a signal when the server sends anything
	hungUp  chan struct{} // closed when it can send no more
	readErr error         // why not; read it only after hungUp
}

// listen discards the server's status reports. Left unread, they could hold the server up, and
// would make closing send a reset, at which a server may throw away what it has yet to print.
func (s *server) listen() {
	defer close(s.hungUp)
	buf := make([]byte, 512)
	for {
		if _, err := s.conn.Read(buf); err != nil {
			s.readErr = err
			return
		}
		select {
		case s.spoke <- struct{}{}:
		default:
		}
	}
}

// fault explains an error, or nil for a stall.
func (s *server) fault(err error) error {
	if err == nil {
		return &Fault{Stalled, s.dest, nil}
	}
	*s.backlog = Backlog{}
	return &Fault{Broken, s.dest, err}
}

func (s *server) SetTimeout(timeout time.Duration) { s.timeout, s.hurried = timeout, true }

// printing returns how long to allow for the server to print what it has.
func (s *server) printing() time.Duration {
	if s.hurried {
		return 0
	}
	return s.backlog.left()
}

// patience returns how long the server may now take nothing. A full one
// makes room in large steps, which can be minutes apart.
func (s *server) patience() time.Duration { return s.timeout + s.printing() }

func (s *server) Write(ctx context.Context, p []byte) (int, error) {
	s.out.timeout = s.patience()
	n, err := s.out.Write(ctx, p)
	if err == nil {
		s.backlog.add(n, s.timeout)
	}
	return n, err
}

func (s *server) Finish(ctx context.Context) error {
	if err := s.awaitAcknowledgement(ctx); err != nil {
		return err
	}
	if s.conn.CloseWrite() != nil {
		return s.fault(errLateReset)
	}
	s.taken = true
	return s.awaitHangUp(ctx)
}

func (s *server) awaitAcknowledgement(ctx context.Context) error {
	var g gauge
	patience := s.patience()
	for {
		held, err := unacknowledged(s.conn)
		switch {
		case err != nil && held == 0:
			return s.fault(errLateReset)
		case err != nil:
			return s.fault(err)
		case held == 0:
			return nil
		case s.wasReset():
			return s.fault(s.readErr)
		case g.idle(held) > patience:
			return s.fault(nil)
		}
		if err := pause(ctx, pollDelay); err != nil {
			return err
		}
	}
}

// unacknowledged returns how many of the bytes written the other end has yet to take,
// or the error that means that it never will. Once it has hung up, no read reports that.
func unacknowledged(conn *net.TCPConn) (held int, err error) {
	raw, err := conn.SyscallConn()
	if err != nil {
		return 0, err
	}
	var failure error
	err = raw.Control(func(fd uintptr) { held, failure = heldBySocket(fd), socketError(fd) })
	return held, cmp.Or(err, failure)
}

// awaitHangUp gives a server that has the whole job a moment to reject it. One that reports its
// status gets as long as it goes on doing so and may be printing, since a report
// that finds the connection closed is answered with a reset.
func (s *server) awaitHangUp(ctx context.Context) error {
	quiet := time.NewTimer(s.timeout / hangUpShare)
	defer quiet.Stop()
	printed := time.After(s.timeout/hangUpShare + s.printing())
	for {
		select {
		case <-s.spoke:
			quiet.Reset(s.timeout / quietShare)
		case <-s.hungUp:
			if s.wasReset() {
				return s.fault(errLateReset)
			}
			*s.backlog = Backlog{}
			return nil
		case <-quiet.C:
			return nil
		case <-printed:
			return nil
		case <-ctx.Done():
			return nil // it is too late to take the job back
		}
	}
}

func (s *server) wasReset() bool {
	select {
	case <-s.hungUp:
		return !errors.Is(s.readErr, io.EOF)
	default:
		return false
	}
}

// Close leaves the connection to a server that may still be printing open in the background.
func (s *server) Close() error {
	if !s.taken || !mayLeaveOpen {
		return s.conn.Close()
	}
	printed := time.After(s.timeout + s.backlog.left())
	go func() {
		select {
		case <-s.hungUp:
		case <-printed:
		}
		_ = s.conn.Close() // the job is done
	}()
	return nil
}
