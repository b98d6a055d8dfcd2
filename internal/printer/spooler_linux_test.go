package printer

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"hhr/internal/dev/must"
	"hhr/internal/printer/port"
)

// plugIn opens the reading end of a named pipe, as a printer with a small
// buffer that takes nothing until it is read.
func plugIn(t *testing.T, path string) *os.File {
	t.Helper()
	r, err := os.OpenFile(path, os.O_RDONLY|unix.O_NONBLOCK, 0)
	must.Do(t, err)
	t.Cleanup(func() { _ = r.Close() })
	if _, err := unix.FcntlInt(r.Fd(), unix.F_SETPIPE_SZ, 4096); err != nil {
		t.Fatal(err)
	}
	return r
}

// stalledJob starts a job on a pipe that nobody reads, and waits for it to stop.
func stalledJob(t *testing.T) (j *Job, r *os.File, want []byte) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "lp0")
	must.Do(t, unix.Mkfifo(path, 0o600))
	r = plugIn(t, path)
	spool := Spooler{Port: port.Options{Timeout: 20 * time.Millisecond}}
	s := Settings{Dest: dest(t, path)}
	j = spool.Submit(sampler(800), s, port.Refuse)
	if st := j.Wait(t.Context()); !port.Is(st.Err, port.Stalled) || st.Sent == 0 || st.Page >= st.Pages {
		t.Fatalf("got %+v", st)
	}
	return j, r, render(t, sampler(800), s)
}

// drain reads n bytes while it retries the job through any more stalls.
func drain(t *testing.T, j *Job, r *os.File, n int) []byte {
	t.Helper()
	result := make(chan []byte)
	go func() {
		var got bytes.Buffer
		for got.Len() < n && t.Context().Err() == nil {
			_, _ = io.Copy(&got, r) // ends at once while the pipe has no writer
		}
		result <- got.Bytes()
	}()
	for j.Retry(); j.Wait(t.Context()).State != Done; j.Retry() {
		if err := j.Status().Err; !port.Resumable(err) {
			t.Fatal(err)
		}
	}
	return <-result
}

func TestStalledJobResumesAtTheSameByte(t *testing.T) {
	j, r, want := stalledJob(t)
	if got := drain(t, j, r, len(want)); !bytes.Equal(got, want) {
		t.Errorf("got %d bytes that differ from the job's %d", len(got), len(want))
	}
}

func TestBrokenJobStartsAgain(t *testing.T) {
	j, r, want := stalledJob(t)
	must.Do(t, r.Close())
	for _, trouble := range []port.Trouble{port.Broken, port.Unplugged} {
		j.Retry()
		if st := j.Wait(t.Context()); !port.Is(st.Err, trouble) {
			t.Fatalf("got %v, want trouble %d", st.Err, trouble)
		}
	}
	if got := drain(t, j, plugIn(t, j.Settings.Dest.Name), len(want)); !bytes.Equal(got, want) {
		t.Errorf("got %d bytes that differ from the job's %d", len(got), len(want))
	}
}

func TestAbortSaysIfThePrinterWasNotReset(t *testing.T) {
	j, r, _ := stalledJob(t)
	must.Do(t, r.Close())
	j.AbortAndWait()
	if st := j.Status(); st.State != Aborted || !st.ResetFailed {
		t.Errorf("got %+v", st)
	}
}
