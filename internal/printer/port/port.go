// Package port carries bytes to a printer: through a device, a file, a CUPS
// queue, a print server or the user's terminal.
//
// No call waits beyond its context, and every failure is a *Fault that tells
// the person at the printer what to do.
package port

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"time"
)

// A Port is an open destination, which takes one job.
type Port interface {
	// Write sends p, and says how much was taken even if it fails. After a
	// fault that is Resumable, the rest may be written.
	Write(ctx context.Context, p []byte) (int, error)
	// Finish returns once the destination has all that was written. After a
	// fault that is Resumable, it may be called again.
	Finish(ctx context.Context) error
	// Close lets the destination go. If it takes only whole jobs (see
	// Dest.Streams) and Finish was not called, it gets nothing.
	Close() error
}

// IfExists says what to do with a file that is already there.
type IfExists uint8

// The choices for a file that is already there.
const (
	Refuse IfExists = iota // fail, with the trouble Exists
	Replace
	Append
)

// DefaultTimeout is how long a destination may take nothing, and give no
// reason, before that is reported.
const DefaultTimeout = 30 * time.Second

// Options adjust how a destination is opened. The zero value is fit for use.
type Options struct {
	IfExists IfExists
	FileName string        // for a Folder: the name to use, numbered if it is taken
	Timeout  time.Duration // DefaultTimeout if zero
	Serial   Serial        // for a serial port
	Stdout   io.Writer     // os.Stdout if nil
	// Terminal, if set, takes the jobs for a terminal that a screen is using.
	Terminal func(job []byte) error
}

// Streams reports whether the destination takes a job line by line, so that
// one broken off has to be ended cleanly. The others take all of it or nothing.
func (d Dest) Streams() bool { return d.Kind == Device || d.Kind == TCP || d.Kind == Stdout }

// Open opens the destination for one job. It also returns where the job is
// really going, which for a Folder is a File.
func (d Dest) Open(ctx context.Context, opt Options) (Port, Dest, error) {
	opt.Timeout = cmp.Or(opt.Timeout, DefaultTimeout)
	if opt.Stdout == nil {
		opt.Stdout = os.Stdout
	}
	var p Port
	var err error
	switch d.Kind {
	case Device:
		p, err = openDevice(ctx, d, opt.Timeout)
	case Folder:
		d, err = d.newFile(opt)
		if err == nil {
			p = openFile(d, opt.IfExists)
		}
	case File:
		p = openFile(d, opt.IfExists)
	case Stdout:
		p = &stream{w: opt.Stdout, explain: func(err error) error { return &Fault{Failed, d, err} }}
	case CUPS:
		p = &buffered{deliver: func(ctx context.Context, job []byte) error { return submit(ctx, d, job, opt.Timeout) }}
	case TCP:
		p, err = dial(ctx, d, opt.Timeout)
	case Terminal:
		p = &buffered{deliver: func(_ context.Context, job []byte) error { return passThrough(d, opt.Terminal, job) }}
	default:
		err = errors.New("no printer has been chosen")
	}
	return p, d, err
}

// buffered gathers a job for a destination that takes it in one piece.
type buffered struct {
	job     []byte
	deliver func(ctx context.Context, job []byte) error
}

func (w *buffered) Write(_ context.Context, p []byte) (int, error) {
	w.job = append(w.job, p...)
	return len(p), nil
}

func (w *buffered) Finish(ctx context.Context) error { return w.deliver(ctx, w.job) }
func (w *buffered) Close() error                     { return nil }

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
