package port

import (
	"cmp"
	"context"
	"io"
	"time"
)

// stream is a Port over a writer that cannot be interrupted. The write goes on
// in a goroutine, and a caller who gave up waiting collects its result by
// writing the same bytes again.
type stream struct {
	w       io.Writer
	explain func(error) error // turns an error, or nil for a stall, into a Fault
	timeout time.Duration     // 0 to wait as long as it takes, as for a pager
	piece   int               // the most to write at once, so that a slow printer is seen to move; 0 for all
	pending chan written
}

type written struct {
	n   int
	err error
}

func (s *stream) Write(ctx context.Context, p []byte) (int, error) {
	sent := 0
	for sent < len(p) {
		piece := p[sent:min(len(p), sent+cmp.Or(s.piece, len(p)))]
		n, err := s.writePiece(ctx, piece)
		sent += n
		if err != nil {
			return sent, err
		}
	}
	return sent, nil
}

// writePiece starts a write, unless the last one is still going on, and waits for the result.
func (s *stream) writePiece(ctx context.Context, piece []byte) (int, error) {
	if s.pending == nil {
		result := make(chan written, 1)
		s.pending = result
		go func() {
			n, err := s.w.Write(piece)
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

func (s *stream) SetTimeout(timeout time.Duration) { s.timeout = timeout }
func (s *stream) Finish(context.Context) error     { return nil }
func (s *stream) Close() error                     { return nil }

// pollDelay is the wait between looks at a destination that cannot signal its progress.
const pollDelay = 10 * time.Millisecond

// pause waits for the given time, or until ctx is done.
func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// A gauge tells how long the bytes that the system holds for a destination have not moved.
type gauge struct {
	held  int
	since time.Time
}

// idle takes a new reading. The first one gives zero.
func (g *gauge) idle(held int) time.Duration {
	if g.since.IsZero() || held != g.held {
		g.held, g.since = held, time.Now()
	}
	return time.Since(g.since)
}
