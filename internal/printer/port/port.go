// Package port carries bytes to a printer: through a device, a serial line, a file,
// a CUPS or Windows queue, a print server or the user's terminal.
//
// No call waits beyond its context, except briefly for a queue's answer. Every
// failure is a *Fault that tells the person at the printer what to do.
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
	// SetTimeout changes how long the destination may take nothing before that is a fault.
	SetTimeout(timeout time.Duration)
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
	// Backlog, if set, carries what is known of a print server from one job to the next.
	Backlog *Backlog

	around *surroundings // this process's if nil
}

// Streams reports whether the destination takes a job line by line, so that
// one broken off has to be ended cleanly. The others take all of it or nothing.
func (d Dest) Streams() bool { return d.Kind == Device || d.Kind == TCP || d.Kind == Stdout }

// Open opens the destination for one job. It also returns where the job is
// really going, which for a Folder is a File.
func (d Dest) Open(ctx context.Context, opt Options) (Port, Dest, error) {
	opt.Timeout = cmp.Or(opt.Timeout, DefaultTimeout)
	opt.Backlog = cmp.Or(opt.Backlog, new(Backlog))
	opt.around = cmp.Or(opt.around, ownSurroundings())
	if opt.Stdout == nil {
		opt.Stdout = os.Stdout
	}
	var p Port
	var err error
	switch d.Kind {
	case Device:
		p, err = openDevice(ctx, d, opt)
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
	case Queue:
		p = &buffered{deliver: func(ctx context.Context, job []byte) error { return spool(ctx, systemSpooler, d, job) }}
	case TCP:
		p, err = dial(ctx, d, opt)
	case Terminal:
		p = &buffered{deliver: func(_ context.Context, job []byte) error { return passThrough(d, opt, job) }}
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
func (w *buffered) SetTimeout(time.Duration)         {}
func (w *buffered) Close() error                     { return nil }
