package track

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/iotest"

	"hhr/internal/cli"
	"hhr/internal/dev/fx80test"
)

func TestCtrlCAbortsAPrintOutTidily(t *testing.T) {
	dir := t.TempDir()
	device := filepath.Join(dir, "lp0")
	if err := syscall.Mkfifo(device, 0o600); err != nil {
		t.Fatal(err)
	}
	// Holding both ends keeps the pipe from reading as empty before the job opens it.
	hold, err := os.OpenFile(device, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	far, err := os.Open(device)
	if err != nil {
		t.Fatal(err)
	}
	var job bytes.Buffer
	read := make(chan error, 1)
	go func() {
		_, _ = io.CopyN(&job, far, 100) // a failure shows in the job
		_ = syscall.Kill(os.Getpid(), syscall.SIGINT)
		_, err := io.Copy(&job, iotest.OneByteReader(far))
		read <- err
	}()
	track(t, "", "print", "money", "--copies", "50", "--to", device, "--dir", dir).want(t, cli.ExitFailure, "aborted")
	if err := cmp.Or(hold.Close(), <-read, far.Close()); err != nil {
		t.Fatal(err)
	}
	var p fx80test.Printer
	if err := p.Print(job.Bytes()); err != nil || !p.Initialised() || len(p.Sheets) >= 150 {
		t.Errorf("%d sheets: %v", len(p.Sheets), err)
	}
}
