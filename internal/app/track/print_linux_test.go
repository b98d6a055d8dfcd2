package track

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"
	"time"

	"golang.org/x/sys/unix"

	"hhr/internal/cli"
	"hhr/internal/dev/fx80test"
	"hhr/internal/dev/must"
	"hhr/internal/printer"
	"hhr/internal/printer/port"
)

func TestCtrlCAbortsAPrintOutTidily(t *testing.T) {
	dir := t.TempDir()
	device := filepath.Join(dir, "lp0")
	must.Do(t, syscall.Mkfifo(device, 0o600))
	// Holding both ends keeps the pipe from reading as empty before the job opens it.
	hold := must.Get(os.OpenFile(device, os.O_RDWR, 0))
	far := must.Get(os.Open(device))
	var job bytes.Buffer
	read := make(chan error, 1)
	go func() {
		_, _ = io.CopyN(&job, far, 100) // a failure shows in the job
		pressCtrlC()
		_, err := io.Copy(&job, iotest.OneByteReader(far))
		read <- err
	}()
	track(t, "", "print", "money", "--copies", "50", "--to", device, "--dir", dir).want(t, cli.ExitFailure, "aborted")
	must.Do(t, cmp.Or(hold.Close(), <-read, far.Close()))
	var p fx80test.Printer
	if err := p.Print(job.Bytes()); err != nil || !p.Initialised() || len(p.Sheets) >= 150 {
		t.Errorf("%d sheets: %v", len(p.Sheets), err)
	}
}

// A watcher is a standard error that acts when a phrase is written to it.
type watcher struct {
	said   bytes.Buffer
	phrase string
	act    func()
}

func (w *watcher) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte(w.phrase)) {
		w.act()
	}
	return w.said.Write(p)
}

func pressCtrlC() { _ = syscall.Kill(os.Getpid(), syscall.SIGINT) } // a failure shows in the job

func TestASecondCtrlCGivesUpAtOnce(t *testing.T) {
	dir := t.TempDir()
	device := filepath.Join(dir, "lp0")
	must.Do(t, syscall.Mkfifo(device, 0o600))
	far := must.Get(os.OpenFile(device, os.O_RDWR, 0))
	defer func() { must.Do(t, far.Close()) }()
	// The pipe is full from the start, so the job can be neither sent nor ended.
	size := must.Get(unix.FcntlInt(far.Fd(), unix.F_GETPIPE_SZ, 0))
	must.Get(far.Write(make([]byte, size)))

	stderr := &watcher{phrase: "Stopping, and resetting the printer... Ctrl-C", act: pressCtrlC}
	runner := newJobRunner(cli.Streams{Stderr: stderr})
	runner.spool.Port.Timeout = time.Hour
	ctx, firstCtrlC := context.WithCancel(t.Context())
	go func() {
		for !slices.ContainsFunc(runner.spool.Unfinished(), func(j *printer.Job) bool { return j.Status().Bytes > 0 }) {
			runtime.Gosched()
		}
		firstCtrlC()
	}()
	to := printer.Settings{Dest: must.Get(port.Parse(device))}
	if err := runner.print(ctx, printer.TestPage(to), to, false); !errors.Is(err, printer.ErrResetFailed) {
		t.Errorf("got %v, after %q", err, &stderr.said)
	}
}

// fakeCUPS leaves one of the programs of CUPS on the path, as a shell script.
func fakeCUPS(t *testing.T, program, script string) {
	t.Helper()
	dir := t.TempDir()
	must.Do(t, os.WriteFile(filepath.Join(dir, program), []byte("#!/bin/sh\n"+script+"\n"), 0o700))
	t.Setenv("PATH", dir)
}

func TestCtrlCAsCUPSTakesAJobSaysWhatBecameOfIt(t *testing.T) {
	for _, tt := range []struct {
		ending, want string
		code         int
	}{
		{"exit 0", "is in the CUPS queue fx", cli.ExitOK},
		{"kill -KILL $$", "may still print", cli.ExitFailure},
	} {
		answer := filepath.Join(t.TempDir(), "answer")
		must.Do(t, syscall.Mkfifo(answer, 0o600))
		fakeCUPS(t, "lp", "kill -INT $PPID; read line <'"+answer+"'; "+tt.ending)
		stderr := &watcher{phrase: "Stopping...", act: func() { must.Do(t, os.WriteFile(answer, []byte("\n"), 0)) }}
		args := []string{"print", "test", "--to", "cups:fx", "--dir", t.TempDir()}
		code := Program().Run(t.Context(), args, cli.Streams{Stdout: io.Discard, Stderr: stderr})
		outcome{code: code, stderr: stderr.said.String()}.want(t, tt.code, tt.want)
	}
}

func TestAFileThatIsNamedLikeAPrinterGetsAHint(t *testing.T) {
	fakeCUPS(t, "lpstat", "echo FX80; echo lq.500")
	t.Chdir(t.TempDir())
	for name, want := range map[string]string{
		"Epson": "queue:NAME", "fx80": "--to cups:FX80", "lq.500": "--to cups:lq.500",
		"./Star": "", "out.prn": "", "out.pdf": "",
	} {
		got := track(t, "", "print", "test", "--to", name, "--dir", t.TempDir()).want(t, cli.ExitOK, "is saved", want)
		if _, err := os.Stat(name); err != nil || strings.Contains(got.stderr, "That is a file") != (want != "") {
			t.Errorf("%s: %v, after %q", name, err, got.stderr)
		}
	}
}
