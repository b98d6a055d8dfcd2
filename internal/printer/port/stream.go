package port

import (
	"context"
	"io"
	"time"
)

// stream is a Port over a writer that cannot be interrupted. The write goes on
// in a goroutine, and a caller who gave up waiting collects its result by
// writing the same bytes again.
type stream struct {
	w       io.Writer
	closer  io.Closer         // nil if the writer is only borrowed
	explain func(error) error // turns an error, or nil for a stall, into a Fault
	timeout time.Duration     // 0 to wait as long as it takes, as for a pager
	pending chan written
}

type written struct {
	n   int
	err error
}

func (s *stream) Write(ctx context.Context, p []byte) (int, error) {
	if s.pending == nil {
		result := make(chan written, 1)
		s.pending = result
		go func() {
			n, err := s.w.Write(p)
			result <- written{n, err}
		}()
	}
	var stalled <-chan time.Time
	if s.timeout > 0 {
		stalled = time.After(s.timeout)
	}
	select {
	case r := <-s.pending:
		s.pending = nil
		if r.err != nil {
			return r.n, s.explain(r.err)
		}
		return r.n, nil
	case <-stalled:
		return 0, s.explain(nil)
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

func (s *stream) Finish(context.Context) error { return nil }

func (s *stream) Close() error {
	if s.closer == nil {
		return nil
	}
	if s.pending != nil {
		// Closing waits for the write, whose job has been given up already.
		go func() { _ = s.closer.Close() }()
		return nil
	}
	return s.closer.Close()
}
