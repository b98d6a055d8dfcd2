package port

import (
	"context"
	"errors"
	"net"
	"time"
)

const dialTimeout = 10 * time.Second

func dial(ctx context.Context, d Dest, opt Options) (Port, error) {
	conn, err := connect(ctx, d.Name, opt)
	switch {
	case errors.Is(err, errRefused):
		return nil, &Fault{Busy, d, err}
	case err != nil:
		return nil, &Fault{Unplugged, d, err}
	}
	_ = conn.SetWriteBuffer(sendBuffer) // a larger one still prints
	s := &server{
		dest: d, conn: conn, timeout: opt.Timeout, backlog: opt.Backlog,
		spoke: make(chan struct{}, 1), hungUp: make(chan struct{}),
	}
	s.out = stream{w: conn, explain: s.fault}
	go s.listen()
	return s, nil
}

// connect calls a server, and calls again for as long as it may be busy with our last job.
func connect(ctx context.Context, address string, opt Options) (*net.TCPConn, error) {
	// Some servers drop a connection that sends them keep-alive probes.
	dialer := net.Dialer{Timeout: dialTimeout, KeepAlive: -1}
	for {
		conn, err := dialer.DialContext(ctx, "tcp", address)
		if err == nil {
			return conn.(*net.TCPConn), nil
		}
		if opt.Backlog.left() == 0 {
			return nil, err
		}
		if err := pause(ctx, opt.Timeout/redialShare); err != nil {
			return nil, err
		}
	}
}
