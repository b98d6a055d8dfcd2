package crt

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/term"
)

// ErrNoTerminal is what Run returns when there is no terminal to run on.
var ErrNoTerminal = errors.New("this needs a terminal, but its input or output is not one (with ssh, add -t)")

// Options are the user's wishes for the process's own terminal.
type Options struct {
	Mono      bool  // no colour; NO_COLOR in the environment says the same
	ASCII     bool  // no other glyphs; so does a locale that is not UTF-8
	Silent    bool  // no sound
	Sound     Sound // how the terminal sounds; SoundAuto goes by the environment
	NoSuspend bool  // Ctrl-Z does nothing, as befits a process that serves others
}

// exitWait is how long a program has to return after a signal to stop.
const exitWait = 10 * time.Second

// inUse is the process's terminal while Run has it, for Go to put back.
var inUse atomic.Pointer[terminal]

// Run takes over the process's terminal, calls program with a console on it,
// and returns program's error. The terminal is put back afterwards, even after
// a panic, and during Ctrl-Z. Ctrl-L draws the screen anew.
//
// SIGINT and SIGTERM end the console as Ctrl-C does, and SIGHUP as a hang-up.
// If program has not returned ten seconds later, the process exits. SIGQUIT puts
// the terminal back before Go prints the stacks. SIGTSTP acts as Ctrl-Z does;
// after bg, program runs on unseen until fg. Once Run has returned, the process
// ignores SIGTSTP and SIGTTOU, since Go cannot restore their default action.
func Run(o Options, program func(*Console) error) (err error) {
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
		return ErrNoTerminal
	}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(signals)

	t, err := openTerminal(o)
	if err != nil {
		return fmt.Errorf("cannot use the terminal: %w", err)
	}
	inUse.Store(t)
	defer inUse.Store(nil)
	defer t.close()
	done := make(chan struct{})
	defer close(done)
	Go(func() { t.stopOnSignal(signals, done) })
	t.watchSignals(done)

	c := New(t)
	c.Silent = o.Silent
	return program(c)
}

// Go runs f in a new goroutine. If f panics, the terminal is put back before
// the process dies, so that the message can be read and the shell still works.
func Go(f func()) {
	go func() {
		returned := false
		defer func() {
			if t := inUse.Load(); t != nil && !returned {
				t.close()
			}
		}()
		f()
		returned = true
	}()
}

// stopOnSignal ends the console at the first signal, and the process if that fails.
func (t *terminal) stopOnSignal(signals <-chan os.Signal, done <-chan struct{}) {
	select {
	case sig := <-signals:
		t.keys.drain()
		if sig == syscall.SIGHUP {
			t.keys.stop(ErrHangup)
		} else {
			t.keys.stop(ErrInterrupt)
		}
	case <-done:
		return
	}
	select {
	case <-time.After(exitWait):
		t.close()
		os.Exit(1)
	case <-done:
	}
}
