//go:build unix

package crt

import (
	"os"
	"os/signal"
	"time"

	"golang.org/x/sys/unix"
)

// foregroundPoll is how often a job in the background looks for the terminal.
// A shell need send no signal when it brings a running job to the foreground.
const foregroundPoll = 100 * time.Millisecond

// hasShell reports whether the process is in a job that a shell could continue.
// It is not if it shares the group of the session's leader, as under "ssh -t host races".
func hasShell() bool {
	session, err := unix.Getsid(0)
	return err == nil && session != processGroup()
}

func processGroup() int {
	group, _ := unix.Getpgid(0) // it cannot fail for the caller itself
	return group
}

// inBackground reports whether another job has the terminal.
func inBackground() bool {
	foreground, err := unix.IoctlGetInt(unix.Stdin, unix.TIOCGPGRP)
	return err == nil && foreground != processGroup()
}

// awaitForeground stops a job that was started with &, until fg. Any sooner,
// the modes saved for the exit would be those of the shell's line editor.
func awaitForeground() error {
	if !inBackground() {
		return nil
	}
	// The system stops a job that asks for the terminal, until the shell gives it.
	return unix.IoctlSetPointerInt(unix.Stdin, unix.TIOCSPGRP, processGroup())
}

// stopJob stops the job, and returns when it is continued. It cannot use
// SIGTSTP, whose default action Go never restores once it has been caught.
func stopJob() error {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	if err := unix.Kill(0, unix.SIGSTOP); err != nil {
		return err
	}
	<-continued
	return nil
}

// watchSignals looks after the terminal when the process is stopped, continued
// or made to dump its stacks, until done is closed.
func (t *terminal) watchSignals(done <-chan struct{}) {
	// The terminal must be put back even when the shell has already taken it.
	signal.Ignore(unix.SIGTTOU)
	stops, continues, quits := notify(unix.SIGTSTP), notify(unix.SIGCONT), notify(unix.SIGQUIT, unix.SIGABRT)
	Go(func() { t.followJob(stops, continues, done) })
	Go(func() { t.quitOnSignal(quits, done) })
}

func notify(signals ...os.Signal) chan os.Signal {
	c := make(chan os.Signal, 1)
	signal.Notify(c, signals...)
	return c
}

// followJob leaves the terminal to the shell while the job is stopped or in the background.
func (t *terminal) followJob(stops, continues chan os.Signal, done <-chan struct{}) {
	defer signal.Stop(stops)
	defer signal.Stop(continues)
	var retry <-chan time.Time
	for {
		select {
		case <-done:
			return
		case <-stops:
			if hasShell() {
				t.suspend()
			}
			continue
		case <-continues:
		case <-retry:
		}
		retry = nil
		if !t.reclaim() {
			retry = time.After(foregroundPoll)
		}
	}
}

// reclaim sets the terminal up afresh, since a shell may have changed its modes.
// While the job is in the background it gives the terminal up instead, and reports false.
func (t *terminal) reclaim() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.screen == nil {
		return true
	}
	t.leave()
	if inBackground() {
		return false
	}
	err := t.screen.Resume()
	t.hangUpOn(err)
	t.away = err != nil
	t.repaint()
	return true
}

// quitOnSignal puts the terminal back, and then lets the signal do what it would have done.
func (t *terminal) quitOnSignal(quits chan os.Signal, done <-chan struct{}) {
	select {
	case sig := <-quits:
		signal.Stop(quits) // a second one need not wait
		t.close()
		_ = unix.Kill(os.Getpid(), sig.(unix.Signal)) // a process may always signal itself
	case <-done:
		signal.Stop(quits)
	}
}
