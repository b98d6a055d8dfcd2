// Package ptytest runs a real program on a pseudo-terminal, and reads its
// screen back through a terminal emulator.
//
//	term := ptytest.Start(t, exec.Command(ptytest.Build(t, "hhr/cmd/races"), "--dir", t.TempDir()))
//	term.WaitFor("TRACK MENU")
//	term.Send("q")
//	code := term.Wait()
//
// Tests that use it are skipped on Windows.
package ptytest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"hhr/internal/dev/must"
)

// What a terminal sends for keys that have no character.
const (
	Enter = "\r"
	Esc   = "\x1b"
	CtrlC = "\x03"
	CtrlZ = "\x1a"
	Up    = "\x1b[A"
	Down  = "\x1b[B"
	Right = "\x1b[C"
	Left  = "\x1b[D"
	F1    = "\x1bOP"
)

// maxWait is how long anything may take, on a very busy machine.
const maxWait = 60 * time.Second

// A Terminal is a program running on a pseudo-terminal.
type Terminal struct {
	t       testing.TB
	cmd     *exec.Cmd
	pty     *os.File
	changed chan struct{}
	closed  chan struct{} // all output has been read
	exited  chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	output   bytes.Buffer
}

// Start runs cmd on a terminal of 80 by 25, and kills it when the test ends.
// The terminal has 256 colours and UTF-8; cmd.Env holds only what is to be
// added to the environment, or changed in it.
func Start(t testing.TB, cmd *exec.Cmd) *Terminal {
	t.Helper()
	return StartSize(t, cmd, 80, 25)
}

// StartSize is Start on a terminal of another size.
func StartSize(t testing.TB, cmd *exec.Cmd, cols, rows int) *Terminal {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("there are no pseudo-terminals on Windows")
	}
	usual := []string{"TERM=xterm-256color", "LANG=C.UTF-8", "LC_ALL=", "LC_CTYPE=", "COLORTERM=", "NO_COLOR="}
	quiet := []string{"HHR_SOUND=bell"} // which keeps the game off the developer's sound card
	cmd.Env = slices.Concat(os.Environ(), usual, quiet, cmd.Env)
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)})
	must.Do(t, err)
	term := &Terminal{
		t: t, cmd: cmd, pty: file, emulator: vt.NewEmulator(cols, rows),
		changed: make(chan struct{}, 1), closed: make(chan struct{}), exited: make(chan struct{}),
	}
	// The emulator blocks until its answers to queries are read.
	go func() { _, _ = io.Copy(io.Discard, term.emulator) }()
	go term.readOutput()
	go func() {
		defer close(term.exited)
		_ = cmd.Wait() // Wait reports the exit code
	}()
	t.Cleanup(func() {
		term.Kill()
		if err := file.Close(); err != nil {
			t.Error(err)
		}
	})
	return term
}

func (term *Terminal) readOutput() {
	defer close(term.closed)
	if answers, ok := term.emulator.InputPipe().(io.Closer); ok {
		defer func() { _ = answers.Close() }()
	}
	buf := make([]byte, 32<<10)
	for {
		n, err := term.pty.Read(buf)
		term.mu.Lock()
		term.output.Write(buf[:n])
		_, _ = term.emulator.Write(buf[:n]) // it fails only once closed
		term.mu.Unlock()
		select {
		case term.changed <- struct{}{}:
		default:
		}
		if err != nil {
			return
		}
	}
}

// Send types keys.
func (term *Terminal) Send(keys string) {
	term.t.Helper()
	if _, err := term.pty.WriteString(keys); err != nil {
		term.t.Fatalf("typing %q: %v; the screen shows:\n%s", keys, err, term.Text())
	}
}

// Paste pastes text, marked as a paste.
func (term *Terminal) Paste(text string) {
	term.t.Helper()
	term.Send("\x1b[200~" + text + "\x1b[201~")
}

// Click clicks the left button at column x and row y, which count from 0.
func (term *Terminal) Click(x, y int) {
	term.t.Helper()
	term.Send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// ClickOn waits for text, and clicks on it.
func (term *Terminal) ClickOn(text string) {
	term.t.Helper()
	term.Click(term.WaitFor(text))
}

// Resize changes the size of the window.
func (term *Terminal) Resize(cols, rows int) {
	term.t.Helper()
	term.mu.Lock()
	term.emulator.Resize(cols, rows)
	term.mu.Unlock()
	must.Do(term.t, pty.Setsize(term.pty, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)}))
}

// Signal sends the program a signal.
func (term *Terminal) Signal(sig os.Signal) {
	term.t.Helper()
	if err := term.cmd.Process.Signal(sig); err != nil && !errors.Is(err, os.ErrProcessDone) {
		term.t.Fatal(err)
	}
}

// Kill ends the program at once, as a power cut would.
func (term *Terminal) Kill() {
	term.t.Helper()
	term.Signal(os.Kill)
	<-term.exited
}

// Wait waits for the program to end, and returns its exit code, or -1 if a
// signal ended it.
func (term *Terminal) Wait() int {
	term.t.Helper()
	for _, ended := range []chan struct{}{term.exited, term.closed} {
		select {
		case <-ended:
		case <-time.After(maxWait):
			term.t.Fatalf("the program did not end; the screen shows:\n%s", term.Text())
		}
	}
	return term.cmd.ProcessState.ExitCode()
}
