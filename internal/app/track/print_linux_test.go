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
	"hhr/internal/dev/must"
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
		_ = syscall.Kill(os.Getpid(), syscall.SIGINT)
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
