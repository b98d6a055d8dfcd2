package port

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"time"
)

const (
	dialTimeout = 10 * time.Second
	// sendBuffer is kept small, so that progress and aborts follow the printer
	// as closely as the server's own buffer allows.
	sendBuffer = 2048
)

// server is a print server of the "raw", "JetDirect" or "port 9100" kind.
type server struct {
	dest        Dest
	conn        *net.TCPConn
	timeout     time.Duration
	writeClosed bool
}

func dial(ctx context.Context, d Dest, timeout time.Duration) (Port, error) {
	dialer := net.Dialer{Timeout: dialTimeout}
	conn, err := dialer.DialContext(ctx, "tcp", d.Name)
	switch {
	case errors.Is(err, errRefused):
		return nil, &Fault{Busy, d, err}
	case err != nil:
		return nil, &Fault{Unplugged, d, err}
	}
	s := &server{dest: d, conn: conn.(*net.TCPConn), timeout: timeout}
	_ = s.conn.SetWriteBuffer(sendBuffer) // a larger one still prints
	return s, nil
}

func (s *server) Write(ctx context.Context, p []byte) (n int, err error) {
	err = s.within(ctx, s.timeout, func() error {
		n, err = s.conn.Write(p)
		return err
	})
	return n, err
}

// Finish tells the server that the job is over, and waits for it to close the
// connection, which is its only reply. It has a full buffer to print first,
// so it gets longer than a write does.
func (s *server) Finish(ctx context.Context) error {
	return s.within(ctx, 4*s.timeout, func() error {
		if !s.writeClosed {
			s.writeClosed = true
			if err := s.conn.CloseWrite(); err != nil {
				return err
			}
		}
		_, err := io.Copy(io.Discard, s.conn)
		return err
	})
}

func (s *server) Close() error { return s.conn.Close() }

// within runs op for no longer than timeout and ctx allow.
func (s *server) within(ctx context.Context, timeout time.Duration, op func() error) error {
	if err := s.conn.SetDeadline(time.Now().Add(timeout)); err != nil {
		return &Fault{Broken, s.dest, err}
	}
	woken := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		_ = s.conn.SetDeadline(time.Now()) // fails only if op has failed too
		close(woken)
	})
	err := op()
	if !stop() {
		<-woken // or it could cut the next operation short
	}
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, os.ErrDeadlineExceeded):
		return &Fault{Stalled, s.dest, err}
	}
	return &Fault{Broken, s.dest, err}
}
